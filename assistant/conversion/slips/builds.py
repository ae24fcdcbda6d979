"""Simulated builds of the model, which clip and round as a board does."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from assistant.conversion.quantizing.loading import load_folded
from assistant.conversion.quantizing.network import Network
from assistant.conversion.quantizing.simulation import Simulation
from assistant.conversion.slips.feeding import Feeding, calibrated_range, fed
from assistant.conversion.slips.intake import Sample
from assistant.numerics.samples import Feed
from assistant.toolchains.schemes import SPELT_OUT_FUNCTIONS, Scheme

# Calibration reaches further than one input does, by how much nobody can say. Likeliest first.
HEADROOMS = (1.25, 1.05, 1.15, 1.35, 1.5, 1.7)
_UNEVENNESS = 0.03
_SCHEME = Scheme(symmetric_weights=False, whole=SPELT_OUT_FUNCTIONS, fuses_activations=True)


class Builds:
    """An INT8 build for each headroom, calibrated on the rightly prepared input."""

    def __init__(self, model: Path, sample: Sample) -> None:
        self._sample = sample
        right = self._feed(fed(sample, Feeding()))
        network = Network(load_folded(model, right), _SCHEME, right)
        self._simulation = Simulation(network)
        # An output's range depends on what the calibration pictures showed, so it is left open.
        self._rounded = [site for site in network.sites if site.value not in network.graph.outputs]
        self._sites = [site for site in self._rounded if not site.is_weight]
        extremes = np.array([self._extremes(array) for array in _like_the_right_input(sample)])
        self._ranges = np.stack([extremes[..., 0].min(0), extremes[..., 1].max(0)], -1)

    def run(self, array: np.ndarray, build: int) -> Feed:
        uneven = np.random.default_rng(build).lognormal(0, _UNEVENNESS, (len(self._sites), 1))
        ranges = self._ranges * HEADROOMS[build] * uneven
        picture = self._sample.picture
        for site, (low, high) in zip(self._sites, ranges, strict=True):
            if picture and site.name == self._sample.name:
                low, high = calibrated_range(picture.mean, picture.std)
            self._simulation.ranges[site] = low, high
        return self._simulation.outputs(self._feed(array), self._rounded)

    def _feed(self, array: np.ndarray) -> Feed:
        return self._sample.feed | {self._sample.name: array}

    def _extremes(self, array: np.ndarray) -> np.ndarray:
        tensors = self._simulation.activations(self._feed(array))
        each = (tensors[site.name] for site in self._sites)
        found = np.array([(one.min(initial=0), one.max(initial=0)) for one in each])
        return np.nan_to_num(found.reshape(-1, 2), posinf=0, neginf=0)


def _like_the_right_input(sample: Sample) -> Iterator[np.ndarray]:
    yield (right := fed(sample, Feeding()))
    if sample.picture:
        height = -3 if sample.picture.channels_last else -2
        yield from (np.flip(right, axis).copy() for axis in (height, height + 1))
