"""Puts the blame, the cure and its cost into a conversion's report."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from assistant.conversion.quantizing.curing import Outcome
from assistant.conversion.quantizing.findings import Findings, Lift, Suspect
from assistant.conversion.quantizing.plotting import draw
from assistant.conversion.quantizing.wording import counted
from assistant.conversion.report import Blame, ConversionReport, Cure, Stage
from assistant.conversion.request import ConversionRequest
from assistant.toolchains.layers import Layer, node_of
from corpus.language import Language, Phrase

_CONFIRMED = Phrase(
    "{reason} In simulation this fault alone leaves {own:z.0f} dB, and curing it gains "
    "{gain:.0f} dB.",
    "{reason}在模拟中，仅此问题就使输出降到 {own:z.0f} dB，修复它可提高 {gain:.0f} dB。",
)
_REPAIRED = Phrase(
    "{reason} In a simulation of your model as given, this fault alone leaves {own:z.0f} dB. "
    "The repair has rewritten that place.",
    "{reason}在对原模型的模拟中，仅此问题就使输出降到 {own:z.0f} dB。修复时已改写该处。",
)
_PLAIN = Phrase("Plain {precision}, with no cure.", "未经修复的 {precision}。")
_CURE = Phrase("Cure: {said}", "修复：{said}")
_LIFTED = Phrase("Kept {count} at {higher}.", "把 {count} 层保持为 {higher}。")
_FINER = Phrase(
    "{said} That is too coarse for {count} of them, which have {finer} instead.",
    "{said}其中 {count} 层用该精度仍不够，改用 {finer}。",
)
_COST = Phrase(
    "{share:.1%} of the multiply-adds are still in {precision}{host}.",
    "{share:.1%} 的乘加运算仍为 {precision}{host}。",
)
_HOST = Phrase(", and the host computes {count} at the end", "，最后 {count} 个节点由主机计算")
_CYCLES = Phrase(
    "{cost} The toolkit estimates {change:+z.0%} cycles against the plain build.",
    "{cost}据工具估计，周期数相对未修复的版本变化 {change:+z.0%}。",
)
_REFUSED = Phrase("The toolkit would not build a cure: {why}", "工具拒绝了一种修复方案：{why}")
_COSTLY = Phrase(
    "Most of the model now runs at the higher precision, so it may be little faster than a build "
    "that has it throughout. Time both on the device.",
    "模型的大部分现在以较高精度运行，速度可能与全部使用较高精度相差无几。请在设备上比较两者。",
)
_SIMULATED = Phrase(
    "The toolkit's result does not run here, so the blame, the cure and their figures come from a "
    "simulation of its rounding. Check them on the device.",
    "该工具的转换结果无法在本机运行，因此问题定位、修复方案及其数值都来自对其舍入方式的模拟，请在设备上确认。",
)
_SIMULATED_FINE = Phrase(
    "The toolkit's result does not run here. In a simulation of its rounding the worst part of the "
    "outputs reaches {snr:z.1f} dB, and the goal is met. Check that on the device.",
    "该工具的转换结果无法在本机运行。在对其舍入方式的模拟中，"
    "输出最差的部分为 {snr:z.1f} dB，达到目标。请在设备上确认。",
)
_SIMULATED_SHORT = Phrase(
    "Even so the simulation reaches only {snr:z.1f} dB, and the goal is {goal:g}.",
    "即便如此，模拟结果也只有 {snr:z.1f} dB，目标是 {goal:g} dB。",
)
_UNEXPLAINED = Phrase(
    "Rounding does not explain the loss: a simulation of it reaches {snr:z.1f} dB. The toolkit may "
    "compute an operator otherwise. `graphmedic reduce` can find which.",
    "舍入无法解释这一损失：模拟结果为 {snr:z.1f} dB。工具对某个算子的计算方式可能不同，"
    "可用 `graphmedic reduce` 查找。",
)
_NO_CURE = Phrase(
    "No cure helped on the real toolkit, so this is the plain build.",
    "各修复方案在真实工具上都没有效果，因此交付的是未经修复的结果。",
)
_OUT_OF_TIME = Phrase(
    "The time for a cure ran out. Allow more with --seconds.",
    "查找修复方案的时间已用完，可用 --seconds 给出更多时间。",
)
_NO_SEARCH = Phrase("No cure could be searched for. {why}", "无法查找修复方案。{why}")


def with_outcome(
    report: ConversionReport, request: ConversionRequest, outcome: Outcome, language: Language
) -> ConversionReport:
    findings, lift = outcome.findings, outcome.lift
    simulated = not outcome.plain.accuracy
    if simulated and findings and not (lift.meets_goal if lift else findings.meets_goal):
        report = replace(report, ok=False)
    report = replace(report, warnings=(*_warnings(report, request, outcome), *report.warnings))
    away = [_blame(one.node, one, _REPAIRED) for one in outcome.repaired_away]
    if not findings or not findings.places:
        return replace(report, blamed=tuple(away))
    suspects = {_own_name(one.node, outcome): one for one in reversed(findings.suspects)}
    ranked = sorted(suspects.items(), key=lambda pair: findings.suspects.index(pair[1]))
    picture = outcome.build.folder / "errors.png"
    marks = [(name, one.place) for name, one in ranked]
    draw(picture, findings, lift, marks, request.goal_db, language)
    found = [_blame(name, one, _CONFIRMED) for name, one in ranked]
    away = [one for one in away if one.node not in suspects]
    is_worse = away and (not found or away[0].own_db < found[0].own_db)
    return replace(
        report,
        blamed=(*away, *found) if is_worse else (*found, *away),
        cure=_cure(request, outcome, findings, lift) if lift else None,
        picture=picture,
    )


def is_unexplained(request: ConversionRequest, outcome: Outcome) -> bool:
    """The simulation of rounding is well above the goal, and the real build was not cured."""
    findings = outcome.findings
    return bool(findings and not outcome.lift and findings.plain_db > request.goal_db + 6)


def _own_name(node: str, outcome: Outcome) -> str:
    """In the user's model, which a repair may have rewritten."""
    return node_of(Layer(node, "", False), outcome.intake.layer_names) or node


