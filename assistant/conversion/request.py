"""What the user asks of `convert`. Plain data: importing this loads neither onnx nor numpy."""

from __future__ import annotations

import json
import math
import re
import shlex
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from assistant.graph.tensors import Tensor, format_shape
from corpus.errors import GraphmedicError
from corpus.target import Target

FLOAT_GOAL_DB = 30
QUANTIZED_GOAL_DB = 17


@dataclass(frozen=True)
class Preprocessing:
    """How a picture becomes an input, as given. The channels are in the model's own order."""

    mean: tuple[float, ...] = ()
    std: tuple[float, ...] = ()
    bgr: bool = False

    def __post_init__(self) -> None:
        if not all(map(math.isfinite, self.mean + self.std)) or min(self.std, default=1) <= 0:
            raise GraphmedicError("--mean and --std take numbers, and --std must be above 0.")

    @property
    def given(self) -> bool:
        return bool(self.mean or self.std)

    def in_pixels(self, channels: int) -> tuple[list[float], list[float]]:
        """The mean and deviation of each channel, for pixels from 0 to 255."""
        if any(len(one) not in (0, 1, channels) for one in (self.mean, self.std)):
            raise GraphmedicError(
                f"The model takes {channels} channel(s). Give --mean and --std one number, "
                "or one for each channel."
            )
        mean = self.mean or (0,)
        # Nobody subtracts half a grey level or magnifies pixels: these are PyTorch's fractions.
        fractions = max(mean) < 1 and (not self.std or max(self.std) < 1 or max(mean) > 0)
        scale = 255 if fractions and max(self.std, default=1) <= 1 else 1
        means, stds = (
            [round(float(n) * scale, 6) for n in one] for one in (mean, self.std or (1,))
        )
        return means * (channels // len(means)), stds * (channels // len(stds))


@dataclass(frozen=True)
class ConversionRequest:
    model: Path
    target: Target
    input_shapes: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    freeze: Mapping[str, Any] = field(default_factory=dict)
    precision: str = "float"
    data: tuple[Path, ...] = ()
    preprocessing: Preprocessing = Preprocessing()
    cut_at: tuple[str, ...] = ()
    cut_post_processing: bool = False
    split_outputs: bool = False
    keep_shapes: bool = False
    max_cpu_layers: int | None = None
    min_snr_db: float | None = None
    seconds: float | None = None
    """After this long, no further improvement is tried."""

    @property
    def quantized(self) -> bool:
        return self.precision != "float"

    @property
    def goal_db(self) -> float:
        """What every part of every output should reach."""
        usual = QUANTIZED_GOAL_DB if self.quantized else FLOAT_GOAL_DB
        return usual if self.min_snr_db is None else self.min_snr_db

    @property
    def name(self) -> str:
        """For the vendor's files. Toolkits trip over spaces, dots and other alphabets."""
        return re.sub(r"\W+", "_", self.model.stem, flags=re.ASCII).strip("_")[:60] or "model"


class OpenSizes(GraphmedicError):
    """The converter needs sizes that only the user knows."""

    def __init__(self, inputs: Sequence[Tensor]) -> None:
        self.inputs = tuple(inputs)
        listed = ", ".join(f"{one.name} {format_shape(one.shape)}" for one in inputs)
        flags = " ".join(f"--input-shape {shlex.quote(_to_fill_in(one))}" for one in inputs)
        super().__init__(
            f"These inputs have open sizes: {listed}. Put numbers in place of SIZE in {flags}, "
            "or give .npy or .npz samples of the wanted shape with --data."
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.inputs,)


def _to_fill_in(tensor: Tensor) -> str:
    sizes = (str(dim) if isinstance(dim, int) else "SIZE" for dim in tensor.shape or (None,))
    return f"{tensor.name}:{','.join(sizes)}"


def parse_numbers(options: Iterable[str], flag: str) -> tuple[float, ...]:
    """`123.7,116.3,103.5`, with spaces or brackets too."""
    text = unicodedata.normalize("NFKC", " ".join(options))
    try:
        return tuple(map(float, re.findall(r"[^\s,;\[\]()]+", text)))
    except ValueError:
        raise GraphmedicError(
            f"{flag} takes numbers, such as {flag} 123.7,116.3,103.5, and not {text!r}."
        ) from None


def parse_frozen(options: Iterable[str]) -> dict[str, Any]:
    """`sr=16000`, `scale=1,1` or `training=false`."""
    frozen = {}
    for option in options:
        name, _, value = option.rpartition("=")
        try:
            numbers = json.loads(f"[{value.lower()}]")
        except ValueError:
            numbers = []
        if not name or not numbers:
            raise GraphmedicError(
                f"{option!r} is not an input's value. Write NAME=VALUE, such as sr=16000."
            )
        frozen[name.strip()] = numbers
    return frozen
