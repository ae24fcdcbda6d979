"""`exp(x) / sum(exp(x))`, as JAX and hand-written layers export it, becomes a Softmax.

RKNN has a Softmax on the NPU, and no Exp.
"""

from __future__ import annotations

import numpy as np
import onnx_ir as ir
from onnx_ir.passes.common import RemoveUnusedNodesPass

from assistant.repair.engine.folding import RESHAPES
from assistant.repair.engine.patching import Patch, dims_of, maker
from assistant.repair.engine.splicing import Names
from assistant.repair.rewrite import Work
from corpus.language import Phrase

ORDER = 52
_NAME = "whole-softmax"
_JOINED = Phrase(
    "Joined the steps of a softmax into one Softmax.", "把分步计算的 softmax 合并为一个 Softmax。"
)


def apply(work: Work) -> None:
    found = [(node, _axis(node)) for node in work.to_tune(_NAME, "Div")]
    names = Names(work.model)
    for node, axis in found:
        if axis is None or not (exp := maker(node.inputs[0], "Exp")):
            continue
        # Before opset 13, a Softmax also takes in every later axis.
        if axis == -1 or work.model.opset_imports[""] >= 13:
            patch = Patch(work.model, node, names)
            result = patch.add("Softmax", _unshifted(exp.inputs[0], axis), axis=axis)
            patch.finish(result, work.journal, _NAME, _JOINED)
            RemoveUnusedNodesPass()(work.model)


def _axis(division: ir.Node) -> int | None:
    """Counted from the end. None unless the divisor is the dividend's sum along one axis."""
    dividend, divisor = division.inputs[0], _unexpanded(division.inputs[1])
    dims, total = dims_of(dividend), divisor
    while view := maker(total, *RESHAPES):
        total = view.inputs[0]
    if not (dims and (summing := maker(total, "ReduceSum")) and summing.inputs[0] is dividend):
        return None
    axes = list(summing.attributes.get_ints("axes") or ())
    if given := next(filter(None, summing.inputs[1:]), None):
        stored = ir.convenience.get_const_tensor(given)
        axes = [] if stored is None else np.ravel(stored.numpy()).tolist()
    if len(axes) != 1 or dims_of(division.outputs[0]) != dims:
        return None
    axis = int(axes[0]) % len(dims) - len(dims)
    kept, found = list(dims), dims_of(divisor)
    kept[axis] = 1
    return axis if [1] * (len(dims) - len(found)) + found == kept else None


def _unshifted(x: ir.Value | None, axis: int) -> ir.Value | None:
    """Softmax subtracts the largest value itself, and any such shift leaves it the same."""
    if (shift := maker(x, "Sub")) and dims_of(shift.inputs[0]) == dims_of(x):
        amount = dims_of(_unexpanded(shift.inputs[1]))
        if len(amount) >= -axis and amount[axis] == 1:
            return shift.inputs[0]
    return x


def _unexpanded(value: ir.Value | None) -> ir.Value | None:
    expand = maker(value, "Expand")
    return expand.inputs[0] if expand else value
