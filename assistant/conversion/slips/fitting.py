"""How closely a result of the float model reproduces a board's numbers, after each last slip."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from assistant.conversion.slips.readings import Reading
from assistant.numerics.tasks.scores import is_distribution, is_unit, sigmoid, softmax

# Between the two, rounding decides which fit is closer. Above, it is the same float32 arithmetic.
_CLOSE_DB, _EXACT_DB = 60, 95
_FEWEST_STEPS, _SCANT_FREEDOM = 4, 4
_HOPELESS_DB = -10
LARGEST_FLOAT16 = 65504
_FEWEST_TO_RESCALE = 8
_MOST_VIEWED = 1 << 17
# A line can be fitted to much, so another scale must explain more than a named slip does.
_COST_OF_RESCALING_DB = 3
# Rounding also shrinks or shifts an output a little. Within a quarter, a scale must explain it all.
_OFF_BY_A_QUARTER_DB, _GAIN_OF_A_TRUE_SCALE_DB = 12, 15

Change = Callable[[np.ndarray], np.ndarray]


@dataclass(frozen=True)
class Fit:
    """`db` ranks it, and `worst_db` is the signal-to-noise ratio of its worst part."""

    slips: tuple[str, ...]
    db: float
    worst_db: float
    freedom: float
    """About how many of the numbers are independent evidence."""
    spread: float
    """About how many of them share the error. One near tie among thousands may hold it all."""
    coarse_step: float = 0
    """The step between the board's values, where it is too large for the scores among them."""

    @property
    def is_scant(self) -> bool:
        """So few numbers, such as one confident class among a few, that luck can fit them."""
        return self.freedom < _SCANT_FREEDOM


@dataclass(frozen=True)
class View:
    """The values of one part, or their logarithms. `power` and `weight` are the board's."""

    values: np.ndarray
    power: float
    weight: float


def parts_of(output: np.ndarray) -> list[np.ndarray]:
    """Masks of the output. Scores are apart from the boxes beside them, which would drown them."""
    whole = np.ones(output.shape, bool)
    for axis in sorted(range(1, output.ndim), key=lambda axis: output.shape[axis]):
        others = tuple(other for other in range(output.ndim) if other != axis)
        is_small = (np.abs(output).max(others, keepdims=True) <= 1.001) & whole
        is_long = output.size >= 32 * output.shape[axis]
        if is_long and 0 < is_small.mean() < 1 and np.abs(output[~is_small]).mean() > 5:
            return [~is_small, is_small]
    return [whole]


class _Part:
    """The board's values in one part. Probabilities are also judged by their logarithms."""

    def __init__(self, got: np.ndarray, mask: np.ndarray, right: np.ndarray) -> None:
        self.where = slice(None) if mask.all() else np.flatnonzero(mask)
        values = got.ravel()[self.where]
        self.values, self.floor = values, 0.0
        power = _power(values)
        # A dead part has no size of its own to be judged at.
        self.views = [(values, power or _power(right.ravel()[self.where]) or 1e-12)]
        if is_unit(values) and power:
            least = float(values[values > 0].min(initial=1))
            self.floor = max(least if values.min() <= 0 else least / 10, 1e-12)
            logs = np.log(np.maximum(values, self.floor))
            self.views += [(logs, _power(logs))] if _power(logs) > 0.25 else []
        self.freedom = max(_freedom(values) for values, _ in self.views)

    def viewed(self, result: np.ndarray) -> list[np.ndarray]:
        ours = result.ravel()[self.where]
        return [ours, np.log(np.maximum(ours, self.floor))] if self.views[1:] else [ours]

    def errors(self, result: np.ndarray) -> tuple[list[float], float]:
        """The decibels in each view, and how many numbers share the error."""
        figures, spreads = [], []
        for one, (theirs, power) in zip(self.viewed(result), self.views, strict=True):
            error = one - theirs
            ratio = power / (np.mean(error**2, dtype=float) + 1e-30)
            db = max(10 * math.log10(ratio + 1e-30), _HOPELESS_DB)
            figures.append(_EXACT_DB if db >= _EXACT_DB else min(db, _CLOSE_DB))
            spreads.append(_freedom(error))
        return figures, max(spreads)


def _power(values: np.ndarray) -> float:
    """Around their mean, since an offset that all values share tells nothing."""
    return float(values.var(dtype=float) if values.size > 1 else values.item() ** 2)


def _freedom(values: np.ndarray) -> float:
    squares = np.square(values - values.mean(dtype=float), dtype=float)
    return float(squares.sum() ** 2 / (squares @ squares)) if squares.any() else 1.0


def _coarse_step(got: np.ndarray, right: np.ndarray) -> float:
    """In the output's own units, which whole numbers that were not dequantised are not."""
    levels = np.unique(got)
    if not 2 < levels.size <= 256:
        return 0
    step = float(np.diff(levels).min() / np.ptp(levels) * np.ptp(right))
    return step if step > 1 / _FEWEST_STEPS else 0


