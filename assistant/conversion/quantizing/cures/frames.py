"""Restates a large Conv or MatMul so that small layers around it take what 8 bits cannot hold.

    x -> gains -> the layer -> gains -> Add -> y
    x -> a few channels -> a small Conv ^

The gains are depthwise Convs, since toolkits would fold a Mul back into the weights. A MatMul is
written as a Conv too, which is how the accelerators run it.
"""

from __future__ import annotations

import math
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from assistant.conversion.quantizing import operators as ops
from assistant.conversion.quantizing.loading import keep, prune
from assistant.conversion.quantizing.network import Network
from assistant.graph.model import Node, Value
from assistant.graph.tensors import is_static


@dataclass(frozen=True)
class Linear:
    """A layer as one Conv, with the scalings and shifts that follow it folded in."""

    node: Node
    last: Node
    weights: np.ndarray
    bias: np.ndarray

    @property
    def source(self) -> Value:
        return ops.operands(self.node)[0]

    @property
    def result(self) -> Value:
        return self.last.outputs[0]

    @property
    def is_padded(self) -> bool:
        same = (
            self.node.attribute("auto_pad", "").startswith("SAME") and self.weights[0, 0].size > 1
        )
        return same or any(self.node.attribute("pads", ()))


@dataclass(frozen=True)
class Affine:
    """For each channel: the layer itself sees `(value - shift) / gain`."""

    gain: np.ndarray
    shift: np.ndarray


@dataclass(frozen=True)
class Frame:
    layer: Linear
    apart: list[int] = field(default_factory=list)
    """The input channels that the small Conv takes over."""
    before: Affine | None = None
    after: Affine | None = None

    def named(self, part: str) -> str:
        return f"{self.layer.node.name}/{part}"


def linear_at(network: Network, node: Node) -> Linear | None:
    """None where it is no dense layer with stored weights and fixed sizes."""
    stored = [network.parameters.get(value.name) for value in node.inputs[1:] if value]
    known = [one.astype(float) for one in stored if one is not None]
    usual = {"group": 1, "alpha": 1, "beta": 1, "transA": 0}
    if not ops.has_weights(node) or node.op == "ConvTranspose" or len(known) < len(stored):
        return None
    if any(node.attribute(name, value) != value for name, value in usual.items()):
        return None
    source, weights = ops.operands(node)[0], known[0]
    if not source.static or (source.rank or 0) < 2:
        return None
    if node.op != "Conv":
        # Its sizes are written into Reshapes, so they must be the model's and not a sample's.
        if weights.ndim != 2 or not is_static(source.exported_shape):
            return None
        weights = (weights if node.attribute("transB", 0) else weights.T)[..., None, None]
    if known[1:] and known[1].size not in (1, len(weights)):
        return None
    bias = np.zeros(len(weights)) + (known[1].ravel() if known[1:] else 0)
    layer = Linear(node, node, weights, bias)
    while (readers := layer.result.consumers) and readers[0] in network.folded:
        if not (longer := _with_step(network, layer, readers[0])):
            break
        layer = longer
    return layer


def _with_step(network: Network, layer: Linear, step: Node) -> Linear | None:
    arrays = [network.parameters[v.name] for v in step.inputs if v and v is not layer.result]
    trailing = (layer.result.rank or 0) - 2 if layer.node.op == "Conv" else 0
    first, count = arrays[0].ravel().astype(float), len(layer.bias)
    by_channel = first.size == 1 or arrays[0].shape[-1 - trailing :] == (count, *[1] * trailing)
    if step.op == "BatchNormalization":
        if layer.node.op != "Conv" and layer.result.rank != 2:
            return None
        gain = first / np.sqrt(arrays[3] + step.attribute("epsilon", 1e-5))
        shift = arrays[1] - arrays[2] * gain
    elif not by_channel or step.outputs[0].shape != layer.result.shape:
        return None
    elif step.op in ("Mul", "Div"):
        gain, shift = first if step.op == "Mul" else 1 / first, 0
    else:
        sign = -1 if step.op == "Sub" else 1
        gain, shift = (1, sign * first) if step.input(0) is layer.result else (sign, first)
    weights = (layer.weights.T * gain).T
    return Linear(layer.node, step, weights, layer.bias * gain + shift)


