"""Traits that a node has from its neighbours.

Converters fuse patterns before they translate them, so one operator can convert in one place and
fail in another. Each trait here is measured by a probe in `evals/preflight/probes/patterns.py`.
"""

from __future__ import annotations

from collections.abc import Callable

from assistant.graph.model import Node, maker
from corpus.support.uses import ALONE, AMONG_OTHERS, AT_THE_EDGE

TWIN_HEADS = "a Gemm of the same input added to it"
CONSTANT_QUERIES = "attention around it, with constant queries"
ZEROS_IN_A_MAXIMUM = "zeros that a MaxPool compares with negative numbers"
_NEVER_NEGATIVE = ("Relu", "Clip", "Sigmoid", "Abs", "MaxPool")


def surroundings(node: Node) -> frozenset[str]:
    fed = [v for v in node.inputs if v and not v.producer and not v.stored]
    returned = [v for v in node.outputs[:1] if not v.consumers]
    is_first = all(v.stored or not v.producer for v in node.inputs if v)
    traits = {ALONE if returned and is_first and not node.parent else AMONG_OTHERS}
    if any(not (value.dtype or "float").startswith("float") for value in (*fed, *returned)):
        traits.add(AT_THE_EDGE)
    if node.outputs:
        traits.update(filter(None, (pattern(node) for pattern in _PATTERNS.get(node.op, ()))))
    return frozenset(traits)


def is_part_of_a_shuffle(reshape: Node) -> bool:
    return any(map(_is_reshaped_transpose, _neighbours(reshape)))


def _neighbours(node: Node) -> list[Node]:
    first = node.input(0)
    before = [first.producer] if first and first.producer else []
    return [*before, *(reader for reader in node.outputs[0].consumers if not reader.foldable)]


def _reader(node: Node | None, operator: str, position: int) -> Node | None:
    """The node of that operator which takes this one's result as that input."""
    if not (node and node.outputs):
        return None
    result = node.outputs[0]
    readers = (n for n in result.consumers if n.op == operator and n.input(position) is result)
    return next(readers, None)


def _is_constant(node: Node | None, position: int) -> bool:
    return bool(node and (value := node.input(position)) and value.foldable)


def _is_reshaped_transpose(node: Node) -> bool:
    is_transpose = node.op == "Transpose" and bool(node.outputs)
    return is_transpose and [n.op for n in _neighbours(node)] == ["Reshape", "Reshape"]


def _gelu(erf: Node) -> str:
    around = {neighbour.op for neighbour in _neighbours(erf)}
    return "part of a GELU" if around in ({"Div", "Add"}, {"Mul", "Add"}) else "outside a GELU"


def _shuffle(transpose: Node) -> str | None:
    order, shape = transpose.attribute("perm", []), transpose.outputs[0].shape or ()
    if len(shape) <= 5:
        return None
    if not _is_reshaped_transpose(transpose):
        return "not between Reshapes"
    return "leading axis of 1" if order[:1] == [0] and shape[0] == 1 else "leading axis in use"


def _rms_norm(reciprocal: Node) -> str | None:
    """`weight * (x * rsqrt(mean(x**2) + eps))`, in the order that Llama and its kin write it."""
    root = maker(reciprocal.input(0), "Sqrt")
    shifted = maker(root.input(0), "Add") if root else None
    mean = maker(shifted.input(0), "ReduceMean") if shifted else None
    scaled = _reader(_reader(reciprocal, "Mul", 1), "Mul", 1)
    is_one = mean and maker(mean.input(0), "Pow") and _is_constant(scaled, 0)
    return "an RMS norm around it, weight first" if is_one else None


def _padded_convolution(pad: Node) -> str:
    is_beside = any(neighbour.op == "Conv" for neighbour in _neighbours(pad))
    return "a Conv beside it" if is_beside else "no Conv beside it"


def _fusable_padding(pad: Node) -> str | None:
    """Zero padding that the only reader could take over as its own."""
    amounts, filler = pad.input(1), pad.input(2)
    is_zero = filler is None or (filler.data is not None and not filler.data.any())
    is_plain = is_zero and pad.attribute("mode", "constant") == "constant"
    readers = [reader.op for reader in pad.outputs[0].consumers]
    if is_plain and readers == ["MaxPool"] and not maker(pad.input(0), *_NEVER_NEGATIVE):
        return ZEROS_IN_A_MAXIMUM
    is_one = is_plain and amounts and amounts.stored and readers in (["Conv"], ["AveragePool"])
    return "stored zero pads before a Conv or pool" if is_one else None


def _twin_heads(gemm: Node) -> str | None:
    """`head(x) + other_head(x)`, as distilled classifiers end."""
    add = _reader(gemm, "Add", 0)
    twin = maker(add.input(1), "Gemm") if add else None
    is_one = twin and twin is not gemm and twin.input(0) is gemm.input(0)
    return TWIN_HEADS if is_one else None


def _after_a_linear_layer(node: Node) -> str | None:
    add = maker(node.input(0), "Add")
    is_one = add and any(maker(value, "MatMul") for value in add.inputs)
    return (
        "a negative axis after a linear layer"
        if is_one and node.attribute("axis", -1) < 0
        else None
    )


def product_of_constant_queries(softmax: Node) -> Node | None:
    """As in DETR's first decoder layer. The scores may be scaled and masked.

    An attention whose result is a model's output is left unfused, so it does not count.
    """
    weighted = _reader(softmax, "MatMul", 0)
    if not (weighted and weighted.outputs and weighted.outputs[0].consumers):
        return None
    scores = [softmax.input(0)]
    for operators in (("Add",), ("Mul", "Div")):
        steps = filter(None, [maker(value, *operators) for value in scores])
        scores += (value for step in steps for value in step.inputs)
    products = (maker(value, "MatMul") for value in scores)
    return next((one for one in products if _is_constant(one, 0)), None)


def _learned_queries(softmax: Node) -> str | None:
    return CONSTANT_QUERIES if product_of_constant_queries(softmax) else None


def _focus(piece: Node) -> str:
    """Every second row and column, taken four ways and joined, as YOLOv5 and YOLOX begin."""
    readers = piece.outputs[0].consumers
    last = readers[0] if readers and readers[0].op == "Slice" and readers[0].outputs else piece
    joins = (node for node in last.outputs[0].consumers if node.op == "Concat")
    parts = next(([maker(value, "Slice") for value in join.inputs] for join in joins), [])
    is_one = len(parts) == 4 and all(part and part.input(4) for part in parts)
    return "the rest of a Focus beside it" if is_one else "no Focus beside it"


_PATTERNS: dict[str, list[Callable[[Node], str | None]]] = {
    "Erf": [_gelu],
    "Slice": [_focus],
    "Transpose": [_shuffle],
    "Reciprocal": [_rms_norm],
    "Pad": [_padded_convolution, _fusable_padding],
    "Softmax": [_learned_queries],
    "LogSoftmax": [_after_a_linear_layer],
    "Gemm": [_twin_heads],
}
