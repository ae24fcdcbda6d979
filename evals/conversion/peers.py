"""What a user can do without us: onnxslim, and the edits of an engineer who knows the toolkit."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import onnx
from onnx import helper, numpy_helper

from evals.conversion.catalogue import Trained
from evals.conversion.judging import loaded
from evals.conversion.running import timed

_RKNN_OPSET = 19
_PICODET_GRIDS = ((100, 76), (50, 38), (25, 19), (13, 10))
OUTPUT_SHAPES: dict[str, dict[int, tuple[int, ...]]] = {
    "yolov8n": {0: (22, 1, 1, 2100)},
    "ppocr_cls": {0: (1, 2, 1, 1)},
    "pplcnet_orientation": {0: (1, 4, 1, 1)},
    "dnsmos_p808": {0: (1, 1, 1, 1)},
    "picodet_layout": {n: (*grid, 1, 10) for n, grid in enumerate(_PICODET_GRIDS)},
    "aecmos": {0: (1, 4, 1, 1)},
    "dnsmos_p835": {0: (1, 3, 1, 1)},
    **{name: {} for name in ("minilm", "distilbert_sentiment", "distilgpt2")},
    **{name: {} for name in ("deit_tiny", "convnext_atto", "efficientnet_b0")},
}
"""By the output's position, the shape in which RKNN's table of layers shows it on the NPU."""


def slimmed(model: Trained) -> Path:
    """With the input sizes given. Where onnxslim fails, its user goes on with the original."""
    path = model.folder / "peers" / "onnxslim.onnx"
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        feed = loaded(model.files("unseen"))[0]
        sizes = [f"{name}:{','.join(map(str, x.shape))}" for name, x in feed.items() if x.ndim]
        timed(sys.executable, "-m", "onnxslim", model.path, path, "--input-shapes", *sizes)
    return path if path.exists() else model.path


def readable(model: Trained, toolchain: str = "rknn") -> Path:
    """In a form that the toolkit reads, so that its quantiser gets a try."""
    path, proto = model.folder / "peers" / "opset.onnx", onnx.load(model.path)
    if toolchain != "rknn" or not _lower_opset(proto):
        return model.path
    path.parent.mkdir(exist_ok=True)
    onnx.save(proto, path)
    return path


def _lower_opset(proto: onnx.ModelProto) -> bool:
    """Writes Gelu out and drops attention's NaN guard, as an export for RKNN would."""
    opset, graph = next(one for one in proto.opset_import if not one.domain), proto.graph
    if opset.version <= _RKNN_OPSET:
        return False
    opset.version = _RKNN_OPSET
    guards = {node.output[0] for node in graph.node if node.op_type == "IsNaN"}
    nodes: list[onnx.NodeProto] = []
    for node in graph.node:
        if node.op_type == "Gelu":
            nodes += _gelu(node.input[0], node.output[0])
        elif node.op_type == "Where" and node.input[0] in guards:
            nodes.append(helper.make_node("Identity", node.input[2:], node.output))
        elif node.op_type != "IsNaN":
            nodes.append(node)
    graph.ClearField("node")
    graph.node.extend(nodes)
    return True


def _gelu(x: str, y: str) -> Iterator[onnx.NodeProto]:
    for name, value in (("root", 2**0.5), ("one", 1.0), ("half", 0.5)):
        constant = numpy_helper.from_array(np.array(value, np.float32))
        yield helper.make_node("Constant", [], [f"{y}_{name}"], value=constant)
    yield helper.make_node("Div", [x, f"{y}_root"], [f"{y}_scaled"])
    yield helper.make_node("Erf", [f"{y}_scaled"], [f"{y}_erf"])
    yield helper.make_node("Add", [f"{y}_erf", f"{y}_one"], [f"{y}_gate"])
    yield helper.make_node("Mul", [x, f"{y}_gate"], [f"{y}_doubled"])
    yield helper.make_node("Mul", [f"{y}_doubled", f"{y}_half"], [y])


def reshaped(model: Trained) -> Path:
    """At a readable opset. Outputs take the NPU's own shape, which saves a last Reshape."""
    path, proto = model.folder / "peers" / "by_hand.onnx", onnx.load(slimmed(model))
    _lower_opset(proto)
    for position, shape in OUTPUT_SHAPES[model.name].items():
        graph, name = proto.graph, proto.graph.output[position].name
        maker = next(node for node in graph.node if name in node.output)
        maker.output[list(maker.output).index(name)] = flat = f"{name}_flat"
        graph.initializer.append(numpy_helper.from_array(np.array(shape), f"{name}_shape"))
        graph.node.append(helper.make_node("Reshape", [flat, f"{name}_shape"], [name]))
        graph.output[position].CopyFrom(
            helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape)
        )
    del proto.graph.value_info[:]
    onnx.save(proto, path)
    return path


GRAPHS = {"onnxslim": slimmed, "edited": reshaped}
