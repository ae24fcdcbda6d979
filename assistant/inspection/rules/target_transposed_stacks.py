"""A Slice of joined stacks of transposed tensors, on which RKNN's optimiser can crash or hang.

It moves the Transposes through the Concats, and its rule `remove_concat_slice` may then meet a
tensor without a shape. That turns on the order of the nodes, so some such models do convert.
"""

from __future__ import annotations

from collections.abc import Iterator

from assistant.graph.model import Graph, Node, Value, maker
from assistant.inspection.result import Request
from assistant.inspection.rule import Example, Hit
from assistant.inspection.rules._target_facts import support_of
from corpus.language import Phrase

CAUSE = "converter_bug"
EXAMPLE = Example(
    """
<ir_version: 8, opset_import: ["": 13]>
octaves (float[1,8,1,6] real, float[1,8,1,6] imaginary, float[1,6,8,2] rest) => (float[1,11,6,2] y)
    <int64[1] start = {5}, int64[1] end = {16}, int64[1] axis = {2}> {
    a = Transpose<perm = [2, 3, 1, 0]>(real)
    b = Transpose<perm = [2, 3, 1, 0]>(imaginary)
    stack = Concat<axis = 3>(a, b)
    all = Concat<axis = 2>(stack, rest)
    [crop] kept = Slice(all, start, end, axis)
    y = Transpose<perm = [0, 2, 1, 3]>(kept)
}""",
    target="rknn",
)

_SEEN_IN = "2.5.0"
_MESSAGE = Phrase(
    "Slice `{node}` reads joined stacks of transposed tensors. On some such graphs rknn-toolkit2 "
    "{version} crashes in its rule `remove_concat_slice`, or never finishes.",
    "Slice 节点 `{node}` 读取的是转置后堆叠再拼接的张量。对部分这样的图，rknn-toolkit2 {version} "
    "会在规则 `remove_concat_slice` 中崩溃，或一直不结束。",
)
_REMEDY = Phrase(
    "`graphmedic fix` and `graphmedic convert` join the parts first, and transpose once.",
    "`graphmedic fix` 和 `graphmedic convert` 会先拼接各部分，再只转置一次。",
)


def check(graph: Graph, request: Request) -> Iterator[Hit]:
    support = support_of(request)
    if not (support and support.table.converter == "rknn-toolkit2"):
        return
    for node in graph.nodes:
        join = maker(node.input(0), "Concat") if node.op == "Slice" else None
        if join and not node.constant and any(map(_is_a_transposed_stack, _inner_joins(join))):
            message = _MESSAGE.format(node=node.name, version=_SEEN_IN)
            yield Hit("warning" if support.exact else "note", message, _REMEDY, [node])


def _inner_joins(join: Node) -> list[Node]:
    return [inner for part in join.inputs if (inner := maker(part, "Concat"))]


def _is_a_transposed_stack(join: Node) -> bool:
    return len(join.inputs) > 1 and all(map(_is_transposed, join.inputs))


def _is_transposed(part: Value | None) -> bool:
    """Axes of 1 may have been added or dropped since."""
    value = part
    while step := maker(value, "Reshape", "Unsqueeze", "Squeeze"):
        value = step.input(0)
    return bool(maker(value, "Transpose")) and _long_axes(value) == _long_axes(part)


def _long_axes(value: Value | None) -> list[int]:
    sizes = (value.shape if value else None) or ()
    return [size for size in sizes if isinstance(size, int) and size != 1]
