"""Says what came of a conversion, claiming no more than was run."""

from __future__ import annotations

import shlex
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from assistant.conversion.bench import Build
from assistant.conversion.materials import Intake
from assistant.conversion.report import ConversionReport
from assistant.conversion.request import QUANTIZED_GOAL_DB, ConversionRequest
from assistant.conversion.route import Route
from assistant.conversion.usage import usage
from assistant.repair import Applied, Obstacle, RepairReport
from assistant.toolchains.installing import installable
from corpus.language import Phrase

_NOT_CONVERTED = Phrase("Not converted for {target}.", "未能针对 {target} 转换。")
_REFUSED = Phrase(
    "Not converted for {target}: {converter} refused it ({reason}).",
    "未能针对 {target} 转换：{converter} 拒绝了该模型（{reason}）。",
)
_CRASHED = Phrase(
    "Not converted for {target}: {converter} crashed ({reason}).",
    "未能针对 {target} 转换：{converter} 崩溃（{reason}）。",
)
_RUN_CRASHED = Phrase(
    "Built for {target}, but not checked: running it on this machine crashed ({reason}).",
    "已针对 {target} 生成文件，但未能验证：在本机运行时崩溃（{reason}）。",
)
_WRONG = Phrase(
    "Not converted for {target}: {converter} wrote a file, but its outputs are wrong. "
    "Do not use it.",
    "未能针对 {target} 正确转换：{converter} 生成了文件，但输出是错的，请勿使用。",
)
_NOT_RUN = Phrase(
    "Prepared for {target}. The converter was not run, because {program} is not on this machine: "
    "run `python convert.py` where it is.",
    "已针对 {target} 准备好模型。本机没有 {program}，因此未运行转换：请在装有它的机器上运行 "
    "`python convert.py`。",
)
_NOT_COMPARED = Phrase(
    "Converted for {target} by {converter}. The outputs were not compared: {reason}.",
    "已用 {converter} 针对 {target} 完成转换。未比较输出：{reason}。",
)
_DEVICE_ONLY = Phrase("the result runs only on the device", "转换结果只能在设备上运行")
_NO_REFERENCE = Phrase("the model itself does not run ({why})", "模型本身无法运行（{why}）")
_MATCHES = Phrase(
    "Converted for {target} by {converter}, and the outputs match on {on}.",
    "已用 {converter} 针对 {target} 完成转换，在{on}上输出一致。",
)
_CLOSE = Phrase(
    "Converted to {precision} for {target} by {converter}, and the accuracy goal is met on {on}.",
    "已用 {converter} 针对 {target} 转换为 {precision}，在{on}上达到精度目标。",
)
_SHORT = Phrase(
    "Converted for {target} by {converter}, but `{output}` reaches {snr:.1f} dB on {on}, "
    "and the goal is {goal:g}.",
    "已用 {converter} 针对 {target} 完成转换，但在{on}上 `{output}` 只有 {snr:.1f} dB，"
    "目标是 {goal:g} dB。",
)
_OWN = Phrase("{count} of your samples", "你的 {count} 个样本")
_UNSEEN = Phrase("{count} of your samples that did not calibrate it", "未参与校准的 {count} 个样本")
_RANDOM = Phrase("a random input", "随机输入")
_ASK_FOR_A_SAMPLE = Phrase(
    "Random numbers lie outside what a model is trained for, so this may be no fault. "
    "Convert again with a real sample: --data FILE.",
    "随机数超出了模型的训练范围，所以这未必是问题。请用真实样本再转换一次：--data 文件。",
)
_AGAINST_THE_REPAIR = Phrase(
    "Your model does not run as it is ({why}), so the outputs were compared with those of the "
    "repaired graph.",
    "原模型无法直接运行（{why}），因此比较的基准是修复后的计算图。",
)
_SLOW_TO_RUN = Phrase(
    "The result runs slowly on this machine, so it was judged on {count} of {total} samples. "
    "With --min-snr, all {total} are run.",
    "转换结果在本机上运行很慢，因此 {total} 个样本中只比较了 {count} 个。"
    "加上 --min-snr 则会运行全部 {total} 个。",
)
_EARLIER_FILES = Phrase(
    "The files in {folder} are those of an earlier conversion.",
    "{folder} 中的文件来自之前的一次转换。",
)
_TOO_MANY_ON_CPU = Phrase(
    "{count} layer(s) run on the CPU, and the limit is {most}.",
    "有 {count} 层在 CPU 上运行，上限是 {most} 层。",
)
_LIMIT_UNCHECKED = Phrase(
    "{flag} could not be checked, so it counts as missed.", "无法检查 {flag}，视为未达标。"
)
_USUAL_CHIP = Phrase(
    "No chip was named, so this is for the {chip}. For another, give --target {name}:CHIP.",
    "未指定芯片，因此按 {chip} 转换。如需其他芯片，请使用 --target {name}:芯片。",
)
_CAVEAT = Phrase("Check on the device: {line}", "请在设备上确认：{line}")
_INSTALL = Phrase(
    "To compile and measure it here, run `graphmedic converters install {name}`.",
    "如需在本机编译并测量，请运行 `graphmedic converters install {name}`。",
)
_FREEZE = Phrase(
    "`{name}` is a single number, which toolkits handle badly. If it never changes, build it in "
    "with --freeze {flag}.",
    "`{name}` 是标量输入，工具链对此支持很差。如果它的值不变，请用 --freeze {flag} 固定。",
)
_FROZEN = Phrase("Built the input `{name}` in as a constant.", "把输入 `{name}` 固定为常量。")
_SEE_FIX = Phrase("`graphmedic fix` gives the details.", "详情可运行 `graphmedic fix` 查看。")