def _blame(name: str, one: Suspect, wording: Phrase) -> Blame:
    said = wording.format(reason=one.reason, own=one.own_db, gain=one.gain_db)
    reason = one.reason if one.kind == "partner" else said
    return Blame(name, reason, one.kind, one.own_db, one.gain_db)


def _cure(request: ConversionRequest, outcome: Outcome, findings: Findings, lift: Lift) -> Cure:
    precision = "float16" if outcome.scheme.is_float else request.precision
    used = (step for step in findings.steps if lift.ranges or step.cure != "set-ranges")
    steps = [(step.cure, step.said, step.nodes, step.simulated_db) for step in used]
    if higher := outcome.exceptions.higher:
        said = _LIFTED.format(count=counted(len(higher), "layer"), higher=outcome.scheme.higher)
        if finer := outcome.exceptions.finer:
            said = _FINER.format(said=said, count=len(finer), finer=outcome.scheme.finer)
        steps.append(("higher-precision", said, lift.nodes, lift.simulated_db))
    stages = [
        Stage(
            "plain",
            _PLAIN.format(precision=precision),
            (),
            findings.plain_db,
            outcome.plain.worst_db,
        )
    ]
    for cure, said, nodes, simulated_db in steps:
        own = tuple(dict.fromkeys(_own_name(node, outcome) for node in nodes))
        stages.append(Stage(cure, _CURE.format(said=said), own, simulated_db))
    stages[-1] = replace(
        stages[-1], simulated_db=lift.simulated_db, measured_db=outcome.build.worst_db
    )
    host = (
        _HOST.format(count=counted(len(tail), "node"))
        if (tail := outcome.build.graphs.tail)
        else ""
    )
    cost = _COST.format(share=1 - lift.share, precision=precision, host=host)
    before, after = (b.placement and b.placement.cycles for b in (outcome.plain, outcome.build))
    if before and after:
        cost = _CYCLES.format(cost=cost, change=after / before - 1)
    return Cure(tuple(stages), 1 - lift.share, tuple(layer.name for layer in higher), cost)


def _warnings(
    report: ConversionReport, request: ConversionRequest, outcome: Outcome
) -> Iterator[Phrase]:
    findings, lift = outcome.findings, outcome.lift
    if outcome.failure:
        yield _NO_SEARCH.format(why=outcome.failure)
    if findings and not outcome.plain.accuracy:
        yield _SIMULATED_FINE.format(snr=findings.plain_db) if findings.meets_goal else _SIMULATED
        if not (last := lift or findings).meets_goal:
            snr = last.simulated_db if isinstance(last, Lift) else last.plain_db
            yield _SIMULATED_SHORT.format(snr=snr, goal=request.goal_db)
    elif findings and not lift and not report.ok:
        unexplained = is_unexplained(request, outcome)
        yield _UNEXPLAINED.format(snr=findings.plain_db) if unexplained else _NO_CURE
    if outcome.refusal and not report.ok:
        yield _REFUSED.format(why=outcome.refusal)
    if lift and lift.share > 0.5:
        yield _COSTLY
    if outcome.out_of_time and not report.ok:
        yield _OUT_OF_TIME
