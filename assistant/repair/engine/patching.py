"""Replaces one node by a few others, for a rewrite of a pattern that spans several."""

from __future__ import annotations

from typing import Any

import numpy as np
import onnx_ir as ir

from assistant.graph.storage import allow_new_weights
from assistant.repair.engine.splicing import Names, label
from assistant.repair.report import Journal
from corpus.language import Phrase

Numbers = list[int] | np.ndarray


class Patch:
    def __init__(self, model: ir.Model, node: ir.Node, names: Names) -> None:
        self._node, self._graph, self._names = node, model.graph, names
        allow_new_weights(model)

    def add(self, op: str, *inputs: ir.Value | Numbers | None, **attributes: Any) -> ir.Value:
        name = self._names.fresh(f"{label(self._node)}/{op}")
        values = [
            self._stored(name, one) if isinstance(one, list | np.ndarray) else one for one in inputs
        ]
        made = ir.node(op, values, attributes, name=name, metadata_props=self._node.metadata_props)
        made.outputs[0].name = self._names.fresh(f"{name}/output")
        self._graph.insert_before(self._node, made)
        return made.outputs[0]

    def finish(self, result: ir.Value, journal: Journal, rewrite: str, said: Phrase) -> None:
        """The proof compares `result`, and withdraws the rewrite if it differs."""
        node, old = self._node, self._node.outputs[0]
        journal.note(rewrite, said, label(node))
        journal.changed[str(old.name)] = [(rewrite, node.op_type)]
        result.name, result.type, result.shape = old.name, old.type, old.shape
        old.replace_all_uses_with(result, replace_graph_outputs=True)
        self._graph.remove(node, safe=True)

    def _stored(self, name: str, numbers: Numbers) -> ir.Value:
        tensor = ir.tensor(np.array(numbers, np.int64) if isinstance(numbers, list) else numbers)
        value = ir.val(self._names.fresh(f"{name}/constant"), const_value=tensor)
        self._graph.register_initializer(value)
        return value


def dims_of(value: ir.Value | None) -> list[int]:
    """Empty unless its shape is fixed."""
    shape = value.shape if value else None
    return list(shape.numpy()) if shape is not None and shape.is_static() else []


def maker(value: ir.Value | None, *operators: str) -> ir.Node | None:
    node = value.producer() if value else None
    return node if node and not node.domain and node.op_type in operators else None
