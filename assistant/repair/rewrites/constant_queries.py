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
    counts = {product.name: _queries_in(product) for product in products}
    names = Names(model)
    for node in [node for node in model.graph if counts.get(label(node), 0) > 1]:
        patch, count, (queries, keys) = Patch(model, node, names), counts[label(node)], node.inputs
        halves = [
            patch.add("MatMul", patch.add("Slice", queries, [start], [end], [2]), keys)
            for start, end in ((0, count // 2), (count // 2, count))
        ]
        patch.finish(patch.add("Concat", *halves, axis=-2), work.journal, _NAME, _HALVED)


def _queries_in(product: Node) -> int:
    """0 unless it is an attention on four axes, with keys that are computed at run time."""
    shape = product.inputs[0].shape if product.inputs[0] and not product.foldable else None
    return shape[2] if shape and len(shape) == 4 and isinstance(shape[2], int) else 0
