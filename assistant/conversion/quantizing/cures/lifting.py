"""Keeps the fewest layers at the higher precision: those that remove most error for their cost."""

from __future__ import annotations

import math
from bisect import bisect_left
from collections import defaultdict
from functools import cache
from itertools import pairwise

from assistant.conversion.quantizing.findings import MODEST_SHARE
from assistant.conversion.quantizing.network import Network
from assistant.conversion.quantizing.ranking import Noises
from assistant.conversion.quantizing.study import Study, as_noise
from assistant.graph.model import Node

# A layer with no multiply-adds still moves its tensors at twice the width.
_COST_OF_A_NODE = 0.0005
_LESS_NOISE = (2, 5)
_MOST_PRUNED = 12
_LAST_DB = 0.3

Gains = dict[frozenset[Node], float]
"""The noise that goes once all of these nodes are lifted. That of no nodes stays."""


def ladder(study: Study, noises: Noises, aim_db: float) -> list[frozenset[Node]]:
    """The smallest choice that reaches the aim, and then choices that exceed it."""
    if not study.case.scheme.higher:
        return [frozenset()]
    gains, share = _gains(study, noises, as_noise(aim_db)), study.network.share_of_work
    reached = cache(lambda nodes: study.accuracy_db(study.rounded(nodes)))

    def rungs(order: list[frozenset[Node]]) -> list[frozenset[Node]]:
        count, aim = 0, aim_db
        if reached(order[0]) < aim:
            # Where nothing reaches it, the very last gains are not worth their layers.
            aim = min(aim, reached(order[-1]) - _LAST_DB)
            count = bisect_left(order[:-1], aim, key=reached)
        first = _pruned(study, order[: count + 1], min(aim, reached(order[count])))
        left = _left(gains, order[count])
        return [first, *(_first_within(order[count:], gains, left / less) for less in _LESS_NOISE)]

    modest = _by_worth(study.network, gains, MODEST_SHARE)
    may_do = study.case.cheap_only or study.meets_goal(
        study.rounded(modest[-1]), reached(modest[-1])
    )
    found = rungs(modest) if may_do else []
    if not study.case.cheap_only:
        order = _by_worth(study.network, gains)
        last = _first_within(order, gains, _left(gains, found[-1]) / 2) if found else None
        found += rungs(order) if last is None else [last] * (share(last) > MODEST_SHARE)
    return list(dict.fromkeys(found))


def likely(study: Study, noises: Noises, allowed: float) -> frozenset[Node]:
    """What will have to be lifted, going by the sum of the sites' own noises."""
    gains = _gains(study, noises, allowed)
    return _first_within(_by_worth(study.network, gains), gains, allowed)


def _gains(study: Study, noises: Noises, allowed: float) -> Gains:
    gains: Gains = defaultdict(float)
    for site, noise in noises.items():
        stays = noise
        if branch := study.network.branches.get(site):
            stays = min(study.noise([branch.site]), noise) if noise > allowed / 50 else noise / 2
            gains[branch.others] += noise - stays
        gains[site.needs] += stays
    return gains


def _left(gains: Gains, lifted: frozenset[Node]) -> float:
    return sum(noise for needs, noise in gains.items() if not (needs and needs <= lifted))


def _first_within(order: list[frozenset[Node]], gains: Gains, noise: float) -> frozenset[Node]:
    return next((nodes for nodes in order if _left(gains, nodes) <= noise), order[-1])


def _by_worth(network: Network, gains: Gains, most: float = math.inf) -> list[frozenset[Node]]:
    """Ever larger choices, up to that share of the work. Each spares one more site."""
    order, room = [frozenset[Node]()], most
    left = {needs: needs for needs in gains}
    while left := {
        needs: rest
        for needs, before in left.items()
        if (rest := before - order[-1]) and network.share_of_work(rest) <= room
    }:
        # Keeping a layer high for its result spares its weights too.
        by_node: dict[Node, list[frozenset[Node]]] = {}
        for needs, rest in left.items():
            by_node.setdefault(min(rest, key=lambda node: node.index), []).append(needs)

        def worth(rest: frozenset[Node]) -> float:
            spared = (n for node in rest for n in by_node.get(node, ()) if left[n] <= rest)  # noqa: B023
            cost = network.share_of_work(rest) + _COST_OF_A_NODE * len(rest)
            return sum(gains[needs] for needs in spared) / cost

        added = max(left.values(), key=worth)
        order.append(order[-1] | added)
        room -= network.share_of_work(added)
    return order


def _pruned(study: Study, order: list[frozenset[Node]], aim_db: float) -> frozenset[Node]:
    """A late, large gain may have made earlier additions needless. The costliest go first."""
    chosen = order[-1]
    added = [after - before for before, after in pairwise(order[:-1])]
    for nodes in sorted(added, key=study.network.share_of_work, reverse=True)[:_MOST_PRUNED]:
        if study.has_time() and study.accuracy_db(study.rounded(chosen - nodes)) >= aim_db:
            chosen -= nodes
    return chosen
