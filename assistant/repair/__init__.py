"""Repair a model for a target, and prove the repair. Importing this package loads no onnx."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from assistant.repair.cures import can_repair
from assistant.repair.report import Applied, Obstacle, Proof, RepairReport
from assistant.repair.request import RepairRequest
from corpus.language import Phrase
from corpus.target import Target, require_real_chip

__all__ = ["Applied", "Obstacle", "Proof", "RepairReport", "can_repair", "fix_model"]


def fix_model(
    model: str | Path,
    output: str | Path,
    *,
    target: Target,
    input_shapes: Mapping[str, Sequence[int]] | None = None,
    samples: Sequence[str | Path] = (),
    opset: int | None = None,
    cut_at: Sequence[str] = (),
    cut_post_processing: bool = False,
    split_outputs: bool = False,
    use_converter: bool = True,
    keep_partial: bool = False,
    seconds: float | None = None,
    progress: Callable[[Phrase], None] | None = None,
) -> RepairReport:
    """Write a repaired copy of `model` to `output`. The model is opened in child processes only.

    `samples` are `.npy` or `.npz` files of inputs to compare on. A model that is not repaired is
    written only with `keep_partial`, and one whose outputs differ never. Bad input raises
    `GraphmedicError`. `seconds` takes the place of the setting `repair_seconds`.
    """
    from assistant.graph.child import ModelChild
    from assistant.graph.file_kind import require_onnx
    from assistant.repair.fixing import fix

    require_onnx(Path(model))
    require_real_chip(target)
    request = RepairRequest(
        Path(model).absolute(),
        target,
        {name: tuple(shape) for name, shape in (input_shapes or {}).items()},
        tuple(Path(sample).absolute() for sample in samples),
        opset,
        tuple(dict.fromkeys(cut_at)),
        cut_post_processing,
        split_outputs,
    )
    progress = progress or (lambda _: None)
    with ModelChild(request.model, f"Repairing {request.model.name}") as child:
        return fix(request, Path(output), child, use_converter, keep_partial, seconds, progress)
