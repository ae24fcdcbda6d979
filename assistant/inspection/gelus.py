"""Recognises a GELU, as one node or as the product that exporters write."""

from __future__ import annotations

import math
from dataclasses import dataclass

from assistant.graph.model import Node, Value, maker
from assistant.inspection.squares import chain_to, number_in


@dataclass(frozen=True)
class Gelu:
    x: Value
    by_tanh: bool = False


def gelu_at(node: Node) -> Gelu | None:
    """Of a product, `node` is the last Mul of `x * (erf(x / sqrt(2)) + 1) * 0.5` in any order."""
    if node.op == "Gelu" and (x := node.input(0)):
        return Gelu(x, node.attribute("approximate") == "tanh")
    for last, product in (node.inputs, node.inputs[::-1]) if len(node.inputs) == 2 else ():
        inner = maker(product, "Mul")
        factors = [value for value in (last, *inner.inputs) if value] if inner else []
        varying = [value for value in factors if number_in(value) != 0.5]
        if len(factors) == 3 and len(varying) == 2:
            for x, gate in (varying, varying[::-1]):
                if _is_gate(gate, x):
                    return Gelu(x)
    return None


def _is_gate(gate: Value, x: Value) -> bool:
    outer = chain_to(gate)
    erf = maker(outer.start, "Erf")
    if not (erf and (outer.factor, outer.offset) == (1, 1) and outer.floor < 0):
        return False
    scaling = maker(erf.input(0), "Div", "Mul")
    if not scaling or x not in scaling.inputs[: 1 if scaling.op == "Div" else 2]:
        return False
    number = number_in(scaling.input(1)) or number_in(scaling.input(0)) or 0
    return math.isclose(number, 2 ** (0.5 if scaling.op == "Div" else -0.5), rel_tol=1e-6)