def beyond_repair(
    request: ConversionRequest, route: Route, repair: RepairReport, filled: Path | None
) -> ConversionReport:
    """`filled` is the user's folder, if an earlier conversion's files stay in it."""
    failed = (Obstacle(p.detail, _SEE_FIX) for p in repair.proofs if p.status == "failed")
    verdict = _NOT_CONVERTED.format(target=route.target)
    remaining = (*repair.remaining, *failed)
    report = ConversionReport(route.target, request.precision, verdict, False, False)
    warnings = (_EARLIER_FILES.format(folder=filled),) if filled else ()
    return replace(report, remaining=remaining, warnings=warnings)


def conclude(
    request: ConversionRequest, route: Route, intake: Intake, repair: RepairReport, build: Build
) -> ConversionReport:
    trial = build.trial
    frozen = (Applied("freeze", _FROZEN.format(name=name)) for name in request.freeze)
    report = ConversionReport(
        route.target,
        request.precision,
        _NOT_CONVERTED,
        converted=bool(build.artifact) and not build.failed,
        ok=not build.failed and (bool(trial) or repair.repaired),
        converter=f"{trial.converter} {trial.version}".removesuffix(" unknown") if trial else None,
        rewrites=(*frozen, *repair.rewrites),
        reshaped=build.reshaped,
        placement=build.placement,
        accuracy=build.accuracy,
        agreement=build.agreement if intake.real else None,
        judged=build.judged if intake.real else 0,
        calibrated=len(intake.calibrating),
        usage=() if build.failed else tuple(usage(request, route, intake, build)),
    )
    report = _judged(report, request, route, intake, build)
    missed = tuple(_missed_limits(request, build)) if report.ok else ()
    warnings = (*missed, *report.warnings, *_warnings(request, route, intake, build))
    # The real converter outranks what pre-flight foretells.
    remaining = () if report.converted else repair.remaining
    return replace(report, ok=report.ok and not missed, warnings=warnings, remaining=remaining)


def _judged(
    report: ConversionReport, request: ConversionRequest, route: Route, intake: Intake, build: Build
) -> ConversionReport:
    on = (_UNSEEN if request.quantized else _OWN).format(count=report.judged)
    facts = {"target": route.target, "converter": report.converter, "precision": request.precision}

    def saying(wording: Phrase, **more: object) -> ConversionReport:
        verdict = wording.format(on=on if intake.real else _RANDOM, **facts, **more)
        return replace(report, verdict=verdict)

    if not (trial := build.trial):
        return saying(
            _NOT_RUN if report.ok else _NOT_CONVERTED, program=route.settings["COMMAND"][0]
        )
    if build.failed:
        unbuilt = _CRASHED if trial.verdict == "crashed" else _REFUSED
        return saying(_RUN_CRASHED if build.artifact else unbuilt, reason=trial.reason)
    if not build.accuracy:
        why = _DEVICE_ONLY if route.offer.by_program else _NO_REFERENCE.format(why=intake.not_run)
        return saying(_NOT_COMPARED, reason=why)
    by_task = intake.real and request.min_snr_db is None
    if not (short := build.short_of(request.goal_db, by_task)):
        return saying(_CLOSE if request.quantized else _MATCHES)
    worst = min(short, key=lambda one: one.worst_part.snr_db)
    snr = worst.worst_part.snr_db
    if not request.quantized and snr < min(QUANTIZED_GOAL_DB, request.goal_db):
        warnings = () if intake.real else (_ASK_FOR_A_SAMPLE,)
        return replace(saying(_WRONG), converted=False, ok=False, warnings=warnings)
    said = saying(_SHORT, output=worst.output, snr=snr, goal=request.goal_db)
    if intake.real:
        return replace(said, ok=False)
    return replace(said, ok=request.min_snr_db is None, warnings=(_ASK_FOR_A_SAMPLE,))


def _missed_limits(request: ConversionRequest, build: Build) -> Iterator[Phrase]:
    most = request.max_cpu_layers
    if most is not None and not build.placement:
        yield _LIMIT_UNCHECKED.format(flag="--max-cpu-layers")
    elif most is not None and len(build.cpu_layers) > most:
        yield _TOO_MANY_ON_CPU.format(count=len(build.cpu_layers), most=most)
    if request.min_snr_db is not None and not build.accuracy:
        yield _LIMIT_UNCHECKED.format(flag="--min-snr")


def _warnings(
    request: ConversionRequest, route: Route, intake: Intake, build: Build
) -> Iterator[Phrase]:
    name = route.target.toolchain
    if build.accuracy and intake.not_run:
        yield _AGAINST_THE_REPAIR.format(why=intake.not_run)
    if 0 < build.judged < len(intake.judged):
        yield _SLOW_TO_RUN.format(count=build.judged, total=len(intake.judged))
    if route.target.chip and not request.target.chip:
        yield _USUAL_CHIP.format(chip=route.target.chip, name=name)
    if not build.trial and name in installable():
        yield _INSTALL.format(name=name)
    if build.failed or build.cpu_layers:
        scalars = (tensor.name for tensor in intake.inputs if tensor.shape == ())
        yield from (_FREEZE.format(name=n, flag=shlex.quote(f"{n}=VALUE")) for n in scalars)
    if build.trial and not build.failed:
        yield from (_CAVEAT.format(line=line) for line in build.trial.caveats[:3])
