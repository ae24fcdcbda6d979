"""Blames the faults of the user's own model that a repair took away. For a child process.

The build no longer shows them, but the vendor's tool would meet them in the model as it was given.
"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from assistant.conversion.data import spread
from assistant.conversion.quantizing import operators as ops
from assistant.conversion.quantizing.blaming import suspects
from assistant.conversion.quantizing.findings import Case, Suspect
from assistant.conversion.quantizing.loading import load_folded
from assistant.conversion.quantizing.network import Network, Site
from assistant.conversion.quantizing.ranking import own_noises
from assistant.conversion.quantizing.study import as_noise, studied
from assistant.toolchains.delivered import arrays_in

_MOST_SAMPLES = 16


def repaired_away(
    case: Case, rewritten: Collection[str], examined: Collection[str]
) -> tuple[Suspect, ...]:
    """Faults beside the `rewritten` nodes, but for the tensors that the search has `examined`."""

    def beside(network: Network) -> list[Site]:
        nodes = {node for node in network.nodes if node.name in rewritten and not ops.is_move(node)}
        return [s for s in network.sites if s.needs & nodes and s.name not in examined]

    sample = arrays_in(case.judged[0])
    if not beside(Network(load_folded(case.graph, sample), case.scheme, sample)):
        return ()
    study = studied(replace(case, calibrating=tuple(spread(case.calibrating, _MOST_SAMPLES))))
    sites, allowed = beside(study.network), as_noise(case.goal_db)
    if study.noise(sites) < allowed:
        return ()
    noises, measured = own_noises(study, allowed)
    found = suspects(study, noises, measured.intersection(sites), allowed)
    return tuple(one for one in found if one.own_db < case.goal_db)
