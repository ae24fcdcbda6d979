"""How much of an output survives a conversion, in decibels: as a whole, and part by part."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

import numpy as np

from assistant.numerics.figures import Accuracy, Figure

EXACT_DB, RUINED_DB = 150.0, -100.0
"""What equal results and results of another size count as, so that every figure is finite."""

_GAP = 6
_MOST_PARTS = 4
_MOST_RUNS = 6
_SMALLEST_PART = 4
_RARE = 0.05


@dataclass(frozen=True)
class Part:
    """Some indices along one axis. With no axis, the whole output."""

    axis: int | None = None
    indices: tuple[int, ...] = ()

    def of(self, array: np.ndarray) -> np.ndarray:
        return array if self.axis is None else np.take(array, self.indices, self.axis)

    def __str__(self) -> str:
        if self.axis is None:
            return "all"
        steps = groupby(enumerate(self.indices), lambda pair: pair[1] - pair[0])
        runs = [[index for _, index in run] for _, run in steps]
        listed = [f"{run[0]}:{run[-1] + 1}" if len(run) > 1 else str(run[0]) for run in runs]
        return f"[{':, ' * self.axis}{' '.join(listed[:4])}{' ...' * (len(listed) > 4)}]"


def accuracy(output: str, expected: Sequence[Any], actual: Sequence[Any]) -> Accuracy:
    """Of one output, over several samples."""
    pairs = [(np.asarray(a), np.asarray(b)) for a, b in zip(expected, actual, strict=True)]
    if any(a.size != b.size for a, b in pairs):
        return Accuracy(output, RUINED_DB, 0, (Figure("all", RUINED_DB, 0),))
    wanted, got = [a for a, _ in pairs], [b.reshape(a.shape) for a, b in pairs]

    def figure(part: Part) -> Figure:
        a, b = (np.concatenate([part.of(one).ravel() for one in side]) for side in (wanted, got))
        return Figure(str(part), snr_db(a, b), _cosine(a, b))

    whole = figure(Part())
    return Accuracy(output, whole.snr_db, whole.cosine, tuple(map(figure, parts_of(wanted))))


def snr_db(expected: np.ndarray, actual: np.ndarray) -> float:
    """Signal over error. For labels and indices, 20 dB means that one in a hundred differs."""
    if expected.dtype.kind != "f":
        signal, noise = float(expected.size), float(np.sum(expected != actual))
    else:
        wanted, got = _finite(expected, actual)
        # Of an output that is all zero, the error is judged against 1.
        signal, noise = float(wanted @ wanted) or wanted.size, float(np.sum((wanted - got) ** 2))
    if not math.isfinite(noise):
        return RUINED_DB
    return min(max(10 * math.log10(signal / noise), RUINED_DB), EXACT_DB) if noise else EXACT_DB


def _cosine(expected: np.ndarray, actual: np.ndarray) -> float:
    wanted, got = _finite(expected, actual)
    if np.array_equal(wanted, got):
        return 1.0
    length = float(np.linalg.norm(wanted) * np.linalg.norm(got))
    return float(wanted @ got) / length if 0 < length < math.inf else 0.0


def _finite(expected: np.ndarray, actual: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Where the model itself gives no number, the conversion may give anything."""
    kept = np.isfinite(expected)
    return expected[kept].astype(np.float64), actual[kept].astype(np.float64)


def parts_of(samples: Sequence[np.ndarray]) -> list[Part]:
    """The quantities that an output joins, such as boxes and scores, told apart by their ranges."""
    first = samples[0]
    if first.dtype.kind != "f" or not all(one.size and one.ndim == first.ndim for one in samples):
        return [Part()]
    splits = [split for axis in range(first.ndim) if (split := _split(samples, axis))]
    if not splits:
        return [Part()]
    axis, kinds = min(splits, key=lambda split: len(split[1]))
    return [
        Part(axis, tuple(index for index, other in enumerate(kinds) if other == kind))
        for kind in dict.fromkeys(kinds)
    ]


def _split(samples: Sequence[np.ndarray], axis: int) -> tuple[int, list[int]] | None:
    """The axis, and which quantity each index along it belongs to."""
    size = samples[0].shape[axis]
    if any(one.shape[axis] != size for one in samples):
        return None
    rows = np.hstack([np.moveaxis(one, axis, 0).reshape(size, -1) for one in samples])
    if rows.shape[1] < _SMALLEST_PART:
        return None
    rows = np.nan_to_num(rows, posinf=0, neginf=0)
    peaks = np.abs(rows).max(1)
    # Probabilities are one quantity, however small those of a class that is absent.
    is_share = (rows.min(1) >= 0) & (peaks <= 1)
    peaks = np.where(is_share, 1, peaks)
    ordered = np.sort(peaks)
    levels = np.searchsorted(ordered[1:][ordered[1:] / _GAP > ordered[:-1]], peaks, "right")
    # A few channels that are all but dead are no quantity of their own.
    commonest = np.bincount(levels).argmax()
    is_rare = np.bincount(levels)[levels] < _RARE * size
    levels = np.where(is_rare & (levels < commonest) & ~is_share, commonest, levels)
    kinds = 2 * levels + is_share
    if levels.min() == levels.max() or np.count_nonzero(np.diff(kinds)) >= _MOST_RUNS:
        kinds = levels
    return (axis, kinds.tolist()) if 1 < len(set(kinds.tolist())) <= _MOST_PARTS else None