def framed(network: Network, frames: Collection[Frame]) -> onnx.ModelProto:
    model, by_last = network.with_parameters(), {one.layer.last.name: one for one in frames}
    nodes: list[onnx.NodeProto] = []
    for node in model.graph.node:
        frame = by_last.get(node.name)
        nodes += _Writer(model.graph, frame).written() if frame else [node]
    keep(model.graph.node, nodes)
    prune(model.graph)
    return model


class _Writer:
    """Each new node and its output are named after the layer, so that they lead back to it."""

    def __init__(self, graph: onnx.GraphProto, frame: Frame) -> None:
        self._graph, self._frame, self._layer = graph, frame, frame.layer
        self._nodes: list[onnx.NodeProto] = []

    def written(self) -> list[onnx.NodeProto]:
        layer, sizes = self._layer, np.array(self._layer.source.shape)
        if layer.node.op == "Conv":
            self._convolved(layer.source.name)
        else:
            order = [0, len(sizes) - 1, *range(1, len(sizes) - 1)]
            turned = self._turned("turned", layer.source.name, order)
            view = np.array([sizes[0], sizes[-1], 1, math.prod(sizes[1:-1])])
            made = self._convolved(self._add("Reshape", "view", turned, view))
            back = self._add("Reshape", "back", made, np.array(layer.result.shape)[order])
            self._turned("restored", back, np.argsort(order).tolist())
        self._nodes[-1].output[0] = layer.result.name
        return self._nodes

    def _convolved(self, source: str) -> str:
        frame, layer = self._frame, self._layer
        weights, bias, flow = layer.weights.copy(), layer.bias, source
        weights[:, frame.apart] = 0
        if before := frame.before:
            kept = np.moveaxis(weights, 1, 0).reshape(weights.shape[1], -1).any(1) / before.gain
            flow = self._gains("before", flow, kept, -before.shift * kept)
            bias = bias + np.einsum("oc...,c->o...", weights, before.shift).reshape(
                len(bias), -1
            ).sum(1)
            weights = np.einsum("oc...,c->oc...", weights, before.gain)
        if after := frame.after:
            weights, bias = (weights.T / after.gain).T, (bias - after.shift) / after.gain
        flow = self._conv("main", flow, weights, bias)
        if after:
            flow = self._gains("after", flow, after.gain, after.shift)
        if frame.apart:
            chosen = np.eye(weights.shape[1])[frame.apart]
            picked = self._add("Conv", "picked", source, self._pointwise(chosen))
            side = self._conv("side", picked, layer.weights[:, frame.apart])
            flow = self._add("Add", "sum", flow, side)
        return flow

    def _conv(self, part: str, source: str, *arrays: np.ndarray) -> str:
        name = self._add("Conv", part, source, *arrays)
        if self._layer.node.op == "Conv":
            self._nodes[-1].attribute.extend(self._layer.node.proto.attribute)
        return name

    def _gains(self, part: str, source: str, gain: np.ndarray, shift: np.ndarray) -> str:
        kernel = self._pointwise(gain[:, None])
        return self._add("Conv", part, source, kernel, shift, group=len(gain))

    def _pointwise(self, matrix: np.ndarray) -> np.ndarray:
        return matrix.reshape(*matrix.shape, *[1] * (self._layer.weights.ndim - 2))

    def _turned(self, part: str, source: str, order: list[int]) -> str:
        return self._add("Transpose", part, source, perm=order) if len(order) > 2 else source

    def _add(self, operator: str, part: str, *inputs: str | np.ndarray, **attributes: Any) -> str:
        name, names = self._frame.named(part), []
        for position, one in enumerate(inputs):
            names.append(one if isinstance(one, str) else f"{name}/{position}")
            if not isinstance(one, str):
                array = one.astype("f") if one.dtype.kind == "f" else one
                self._graph.initializer.append(numpy_helper.from_array(array, names[-1]))
        self._nodes.append(helper.make_node(operator, names, [name], name, **attributes))
        return name
