"""Element-wise, reducing, indexing and reshaping operators, across ranks and element types."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from math import prod

import numpy as np
from onnx import TensorProto, numpy_helper

from evals.preflight.probes.building import (
    IMAGE,
    TOKENS,
    Given,
    Probe,
    Shape,
    between,
    distinct,
    floats,
    ints,
    probe,
    weights,
)
from evals.preflight.probes.layers import OPEN_IMAGES

MATRIX, FIVE, SIX, SEVEN = (4, 16), (1, 3, 4, 4, 6), (1, 2, 3, 4, 2, 6), (1, 2, 3, 2, 4, 2, 3)
_ANY_NUMBER = """Abs Atan Celu Cos Cosh Elu Erf Exp HardSigmoid HardSwish LeakyRelu Mish
    Neg Relu Selu Sigmoid Sign Sin Sinh Softplus Softsign Tanh Asinh Shrink ThresholdedRelu
    IsNaN IsInf Identity Dropout"""
_FRACTIONS = "Acos Asin Atanh Log Reciprocal Sqrt Tan"
_REDUCTIONS = "Mean Sum Max Min Prod L1 L2 SumSquare LogSumExp"


def probes() -> Iterator[Probe]:
    for family in (_unary, _binary, _other_types, _reductions, _reshapes, _indexing):
        yield from family()


def _unary() -> Iterator[Probe]:
    x: Shape
    # Clear of the steps, across which float16 alone would move a value.
    yield from (
        probe(op, Given(distinct(1, 4, 4, 4).values + 0.06)) for op in ("Ceil", "Floor", "Round")
    )
    yield from (probe(op, IMAGE) for op in _ANY_NUMBER.split())
    yield from (probe(op, between(0.1, 0.9, IMAGE)) for op in _FRACTIONS.split())
    for x in (MATRIX, FIVE, SIX, *OPEN_IMAGES):
        yield from (probe(op, x) for op in ("Relu", "Sigmoid", "Tanh", "Exp"))
        yield probe("Clip", x, np.float32(0), np.float32(1))
        yield probe("Softmax", x, axis=-1)
    yield probe("Clip", IMAGE, np.float32(0), np.float32(6))
    yield probe("Clip", IMAGE, np.float32(0.1))
    yield probe("Clip", IMAGE, None, np.float32(0.1))
    yield probe("Clip", IMAGE, between(-1, 0, ()), between(0.5, 1, ()))
    yield probe("Clip", IMAGE, opset=9, min=0.0, max=6.0)
    for op, axis in product(("Softmax", "LogSoftmax", "Hardmax"), (1, 2, 3)):
        yield probe(op, IMAGE, axis=axis)
    yield from (probe("Softmax", x, axis=2) for x in (FIVE, SIX))
    for axis in (1, 2):
        yield probe("Softmax", TOKENS, opset=11, axis=axis)
    for x, approximate in product((TOKENS, IMAGE), ("none", "tanh")):
        yield probe("Gelu", x, opset=20, approximate=approximate)


def _binary() -> Iterator[Probe]:
    positive = between(0.5, 2, IMAGE)
    compare = ("Equal", "Less", "Greater", "LessOrEqual", "GreaterOrEqual")
    for op in ("Add", "Sub", "Mul", "Div", "Max", "Min", "Pow", *compare):
        yield probe(op, between(0.5, 3, IMAGE), positive)
        yield probe(op, IMAGE, np.float32(2))
        yield probe(op, np.float32(2), positive)
        yield probe(op, positive, between(0.5, 2, (1, 8, 1, 1)))
        yield probe(op, between(0.5, 2, (1, 12, 1)), between(0.5, 2, (1, 1, 12)))
        yield probe(op, between(0.5, 2, FIVE), np.abs(weights(1, 1, 4, 4, 6)) + 1)
    for op in ("Add", "Sub", "Mul", "Div"):
        yield probe(op, SIX, between(0.5, 2, SIX))
        yield probe(op, FIVE, between(0.5, 2, (1, 3, 1, 1, 6)))
        yield probe(op, IMAGE, between(0.5, 2, ()))
        yield from (probe(op, x, np.abs(weights(8, 1, 1)) + 1) for x in OPEN_IMAGES)
    yield probe("Mod", IMAGE, np.float32(0.75), fmod=1)
    yield probe("Sum", IMAGE, IMAGE, IMAGE)
    yield probe("Mean", IMAGE, IMAGE)
    mask, square = between(0, 1, IMAGE, bool), between(0, 1, (1, 1, 16, 16), bool)
    yield probe("Where", mask, IMAGE, IMAGE)
    yield probe("Where", mask, IMAGE, np.float32(0))
    yield probe("Where", square, np.float32(-100), IMAGE)
    yield probe("Where", square.values, np.float32(-100), IMAGE)
    yield probe("Where", square, np.float32(0), np.float32(-100))
    yield probe("Not", mask)
    for op in ("And", "Or", "Xor"):
        yield probe(op, mask, square)
        yield probe(op, square.values, mask)


def _other_types() -> Iterator[Probe]:
    rows = (1, 4, 12)
    for kind in (np.int64, np.int32, np.float16, np.float64, bool):
        x = between(1, 9, rows, kind)
        yield probe("Reshape", x, ints(1, 48))
        yield probe("Unsqueeze", x, ints(1))
        yield probe("Transpose", x, perm=[0, 2, 1])
        yield probe("Concat", x, x, axis=1)
        yield probe("Slice", x, ints(1), ints(3), ints(1))
        yield probe("Expand", x, ints(2, 4, 12))
        yield probe("Gather", x, ints(0, 2), axis=1)
        yield probe("Cast", x, to=TensorProto.FLOAT)
    for x in (between(0, 9, rows, np.int64), between(0, 1, rows, bool)):
        yield probe("Equal", x, x)
        yield probe("Flatten", x)
        yield probe("Squeeze", x, ints(0))
    for kind in (np.int64, np.int32, np.float64):
        x = between(1, 9, rows, kind)
        for op in ("Add", "Sub", "Mul", "Div", "Max", "Min", "Equal", "Less", "Greater"):
            yield probe(op, x, kind(3))
        yield probe("Mod", x, kind(3), fmod=int(kind is np.float64))
        yield probe("Where", between(0, 1, rows, bool), x, kind(0))
        yield probe("Clip", x, kind(2), kind(5))
        yield probe("CumSum", x, np.int64(2))
        yield from (probe(op, x, ints(2)) for op in ("ReduceSum", "ReduceMax"))
        yield from (probe(op, x) for op in ("Abs", "Neg"))
        yield probe("ArgMax", x, axis=2)
        yield probe("Tile", x, ints(1, 2, 1))
    for kind in (np.float16, np.float64):
        yield probe("Conv", between(-1, 1, IMAGE, kind), weights(8, 8, 3, 3).astype(kind))
        yield probe("MatMul", between(-1, 1, TOKENS, kind), weights(32, 8).astype(kind))
    for to in ("INT64", "INT32", "BOOL", "FLOAT16", "DOUBLE", "UINT8", "FLOAT"):
        yield probe("Cast", Given(between(0, 9, rows).values.round()), to=getattr(TensorProto, to))
    for kind, to in ((np.int64, "BOOL"), (np.int64, "INT32"), (bool, "INT64"), (bool, "INT32")):
        yield probe("Cast", between(0, 3, rows, kind), to=getattr(TensorProto, to))
    yield probe("Cast", between(0, 9, rows, np.int32), to=TensorProto.INT64)
    yield probe("Cast", between(0, 255, IMAGE, np.uint8), to=TensorProto.FLOAT)


def _reductions() -> Iterator[Probe]:
    for name in _REDUCTIONS.split():
        op, x = f"Reduce{name}", between(0.8, 1.2, (1, 8, 4, 4))
        yield probe(op, x, ints(1))
        yield probe(op, x, ints(2, 3), keepdims=0)
        yield probe(op, x, ints(-1))
        if op != "ReduceSum":  # Until opset 18, the others take their axes as an attribute.
            yield from (probe(op, x, opset=17, axes=[axis]) for axis in (1, -1))
    for op in ("ReduceMean", "ReduceSum", "ReduceMax"):
        yield from (probe(op, x, ints(2)) for x in (FIVE, SIX, *OPEN_IMAGES))
        yield probe(op, SIX, ints(2), keepdims=0)
        yield probe(op, between(0, 1, IMAGE), keepdims=0)
        yield probe(op, (4, 8, 16), ints(0))
        yield probe(op, IMAGE, opset=11, axes=[2, 3])
    for op, axis, keep in product(("ArgMax", "ArgMin"), (1, 3), (0, 1)):
        yield probe(op, distinct(1, 8, 8, 8), axis=axis, keepdims=keep)
    for shape, axis in (((1, 100), 1), ((1, 24, 8), 1), ((1, 24, 8), 2), ((1, 4, 8, 8), 3)):
        yield probe("TopK", distinct(*shape), ints(5), outputs=2, axis=axis)
    for shape, axis in ((TOKENS, 1), (IMAGE, 2), (IMAGE, 3)):
        yield probe("CumSum", shape, np.int64(axis))
    yield probe("Trilu", IMAGE, np.int64(1))
    yield probe("NonZero", between(0, 1, MATRIX, bool))


def _reshapes() -> Iterator[Probe]:
    for shape in (MATRIX, TOKENS, IMAGE, FIVE, SIX, SEVEN):
        yield probe("Reshape", (1, prod(shape)), ints(*shape))
        yield probe("Reshape", shape, ints(1, -1))
    yield probe("Reshape", IMAGE, ints(1, 8, 256), allowzero=1)
    for order in ("10", "021", "102", "0231", "0213", "2013", "02134", "20314", "01342"):
        yield probe("Transpose", (2, 3, 4, 5, 6)[: len(order)], perm=[*map(int, order)])
    for order in ("014253", "013245", "013524", "041352", "024135", "034152", "0142536"):
        yield probe("Transpose", SIX if len(order) == 6 else SEVEN, perm=[*map(int, order)])
    for x in (IMAGE, FIVE, SIX, *OPEN_IMAGES):
        yield probe("Concat", x, x, axis=1)
        yield probe("Split", x, outputs=2, axis=len(x) - 1, num_outputs=2)
        yield probe("Slice", x, ints(1), ints(3), ints(-1))
        yield probe("Unsqueeze", x, ints(2))
        yield probe("Flatten", x)
        yield probe("Tile", x, ints(1, 2, *[1] * (len(x) - 2)))
        yield probe("Gather", x, np.int64(1), axis=1)
    for x in OPEN_IMAGES:
        yield probe("Reshape", x, ints(0, 8, -1))
        yield probe("Transpose", x, perm=[0, 2, 3, 1])
    for x in ((1, 8, 1, 16), (1, 8, 1, 4, 4), (1, 2, 1, 4, 4, 4)):
        yield probe("Squeeze", x, ints(2))
        yield probe("Expand", x, ints(*x[:2], 3, *x[3:]))
    yield probe("Unsqueeze", TOKENS, opset=11, axes=[1])
    yield probe("Squeeze", TOKENS, opset=11, axes=[0])
    yield probe("Concat", weights(1, 1, 32), TOKENS, axis=1)
    yield probe("Concat", IMAGE, IMAGE, axis=0)
    yield probe("Split", IMAGE, ints(2, 6), outputs=2, axis=1)
    yield probe("Split", IMAGE, outputs=2, opset=11, axis=1, split=[2, 6])
    yield probe("Reshape", IMAGE, Given(ints(1, 8, 256)))
    yield probe("Expand", (1, 8, 1), Given(ints(1, 8, 4)))
    yield probe("Tile", TOKENS, Given(ints(1, 2, 1)))
    yield probe("ConstantOfShape", Given(ints(2, 4)), value=numpy_helper.from_array(floats(1)))
    yield probe("Range", np.int64(0), Given(np.array(6)), np.int64(1))
    yield probe("TopK", distinct(1, 100), Given(ints(5)), outputs=2)
    yield probe("Pad", TOKENS, Given(ints(0, 1, 0, 0, 1, 0)))
    yield probe("Resize", IMAGE, None, None, Given(ints(1, 8, 32, 32)))


def _indexing() -> Iterator[Probe]:
    def indices(below: int, *shape: int) -> Given:
        return between(0, below, shape, np.int64)

    yield probe("Slice", IMAGE, ints(0, 1), ints(2**62, 2**62), ints(2, 3), ints(2, 2))
    yield probe("Slice", IMAGE, ints(-1), ints(-(2**62)), ints(3), ints(-1))
    yield probe("Slice", IMAGE, Given(ints(1)), Given(ints(5)), ints(1))
    yield probe("Slice", IMAGE, opset=9, starts=[1], ends=[5], axes=[1])
    for kind in (np.int64, np.int32):
        yield probe("Gather", weights(50, 32), between(0, 50, (1, 12), kind))
    yield probe("Gather", TOKENS, indices(12, 5), axis=1)
    yield probe("Gather", (24, 8), indices(24, 1, 6, 4))
    for chosen in (np.int64(-1), np.int64(0), ints(3, 0, 5), indices(12, 3, 4).values):
        yield probe("Gather", TOKENS, chosen, axis=1)
    yield probe("Gather", IMAGE, indices(16, 3, 14).values, axis=2)
    yield probe("Gather", (3, 1, 4, 6, 8), np.int64(1))
    for index in (indices(12, 1, 5, 32), indices(12, 1, 5, 32).values):
        yield probe("GatherElements", TOKENS, index, axis=1)
    rows = ints(0, 3, 0, 7).reshape(2, 2)
    spread = np.broadcast_to(ints(4, 1, 9)[None, :, None], (1, 3, 32)).copy()
    for index, places in ((rows, spread), (Given(rows), Given(spread))):
        yield probe("GatherND", TOKENS, index)
        yield probe("GatherND", between(0, 1, (1, 12), bool), index)
        for reduction in ("none", "add"):
            yield probe("ScatterND", TOKENS, index, (2, 32), reduction=reduction)
            yield probe("ScatterElements", TOKENS, places, (1, 3, 32), axis=1, reduction=reduction)
    for x in ((12, 8), (12, 2, 8), (12, 2, 4, 4)):
        yield probe("GatherND", x, ints(7, 0, 3, 11, 5).reshape(5, 1))
    yield probe("ScatterND", np.zeros(TOKENS, np.float32), rows, (2, 32))
    # PyTorch gives the indices one axis for each axis that they index.
    for data, lifted in product((TOKENS, weights(*TOKENS)), (rows[None], Given(rows[None]))):
        yield probe("ScatterND", data, lifted, (1, 2, 32), reduction="none")
    yield probe("ScatterND", FIVE, ints(0, 1, 2, 3, 0).reshape(1, 1, 1, 1, 1, 5), (1, 1, 1, 1, 1))
    yield probe("OneHot", indices(8, 1, 12), np.int64(8), np.array([0, 1], np.float32))
