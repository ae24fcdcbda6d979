"""Puts what the search found into words, with remedies in the toolchain's own terms."""

from __future__ import annotations

from collections.abc import Iterable

from assistant.conversion.request import QUANTIZED_GOAL_DB
from assistant.conversion.slips.catalogue import INPUT_TOPICS, SLIPS, in_words, joined
from assistant.conversion.slips.remedies import REMEDIES
from assistant.conversion.slips.result import Comparison, Findings, Slip
from assistant.toolchains import vendor_modules
from corpus.language import Phrase, sentences

_RIGHT = Phrase(
    "The output is right: it matches the float model's at {db:.0f} dB in its worst part.",
    "输出是正确的：与浮点模型相比，最差的部分也有 {db:.0f} dB。",
)
_FOUND = Phrase(
    "Your numbers are what the model gives when {slips}. That reproduces them at {db:.0f} dB.",
    "当{slips}时，模型给出的正是你的数值，吻合度为 {db:.0f} dB。",
)
_OVERFLOWS = Phrase(
    "The model overflows float16, which gives NaN or infinity, when {slips}. "
    "With the right input it does not.",
    "当{slips}时，模型会在 float16 中溢出，产生 NaN 或无穷大；输入正确时则不会。",
)
_WITHOUT = Phrase("With no slip they match at {db:.0f} dB.", "没有失误时只有 {db:.0f} dB。")
_ALIKE = Phrase(
    "But this input cannot tell that from other explanations: {others}.",
    "但凭这个输入无法把它与其他解释区分开：{others}。",
)
_FORMS = Phrase(
    "The numbers cannot show in which way, but the remedy is the same. It may be that {others}.",
    "这些数值无法显示具体是哪一种，但解决办法相同。可能是：{others}。",
)
_UNSEEN = Phrase(
    "On this input they would look much the same if {others}.",
    "对这个输入而言，即使{others}，结果也相差无几。",
)
_FED = Phrase("Your numbers fit an input prepared with {fed}.", "你的数值对应的预处理是：{fed}。")
_FAITHFUL = Phrase(
    "For that input the converted model is right, at {db:.0f} dB.",
    "对这样的输入，转换后的模型是正确的（{db:.0f} dB）。",
)
_NONE = Phrase(
    "None of the usual slips gives your numbers ({tried} inputs were tried).",
    "常见的失误都无法得到你的数值（共尝试了 {tried} 种输入）。",
)
_AS_THEY_ARE = Phrase(
    "As they are, they match the float model's at {db:.0f} dB in their worst part.",
    "按原样与浮点模型相比，最差的部分为 {db:.0f} dB。",
)
_OR = Phrase("; or ", "；或者")

_LOOK_LATER = Phrase(
    "If your results are still wrong, the fault lies after this output, in the decoding, the "
    "thresholds or the labels, or in a mean, std or colour order that training did not use.",
    "如果最终结果仍然不对，问题出在这个输出之后（解码、阈值或标签），"
    "或者所用的均值、标准差、通道顺序与训练时不同。",
)
_CHECK_TRAINING = Phrase(
    "Check that training prepared its pictures in that way: most models take RGB, and few take "
    "pixels of 0 to 255. Give its figures, as {how}, and any difference will be named.",
    "请核对训练时是否也这样预处理：多数模型需要 RGB，很少有模型直接使用 0 到 255 的像素。"
    "给出训练所用的数值（{how}），即可指出其中的差异。",
)
_AS_FLAGS = Phrase("`--mean` and `--std`", "`--mean` 和 `--std`")
_AS_WORDS = Phrase("in “mean 0, std 255”", "例如“均值 0，标准差 255”")
_ANOTHER_INPUT = Phrase(
    "To tell them apart, compare again on a colourful, typical input, with all the outputs of a "
    "model that is not quantised.",
    "要区分它们，请换一个色彩丰富的典型输入，用未量化模型的全部输出再比较一次。",
)
_PRINT_INPUT = Phrase(
    "To tell which it is, print the least and the largest value that reach the model.",
    "要确定是哪一种，请打印送入模型的最小值和最大值。",
)
_SAME_RUN = Phrase(
    "Check that the output came from this very input and this very model.",
    "请确认该输出确实来自这个输入和这个模型。",
)
_MEASURE = Phrase(
    "The conversion itself may lose accuracy. `graphmedic convert MODEL --target {target} "
    "--precision int8 --data PICTURES -o FOLDER` measures that and names the layers at fault; "
    "leave out `--precision` if your model is not quantised.",
    "转换本身也可能损失精度。`graphmedic convert MODEL --target {target} --precision int8 "
    "--data PICTURES -o FOLDER` 可以测量损失并指出有问题的层；模型未量化时去掉 `--precision`。",
)


