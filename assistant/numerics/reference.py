"""Runs a model as it is written: ONNX Runtime with its optimiser off, else ONNX's reference."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime

from assistant.graph.building import build_graph
from assistant.numerics.comparison import Precision
from assistant.numerics.samples import Feed

# How ONNX Runtime turns down a valid model, as against a broken one.
_BEYOND_THE_RUNTIME = ("NOT_IMPLEMENTED", "ValidateOpsetForDomain", "Unsupported model IR version")


def open_session(model: onnx.ModelProto, folder: Path | None = None) -> Any:
    """Something with `run(names, feed)`. `folder` holds the model's external data."""
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.log_severity_level = 4
    options.enable_cpu_mem_arena = False
    # Packing copies every weight, and threads cost more than a single small node does.
    options.add_session_config_entry("session.disable_prepacking", "1")
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.intra_op_num_threads = 0 if folder else 1
    if folder:
        key = "session.model_external_initializers_file_folder_path"
        options.add_session_config_entry(key, str(folder))
    try:
        return onnxruntime.InferenceSession(
            model.SerializeToString(), options, providers=["CPUExecutionProvider"]
        )
    except Exception as error:
        newest = onnx.defs.onnx_opset_version()
        known = all(entry.version <= newest for entry in model.opset_import if not entry.domain)
        if not known or not any(sign in str(error) for sign in _BEYOND_THE_RUNTIME):
            raise
    from onnx.reference import ReferenceEvaluator

    if folder:
        onnx.load_external_data_for_model(model, str(folder))
    return ReferenceEvaluator(model)


class DoesNotRun(Exception):
    """The message is the runtime's own."""


class Runner:
    """It changes `model`. With `any_size`, the shapes that the file records are set aside."""

    def __init__(
        self, model: onnx.ModelProto, folder: Path, names: Sequence[str], any_size: bool = False
    ) -> None:
        graph, self._names = model.graph, list(names)
        self._types = {value.name: value.type.tensor_type.elem_type for value in graph.input}
        if any_size:
            _forget_shapes(graph)
        listed = {value.name for value in graph.output}
        graph.output.extend(onnx.ValueInfoProto(name=name) for name in names if name not in listed)
        self._session = guarded(open_session, model, folder)

    def run(self, feed: Feed) -> dict[str, Any]:
        results = guarded(self._session.run, self._names, self.typed(feed))
        return dict(zip(self._names, results, strict=True))

    def typed(self, feed: Feed) -> Feed:
        """In this model's own types, since its inputs may have been narrowed."""
        dtype = onnx.helper.tensor_dtype_to_np_dtype
        return {name: np.asarray(array, dtype(self._types[name])) for name, array in feed.items()}


def with_rounding(model: onnx.ModelProto, precision: Precision) -> onnx.ModelProto:
    """Makes the model round each float32 tensor anew. How far its outputs move is its noise."""
    values = build_graph(model).values.values()
    names = {v.name for v in values if v.dtype == "float32" and not v.foldable}
    make, three = onnx.helper.make_node, "graphmedic/three"
    nodes = [make("Constant", [], [three], value=onnx.numpy_helper.from_array(np.array(3, "f")))]

    def rounding(exact: str, name: str) -> list[onnx.NodeProto]:
        half = f"{name}/rounding"
        if precision == "float16":
            down = make("Cast", [exact], [half], to=onnx.TensorProto.FLOAT16)
            return [down, make("Cast", [half], [name], to=onnx.TensorProto.FLOAT)]
        # This moves some last bits, but no whole number, which a Floor or an Equal may rely on.
        return [make("Div", [exact, three], [half]), make("Mul", [half, three], [name])]

    fed = {v.name: f"{v.name}/rounded" for v in model.graph.input if v.name in names}
    nodes += (step for pair in fed.items() for step in rounding(*pair))
    for node in model.graph.node:
        made = [name for name in node.output if name in names]
        node.input[:] = [fed.get(name, name) for name in node.input]
        node.output[:] = [f"{name}/exact" if name in names else name for name in node.output]
        nodes += (node, *(step for name in made for step in rounding(f"{name}/exact", name)))
    model.graph.ClearField("node")
    model.graph.node.extend(nodes)
    return model


def _forget_shapes(graph: onnx.GraphProto) -> None:
    del graph.value_info[:]
    weights = {tensor.name for tensor in graph.initializer}
    for value in graph.input:
        for dim in value.type.tensor_type.shape.dim if value.name not in weights else ():
            dim.Clear()
    for value in graph.output:
        value.ClearField("type")
    for attribute in (attribute for node in graph.node for attribute in node.attribute):
        if attribute.HasField("g"):
            _forget_shapes(attribute.g)


def guarded(function: Any, *arguments: Any) -> Any:
    try:
        return function(*arguments)
    except MemoryError:
        raise
    except Exception as error:  # Each runtime has exceptions of its own.
        if "bad_alloc" in str(error) or "Failed to allocate" in str(error):
            raise MemoryError from None
        said = " ".join(str(error).split()) or type(error).__name__
        raise DoesNotRun(said if len(said) < 300 else f"{said[:120]} ... {said[-170:]}") from None
