"""Recognises the root of a sum of squares, which is in every norm, however it is spelt out."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import numpy as np

from assistant.graph.model import Node, Value, maker

_VIEWS = ("Reshape", "Squeeze", "Unsqueeze", "Flatten", "Expand", "Identity", "Cast")
_SUMS = ("ReduceMean", "ReduceSum", "ReduceSumSquare", "ReduceL2")
_MOST_STEPS = 12
_FEWEST_SUMMED = 16


@dataclass(frozen=True)
class Chain:
    """Steps with single numbers, which give `max(factor * start + offset, floor)`."""

    start: Value
    factor: float = 1
    offset: float = 0
    floor: float = -math.inf

    @property
    def at_zero(self) -> float:
        return max(self.offset, self.floor)


@dataclass(frozen=True)
class Root:
    """A node gives `chain ** power`, where the chain starts at the mean of the squares of `x`."""

    x: Value
    axes: tuple[int, ...]
    chain: Chain
    power: float = 0.5
    centred: bool = False
    """The mean of `x` is taken away first."""


def root_at(node: Node) -> Root | None:
    if node.op == "ReduceL2":
        return _mean_square(Chain(node.outputs[0]))
    power = {"Sqrt": 0.5, "Pow": number_in(node.input(1))}.get(node.op)
    if power not in (0.5, -0.5) or not (operand := node.input(0)):
        return None
    chain = chain_to(operand)
    root = None if maker(chain.start, "ReduceL2") else _mean_square(chain) or _variance(chain)
    return replace(root, power=power) if root and power and chain.offset >= 0 else None


def magnitude_at(node: Node) -> tuple[Chain, list[Value]] | None:
    """`sqrt(real**2 + imaginary**2)`, as after a Fourier transform: its chain and the two parts."""
    if node.op != "Sqrt" or not (operand := node.input(0)):
        return None
    total = maker((chain := chain_to(operand)).start, "Add")
    parts = [part for value in (total.inputs if total else ()) if (part := _squared(value))]
    return (chain, parts) if len(parts) == 2 and chain.offset >= 0 else None


def mean_at(node: Node) -> Root | None:
    """A sum that this Mul or Div makes much smaller. The chain starts at the mean of `x`."""
    chain = _step_back(Chain(node.outputs[0])) if node.op in ("Mul", "Div") else None
    if not chain or chain.factor > 1 / _FEWEST_SUMMED:
        return None
    total = chain_to(chain.start)
    is_plain = total == Chain(total.start) and maker(total.start, "ReduceSum")
    return _mean(replace(chain, start=total.start)) if is_plain else None


def number_in(value: Value | None) -> float | None:
    data = value.data if value and value.constant else None
    if data is None or data.size != 1 or data.dtype.kind not in "fiu":
        return None
    return float(data.item())


def chain_to(value: Value) -> Chain:
    chain = Chain(value)
    for _ in range(_MOST_STEPS):
        chain = _step_back(chain) or chain
    return chain


def _step_back(chain: Chain) -> Chain | None:
    node = maker(chain.start, *_VIEWS, "Add", "Mul", "Div", "Max", "Clip", "Relu")
    if not node or not (first := node.input(0)):
        return None
    if node.op in _VIEWS:
        return replace(chain, start=first) if first.dtype == chain.start.dtype else None
    number, other = number_in(node.input(1)), node.input(1)
    if node.op == "Relu":
        number = 0
    elif node.op == "Clip":
        most = number_in(node.input(2)) if node.input(2) else node.attribute("max", math.inf)
        number = node.attribute("min", number) if (most or 0) > 1e38 else None
    elif len(node.inputs) != 2:
        return None
    elif number is None and other and node.op != "Div":
        first, number = other, number_in(first)
    if number is None or not math.isfinite(number):
        return None
    if node.op in ("Mul", "Div"):
        factor = number if node.op == "Mul" or not number else 1 / number
        return replace(chain, start=first, factor=chain.factor * factor) if factor > 0 else None
    moved = chain.factor * number + chain.offset
    if node.op == "Add":
        return replace(chain, start=first, offset=moved)
    return replace(chain, start=first, floor=max(chain.floor, moved))


def _mean_square(chain: Chain) -> Root | None:
    if not (mean := _mean(chain)) or not (node := chain.start.producer):
        return None
    x = mean.x if node.op in ("ReduceSumSquare", "ReduceL2") else _squared(mean.x)
    return replace(mean, x=x) if x else None


def _variance(chain: Chain) -> Root | None:
    """`mean(x * x) - mean(x) ** 2`, as Flax writes it."""
    node = maker(chain.start, "Sub")
    first, second = (node.input(0), _squared(node.input(1))) if node else (None, None)
    if not (first and second and maker(chain_to(second).start, "ReduceMean", "ReduceSum")):
        return None
    squares, mean = _mean_square(chain_to(first)), _mean(chain_to(second))
    if not (squares and mean) or (squares.x, squares.axes) != (mean.x, mean.axes):
        return None
    are_means = all(
        math.isclose(one.factor, 1, rel_tol=1e-6) and not one.offset and one.floor < 0
        for one in (squares.chain, mean.chain)
    )
    return Root(mean.x, mean.axes, chain, centred=True) if are_means else None


def _mean(chain: Chain) -> Root | None:
    """The reduction at the chain's start, with its count moved into the chain if it is a sum."""
    node = maker(chain.start, *_SUMS)
    if not (node and (x := node.input(0)) and x.shape):
        return None
    stated = axes.data if (axes := node.input(1)) else node.attribute("axes", range(len(x.shape)))
    if stated is None or (node.attribute("noop_with_empty_axes") and not axes):
        return None
    along = tuple(sorted({int(axis) % len(x.shape) for axis in np.ravel(stated)}))
    sizes = [size for axis in along if isinstance(size := x.shape[axis], int)]
    if not along or len(sizes) < len(along) or 0 in sizes:
        return None
    count = 1 if node.op == "ReduceMean" else math.prod(sizes)
    return Root(x, along, replace(chain, factor=chain.factor * count))


def _squared(value: Value | None) -> Value | None:
    if node := maker(value, "Pow"):
        return node.input(0) if number_in(node.input(1)) == 2 else None
    node = maker(value, "Mul")
    return node.input(0) if node and node.input(0) is node.input(1) else None