class Target:
    """One reading of the board's numbers, to be matched by results for many inputs."""

    def __init__(self, reading: Reading, right: np.ndarray) -> None:
        self.reading, self._right = reading, right
        got, masks = reading.values, parts_of(right)
        self._largest = LARGEST_FLOAT16 if np.isinf(got).any() else None
        got = got.clip(-self._largest, self._largest) if self._largest else got
        known = np.isfinite(got)
        self._known = slice(None) if known.all() else np.flatnonzero(known)
        self._masks = [mask & known for mask in masks if (mask & known).any()]
        self._parts = self._parted(got)
        self._coarse_step = 0.0
        self._is_coded = bool({"not_dequantised", "output_sign"} & set(reading.slips))
        self._added: list[tuple[str, Change]] = []
        self._undone: list[tuple[str, list[_Part]]] = []
        if self._parts and not self._is_coded:
            self._note_activations(got, masks[-1], known)
        if len(self._parts) > 1:
            self._coarse_step = _coarse_step(got[known], right)

    def _parted(self, got: np.ndarray) -> list[_Part]:
        return [_Part(got, mask, self._right) for mask in self._masks]

    def _note_activations(self, got: np.ndarray, scores: np.ndarray, known: np.ndarray) -> None:
        """Only those that the range of the numbers allows."""
        right, values = self._right, self._parts[-1].values
        axes = [
            axis
            for axis in sorted({min(1, right.ndim - 1), right.ndim - 1})
            if right.shape[axis] > 1
        ]
        has_one = is_unit(right[scores])

        def on_scores(array: np.ndarray) -> np.ndarray:
            return np.where(scores, sigmoid(array), array)

        if values.min() > -0.1 and values.max() < 1.1:
            times = "twice" if has_one else "added"
            is_whole = np.abs(got[known]).max() < 1.1
            self._added.append((f"sigmoid_{times}", sigmoid if is_whole else on_scores))
            # A softmax keeps every difference, so it cannot be why all the values are one.
            for axis in axes if is_whole and np.ptp(values) else ():
                self._added.append((f"softmax_{times}", partial(softmax, axis=axis)))
        elif has_one and known.all():
            summing = [axis for axis in axes if is_distribution(right, axis)]
            self._undone += [("softmax_missing", self._parted(softmax(got, a))) for a in summing]
            self._undone += [] if summing else [("sigmoid_missing", self._parted(on_scores(got)))]

    def fits(self, result: np.ndarray) -> Iterator[Fit]:
        if not self._parts:
            return
        result = result.clip(-self._largest, self._largest) if self._largest else result
        if self._is_coded:
            yield self._fit(self._rescaled(result), self._parts)
            return
        yield (plain := self._fit(result, self._parts))
        for slip, change in self._added:
            yield self._fit(change(result), self._parts, slip)
        for slip, parts in self._undone:
            yield self._fit(result, parts, slip)
        if self._parts[0].freedom >= _FEWEST_TO_RESCALE:
            scaled = self._fit(self._rescaled(result), self._parts, "output_scale")
            if plain.db < _OFF_BY_A_QUARTER_DB or scaled.db > plain.db + _GAIN_OF_A_TRUE_SCALE_DB:
                yield scaled

    def views(self, result: np.ndarray) -> Iterator[View]:
        """What `fits` judges when there is no last slip, thinned out."""
        for part in self._parts[:-1] if self._coarse_step else self._parts:
            weight = math.log2(1 + part.freedom) / len(part.views)
            for values, (_, power) in zip(part.viewed(result), part.views, strict=True):
                # An odd stride does not keep to one column or channel.
                yield View(values[:: values.size // _MOST_VIEWED | 1].copy(), power, weight)

    def _rescaled(self, result: np.ndarray) -> np.ndarray:
        """With the scale and zero point that suit best; for a few probabilities, the usual ones."""
        ours, got = result.ravel()[self._known], self.reading.values.ravel()[self._known]
        if got.size < _FEWEST_TO_RESCALE and is_unit(self._right):
            return np.asarray(result * 255 - (128 if got.min() < 0 else 0))
        middle = ours.mean()
        scale = np.mean((ours - middle) * got, dtype=float) / (ours.var(dtype=float) + 1e-30)
        return np.asarray((result - middle) * np.float32(max(scale, 0)) + got.mean())

    def _fit(self, result: np.ndarray, parts: list[_Part], *slips: str) -> Fit:
        figures, spreads = zip(*(part.errors(result) for part in parts), strict=True)
        # Scores that quantisation has flattened say nothing of how the model was fed.
        telling = figures[:-1] if self._coarse_step else figures
        db = sum(sum(views) / len(views) for views in telling) / len(telling)
        db -= _COST_OF_RESCALING_DB * ("output_scale" in slips)
        worst = min(views[0] for views in figures)
        freedom = sum(part.freedom for part in parts)
        return Fit(self.reading.slips + slips, db, worst, freedom, sum(spreads), self._coarse_step)
