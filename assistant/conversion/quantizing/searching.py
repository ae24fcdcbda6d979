"""The search on the simulation, from blame to cure. For a child process."""

from __future__ import annotations

from dataclasses import replace

from assistant.conversion.cutting import leave_to_host, whole
from assistant.conversion.materials import Graphs
from assistant.conversion.quantizing import loading
from assistant.conversion.quantizing.blaming import suspects
from assistant.conversion.quantizing.cures import (
    calibrating,
    cutting,
    framing,
    gating,
    lifting,
    masks,
    rescaling,
    whole_numbers,
)
from assistant.conversion.quantizing.findings import Case, Findings, Lift, Step
from assistant.conversion.quantizing.ranking import Noises, own_noises
from assistant.conversion.quantizing.study import Study, as_db, as_noise, studied
from assistant.graph.model import Node
from assistant.toolchains.schemes import Wiring

# The real toolkit rounds a little otherwise, and the model will meet other samples.
_MARGIN_DB = 2.5
_CURES = (
    calibrating.without_odd_samples,
    masks.cure,
    cutting.cure,
    rescaling.cure,
    gating.cure,
    framing.cure,
    calibrating.cure,
)


def search(case: Case) -> Findings:
    study = studied(case)
    plain_db = study.judged_db(study.rounded())
    meets_goal = study.meets_goal(study.rounded(), plain_db)
    if not study.rounded() or (meets_goal and case.real_db is None):
        return Findings(plain_db, meets_goal)
    aim_db = case.goal_db + _MARGIN_DB
    if case.real_db is not None and plain_db > case.goal_db:
        # The toolkit loses more than the simulation does, so the simulation must gain as much.
        aim_db += min(plain_db - case.real_db, 15)
    allowed = as_noise(aim_db)
    noises, measured = own_noises(study, allowed)
    findings = Findings(
        plain_db,
        meets_goal,
        places=tuple(site.name for site in study.simulation.ranges),
        before=tuple(study.curve(study.rounded()).values()),
        own=_own_errors(study, noises),
        suspects=tuple(suspects(study, noises, measured, as_noise(aim_db - _MARGIN_DB))),
    )
    steps: list[Step] = []
    for cure in _CURES:
        may_try = case.may_add_layers or cure not in (gating.cure, framing.cure)
        if may_try and (not steps or steps[-1].simulated_db < aim_db):
            steps += cure(study, noises, allowed)
    ladder = lifting.ladder(study, noises, aim_db)
    finer = whole_numbers.better_in_whole_numbers(study, noises, allowed)
    lifts = tuple(_lift(study, nodes, finer, findings.places) for nodes in ladder)
    if not steps and not any(lift.nodes for lift in lifts):
        return findings
    return replace(
        findings,
        steps=tuple(steps),
        graphs=_written(study),
        left_out=tuple(study.left_out),
        extremes={value.name: profile.range for value, profile in study.profiles.items()},
        lifts=lifts,
        wiring=tuple(_wiring(node) for node in study.network.nodes if node not in study.on_host),
        out_of_time=not study.has_time(),
    )


def _own_errors(study: Study, noises: Noises) -> tuple[float, ...]:
    layer_of = study.network.layer_of
    of_weights = {layer_of[site.node]: noise for site, noise in noises.items() if site.is_weight}
    return tuple(
        as_db(
            noises.get(site, 0) + of_weights.get(layer_of[site.node], 0) * bool(site.value.producer)
        )
        for site in study.simulation.ranges
    )


def _lift(study: Study, nodes: frozenset[Node], finer: set[Node], places: tuple[str, ...]) -> Lift:
    sites, nodes = study.rounded(nodes), nodes - study.on_host
    names = tuple(node.name for node in study.network.nodes if node in nodes)
    share = study.network.share_of_work(nodes | study.on_host)
    reached_db, figures = study.judged_db(sites), study.curve(sites)
    # A cure may have removed a tensor, which then takes the figure before it.
    curve = [0.0]
    for name in places:
        curve.append(figures.get(name, curve[-1]))
    return Lift(
        names,
        share,
        reached_db,
        study.meets_goal(sites, reached_db),
        tuple(curve[1:]),
        calibrating.ranges_to_set(study, sites),
        tuple(sorted(node.name for node in nodes & finer)),
    )


def _wiring(node: Node) -> Wiring:
    return Wiring(node.name, node.op, tuple(node.proto.input), tuple(node.proto.output))


def _written(study: Study) -> Graphs:
    path = study.case.folder / "whole" / "graph.onnx"
    path.parent.mkdir()
    loading.save(study.network.with_parameters(), path)
    if not study.on_host:
        return whole(path)
    return leave_to_host(path, {node.name for node in study.on_host}, study.case.folder / "cut")
