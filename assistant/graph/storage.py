"""Reads a model for rewriting and writes the result. Large weights stay on disk meanwhile."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import onnx
import onnx_ir as ir
from onnx_ir.passes.common import RemoveInitializersFromInputsPass

from assistant.graph.protos import SMALL
from assistant.system.writing import unwritable

# A protobuf message ends at 2 GiB, and the proof adds outputs to it.
_LARGEST_SINGLE_FILE = 1800 << 20


def read_proto(path: Path) -> onnx.ModelProto:
    """External data is left where it is."""
    return onnx.load(path, format="protobuf", load_external_data=False)


def load(path: Path) -> ir.Model:
    model = ir.load(path, format="protobuf")
    for value in _weights(model):
        # Shape inference must see the small ones, which some writers put outside too.
        if isinstance(tensor := value.const_value, ir.ExternalTensor) and tensor.size <= SMALL:
            value.const_value = ir.external_data.convert_tensors_from_external([tensor])[0]
    return model


def allow_new_weights(model: ir.Model) -> None:
    """Before IR version 4 each weight is an input too. From then on, such a one is no constant."""
    if model.ir_version < 4:
        RemoveInitializersFromInputsPass()(model)
        model.ir_version = 4


def data_path(model: Path) -> Path:
    return model.with_name(model.name + ".data")


def save(model: ir.Model, path: Path, external: bool) -> tuple[Path, ...]:
    """The files written, the model first."""
    size = sum(value.const_value.nbytes for value in _weights(model) if value.const_value)
    data = data_path(path)
    location = data.name if external or size > _LARGEST_SINGLE_FILE else None
    try:
        data.unlink(missing_ok=True)
        ir.save(model, path, "protobuf", external_data=location, size_threshold_bytes=SMALL * 8)
    except OSError as error:
        raise unwritable(path.name, error) from None
    if data.exists() and not data.stat().st_size:
        data.unlink()
    return (path, data) if data.exists() else (path,)


def _weights(model: ir.Model) -> Iterator[ir.Value]:
    for graph in model.graphs():
        yield from graph.initializers.values()
