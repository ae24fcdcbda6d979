"""Builds one-operator models from a terse description."""

from __future__ import annotations

from dataclasses import dataclass, field
from math import prod
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper
from onnx.parser import parse_model

# The newest opset that every measured converter reads.
OPSET = 19
IMAGE = (1, 8, 16, 16)
TOKENS = (1, 12, 32)

Shape = tuple[int | str, ...]


@dataclass(frozen=True)
class Probe:
    """A model that tries its node named `subject`, or else one feature of whole models."""

    name: str
    model: onnx.ModelProto
    feed: dict[str, np.ndarray] = field(default_factory=dict)


@dataclass(frozen=True)
class Given:
    """A model input with these values. Dimensions that `shape` names stay open."""

    values: np.ndarray
    shape: Shape | None = None


def ints(*values: int) -> np.ndarray:
    return np.array(values, np.int64)


def floats(*values: float) -> np.ndarray:
    return np.array(values, np.float32)


def weights(*shape: int) -> np.ndarray:
    return np.asarray(np.random.default_rng([*shape, 1]).standard_normal(shape) / 4, np.float32)


def between(low: float, high: float, shape: tuple[int, ...], kind: Any = np.float32) -> Given:
    values = np.random.default_rng([*shape, int(high * 100)]).uniform(low, high, shape)
    return Given(np.asarray(values > (low + high) / 2 if kind is bool else values).astype(kind))


def distinct(*shape: int) -> Given:
    """Values that float16 still tells apart, so that their order is not in doubt."""
    order = np.random.default_rng(0).permutation(prod(shape)).reshape(shape)
    return Given(order.astype(np.float32) / 8)


def ir_version(opset: int) -> int:
    return helper.find_min_ir_version_for([helper.make_opsetid("", opset)])


def probe(op: str, *inputs: Any, outputs: int = 1, opset: int = OPSET, **attributes: Any) -> Probe:
    """An input is a shape (random floats), a `Given`, an array (a constant), or None (omitted)."""
    names = ["" if value is None else f"x{index}" for index, value in enumerate(inputs)]
    declared, constants, feed = [], [], {}
    for index, (name, value) in enumerate(zip(names, inputs, strict=True)):
        if isinstance(value, tuple):
            sizes = [{"N": 1, "T": 12}.get(n, 16) if isinstance(n, str) else n for n in value]
            drawn = np.random.default_rng(index).standard_normal(sizes)
            value = Given(np.asarray(drawn, np.float32), value)
        if isinstance(value, Given):
            kind = helper.np_dtype_to_tensor_dtype(value.values.dtype)
            shape = value.shape or value.values.shape
            declared.append(helper.make_tensor_value_info(name, kind, shape))
            feed[name] = value.values
        elif value is not None:
            constants.append(numpy_helper.from_array(np.asarray(value), name))
    results = [f"y{index}" for index in range(outputs)]
    node = helper.make_node(op, names, results, name="subject", **attributes)
    open_outputs = [helper.make_empty_tensor_value_info(name) for name in results]
    model = helper.make_model(
        helper.make_graph([node], "probe", declared, open_outputs, constants),
        opset_imports=[helper.make_opsetid("", opset)],
        ir_version=max(ir_version(opset), 4),
    )
    model = onnx.shape_inference.infer_shapes(model, strict_mode=True, check_type=True)
    del model.graph.value_info[:]
    described = [_describe(value) for value in inputs] + [
        f"{k}={v}".split("\n")[0] for k, v in attributes.items()
    ]
    return Probe(f"{op}-{opset}({', '.join(described)})", model, feed)


def parsed(name: str, text: str, **stored: np.ndarray) -> Probe:
    """From a graph in ONNX's text syntax, which may read the `stored` arrays by name."""
    header = f'<ir_version: {ir_version(OPSET)}, opset_import: ["": {OPSET}]>'
    model = parse_model(f"{header} probe {text}")
    model.graph.initializer.extend(numpy_helper.from_array(a, n) for n, a in stored.items())
    return Probe(name, model)


def _describe(value: Any) -> str:
    if isinstance(value, Given):
        return f"{value.values.dtype}{list(value.shape or value.values.shape)}"
    if isinstance(value, np.ndarray | np.generic):
        return (
            str(value.tolist())
            if value.size <= (4 if value.dtype.kind == "f" else 8)
            else f"constant{list(value.shape)}"
        )
    return str(list(value)) if isinstance(value, tuple) else "-"
