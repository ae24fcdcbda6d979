"""Makes a copy of a graph that returns inner tensors too. For a child process."""

from __future__ import annotations

import math
import shutil
from pathlib import Path

import onnx

from assistant.conversion.cutting import whole
from assistant.conversion.materials import Graphs
from assistant.graph.building import build_graph
from assistant.graph.model import Value
from assistant.graph.reader import read_model
from assistant.graph.storage import read_proto

Sources = dict[str, tuple[str, str, set[str]]]
"""By returned tensor: its node, that node's operator, and the last returned tensors before it."""

_MOST_ELEMENTS = 1 << 23
# Converters fuse runs of these into norms and activations, unless an inner tensor is returned.
_FUSED = {"Add", "Sub", "Mul", "Div", "Pow", "Sqrt", "Reciprocal", "Erf", "ReduceMean"}


def opened(graphs: Graphs, folder: Path) -> tuple[Graphs, Sources]:
    """Evenly spread over the model, where they are too many."""
    graph = build_graph(read_model(graphs.graph), graphs.folder)
    nodes = [node for node in graph.nodes if not node.parent]
    inner = [v for node in nodes for v in node.outputs if _is_open(v) and v not in graph.outputs]
    size = sum(math.prod(int(d or 0) for d in value.shape or ()) for value in inner)
    inner = inner[:: max(math.ceil(size / _MOST_ELEMENTS), 1)]
    shutil.copytree(graphs.folder, folder, dirs_exist_ok=True)
    model, describe = read_proto(graphs.graph), onnx.helper.make_tensor_value_info
    model.graph.output.extend(describe(v.name, onnx.TensorProto.FLOAT, v.shape) for v in inner)
    onnx.save(model, folder / graphs.graph.name)
    returned, sources = {*inner, *graph.outputs}, Sources()
    nearest: dict[Value | None, set[str]] = {}
    for node in nodes:
        earlier = set[str]().union(*(nearest.get(value, ()) for value in node.inputs))
        for value in node.outputs:
            nearest[value] = {value.name} if value in returned else earlier
            if value in returned:
                sources[value.name] = node.name, node.op, earlier
    return whole(folder / graphs.graph.name), sources


def _is_open(value: Value) -> bool:
    is_fused = all(node and node.op in _FUSED for node in (value.producer, *value.consumers))
    return value.dtype == "float32" and value.static and not (value.foldable or is_fused)