def told(findings: Findings, toolchain: str | None, in_a_message: bool = False) -> Comparison:
    how = _AS_WORDS if in_a_message else _AS_FLAGS
    training = [_CHECK_TRAINING.format(how=how)] if findings.fed else []
    explanations = [tuple(_slip(id, toolchain) for id in ids) for ids in _explanations(findings)]
    slips, alternatives = next(iter(explanations), ()), tuple(explanations[1:])
    return Comparison(
        findings.verdict,
        _run_on(_summary(findings)),
        slips,
        alternatives,
        findings.snr_db,
        findings.plain_snr_db,
        findings.tried,
        findings.files,
        findings.notes,
        (*training, *_next_steps(findings, bool(slips), toolchain)),
    )


def _explanations(findings: Findings) -> tuple[tuple[str, ...], ...]:
    if not findings.common:
        return findings.explanations
    return (findings.common, *(ids for ids in findings.explanations if ids != findings.common))


def _slip(id: str, toolchain: str | None) -> Slip:
    topic, said = SLIPS[id].topic, in_words([id])
    vendor = vendor_modules("remedies").get(f"{toolchain}.remedies")
    own = [vendor.REMEDIES[topic]] if vendor and topic in vendor.REMEDIES else []
    return Slip(id, said, _run_on([REMEDIES[topic], *own]), topic in INPUT_TOPICS)


def _summary(findings: Findings) -> Iterable[Phrase]:
    slips, *alternatives = _explanations(findings) or ((),)
    others = joined(map(in_words, alternatives), _OR)
    plain, is_explained = findings.plain_snr_db, findings.verdict != "unexplained"
    if not (is_explained or findings.scores_are_lost):
        yield _NONE.format(tried=findings.tried)
    elif findings.overflows:
        yield _OVERFLOWS.format(slips=in_words(slips))
    elif slips:
        yield _FOUND.format(slips=in_words(slips), db=findings.snr_db)
    if plain is not None and (not is_explained or (slips and plain < findings.snr_db - 1)):
        yield (_WITHOUT if slips else _AS_THEY_ARE).format(db=round(plain))
    if findings.fed:
        yield _FED.format(fed=findings.fed)
    if is_explained and not slips:
        unfed = _RIGHT if findings.verdict == "right" else _AS_THEY_ARE
        yield (_FAITHFUL if findings.fed else unfed).format(db=findings.snr_db)
    if alternatives:
        yield (_FORMS if findings.common else _ALIKE if slips else _UNSEEN).format(others=others)
    if findings.agreement and not slips:
        yield findings.agreement.said


def _next_steps(findings: Findings, has_slips: bool, toolchain: str | None) -> Iterable[Phrase]:
    if findings.verdict == "right":
        yield _LOOK_LATER
    elif findings.verdict == "ambiguous" and (has_slips or not findings.fed):
        yield _PRINT_INPUT if findings.overflows else _ANOTHER_INPUT
    elif findings.common:
        yield _PRINT_INPUT
    elif findings.verdict == "unexplained" and not findings.scores_are_lost:
        yield _SAME_RUN
    if findings.verdict == "unexplained" or (has_slips and findings.snr_db < QUANTIZED_GOAL_DB / 2):
        yield _MEASURE.format(target=toolchain or "TARGET")


def _run_on(parts: Iterable[Phrase]) -> Phrase:
    listed = list(parts)
    return Phrase(sentences((p.en for p in listed), "en"), sentences((p.zh for p in listed), "zh"))
