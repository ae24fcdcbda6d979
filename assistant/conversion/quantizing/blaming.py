"""Names the nodes at fault, worst first, and keeps only those whose cure is shown to help."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from assistant.conversion.quantizing.findings import Suspect
from assistant.conversion.quantizing.network import Site
from assistant.conversion.quantizing.ranking import Noises
from assistant.conversion.quantizing.reasons import Reason, reason_for
from assistant.conversion.quantizing.study import Study, as_db
from assistant.graph.model import Node

_MOST_SITES, _MOST_NODES = 24, 5
_LEAST_GAIN_DB = 0.5
_UNEVEN = {"outlier-channel", "faint-channel", "joined-ranges", "offset"}


def suspects(
    study: Study, noises: Noises, measured: Collection[Site], allowed: float
) -> list[Suspect]:
    worst_first = sorted(measured, key=noises.__getitem__, reverse=True)[:_MOST_SITES]
    # Where no one site breaks the goal, the largest shares of the error are still worth naming.
    least = min(allowed, max(noises.values(), default=0)) / 3
    faults: dict[Node, tuple[Reason, list[Site]]] = {}
    harmful = [site for site in worst_first if noises[site] > least]
    reasons = {site: reason_for(study, site, noises[site]) for site in harmful}
    for site in harmful:
        reason = reasons[_mirrored(study, site, reasons, noises) or site]
        faults.setdefault(reason.node, (reason, []))[1].append(site)

    # One fault hides another, so each is confirmed with all the others cured.
    blamed = {site for _, sites in faults.values() for site in sites}
    rest = [site for site in study.rounded() if site not in blamed and noises[site] <= least]
    cured_db = as_db(study.noise(rest))
    confirmed = []
    for reason, sites in list(faults.values())[:_MOST_NODES]:
        gain_db = cured_db - as_db(study.noise([*rest, *sites]))
        own_db = as_db(study.noise(sites) if len(sites) > 1 else noises[sites[0]])
        if gain_db >= _LEAST_GAIN_DB:
            name, place = reason.node.name, _place(study, reason.node)
            suspect = Suspect(name, reason.kind, reason.said, own_db, gain_db, place)
            confirmed.append((reason, suspect))
    confirmed.sort(key=lambda pair: pair[1].own_db)
    goal_db = as_db(allowed)
    grave = [(one.node, faults[one.node][1]) for one, found in confirmed if found.own_db < goal_db]
    neighbours = _neighbours(grave)
    # Each place that breaks the goal is named once before any is named twice.
    confirmed.sort(key=lambda pair: (pair[1].own_db >= goal_db, pair[0].node in neighbours))
    return _with_partners(study, confirmed, goal_db)


def _neighbours(faults: list[tuple[Node, list[Site]]]) -> set[Node]:
    """Those whose tensors are made or read by a node of a worse fault."""
    taken, found = set[Node](), set[Node]()
    for node, sites in faults:
        around = {node}.union(*(site.needs for site in sites))
        found |= {node} if around & taken else set()
        taken |= around
    return found


def _mirrored(study: Study, site: Site, reasons: dict[Site, Reason], noises: Noises) -> Site | None:
    """The uneven tensor that these weights read. They make up for it, so the two are one fault."""
    uneven = (
        other
        for other, reason in reasons.items()
        if reason.kind in _UNEVEN and noises[other] > noises[site] / 10
    )
    read = (other for other in uneven if site.node in study.network.readers(other.value))
    return next(read, None) if site.is_weight else None


def _with_partners(
    study: Study, confirmed: list[tuple[Reason, Suspect]], goal_db: float
) -> list[Suspect]:
    """The worst fault's other end follows the faults that break the goal by themselves."""
    found = [suspect for _, suspect in confirmed]
    if not confirmed or not (partner := (reason := confirmed[0][0]).partner):
        return found
    if partner is reason.node or found[0].own_db >= goal_db:
        return found
    rank = sum(one.own_db < goal_db for one in found)
    if partner.name not in (one.node for one in found[:rank]):
        said, place = reason.said_of_partner(reason.node.name), _place(study, partner)
        mention = replace(found[0], node=partner.name, kind="partner", reason=said, place=place)
        own = next((one for one in found if one.node == partner.name), mention)
        found = [*found[:rank], own, *(one for one in found[rank:] if one is not own)]
    return found


def _place(study: Study, node: Node) -> int:
    """Of the first rounded activation from this node on."""
    made = [site.value.producer for site in study.simulation.ranges]
    return min(sum(not maker or maker.index < node.index for maker in made), len(made) - 1)
