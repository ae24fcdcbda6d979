"""Puts a lone node into a model whose inputs and outputs are floats, as real ones mostly are."""

from __future__ import annotations

import numpy as np
import onnx
from onnx import TensorProto, helper

from evals.preflight.probes.building import Probe

_VANISHING = {"Dropout", "Identity", "Cast", "CastLike"}
_WHOLE = {TensorProto.INT64, TensorProto.INT32, TensorProto.BOOL}


def may_fail_for_being_alone(probe: Probe) -> bool:
    return bool(_WHOLE & _edges(probe)) or probe.model.graph.node[0].op_type in _VANISHING


def has_only_floats(probe: Probe) -> bool:
    return _edges(probe) == {TensorProto.FLOAT}


def _edges(probe: Probe) -> set[int]:
    graph = probe.model.graph
    return {value.type.tensor_type.elem_type for value in (*graph.input, *graph.output)}


def embedded(probe: Probe, followed_by: str = "Neg") -> Probe:
    graph = probe.model.graph
    model = onnx.ModelProto()
    model.CopyFrom(probe.model)
    before, after, feed = [], [], dict(probe.feed)
    for value in model.graph.input:
        if (kind := value.type.tensor_type.elem_type) in _WHOLE:
            before.append(helper.make_node("Cast", [f"{value.name}_"], [value.name], to=kind))
            feed[f"{value.name}_"] = feed.pop(value.name).astype(np.float32)
            _make_float(value)
    for value in model.graph.output:
        after.append(
            helper.make_node("Cast", [value.name], [f"{value.name}__"], to=TensorProto.FLOAT)
        )
        after.append(helper.make_node(followed_by, [f"{value.name}__"], [f"{value.name}_"]))
        _make_float(value)
    del model.graph.node[:]
    model.graph.node.extend([*before, *graph.node, *after])
    return Probe(f"{probe.name} embedded", model, feed)


def _make_float(value: onnx.ValueInfoProto) -> None:
    value.name += "_"
    value.type.tensor_type.elem_type = TensorProto.FLOAT
