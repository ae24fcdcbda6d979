"""Computes `queries @ keys` in two halves where the queries are constant, as in DETR's decoder.

RKNN crashes when it fuses such an attention, and undoes any Reshape or Transpose put in its way.
"""

from __future__ import annotations

import onnx_ir as ir

from assistant.graph.building import build_graph
from assistant.graph.model import Node
from assistant.inspection.surroundings import CONSTANT_QUERIES, product_of_constant_queries
from assistant.repair.engine.patching import Patch
from assistant.repair.engine.splicing import Names, label
from assistant.repair.rewrite import Work
from corpus.language import Phrase
from corpus.support import Use

ORDER = 49
_NAME = "constant-queries"
_HALVED = Phrase(
    "Multiplied an attention's constant queries in two halves, which the converter does not fuse.",
    "把注意力中的常量 query 分成两半分别相乘，避免转换工具对其融合。",
)
_FAILING = Use("Softmax", frozenset({CONSTANT_QUERIES, "rank=4"}))


def apply(work: Work) -> None:
    model, support = work.model, work.target.support
    if not (work.thorough and support and support.of(_FAILING).status == "unsupported"):
        return
    is_barred = (_NAME, "MatMul") in work.withdrawn or model.opset_imports.get("", 0) < 11
    if is_barred or all(node.op_type != "Softmax" for node in model.graph):
        return
    softmaxes = (node for node in build_graph(ir.to_proto(model)).nodes if node.op == "Softmax")
    products = filter(None, map(product_of_constant_queries, softmaxes))
    sizes = {product.name: _queries_and_keys(product) for product in products}
    names = Names(model)
    for node in [node for node in model.graph if max(sizes.get(label(node), (0, 0))) > 1]:
        # Halving the queries costs nothing at run time. A single one meets the keys in halves.
        side = 0 if sizes[label(node)][0] > 1 else 1
        patch, count, axis = Patch(model, node, names), sizes[label(node)][side], side - 2
        halves, operands = [], list(node.inputs)
        for start, end in ((0, count // 2), (count // 2, count)):
            operands[side] = patch.add("Slice", node.inputs[side], [start], [end], [axis])
            halves.append(patch.add("MatMul", *operands))
        patch.finish(patch.add("Concat", *halves, axis=axis), work.journal, _NAME, _HALVED)


def _queries_and_keys(product: Node) -> tuple[int, ...]:
    """How many. 0 unless it is an attention on four axes, whose keys are computed at run time."""
    shape = () if product.foldable else product.outputs[0].shape or ()
    ranks = [value.rank or 0 for value in product.inputs if value]
    if len(shape) != 4 or min(ranks) < 2:
        return 0, 0
    return tuple(size if isinstance(size, int) else 0 for size in shape[2:])
