"""Finds the nodes that are right in float32, and that a target's float16 can get wrong.

Which kinds a toolchain has, and how early each is cured, is under `float16` in its data file.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from assistant.graph.model import Graph, Node, Value, maker
from assistant.inspection.gelus import gelu_at
from assistant.inspection.squares import chain_to, magnitude_at, mean_at, number_in, root_at
from corpus.target import Target
from corpus.toolchain import Care, HazardKind, toolchains

LOWEST_EXPONENT = -80
"""The HTP's exponential gives any number at all below -88."""
_SMALLEST_FLOAT16 = 2**-24
_MOVES = {"Reshape", "Transpose", "Identity", "Flatten", "Squeeze", "Unsqueeze", "Split", "Slice"}
_MOVES |= {"Concat", "Gather", "ReduceMax", "MaxPool"}


@dataclass(frozen=True)
class Hazard:
    kind: HazardKind
    care: Care
    node: Node


def hazards(graph: Graph, target: Target) -> Iterator[Hazard]:
    """Of several at one node, the one whose cure does the most comes first."""
    toolchain = toolchains().get(target.toolchain)
    if not (toolchain and toolchain.float16) or graph.find("QuantizeLinear", "DequantizeLinear"):
        return
    for node in graph.find(*_KINDS):
        types = ("int32", "int64") if node.op == "Mod" else ("float32",)
        if any(v.dtype in types for v in node.outputs) and not (node.foldable or node.parent):
            kinds = (kind for kind in _KINDS[node.op](node, graph) if kind in toolchain.float16)
            yield from (Hazard(kind, toolchain.float16[kind], node) for kind in kinds)


def _of_root(node: Node, graph: Graph) -> Iterator[HazardKind]:
    if (magnitude := magnitude_at(node)) and not _is_scaled(magnitude[1][0]):
        yield "magnitude"
    if not (root := root_at(node)) or _is_scaled(root.x):
        return
    mean = maker(root.chain.start, "ReduceMean")
    is_shared = len(node.outputs[0].consumers) > 1  # A fused norm would not give its root.
    if is_shared or not (mean and node.op == "Sqrt" and _read_by(mean, "Add", "Sqrt")):
        yield "unusual-norm"
    elif not (root.axes == ((root.x.rank or 0) - 1,) and _is_textbook_norm(node, mean)):
        yield "spelt-norm"


def _is_scaled(x: Value) -> bool:
    scaling = maker(x, "Div")
    return bool(scaling and maker(scaling.input(1), "Clip"))


def _is_textbook_norm(root: Node, mean: Node) -> bool:
    """The spellings of a layer norm and of an RMS norm that ONNX Runtime fuses for the HTP."""
    square = maker(mean.input(0), "Pow")
    if square and (centring := maker(square.input(0), "Sub")):
        is_centred = maker(centring.input(1), "ReduceMean")
        return bool(is_centred and _read_by(root, "Div", "Mul", "Add"))
    return bool(square and _read_by(root, "Reciprocal", "Mul", "Mul"))


def _read_by(node: Node, *operators: str) -> bool:
    """Each in turn is the only reader of the one before."""
    for op in operators:
        readers = [reader for value in node.outputs for reader in value.consumers]
        if len(readers) != 1 or (node := readers[0]).operator != op:
            return False
    return True


def _of_log(node: Node, graph: Graph) -> Iterator[HazardKind]:
    x = node.input(0)
    if maker(x, "Softmax"):
        yield "log-of-softmax"
    elif x and 0 < chain_to(x).at_zero < _SMALLEST_FLOAT16 and not _is_caught(node):
        yield from ("log-of-zero", "false-log-of-zero")


def _is_caught(log: Node) -> bool:
    return any(_read_by(log, op) for op in ("Where", "Clip"))


def _of_exponential(node: Node, graph: Graph) -> Iterator[HazardKind]:
    if node.op == "Softplus":
        yield "softplus"
    x = node.input(0)
    floor = number_in(clip.input(1)) if (clip := maker(x, "Clip", "Max")) else None
    if (floor is not None and floor >= LOWEST_EXPONENT) or maker(x, "Sigmoid", "Tanh", "Relu"):
        return
    yield "exp-of-differences" if maker(x, "Where", "Sub") and node.op == "Exp" else "exp"


def _of_sigmoid(node: Node, graph: Graph) -> Iterator[HazardKind]:
    yield "scores" if _is_returned(node.outputs[0], graph) else "sigmoid"


def _is_returned(value: Value, graph: Graph) -> bool:
    pending, seen = [value], {value}
    while pending:
        readers = (node for node in pending.pop().consumers if node.op in _MOVES)
        new = {made for node in readers for made in node.outputs} - seen
        pending, seen = [*pending, *new], seen | new
    return not seen.isdisjoint(graph.requested)


def _of_product(node: Node, graph: Graph) -> Iterator[HazardKind]:
    if mean_at(node):
        yield "spelt-mean"
    elif node.op == "Mul" and gelu_at(node):
        yield "gelu"


_KINDS: dict[str, Callable[[Node, Graph], Iterator[HazardKind]]] = {
    "Sqrt": _of_root,
    "Pow": _of_root,
    "ReduceL2": _of_root,
    "Log": _of_log,
    "Exp": _of_exponential,
    "Softplus": _of_exponential,
    "Sigmoid": _of_sigmoid,
    "Mul": _of_product,
    "Div": _of_product,
    "Gelu": lambda node, graph: iter(["gelu"]),
    "Mod": lambda node, graph: iter(["remainder"]),
    "LogSoftmax": lambda node, graph: iter(["log-softmax"]),
}
