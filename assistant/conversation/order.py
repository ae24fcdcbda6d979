"""What a conversion is asked to do, and what is kept of it. Plain data."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict

from assistant.conversion.request import Preprocessing
from assistant.graph.tensors import Tensor
from assistant.inspection.result import Finding
from corpus.language import Phrase
from corpus.target import Target


class _Fixed(BaseModel):
    model_config = ConfigDict(frozen=True)


class Order(_Fixed):
    """The options of `convert_model`. The samples are the conversation's."""

    target: Target | None = None
    precision: str = "float"
    input_shapes: dict[str, tuple[int, ...]] = {}
    freeze: dict[str, str] = {}
    mean: tuple[float, ...] = ()
    std: tuple[float, ...] = ()
    bgr: bool = False
    cut_at: tuple[str, ...] = ()
    cut_post_processing: bool = False
    split_outputs: bool = False
    keep_shapes: bool = False
    with_samples: bool = True

    def options(self) -> dict[str, Any]:
        return {name: value for name, value in self if name != "with_samples"}

    def about_the_input(self) -> str:
        """As an asker would state it, for comparing a board's output without asking again."""
        words = [f"input {'x'.join(map(str, shape))}" for shape in self.input_shapes.values()]
        if self.mean or self.std:
            channels = max(len(self.mean), len(self.std), 3)
            mean, std = Preprocessing(self.mean, self.std).in_pixels(channels)
            words += [f"mean={mean}", f"std={std}"]
        return ", ".join([*words, *["the model takes BGR"] * self.bgr])


class Setup(_Fixed):
    """A conversion that has not begun, with what a form needs to offer its choices.

    `missing` is a converter that can be installed and is not. Arrays among the samples settle
    the open sizes.
    """

    order: Order
    inputs: tuple[Tensor, ...]
    samples: int = 0
    has_arrays: bool = False
    can_cut: bool = False
    can_split: bool = False
    missing: str | None = None


class Delivery(_Fixed):
    """`archive` is the `folder` as one zip file. The paths are None once they have expired.

    `ok` means that the goal was met, and `report` is the JSON of `graphmedic convert`.
    `topics` holds the report's sentences, sorted by what they are about.
    """

    order: Order
    ok: bool
    verdict: str
    report: dict[str, Any]
    topics: dict[str, list[Phrase]] = {}
    folder: Path | None = None
    archive: Path | None = None
    picture: Path | None = None

    def settles(self, finding: Finding) -> bool:
        """The original still has these faults, but the file that goes to the device has not."""
        needs_int8 = finding.cause == "quantization" and finding.rule != "target-float16"
        return self.ok and not (needs_int8 and self.order.precision == "float")


def takes_pictures(tensor: Tensor) -> bool:
    shape = tensor.shape or ()
    return len(shape) == 4 and bool({shape[1], shape[3]} & {1, 3})


def is_one_number(tensor: Tensor) -> bool:
    """Such as a sample rate, which a converter would rather have as a constant."""
    return tensor.shape in ((), (1,))
