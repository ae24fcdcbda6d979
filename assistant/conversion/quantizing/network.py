"""A model as a quantiser sees it: the places where it rounds, and what each layer costs."""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace

import numpy as np
import onnx
from onnx import numpy_helper

from assistant.conversion.quantizing import operators as ops
from assistant.graph.building import build_graph
from assistant.graph.model import Node, Value
from assistant.numerics.samples import Feed
from assistant.toolchains.schemes import Scheme

_TAKE_PARAMETERS = ops.PRODUCTS | ops.ARITHMETIC | ops.NORMS | {"PRelu", "Gather", "Where"}
_MOST_JOINED_ROWS = 1024
_MUCH_SMALLER = 4
# YOLO decodes its boxes with a Conv of 16 weights, which the host can do as well.
_FEW_WEIGHTS = 32


@dataclass(frozen=True, eq=False)
class Site:
    """One tensor that is rounded: an activation, or a layer's weights."""

    value: Value
    node: Node
    """The node that makes it; for weights and the model's inputs, the one that reads it."""
    needs: frozenset[Node]
    """It is spared once all of these run at the higher precision."""

    @property
    def name(self) -> str:
        return self.value.name

    @property
    def is_weight(self) -> bool:
        return self.value.stored


@dataclass(frozen=True)
class Branch:
    """Where the large layers read a tensor that others read too, such as a residual Add.

    Once its maker and those others run at the higher precision, it is rounded on this branch alone.
    """

    site: Site
    entries: frozenset[Node]
    others: frozenset[Node]


class Network:
    def __init__(self, model: onnx.ModelProto, scheme: Scheme, sample: Feed) -> None:
        self.model, self.scheme = model, scheme
        self.graph = build_graph(model, input_shapes={n: a.shape for n, a in sample.items()})
        self.nodes = [node for node in self.graph.nodes if not node.parent and not node.foldable]
        stored = {tensor.name: tensor for tensor in model.graph.initializer}
        self.parameters: dict[str, np.ndarray] = {
            value.name: numpy_helper.to_array(stored[value.name])
            for node in self.nodes
            if node.op in _TAKE_PARAMETERS
            for value in node.inputs
            if value and value.name in stored and value.dtype == "float32"
        }
        """The weights, gains and biases. They stand in for the model's own, which stay as read."""
        self.folded = ops.folded_into_weights(self.nodes, self.graph.outputs)
        self._inner = ops.inside_layers(self.nodes, self.folded, scheme) - set(self.graph.outputs)
        self.layer_of = self._layers()
        self.activations = [v for v in self._values() if ops.is_activation(v)]
        self.axis_of = _channel_axes(self.activations)
        self._work = {node: _multiply_adds(node) for node in self.nodes}
        self.sites = list(self._sites())
        self.branches = {site: branch for site in self.sites if (branch := self._branch(site))}
        self._all_work = sum(self._work.values()) or 1

    def sites_rounded(self, kept_high: Collection[Node] = ()) -> list[Site]:
        high = set(kept_high)
        left = (site for site in self.sites if not (site.needs and site.needs <= high))
        return [
            branch.site if (branch := self.branches.get(site)) and branch.others <= high else site
            for site in left
        ]

    def share_of_work(self, nodes: Iterable[Node]) -> float:
        """Of the model's multiply-adds."""
        return sum(self._work[node] for node in nodes) / self._all_work

    def readers(self, value: Value) -> list[Node]:
        """The nodes that use it, and those that only move it on the way there."""
        found: dict[Node, None] = {}
        pending = [value]
        while pending:
            for node in pending.pop().consumers:
                if node in self.layer_of and node not in found:
                    found[node] = None
                    pending += node.outputs if ops.is_move(node) else ()
        return list(found)

    def ends_the_model(self) -> set[Value]:
        """The activations that no layer with many weights follows."""
        ending: set[Value] = set()
        for value in reversed(self.activations):
            later = (made for node in value.consumers for made in node.outputs)
            if not any(map(self.is_heavy, value.consumers)) and all(
                made in ending for made in later if ops.is_activation(made)
            ):
                ending.add(value)
        return ending

    def is_heavy(self, node: Node) -> bool:
        """It is work for the accelerator."""
        if node.bodies or node.parent or node.op in ("LSTM", "GRU", "RNN"):
            return True
        weights = node.input(1) if node.op in ops.PRODUCTS else None
        stored = self.parameters.get(weights.name) if weights else None
        return weights is not None and (stored is None or stored.size > _FEW_WEIGHTS)

    def with_parameters(self) -> onnx.ModelProto:
        """A copy of the model that holds the parameters as they are now."""
        model = onnx.ModelProto()
        model.CopyFrom(self.model)
        for tensor in model.graph.initializer:
            if tensor.name in self.parameters:
                tensor.CopyFrom(numpy_helper.from_array(self.parameters[tensor.name], tensor.name))
        return model

    def _values(self) -> list[Value]:
        return [*self.graph.inputs, *(value for node in self.nodes for value in node.outputs)]

    def _layers(self) -> dict[Node, frozenset[Node]]:
        layers = {node: frozenset([node]) for node in self.nodes}
        for value in self._inner:
            members = [node for node in (value.producer, *value.consumers) if node in layers]
            joined = frozenset().union(*(layers[node] for node in members if node))
            layers.update(dict.fromkeys(joined, joined))
        return layers

    def _quantizes(self, node: Node) -> bool:
        listed = self.scheme.operators
        return listed is None or any(
            member.op in listed and (ops.has_weights(member) or not self.scheme.needs_weights)
            for member in self.layer_of[node]
        )

    def _sites(self) -> Iterator[Site]:
        """In the order in which the model runs."""
        yield from filter(None, map(self._activation_site, self.graph.inputs))
        for node in self.nodes:
            if self._quantizes(node) and (weights := self._rounded_parameter(node)):
                spared = self.layer_of[node] if self.scheme.higher_weights else frozenset()
                yield Site(weights, node, spared)
            if not ops.is_move(node):
                yield from filter(None, map(self._activation_site, node.outputs))

    def _activation_site(self, value: Value) -> Site | None:
        if not ops.is_activation(value) or value in self._inner:
            return None
        makers = [value.producer] if value.producer and self.scheme.rounds_results else []
        rounding = [node for node in (*makers, *self.readers(value)) if self._quantizes(node)]
        if not rounding:
            return None
        needs = frozenset().union(*(self.layer_of[node] for node in rounding))
        return Site(value, value.producer or rounding[0], needs)

    def _branch(self, site: Site) -> Branch | None:
        is_inner = site.value.producer and site.value not in self.graph.outputs
        if not (self.scheme.rounds_for_each_reader and is_inner):
            return None
        ways = {
            node: [node, *(r for v in node.outputs if ops.is_move(node) for r in self.readers(v))]
            for node in site.value.consumers
            if node in self.layer_of
        }
        most = max((self._work[node] for way in ways.values() for node in way), default=0)
        large = {
            entry: frozenset().union(*(self.layer_of[node] for node in way))
            for entry, way in ways.items()
            if all(ops.is_move(n) or self._work[n] * _MUCH_SMALLER > most > 0 for n in way)
        }
        if not large or len(large) == len(ways):
            return None
        return Branch(replace(site), frozenset(large), site.needs.difference(*large.values()))

    def _rounded_parameter(self, node: Node) -> Value | None:
        """Biases are left out: they get 32 bits. One number alone is rounded without loss."""
        found = [v for v in node.inputs[:2] if v and v.name in self.parameters]
        if not found or node in self.folded:
            return None
        return found[0] if self.parameters[found[0].name].size > 1 else None


