"""For each hazard of float16, a form that is equal in float32 and that float16 computes well."""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np

from assistant.graph.model import Node, Value, maker
from assistant.inspection.gelus import gelu_at
from assistant.inspection.hazards import LOWEST_EXPONENT
from assistant.inspection.squares import Chain, chain_to, magnitude_at, mean_at, root_at
from assistant.repair.engine.builder import Builder
from assistant.repair.engine.terms import WRITING_OPSET, Call, Term, need
from assistant.repair.lowerings import arithmetic
from assistant.repair.lowerings._series import fitted, polynomial

Terms = Callable[[Value | None], Term]
"""Gives the term for a tensor of the graph in which the hazard was found."""
Form = Callable[[Builder, Node, Terms], Term]

# The HTP divides by multiplying with a reciprocal, which must be a normal float16 number too.
_DIVISORS = 2**-13, 2**13
_END_OF_THE_TAIL = 6  # Past it, less than 1e-9 is left.


def scaled_root(b: Builder, node: Node, term: Terms) -> Term:
    root = root_at(node)
    assert root
    x, axes = term(root.x), list(root.axes)
    if root.centred:
        x = x - b.ReduceMean(x, axes=axes)

    def mean_square(unit: Term) -> Term:
        return b.ReduceMean((scaled := x / unit) * scaled, axes=axes)

    result = _root_in_units(b, b.ReduceMax(b.Abs(x), axes=axes), mean_square, root.chain)
    return _shaped(b, result if root.power > 0 else b.Reciprocal(result), term(node.outputs[0]))


def scaled_magnitude(b: Builder, node: Node, term: Terms) -> Term:
    found = magnitude_at(node)
    assert found
    chain, (real, imaginary) = found[0], map(term, found[1])

    def squares(unit: Term) -> Term:
        return (one := real / unit) * one + (other := imaginary / unit) * other

    result = _root_in_units(b, b.Max(b.Abs(real), b.Abs(imaginary)), squares, chain)
    return _shaped(b, result, term(node.outputs[0]))


def _root_in_units(
    b: Builder, largest: Term, squares: Callable[[Term], Term], chain: Chain
) -> Term:
    """The values are divided by the largest of them before they are squared."""
    epsilon = math.sqrt(chain.offset / chain.factor)
    unit = b.Clip(largest, float(np.clip(epsilon, *_DIVISORS)), _DIVISORS[1])
    total = squares(unit)
    if epsilon:
        guard = b.Reciprocal(unit) * epsilon
        total = total + guard * guard
    result = b.Sqrt(total) * unit * math.sqrt(chain.factor)
    return b.Max(result, math.sqrt(chain.floor)) if chain.floor > chain.offset else result


def _shaped(b: Builder, result: Term, like: Term) -> Term:
    need(result.size == like.size, "it is broadcast on the way")
    return b.reshape(result, like.dims)


def mean(b: Builder, node: Node, term: Terms) -> Term:
    found = mean_at(node)
    assert found
    result = b.ReduceMean(term(found.x), axes=list(found.axes)) * found.chain.factor
    return _shaped(b, result, term(node.outputs[0]))


def remainder(b: Builder, node: Node, term: Terms) -> Term:
    """Division, unlike Mod, keeps whole numbers whole."""
    call = Call("Mod", WRITING_OPSET, [*map(term, node.inputs)], node.attributes)
    return arithmetic.OPERATORS["Mod"](b, call)


def fused_log_softmax(b: Builder, node: Node, term: Terms) -> Term:
    softmax = maker(node.input(0), "Softmax")
    assert softmax
    x = term(softmax.input(0))
    return b.LogSoftmax(x, axis=_axis_of(softmax, x))


def _axis_of(softmax: Node, x: Term) -> int:
    """Before opset 13 it worked on all the axes from this one on."""
    is_old = (softmax.opset or 0) < 13
    axis = int(softmax.attribute("axis", 1 if is_old else -1)) % x.rank
    need(not is_old or axis == x.rank - 1, "it works on several axes")
    return axis


def _log_at_zero(node: Node) -> float:
    operand = node.input(0)
    assert operand
    return math.log(chain_to(operand).at_zero)


def floored_log(b: Builder, node: Node, term: Terms) -> Term:
    return b.Clip(b.Log(term(node.input(0))), _log_at_zero(node))


def chosen_log(b: Builder, node: Node, term: Terms) -> Term:
    """For a target whose logarithm of zero is a finite number, which no floor would catch."""
    x = term(node.input(0))
    return b.Where(b.Equal(x, 0), _log_at_zero(node), b.Log(x))


def floored_operand(b: Builder, node: Node, term: Terms) -> Term:
    return b.one(node.op, b.Clip(term(node.input(0)), LOWEST_EXPONENT))


def sigmoid(b: Builder, node: Node, term: Terms) -> Term:
    """No exponential passes 1, and a small result keeps all its digits."""
    x = term(node.input(0))
    small = b.Exp(b.Clip(-b.Abs(x), LOWEST_EXPONENT))
    return b.Exp(b.Clip(x, LOWEST_EXPONENT, 0)) / (small + 1)


def softplus(b: Builder, node: Node, term: Terms) -> Term:
    """A series, because `log(1 + small)` would lose the small values."""
    x = term(node.input(0))
    small = b.Exp(b.Clip(-b.Abs(x), LOWEST_EXPONENT))
    return b.Relu(x) + small * polynomial(small, fitted(lambda u: math.log1p(u) / u, 1, 7))


def log_softmax(b: Builder, node: Node, term: Terms) -> Term:
    x = term(node.input(0))
    axes = [_axis_of(node, x)]
    shifted = x - b.ReduceMax(x, axes=axes)
    return shifted - b.Log(b.ReduceSum(b.Exp(b.Clip(shifted, LOWEST_EXPONENT)), axes=axes))


def gelu(b: Builder, node: Node, term: Terms) -> Term:
    """From the small tail of the bell curve, so that nothing is lost in a difference from 1."""
    found = gelu_at(node)
    assert found
    x, grid = term(found.x), np.linspace(0, _END_OF_THE_TAIL, 600)
    tail = np.vectorize(math.erfc)(grid / math.sqrt(2)) / 2
    if found.by_tanh:
        tail = 1 / (1 + np.exp(math.sqrt(8 / math.pi) * (grid + 0.044715 * grid**3)))
    # The lowest degrees that keep the result within 1e-6.
    degree, weights = 7 if found.by_tanh else 5, tail * (grid + 0.1) + 1e-6
    fit = np.polynomial.polynomial.polyfit(grid, np.log(tail), degree, w=weights)
    size = b.Clip(b.Abs(x), 0, _END_OF_THE_TAIL)
    return b.Relu(x) - size * b.Exp(polynomial(size, fit.tolist()))
