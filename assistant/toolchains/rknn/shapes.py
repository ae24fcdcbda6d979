"""The shapes that spare RKNN a Reshape on the CPU, as measured with release 2.5.0.

The NPU holds every tensor on four axes. The RK3588 changes a shape only where the values fill whole
blocks of 16 bytes. The RK3566 and RK3568 never add or drop an axis, and the other chips always can.
"""

from __future__ import annotations

import math

from assistant.graph.model import Graph, Value
from corpus.target import Target

_BLOCK_BYTES = 16
_LONGEST_ROW = 1 << 16
_VIEWS = {"Reshape", "Squeeze", "Unsqueeze", "Flatten", "Identity"}
# The toolkit computes these before a Reshape, wherever the model has them.
_POINTWISE = {"Sigmoid", "Relu", "Tanh", "Clip", "LeakyRelu", "Add", "Sub", "Mul", "Div"}


def block(target: Target, quantized: bool) -> int:
    """In elements."""
    if not (target.chip or "rk3588").lower().startswith("rk3588"):
        return 1
    return _BLOCK_BYTES if quantized else _BLOCK_BYTES // 2


def file_shapes(graph: Graph, target: Target, quantized: bool) -> dict[str, tuple[int, ...]]:
    """For the inputs and outputs that are better off on four axes."""
    is_rigid = str(target.chip).lower().startswith(("rk3566", "rk3568"))
    if (size := math.inf if is_rigid else block(target, quantized)) == 1:
        return {}
    found = {v.name: _of_input(v, size) for v in graph.inputs if _is_flat(v)}
    found |= {v.name: _of_output(v, size) for v in graph.outputs if _is_flat(v)}
    passed_through = {value.name for value in graph.outputs if not value.producer}
    return {name: shape for name, shape in found.items() if shape and name not in passed_through}


def _is_flat(value: Value) -> bool:
    return value.static and not value.constant and value.rank in (1, 2, 3) and all(_dims(value))


def _dims(value: Value) -> tuple[int, ...]:
    return tuple(int(size or 0) for size in value.shape or ())


def _of_output(value: Value, block: float) -> tuple[int, ...] | None:
    if not str(value.dtype).startswith("float"):
        return None
    # The toolkit's optimiser never ends on a Reshape beside `y + y`.
    if any(node.inputs.count(value) > 1 for node in value.consumers):
        return None
    dims = _dims(value)
    usual = {1: (1, *dims, 1, 1), 2: (*dims, 1, 1), 3: (*dims[:2], 1, *dims[2:])}[len(dims)]
    shape = _flattened_from(value) or usual
    plane = math.prod(shape[2:])
    return shape if dims[-1] % block or (plane > 1 and plane % block) else None


def _flattened_from(value: Value) -> tuple[int, ...] | None:
    """The shape of the last tensor on four axes that has these values in this order."""
    while (node := value.producer) and node.op in _VIEWS | _POINTWISE | {"Transpose"}:
        if node.op == "Transpose":
            grid = node.inputs[0] and _flattened_from(node.inputs[0])
            is_turned = grid and _dims(value) == (grid[0], grid[2] * grid[3], grid[1])
            is_last = is_turned and node.attribute("perm") == [0, 2, 1]
            return (grid[0], *grid[2:], grid[1]) if grid and is_last else None
        variables = [one for one in node.inputs if one and not one.constant]
        others = [one for one in node.inputs if one and one.constant and node.op not in _VIEWS]
        if len(variables) != 1 or any(math.prod(_dims(one)) > 1 for one in others):
            break
        if (value := variables[0]).rank == 4 and value.static:
            return _dims(value)
    return None


def _of_input(value: Value, block: float) -> tuple[int, ...] | None:
    """Always with one channel, for which NCHW and NHWC are the same bytes."""
    dims = _dims(value)
    shape = (dims[0], 1, *(1, *dims[1:])[-2:])
    if len(dims) == 1 or not value.consumers:
        return None
    if not str(value.dtype).startswith("float"):
        return shape if len(dims) == 2 and not _are_indices(value) else None
    plane = math.prod(dims[1:])
    return shape if (plane % block or plane > _LONGEST_ROW) and _is_one_channel(value) else None


def _are_indices(value: Value) -> bool:
    """A Gather takes them as they are."""
    return any(
        (node.op == "Gather" and node.input(1) is value)
        or (node.op in _VIEWS | {"Cast"} and _are_indices(node.outputs[0]))
        for node in value.consumers
    )


def _is_one_channel(value: Value) -> bool:
    """Of a signal or a spectrogram, as against features that go into a product."""
    readers = [node for node in value.consumers if not node.constant]
    return all(
        (node.op == "Conv" and _dims(value)[1:2] == (1,))
        or (node.op in ("Slice", "Pad") and value.rank == 2)
        or (node.op in _VIEWS | {"Transpose"} and _is_one_channel(node.outputs[0]))
        for node in readers
    )
