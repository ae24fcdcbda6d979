"""The operators that exporters write most, at every rank, for whole numbers, and with open sizes.

A converter's limits differ by operator, so what one showed says nothing of the next.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto

from evals.preflight.probes.building import Given, Probe, between, distinct, ints, probe

_SHAPES = ((12,), (4, 12), (2, 4, 12), (1, 2, 4, 6), (1, 3, 2, 4, 6), (1, 2, 3, 2, 4, 6))
_VECTOR, _MATRIX, _OPENED, _FOUR, _FIVE, _SIX = _SHAPES
_ELEMENTWISE = """Abs Neg Sqrt Log Exp Erf Tanh Sigmoid Relu LeakyRelu HardSigmoid HardSwish
    Softplus Sin Cos Reciprocal Sign Elu IsNaN"""
_COMPARISONS = ("Equal", "Less", "Greater", "LessOrEqual", "GreaterOrEqual")
_ARITHMETIC = ("Add", "Sub", "Mul", "Div", "Pow", "Max", "Min")


def probes() -> Iterator[Probe]:
    shape: tuple[int, ...]
    for shape in (_VECTOR, _FIVE, _SIX):
        yield from _elementwise(shape)
    for shape in (_VECTOR, _MATRIX, _FIVE, _SIX):
        yield from _along_the_last_axis(shape)
        yield from _moves(shape, np.float32)
    for shape, kind in product((_MATRIX, _FOUR), (np.int64, bool)):
        yield from _moves(shape, kind)
    yield from _whole_numbers()
    plain = (*_elementwise(_OPENED), *_along_the_last_axis(_OPENED), *_moves(_OPENED, np.float32))
    yield from filter(None, (_opened(each, axis) for each, axis in product(plain, (0, 1))))


def _opened(fixed: Probe, axis: int) -> Probe | None:
    """None where a constant has that size too, which would pin it."""
    model = onnx.ModelProto()
    model.CopyFrom(fixed.model)
    has_it = any(len(tensor.dims) == len(_OPENED) for tensor in model.graph.initializer)
    if has_it or model.graph.node[0].op_type == "Expand":
        return None
    for value in model.graph.input:
        if len(dims := value.type.tensor_type.shape.dim) == len(_OPENED):
            dims[axis].dim_param = "NT"[axis]
    for value in model.graph.output:
        for dim in value.type.tensor_type.shape.dim:
            dim.Clear()
    return Probe(f"{fixed.name} with axis {axis} open", model, fixed.feed)


def _elementwise(shape: tuple[int, ...]) -> Iterator[Probe]:
    x, other, mask = between(0.5, 2, shape), between(0.5, 3, shape), between(0, 1, shape, bool)
    steps = Given(distinct(*shape).values + 0.06)
    yield from (probe(op, x) for op in _ELEMENTWISE.split())
    yield from (probe(op, steps) for op in ("Floor", "Round"))
    yield from (probe(op, x, other) for op in _ARITHMETIC)
    yield from (probe(op, steps, np.float32(1)) for op in ("Pow", *_COMPARISONS))
    yield from (probe(op, mask, between(0, 2, shape, bool)) for op in ("And", "Or"))
    yield probe("Not", mask)
    yield probe("Where", mask, x, other)
    yield probe("Where", mask.values, x, np.float32(0))
    yield probe("Cast", mask, to=TensorProto.FLOAT)
    yield probe("Gelu", x, opset=20)


def _along_the_last_axis(shape: tuple[int, ...]) -> Iterator[Probe]:
    x, ordered = between(0.5, 2, shape), distinct(*shape)
    for name, keep in product(("Mean", "Sum", "Max", "Min", "L2"), (0, 1)):
        yield probe(f"Reduce{name}", x, ints(-1), keepdims=keep)
    yield from (probe(op, x, axis=-1) for op in ("Softmax", "LogSoftmax"))
    yield probe("CumSum", x, np.int64(-1))
    yield probe("ArgMax", ordered, axis=-1)
    yield probe("TopK", ordered, ints(2), outputs=2, axis=-1)
    yield probe("LayerNormalization", x, *[np.ones(shape[-1], np.float32)] * 2, epsilon=1e-5)


def _moves(shape: tuple[int, ...], kind: Any) -> Iterator[Probe]:
    x, last, rank = between(0, 9, shape, kind), ints(-1), len(shape)
    places = np.broadcast_to(ints(3, 0, 5), (*shape[:-1], 3)).copy()
    fresh = between(0, 7, places.shape, kind)
    yield probe("Concat", x, x, axis=-1)
    yield probe("Split", x, ints(2, shape[-1] - 2), outputs=2, axis=-1)
    yield probe("Slice", x, ints(0), ints(2**62), last, ints(2))
    yield probe("Slice", x, last, ints(-(2**62)), last, last)
    yield probe("Pad", x, ints(*[0] * (2 * rank - 1), 2))
    yield probe("Tile", x, ints(*[1] * (rank - 1), 2))
    yield probe("Expand", between(0, 9, (*shape[:-1], 1), kind), ints(*shape))
    yield probe("Where", between(0, 1, shape, bool), x, between(0, 5, shape, kind))
    for indices in (ints(3, 0, 5), Given(ints(3, 0, 5))):
        yield probe("Gather", x, indices, axis=-1)
    for indices in (places, Given(places)):
        yield probe("GatherElements", x, indices, axis=-1)
    yield probe("ScatterElements", x, Given(places), fresh, axis=-1)
    first = np.zeros((1, 1), np.int64)
    yield probe("GatherND", x, np.stack(np.nonzero(np.ones(shape)), -1)[::-3])
    yield probe("ScatterND", x, first, between(0, 7, (1, *shape[1:]), kind))
    if rank > 1:
        yield probe("Trilu", x, np.int64(1))
        yield probe("Transpose", x, perm=[*range(rank - 2), rank - 1, rank - 2])


def _whole_numbers() -> Iterator[Probe]:
    for shape in (_MATRIX, _FOUR):
        x, other = between(1, 9, shape, np.int64), between(1, 4, shape, np.int64)
        yield from (probe(op, x, other) for op in (*_ARITHMETIC, "Mod", *_COMPARISONS))
        yield from (probe(f"Reduce{name}", x, ints(-1)) for name in ("Sum", "Max", "Min", "Mean"))
        yield probe("Sign", x)
        yield probe("ArgMax", x, axis=-1, keepdims=0)
        for to in (TensorProto.FLOAT, TensorProto.INT64, TensorProto.BOOL):
            yield probe("Cast", x, to=to)
        for mask in (between(0, 1, shape, bool), between(0, 2, shape, np.int64)):
            yield probe("Cast", mask, to=TensorProto.BOOL)
