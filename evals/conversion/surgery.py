"""Finds the places in a network where a fault can be planted, and edits it there."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np
import onnx
from onnx import NodeProto, helper, numpy_helper

from evals.conversion.judging import outputs_of
from evals.conversion.sources import Feed

_Place = TypeVar("_Place")


@dataclass(frozen=True)
class Link:
    """A layer, the nodes that treat its channels one by one, and the layers that read them."""

    makers: list[NodeProto]
    readers: list[NodeProto]

    @property
    def names(self) -> list[str]:
        return [node.name for node in (*self.makers, *self.readers)]


@dataclass(frozen=True)
class Network:
    model: onnx.ModelProto
    feeds: Sequence[Feed]
    depth: float
    """Which of the possible places is taken, from 0 for the first to 1 for the last."""

    def pick(self, places: Iterable[_Place]) -> _Place:
        found = list(places)
        return found[round(self.depth * (len(found) - 1))]

    def nodes(self, *operators: str) -> list[NodeProto]:
        return [node for node in self.model.graph.node if node.op_type in operators]

    def maker(self, tensor: str) -> NodeProto:
        return next(node for node in self.model.graph.node if tensor in node.output)

    def constants(self) -> dict[str, onnx.TensorProto]:
        stated = {node.output[0]: node.attribute[0].t for node in self.nodes("Constant")}
        return stated | {tensor.name: tensor for tensor in self.model.graph.initializer}

    def constant(self, name: str) -> np.ndarray:
        return numpy_helper.to_array(self.constants()[name])

    def seen(self, tensor: str) -> np.ndarray:
        """The values that really pass there, over all the samples."""
        probe = onnx.ModelProto.FromString(self.model.SerializeToString())
        probe.graph.output.append(onnx.ValueInfoProto(name=tensor))
        found = outputs_of(probe.SerializeToString(), self.feeds)
        return np.concatenate([outputs[tensor] for outputs in found])

    def spread(self, tensor: str) -> float:
        return float(self.seen(tensor).std())

    def convolutions(self) -> list[NodeProto]:
        """Those that mix all their channels, but for the one that reads the input."""
        return [conv for conv in self.nodes("Conv")[1:] if not grouped(conv)]

    def link(self, first: Iterable[NodeProto], through: Collection[str], dense: bool) -> Link:
        """With `dense`, no reader is a depthwise convolution."""
        constants, outputs = self.constants(), {value.name for value in self.model.graph.output}
        links = []
        for start in first:
            link, made = Link([start], []), {start.output[0]}
            for node in self.model.graph.node:
                if made.isdisjoint(node.input):
                    continue
                if node.op_type in through and all(n in made or n in constants for n in node.input):
                    link.makers.append(node)
                    made.add(node.output[0])
                else:
                    link.readers.append(node)
            if made.isdisjoint(outputs) and all(
                node.op_type in ("Conv", "MatMul")
                and node.input[1] in constants
                and not (dense and grouped(node))
                for node in link.readers
            ):
                links.append(link)
        return self.pick(links)

    def change(self, node: NodeProto, index: int, how: Callable[[np.ndarray], np.ndarray]) -> None:
        node.input[index] = self._store(how(self.constant(node.input[index])))

    def add(self, before: NodeProto, operator: str, *inputs: Any, **attributes: Any) -> str:
        """The node and its output get a name such as any exporter might give."""
        nodes = self.model.graph.node
        name = f"{operator}_{1000 + len(nodes)}"
        names = [one if isinstance(one, str) else self._store(one) for one in inputs]
        position = next(n for n, node in enumerate(nodes) if node.output == before.output)
        nodes.insert(position, helper.make_node(operator, names, [name], name, **attributes))
        return name

    def _store(self, value: np.ndarray | float) -> str:
        array = np.asarray(value)
        array = array.astype(np.float32) if array.dtype.kind == "f" else array
        name = f"val_{7000 + len(self.model.graph.initializer)}"
        self.model.graph.initializer.append(numpy_helper.from_array(array, name))
        return name

    def tidy(self) -> None:
        """Leaves no trace of the edits: no unused weights, and no shapes from before them."""
        graph = self.model.graph
        used = {name for node in graph.node for name in node.input}
        for tensor in [one for one in graph.initializer if one.name not in used]:
            graph.initializer.remove(tensor)
        for node in [one for one in self.nodes("Constant") if one.output[0] not in used]:
            graph.node.remove(node)
        graph.ClearField("value_info")
        graph.value_info.extend(onnx.shape_inference.infer_shapes(self.model).graph.value_info)


def settings(node: NodeProto) -> dict[str, Any]:
    return {one.name: helper.get_attribute_value(one) for one in node.attribute}


def grouped(node: NodeProto) -> bool:
    return bool(settings(node).get("group", 1) > 1)


def input_axis(layer: NodeProto) -> int:
    """The axis of a layer's weights that runs along the channels that it reads."""
    return 1 if layer.op_type == "Conv" and not grouped(layer) else 0


def along(factors: np.ndarray, axis: int) -> Callable[[np.ndarray], np.ndarray]:
    return lambda values: values * factors.reshape(-1, *[1] * (values.ndim - axis - 1))