def output_axis_of_weights(node: Node) -> int:
    """The axis of a Conv's or MatMul's weights that counts its output channels."""
    if node.op == "Gemm":
        return 0 if node.attribute("transB", 0) else 1
    return {"Conv": 0, "ConvTranspose": 1}.get(node.op, -1)


def _multiply_adds(node: Node) -> int:
    if node.op not in ops.PRODUCTS:
        return 0
    first, second, result = (_sizes(value) for value in (*node.inputs[:2], node.outputs[0]))
    if node.op in ("MatMul", "Gemm"):
        return math.prod(result) * first[-1]
    return math.prod(result if node.op == "Conv" else first) * math.prod(second[1:])


def _sizes(value: Value | None) -> list[int]:
    return [dim if isinstance(dim, int) else 1 for dim in (value and value.shape) or (1,)]


def _channel_axes(activations: list[Value]) -> dict[Value, int]:
    """The axis along which each tensor's channels lie: by its maker, or else by its readers."""
    axes: dict[Value, int] = {}
    for value in activations:
        if value.producer and value.rank and (axis := _axis_made(value, axes)) is not None:
            axes[value] = axis % value.rank
    for value in reversed(activations):
        if value.rank and value not in axes:
            told = (
                _axis_of_operator(node, axes.get(node.outputs[0]), value)
                for node in value.consumers
            )
            default = -1 if value.rank < 4 else 1
            axes[value] = next((axis for axis in told if axis is not None), default) % value.rank
    return axes


def _axis_made(value: Value, axes: dict[Value, int]) -> int | None:
    node = value.producer
    assert node
    known = next((v for v in ops.operands(node) if v in axes and v.rank == value.rank), None)
    if node.op == "Concat" and not any(reader.op in ops.PRODUCTS for reader in value.consumers):
        joined = int(node.attribute("axis"))
        if _sizes(value)[joined] <= _MOST_JOINED_ROWS and not known:
            return joined
    if node.op == "Transpose" and known:
        order = list(node.attribute("perm") or reversed(range(value.rank or 0)))
        return order.index(axes[known])
    return _axis_of_operator(node, axes[known] if known else None, value)


def _axis_of_operator(node: Node, inherited: int | None, value: Value) -> int | None:
    if node.op in ("Conv", "ConvTranspose", "BatchNormalization", "InstanceNormalization"):
        return 1
    if node.op in ("MatMul", "Gemm", "LayerNormalization"):
        return -1
    rearranges = node.op in ops.RESHAPES or node.op == "Transpose"
    return None if rearranges or node.outputs[0].rank != value.rank else inherited
