"""Convert a model with the vendor's own tool, and measure the result. Importing loads no onnx."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from assistant.conversion.report import ConversionReport
from assistant.conversion.request import ConversionRequest, OpenSizes, Preprocessing
from corpus.language import Language, Phrase
from corpus.target import Target

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

__all__ = ["ConversionReport", "OpenSizes", "convert_model", "precisions"]


def convert_model(
    model: str | Path,
    folder: str | Path,
    *,
    target: Target,
    input_shapes: Mapping[str, Sequence[int]] | None = None,
    freeze: Mapping[str, ArrayLike] | None = None,
    precision: str = "float",
    data: Sequence[str | Path] | str | Path = (),
    mean: Sequence[float] = (),
    std: Sequence[float] = (),
    bgr: bool = False,
    cut_at: Sequence[str] = (),
    cut_post_processing: bool = False,
    split_outputs: bool = False,
    keep_shapes: bool = False,
    max_cpu_layers: int | None = None,
    min_snr_db: float | None = None,
    seconds: float | None = None,
    language: Language = "en",
    progress: Callable[[Phrase], None] | None = None,
) -> ConversionReport:
    """Fill `folder` with the vendor's file, its graph, a report and a script that rebuilds it.

    The options are those of `graphmedic convert`; `language` is that of `report.html`. The model is
    opened in child processes only. Bad input raises `GraphmedicError` before any long work.
    """
    from assistant.conversion.converting import convert

    paths = [data] if isinstance(data, str | Path) else data
    request = ConversionRequest(
        Path(model),
        target,
        {name: tuple(shape) for name, shape in (input_shapes or {}).items()},
        dict(freeze or {}),
        precision.lower(),
        tuple(Path(path).absolute() for path in paths),
        Preprocessing(tuple(mean), tuple(std), bgr),
        tuple(dict.fromkeys(cut_at)),
        cut_post_processing,
        split_outputs,
        keep_shapes,
        max_cpu_layers,
        min_snr_db,
        seconds,
    )
    return convert(request, Path(folder), language, progress or (lambda _: None))


def precisions(toolchain: str) -> list[str]:
    """What `precision` may be. Empty for a toolchain that graphmedic cannot convert for."""
    from assistant.toolchains.scripts import offers

    own = (offer for offer in offers() if offer.toolchain == toolchain)
    return list(dict.fromkeys(precision for offer in own for precision in offer.precisions))
