"""The parent's side of a repair: limits, the scratch folder, the report and the finished files."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import Field

from assistant.graph.child import ModelChild
from assistant.repair import proof_wording as wording
from assistant.repair.obstacles import STAYS_ON_THE_CPU
from assistant.repair.report import Obstacle, Proof, RepairReport
from assistant.repair.request import RepairRequest
from assistant.repair.search import Search
from assistant.system.writing import put_in_place, require_room_to_convert, scratch_beside
from assistant.toolchains.installations import available
from assistant.toolchains.session import Session
from assistant.toolchains.trial import Trial
from corpus.language import Phrase
from corpus.settings import Settings

_FAILS_AT = Phrase(
    "The converter first fails at {op} `{node}`, and no rewrite got past that.",
    "转换工具最先在 {op} 节点 `{node}` 处失败，现有的改写都无法绕过。",
)
_STILL_FAILS = Phrase(
    "The converter still fails, and no further rewrite was found.",
    "转换工具仍然失败，没有找到其他可用的改写。",
)
_REDUCE = Phrase(
    "Keep this result with --keep-partial; `graphmedic reduce` cuts it down for the vendor.",
    "可用 --keep-partial 保留当前结果，再用 `graphmedic reduce` 缩减后提交给厂商。",
)
_MAY_BE_NO_FAULT = Phrase(
    "Random numbers lie outside what a model is trained for, so that miss may be no fault.",
    "随机数超出了模型的训练范围，所以这点偏差未必是问题。",
)
_GIVE_A_SAMPLE = Phrase(
    "Check it on a real sample before you use it: --sample FILE.",
    "使用前请用真实样本验证：--sample 文件。",
)
_ON_THE_CPU = Phrase(
    "{count} of {total} layers run on the CPU: {names}.",
    "{total} 层中有 {count} 层在 CPU 上运行：{names}。",
)
_MOST_NAMED = 6
_NOT_RUN = Proof("converter-run", "not done", wording.NOTHING_TO_RUN)


class RepairSettings(Settings):
    repair_seconds: float = Field(1800, gt=0, le=1e6)
    """After this long, no further rewrite is tried on the converter."""


def fix(
    request: RepairRequest,
    output: Path,
    child: ModelChild,
    use_converter: bool,
    keep_partial: bool,
    search_seconds: float | None,
    progress: Callable[[Phrase], None],
) -> RepairReport:
    def step(function: str, *arguments: Any) -> Any:
        return child.call(f"assistant.repair.{function}", *arguments)

    with ExitStack() as stack:
        scratch, convert = stack.enter_context(scratch_beside(output)), None
        if use_converter and available(request.target):
            require_room_to_convert(child.size)
            convert = stack.enter_context(Session(request.target)).convert
        allowed = RepairSettings.load().repair_seconds if search_seconds is None else search_seconds
        search = Search(request, output.absolute(), scratch, step, convert, progress, allowed)
        report, files = conclude(search, use_converter)
        if files and (report.repaired or keep_partial):
            return replace(report, files=put_in_place(files, output))
        return report


def conclude(search: Search, use_converter: bool = True) -> tuple[RepairReport, Sequence[Path]]:
    """The report, and the files in the scratch folder if they are fit to hand over."""
    candidate, trial = search.run()
    target, remaining = search.request.target, candidate.remaining
    warnings = candidate.doubts
    if trial is None:
        why = wording.NO_CONVERTER.format(target=target)
        why = wording.CONVERTER_OFF if search.convert or not use_converter else why
        converted = Proof("converter", "not done", why), _NOT_RUN
    else:
        accepted = search.accepts(trial)
        converted = _converter_proofs(trial, accepted)
        # The real converter outranks what the tables foretell.
        remaining = () if accepted else remaining or (_failure(search),)
        warnings = tuple(_warnings(trial)) if accepted else ()
    if remaining or not candidate.as_asked:
        remaining = (*candidate.declined, *remaining)
    proofs = (*candidate.proofs, *converted)
    report = RepairReport(
        target, candidate.rewrites, proofs, remaining, (), candidate.unmended, warnings
    )
    return report, candidate.files if candidate.sound else ()


def _warnings(trial: Trial) -> Iterator[Obstacle]:
    if not trial.ok:
        yield Obstacle(_MAY_BE_NO_FAULT, _GIVE_A_SAMPLE)
    if on_cpu := [layer.name for layer in trial.cpu_layers]:
        names = ", ".join(f"`{name}`" for name in on_cpu[:_MOST_NAMED])
        more = ", ..." if on_cpu[_MOST_NAMED:] else ""
        why = _ON_THE_CPU.format(count=len(on_cpu), total=len(trial.layers), names=names + more)
        yield Obstacle(why, STAYS_ON_THE_CPU)


def _converter_proofs(trial: Trial, accepted: bool) -> tuple[Proof, Proof]:
    converter = f"{trial.converter} {trial.version}"
    if trial.verdict in ("refused", "crashed") and not trial.built:
        failure = wording.CRASHES if trial.verdict == "crashed" else wording.REFUSES
        said = failure.format(converter=converter, reason=trial.reason)
        return Proof("converter", "failed", said), _NOT_RUN
    caveats = wording.CAVEATS.format(lines="; ".join(trial.caveats[:3])) if trial.caveats else ""
    converts = Proof(
        "converter", "passed", wording.CONVERTS.format(converter=converter, caveats=caveats)
    )
    if trial.built:
        said = wording.RUN_CRASHED.format(reason=trial.reason)
        return converts, Proof("converter-run", "failed", said)
    if trial.error is None and trial.ok:
        return converts, replace(_NOT_RUN, detail=wording.RUN_SKIPPED.format(reason=trial.reason))
    if trial.ok:
        said = wording.RUN_MATCHES.format(error=trial.error)
        return converts, Proof("converter-run", "passed", said, trial.error)
    if accepted:
        said = wording.RUN_IS_NEAR.format(reason=trial.reason)
        return converts, Proof("converter-run", "not done", said, trial.error)
    error = trial.error if trial.error is not None and trial.error < float("inf") else None
    said = wording.RUN_DIFFERS.format(reason=trial.reason)
    return converts, Proof("converter-run", "failed", said, error)


def _failure(search: Search) -> Obstacle:
    if culprit := search.culprit:
        why = _FAILS_AT.format(op=culprit.use.operator, node=culprit.node)
        return Obstacle(why, _REDUCE, (culprit.node,))
    return Obstacle(_STILL_FAILS, _REDUCE)
