"""Ask for the one or two things that would decide it, with the command that gets them."""

from __future__ import annotations

from assistant.answering import observations, plan
from assistant.answering.advice import Adviser
from assistant.answering.answer import Answer
from assistant.answering.ledger import Ledger
from assistant.answering.offers import model_steps
from assistant.answering.quoting import cite_passage
from assistant.answering.recipe import related
from assistant.diagnosis import signs
from assistant.diagnosis.passages import relevant_passages
from assistant.diagnosis.scope import Scope
from assistant.diagnosis.situation import Situation
from assistant.diagnosis.verdict import FITS_AT_ALL, Verdict
from corpus.causes import CAUSES
from corpus.language import Phrase, sentences
from corpus.signature import signature

_MAY_BE_A_TASK = 0.15
_NEED_MORE = Phrase("More is needed", "还需要一些信息")
_TOO_LITTLE = Phrase("There is too little here to name a cause.", "现有信息还不足以判断原因。")
_UNKNOWN_MESSAGE = Phrase(
    "This message alone does not settle the cause.", "仅凭这条报错还无法确定原因。"
)
_NOTHING_HELD = Phrase(
    "Nothing in the knowledge base answers this. `graphmedic ingest` adds your vendor's manual.",
    "知识库里没有能回答这个问题的内容。可以用 `graphmedic ingest` 导入厂商文档。",
)
_ALL_TRIED = Phrase(
    "The explanations that this evidence supports have been tried.",
    "现有证据支持的解释都已经试过了。",
)
_CLEAN_LOG = Phrase("Nothing in this log has failed.", "这份日志里没有任何失败的迹象。")
_WHAT_HAPPENS = Phrase(
    "What goes wrong? If the process just dies, give its exit status (`echo $?`). If the results "
    "are wrong, say how they differ, and whether they are right without quantization.",
    "具体是什么问题？如果进程直接退出，请给出退出码（`echo $?`）；"
    "如果是结果不对，请说明差在哪里，以及不量化时是否正常。",
)
_WHAT_FOR = Phrase(
    "Which model do you want to run, on which chip, and how far have you got?",
    "想把什么模型跑在哪款芯片上？目前做到了哪一步？",
)
_MODEL_IS_SOUND = Phrase("No fault was found in the attached model.", "在所附模型中没有发现错误。")
_A_GUESS = Phrase("The best guess so far: {cause}.", "目前最可能的方向：{cause}。")
_WHICH_TOOL = Phrase(
    "Which converter and chip is this for? "
    "Please paste the exact command and its whole output as text.",
    "用的是哪个转换工具和芯片？请以文字形式贴出完整的命令和输出。",
)
_RUN_PROBE = Phrase(
    "Which versions are installed? Paste the output of `graphmedic probe` or `pip list`.",
    "装的是哪些版本？请贴出 `graphmedic probe` 或 `pip list` 的输出。",
)
_SEND_MODEL = Phrase(
    "Can you attach the ONNX model, or paste the output of `graphmedic inspect model.onnx`?",
    "能否附上 ONNX 模型，或贴出 `graphmedic inspect model.onnx` 的输出？",
)


def ask_back(situation: Situation, verdict: Verdict) -> Answer:
    language, ledger = situation.language, Ledger()
    guess = verdict.best.cause if verdict.best and verdict.best.support >= 1 else None
    parts = [_why_not(situation, verdict.scope)]
    if situation.inspection and not situation.inspection.errors:
        parts.append(_MODEL_IS_SOUND)
    if guess:
        parts.append(_A_GUESS.format(cause=CAUSES[guess]))
    observations.note_log(situation, ledger)
    observations.note_model(situation, ledger)
    for hit in relevant_passages(situation)[:2]:
        cite_passage(hit, ledger, language)
    adviser = Adviser(situation, ledger, {})
    fits = () if _only_complains(situation, verdict.scope) else situation.recipes[:1]
    nearest = [related(fit.recipe, adviser) for fit in fits if fit.score >= FITS_AT_ALL]
    return Answer(
        status="ask",
        language=language,
        headline=_NEED_MORE[language],
        summary=sentences((part[language] for part in parts), language),
        steps=plan.as_steps([*model_steps((), adviser), *nearest]),
        questions=tuple(question[language] for question in wanted(situation, verdict.scope)),
        runner_up=guess,
        versions=observations.note_versions(situation, ledger),
        evidence=tuple(ledger.entries),
        graph=observations.faulty_neighbourhood(situation, None),
    )


def _only_complains(situation: Situation, scope: Scope) -> bool:
    return scope.says_too_little and situation.intent.share("how_to", "fact") < _MAY_BE_A_TASK


def _why_not(situation: Situation, scope: Scope) -> Phrase:
    if situation.question.ruled_out:
        return _ALL_TRIED
    if scope.is_clean_log:
        return _CLEAN_LOG
    if scope.has_message:
        return _UNKNOWN_MESSAGE
    is_a_question = scope.kind in ("how_to", "fact") and not scope.says_too_little
    return _NOTHING_HELD if is_a_question else _TOO_LITTLE


def wanted(situation: Situation, scope: Scope) -> list[Phrase]:
    toolchain = situation.installation.toolchain
    whole_log = toolchain.ask.log if toolchain else _WHICH_TOOL
    needed = [] if scope.has_message and situation.post.commands else [whole_log]
    if scope.is_clean_log:
        needed = [_WHAT_HAPPENS]
    elif scope.says_too_little and not signs.score(signature("trouble"), situation.post)[0]:
        needed.insert(0, _WHAT_FOR)
    elif not situation.installation.version:
        needed.append(toolchain.ask.version if toolchain else _RUN_PROBE)
    if not situation.model:
        needed.append(_SEND_MODEL)
    return needed[:2] or [whole_log]
