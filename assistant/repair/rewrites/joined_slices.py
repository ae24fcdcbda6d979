"""A Slice of a Slice as one. RKNN keeps YOLO's Focus layer on the NPU only in that form."""

from __future__ import annotations

import numpy as np
import onnx_ir as ir
from onnx_ir.passes.common import RemoveUnusedNodesPass

from assistant.graph.storage import allow_new_weights
from assistant.repair.engine.splicing import Names, label
from assistant.repair.rewrite import Work
from corpus.language import Phrase

ORDER = 48
_NAME = "joined-slices"
_JOINED = Phrase("Joined a Slice with the one before it.", "把 Slice 与前一个 Slice 合并。")
_ROLES = ("starts", "ends", "axes", "steps")


def apply(work: Work) -> None:
    slices = [node for node in work.to_tune(_NAME, "Slice") if _has_steps(node)]
    if not slices:
        return
    graph, names = work.model.graph, Names(work.model)
    for node in slices:
        later = _cuts(node)
        before = node.inputs[0].producer() if later and node.inputs[0] else None
        if not (before and (earlier := _cuts(before)) and earlier.keys().isdisjoint(later)):
            continue
        cuts = [cut for _, cut in sorted((earlier | later).items())]
        node.replace_input_with(0, before.inputs[0])
        for position, (role, column) in enumerate(zip(_ROLES, np.transpose(cuts), strict=True), 1):
            value = ir.val(names.fresh(f"{label(node)}/{role}"), const_value=ir.tensor(column))
            graph.register_initializer(value)
            node.replace_input_with(position, value)
        allow_new_weights(work.model)
        work.journal.note(_NAME, _JOINED, label(node))
    RemoveUnusedNodesPass()(work.model)


def _has_steps(node: ir.Node) -> bool:
    return any(step > 1 for *_, step in _cuts(node).values())


def _cuts(node: ir.Node) -> dict[int, tuple[int, ...]]:
    """By axis. Empty unless this is a Slice with steps, whose settings are all constant."""
    if (node.domain, node.op_type, len(node.inputs)) != ("", "Slice", 1 + len(_ROLES)):
        return {}
    tensors = [ir.convenience.get_const_tensor(value) for value in node.inputs[1:] if value]
    columns = [tensor.numpy().tolist() for tensor in tensors if tensor is not None]
    if len(columns) < len(_ROLES) or min(columns[2], default=-1) < 0:
        return {}
    return {cut[2]: cut for cut in zip(*columns, strict=True)}
