"""Joins parts first and transposes them once, where a Slice reads a Concat of Concats.

RKNN moves such Transposes itself, and on the way it may crash or never finish.
"""

from __future__ import annotations

import onnx_ir as ir
from onnx_ir.passes.common import RemoveUnusedNodesPass

from assistant.repair.engine.patching import Patch, dims_of, maker
from assistant.repair.engine.splicing import Names
from assistant.repair.rewrite import Work
from corpus.language import Phrase

ORDER = 51
CURES = [{"rule": "target-transposed-stacks"}]
_NAME = "joined-before-transposing"
_JOINED = Phrase(
    "Joined the parts of a Concat first, so that one Transpose replaces one for each part.",
    "先拼接 Concat 的各部分再转置，用一个 Transpose 代替每部分各一个。",
)


def apply(work: Work) -> None:
    trees = (_joins_behind(node.inputs[0]) for node in work.to_tune(_NAME, "Slice"))
    nested = {join for tree in trees if len(tree) > 1 for join in tree}
    if not nested:
        return
    names = Names(work.model)
    for join in [node for node in work.to_tune(_NAME, "Concat") if node in nested]:
        parts = [found for part in join.inputs if (found := _transposed(part))]
        if len(parts) < len(join.inputs) or len({order for _, order in parts}) != 1:
            continue
        patch, order = Patch(work.model, join, names), parts[0][1]
        axis = order[join.attributes["axis"].as_int()]
        joined = patch.add("Concat", *(source for source, _ in parts), axis=axis)
        if dims := dims_of(join.outputs[0]):
            joined.type = join.outputs[0].type
            joined.shape = ir.Shape(dims[order.index(place)] for place in range(len(dims)))
        patch.finish(patch.add("Transpose", joined, perm=list(order)), work.journal, _NAME, _JOINED)
    RemoveUnusedNodesPass()(work.model)


def _joins_behind(value: ir.Value | None) -> set[ir.Node]:
    found, waiting = set(), [value]
    while waiting:
        if (join := maker(waiting.pop(), "Concat")) and join not in found:
            found.add(join)
            waiting += join.inputs
    return found


def _transposed(part: ir.Value | None) -> tuple[ir.Value, tuple[int, ...]] | None:
    """The source and order of one Transpose that gives `part`. Axes of 1 may have moved since."""
    dims, value = dims_of(part), part
    while step := maker(value, "Reshape", "Unsqueeze", "Squeeze"):
        value = step.inputs[0]
    if not ((turn := maker(value, "Transpose")) and (source := turn.inputs[0])):
        return None
    before, order = dims_of(source), turn.attributes.get_ints("perm") or ()
    if not dims or not len(dims) == len(before) == len(order):
        return None
    long = [axis for axis in order if before[axis] != 1]
    if [before[axis] for axis in long] != [size for size in dims if size != 1]:
        return None
    units = [axis for axis in range(len(before)) if before[axis] == 1]
    return source, tuple((units if size == 1 else long).pop(0) for size in dims)
