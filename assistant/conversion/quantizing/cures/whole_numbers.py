"""Finds the lifted layers for which float16 is not enough, and 16-bit whole numbers do better.

Float16 has 11 bits for each value. On a tensor that lies far from zero, that is only 12 dB better
than 8 bits, and it ends at 65,504.
"""

from __future__ import annotations

from dataclasses import replace

from assistant.conversion.quantizing.ranking import Noises
from assistant.conversion.quantizing.simulation import Simulation
from assistant.conversion.quantizing.study import Study
from assistant.graph.model import Node
from assistant.toolchains.schemes import FLOAT16

_LEAST_GAIN = 3


def better_in_whole_numbers(study: Study, noises: Noises, allowed: float) -> set[Node]:
    scheme = study.case.scheme
    grave = [site for site, noise in noises.items() if noise > allowed and not site.is_weight]
    if not scheme.finer or not grave:
        return set()
    in_float16 = Simulation(study.network, FLOAT16)
    if study.noise(grave, in_float16) < allowed / 5:
        return set()
    in_int16 = Simulation(study.network, replace(scheme, bits=16, symmetric=True))
    in_int16.ranges = {site: study.profiles[site.value].range for site in in_int16.ranges}
    found: set[Node] = set()
    for site in grave:
        noise = study.noise([site], in_float16)
        if noise > allowed / 20 and study.noise([site], in_int16) * _LEAST_GAIN < noise:
            found |= site.needs
    return found
