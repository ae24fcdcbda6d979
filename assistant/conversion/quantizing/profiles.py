"""What each activation holds in float: its extremes, for each sample and each channel."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from assistant.conversion.quantizing.network import Network
from assistant.conversion.quantizing.simulation import Range, Simulation
from assistant.graph.model import Value
from assistant.numerics.samples import Feed

_KEPT_VALUES = 2048
MASK = -1e3


@dataclass(frozen=True)
class Profile:
    low: np.ndarray
    high: np.ndarray
    """Both have a row for each sample, and a column for each channel."""
    values: np.ndarray
    """A few of each sample's values, taken evenly."""

    @property
    def range(self) -> Range:
        return min(float(self.low.min()), 0.0), max(float(self.high.max()), 0.0)

    @property
    def peak(self) -> float:
        return float(self.channel_peaks.max())

    @cached_property
    def channel_peaks(self) -> np.ndarray:
        return np.maximum(-self.low, self.high).max(0)

    @property
    def sample_peaks(self) -> np.ndarray:
        return np.maximum(-self.low, self.high).max(1)

    @property
    def typical(self) -> float:
        """The size of an ordinary value other than zero."""
        return middle(np.abs(self.values))

    @property
    def loudest_channel(self) -> float:
        """How many times wider its range is than an ordinary channel's."""
        return self.peak / middle(self.channel_peaks)

    @property
    def faintest_channel(self) -> float:
        """How many times narrower its range is than an ordinary channel's."""
        peaks = self.channel_peaks
        return middle(peaks) / float(peaks[peaks > 0].min(initial=middle(peaks)))

    @property
    def is_masked(self) -> bool:
        """Some values stand for minus infinity."""
        low, high = self.range
        return low < MASK and -low > 50 * high

    @property
    def offset(self) -> float:
        """How many times further from zero an ordinary channel lies than it varies."""
        return middle(self.channel_peaks) / middle(self.high.max(0) - self.low.min(0))

    @property
    def usual_range(self) -> Range:
        """That of an ordinary sample."""
        return float(np.median(self.low.min(1))), float(np.median(self.high.max(1)))

    def channel_size(self, channel: int) -> float:
        """How many times wider its range is than an ordinary channel's."""
        return float(self.channel_peaks[channel]) / middle(self.channel_peaks)

    @property
    def loudest_sample(self) -> float:
        return self.peak / middle(self.sample_peaks)

    def divided(self, factors: np.ndarray) -> Profile:
        """After each channel is divided by its factor."""
        values = self.values / np.median(factors)
        return Profile(self.low / factors, self.high / factors, values)

    def shifted(self, offsets: np.ndarray) -> Profile:
        return Profile(self.low - offsets, self.high - offsets, self.values - np.median(offsets))

    def of_samples(self, kept: list[int]) -> Profile:
        return Profile(self.low[kept], self.high[kept], self.values[kept])


def middle(sizes: np.ndarray) -> float:
    """The lower median, so that of two channels the smaller is the ordinary one."""
    live = sizes[sizes > 0]
    return float(np.quantile(live, 0.5, method="lower")) if live.size else 1.0


def observe(
    network: Network, simulation: Simulation, feeds: Iterable[Feed]
) -> dict[Value, Profile]:
    rows: dict[Value, list[tuple[np.ndarray, ...]]] = {value: [] for value in network.activations}
    for feed in feeds:
        arrays = simulation.activations(feed)
        for value, found in rows.items():
            found.append(_summary(arrays[value.name], network.axis_of.get(value)))
    return {value: _profile(found) for value, found in rows.items()}


def by_channel(array: np.ndarray, axis: int | None) -> np.ndarray:
    """As three axes, with the channels in the middle. Nothing is copied."""
    if axis is None or not array.size:
        return array.reshape(1, 1, -1) if array.size else np.zeros((1, 1, 1), np.float32)
    return array.reshape(int(np.prod(array.shape[:axis])), array.shape[axis], -1)


def _summary(array: np.ndarray, axis: int | None) -> tuple[np.ndarray, ...]:
    channels = by_channel(array, axis)
    low, high = channels.min((0, 2)), channels.max((0, 2))
    if not (np.isfinite(low).all() and np.isfinite(high).all()):
        return _summary(np.nan_to_num(array, posinf=0, neginf=0), axis)
    # An odd stride does not keep to one column or channel.
    some = channels.ravel()[:: channels.size // _KEPT_VALUES | 1]
    # A mask's lowest float would overflow in any sum.
    return low.astype(float), high.astype(float), np.resize(some, _KEPT_VALUES).astype(float)


def _profile(rows: list[tuple[np.ndarray, ...]]) -> Profile:
    if len({low.size for low, _, _ in rows}) > 1:  # The number of channels follows the input.
        rows = [(low.min(keepdims=True), high.max(keepdims=True), some) for low, high, some in rows]
    return Profile(*(np.stack(column) for column in zip(*rows, strict=True)))
