"""The normalizations, from reductions and elementwise arithmetic."""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np

from assistant.repair.engine.builder import Builder
from assistant.repair.engine.terms import Call, Term, need
from assistant.repair.lowerings._axes import multiply_along
from corpus.language import Phrase

ORDER = 30
DESCRIPTION = Phrase(
    "Replaced {op} by means and elementwise steps.", "把 {op} 替换为求均值和逐元素运算。"
)


def _moments(b: Builder, x: Term, axes: list[int]) -> tuple[Term, Term, Term]:
    """The mean, the differences from it, and the variance."""
    mean = b.ReduceMean(x, axes=axes)
    centred = x - mean
    return mean, centred, b.ReduceMean(centred * centred, axes=axes)


def _standardized(b: Builder, x: Term, axes: list[int], epsilon: float) -> Term:
    _, centred, variance = _moments(b, x, axes)
    return centred / b.Sqrt(variance + epsilon)


def _per_channel(b: Builder, call: Call) -> list[Term]:
    shape = [-1] + [1] * (call.x.rank - 2)
    return [b.cast(b.reshape(term, shape), call.x.dtype) for term in call.operands[1:]]


def _batch(b: Builder, call: Call) -> list[Term]:
    scale, bias, mean, variance = _per_channel(b, call)
    running = []
    if call.get("training_mode"):
        mean, centred, variance = _moments(b, call.x, [0, *range(2, call.x.rank)])
        momentum = call.get("momentum")
        for old, new in zip(call.operands[3:], (mean, variance), strict=True):
            running.append(old * momentum + b.reshape(new, old.dims) * (1 - momentum))
    else:
        centred = call.x - mean
    return [centred * (scale / b.Sqrt(variance + call.get("epsilon"))) + bias, *running]


def _group(b: Builder, call: Call) -> Term:
    dims, (scale, bias) = call.x.dims, _per_channel(b, call)
    groups = call.get("num_groups", dims[1])
    x = b.reshape(call.x, [dims[0], groups, 1, math.prod(dims[1:]) // groups])
    if call.op == "GroupNormalization":
        plain = b.InstanceNormalization(
            x, np.ones(groups), np.zeros(groups), epsilon=call.get("epsilon")
        )
    else:
        plain = _standardized(b, x, [3], call.get("epsilon"))
    return b.reshape(plain, dims) * scale + bias


def _layer(b: Builder, call: Call) -> Term:
    need(call.x.dtype != np.float16, "its definition computes in float32")
    x, axes, bias = call.x, list(range(call.axis(), call.x.rank)), call.operand("B")
    result = _standardized(b, x, axes, call.get("epsilon")) * call.operands[1]
    return result + bias if bias else result


def _mean_variance(b: Builder, call: Call) -> Term:
    _, centred, variance = _moments(b, call.x, call.get("axes"))
    return centred / (b.Sqrt(variance) + call.get("epsilon", 1e-9))


def _lp(b: Builder, call: Call) -> Term:
    norm = b.one(f"ReduceL{call.get('p')}", call.x, axes=[call.get("axis")])
    # A line of zeros stays one.
    return call.x / b.Max(norm, float(np.finfo(call.x.dtype).tiny))


def _local_response(b: Builder, call: Call) -> Term:
    x, size, channels = call.x, call.get("size"), np.arange(call.x.dims[1])
    distance = channels[:, None] - channels
    band = (distance >= -((size - 1) // 2)) & (distance <= size // 2)
    energy = multiply_along(b, x * x, 1, band * (call.get("alpha") / size))
    return x / b.Pow(energy + call.get("bias"), call.get("beta"))


def _softmax(b: Builder, call: Call) -> Term:
    axes = [call.get("axis")]
    shifted = call.x - b.ReduceMax(call.x, axes=axes)
    powers = b.Exp(shifted)
    total = b.ReduceSum(powers, axes=axes)
    return powers / total if call.op == "Softmax" else shifted - b.Log(total)


OPERATORS: dict[str, Callable[[Builder, Call], Term | list[Term]]] = {
    "BatchNormalization": _batch,
    "InstanceNormalization": _group,
    "GroupNormalization": _group,
    "LayerNormalization": _layer,
    "MeanVarianceNormalization": _mean_variance,
    "LpNormalization": _lp,
    "LRN": _local_response,
    "Softmax": _softmax,
    "LogSoftmax": _softmax,
}


def lower(b: Builder, call: Call) -> Term | list[Term]:
    return OPERATORS[call.op](b, call)
