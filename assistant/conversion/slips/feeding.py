"""The ways in which an input goes wrong between a picture and the model."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from assistant.conversion.slips.intake import USUAL, Picture, Sample

Scaling = Callable[[np.ndarray, np.ndarray, np.ndarray], np.ndarray]


def _right(pixels: np.ndarray, mean: np.ndarray, std: np.ndarray) -> np.ndarray:
    return np.asarray((pixels - mean) / std)


def _figures(usual: str, pixels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    mean, std = (np.array(one[: pixels.shape[-1]], np.float32) for one in USUAL[usual])
    return mean, std


def _usual(name: str) -> Scaling:
    return lambda p, *_: _right(p, *_figures(name, p))


# Likeliest first: of two slips that make the same input, the first is named.
_SCALINGS: list[tuple[str, Scaling]] = [
    ("normalisation_missing", lambda p, m, s: p),
    ("normalisation_twice", lambda p, m, s: _right(_right(p, m, s), m, s)),
    ("only_divided", lambda p, m, s: p / 255),
    ("mean_missing", lambda p, m, s: p / s),
    ("scale_missing", lambda p, m, s: p - m),
    ("divided_first", lambda p, m, s: _right(p / 255, m, s)),
    ("fractions_on_pixels", lambda p, m, s: _right(p, m / 255, s / 255)),
    ("uint8_as_int8", lambda p, m, s: _right((p.round() + 128) % 256 - 128, m, s)),
    ("uint8_as_int8", lambda p, m, s: _right((p.round() + 128) % 256, m, s)),
    ("minus_one_to_one", _usual("-1 to 1")),
    ("imagenet_statistics", _usual("ImageNet")),
    ("scale_missing", lambda p, m, s: (p - m) / 255),
    ("mean_twice", lambda p, m, s: _right(p - m, m, s)),
    ("scale_twice", lambda p, m, s: _right(p, m, s) / s),
    ("scale_twice", lambda p, m, s: _right(p, m, s) / 255),
    ("scale_inverted", lambda p, m, s: (p - m) * s),
]
_TWICE, _COMMON_SCALINGS = 1, 7
_TURNS = ("last as first", "first as last")
_FACTORS = (255, 1 / 255, 32768, 1 / 32768)


@dataclass(frozen=True)
class Feeding:
    """One way to feed the model. `turn` says which layout the buffer was taken for."""

    scaling: int | None = None
    swap: str = ""
    turn: str = ""
    turns_pixels: bool = False
    """A build that normalises its own input does so after the layout was mistaken."""
    factor: float = 1
    resizing: str = ""
    usual: str = ""
    """A name in `USUAL`, where nobody said what the model needs. The order is then no slip."""
    quantised: str = ""
    """Such an input holds only 256 steps: of the "pixels", or of the calibrated "tensor"."""

    @property
    def slips(self) -> tuple[str, ...]:
        found = (
            "channel_order" if self.swap and not self.usual else "",
            "" if self.scaling is None else _SCALINGS[self.scaling][0],
            "input_layout" if self.turn else "",
            {1.0: "", 0.0: "input_zeros"}.get(self.factor, "input_scale"),
        )
        return tuple(filter(None, found))

    @property
    def is_rare(self) -> bool:
        return (self.scaling or 0) >= _COMMON_SCALINGS


def single_slips(sample: Sample) -> Iterator[Feeding]:
    """The right way comes first."""
    picture = sample.picture
    if picture and not picture.is_known:
        for turn, usual, swap in product(("", *_TURNS), USUAL, ("", "pixels")):
            yield Feeding(usual=usual, swap=swap, turn=turn)
        # No model wants these, whatever its mean and std.
        for usual, quantised in product(USUAL, ("", "pixels")):
            yield Feeding(scaling=_TWICE, usual=usual, quantised=quantised)
        yield Feeding(factor=0)
        return
    yield Feeding()
    if picture:
        yield from (Feeding(swap=swap) for swap in ("pixels", "tensor"))
    yield from (Feeding(turn=turn) for turn in _TURNS)
    if picture:
        yield from (Feeding(turn=turn, turns_pixels=True) for turn in _TURNS)
        yield from (Feeding(scaling=number) for number in range(len(_SCALINGS)))
    elif sample.feed[sample.name].dtype.kind == "f":
        yield from (Feeding(factor=factor) for factor in _FACTORS)
    yield Feeding(factor=0)


def through_a_quantised_input(sample: Sample) -> Iterator[Feeding]:
    if sample.picture and sample.picture.is_known:
        for number, quantised in product(range(_COMMON_SCALINGS), ("pixels", "tensor")):
            yield Feeding(scaling=number, quantised=quantised)


def other_resizings(sample: Sample, closest: list[Feeding]) -> Iterator[Feeding]:
    if not (picture := sample.picture):
        return
    plain = [Feeding(), Feeding(swap="pixels")] if picture.is_known else []
    for feeding, way in product([*plain, *closest], picture.pixels):
        yield replace(feeding, resizing=way)


def pairs_of_slips(sample: Sample) -> Iterator[Feeding]:
    if sample.picture and sample.picture.is_known:
        yield from (Feeding(swap="pixels", scaling=number) for number in range(len(_SCALINGS)))
        yield from (replace(one, swap="pixels") for one in through_a_quantised_input(sample))
        for turn in _TURNS:
            yield from (Feeding(swap="pixels", turn=turn, turns_pixels=b) for b in (False, True))
            yield from (Feeding(turn=turn, scaling=number) for number in range(_COMMON_SCALINGS))


def fed(sample: Sample, feeding: Feeding) -> np.ndarray:
    """What reaches the model."""
    right, picture = sample.feed[sample.name], sample.picture
    array = np.broadcast_to(_prepared(picture, feeding), right.shape) if picture else right
    if feeding.turn and not feeding.turns_pixels and array.ndim > 2:
        channels_last = bool(picture and picture.channels_last)
        axes = (-1, -3) if channels_last else (-3 if picture else 1, -1)
        array = _turned(array, feeding.turn, axes)
    return (array if feeding.factor == 1 else array * feeding.factor).astype(right.dtype, order="C")


def calibrated_range(mean: np.ndarray, std: np.ndarray) -> tuple[float, float]:
    """Calibration gives all channels one range, from the darkest value to the brightest."""
    return float((-mean / std).min()), float(((255 - mean) / std).max())


def _turned(array: np.ndarray, turn: str, axes: tuple[int, int]) -> np.ndarray:
    other = np.moveaxis(array, *axes)
    if turn == "last as first":
        return other.reshape(array.shape)
    return np.moveaxis(array.reshape(other.shape), *axes[::-1])


def _prepared(picture: Picture, feeding: Feeding) -> np.ndarray:
    pixels = picture.pixels[feeding.resizing][..., :: -1 if feeding.swap == "pixels" else 1]
    pixels = _turned(pixels, feeding.turn, (-1, -3)) if feeding.turns_pixels else pixels
    scaling = _right if feeding.scaling is None else _SCALINGS[feeding.scaling][1]
    mean, std = _figures(feeding.usual, pixels) if feeding.usual else (picture.mean, picture.std)
    values = scaling(pixels, mean, std)
    if feeding.quantised == "pixels":
        values = _right((values * std + mean).round().clip(0, 255), mean, std)
    elif feeding.quantised:
        low, high = calibrated_range(mean, std)
        step = (high - low) / 255
        values = (values.clip(low, high) / step).round() * step
    values = values[..., :: -1 if feeding.swap == "tensor" else 1]
    return values if picture.channels_last else np.moveaxis(values, -1, 1)
