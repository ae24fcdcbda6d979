"""Which channels can be rescaled without changing the model, and through which weights.

Dividing a Conv's output channel by a factor changes nothing if every reader multiplies it back.
The factor passes through Relu, pooling, Add and Concat, so the channels that those tie together
form a group with one factor. A group that meets any other operator is fixed.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from assistant.conversion.quantizing import operators as ops
from assistant.conversion.quantizing.network import Network, output_axis_of_weights
from assistant.graph.model import Node, Value

_PASS_A_FACTOR = {"Relu", "LeakyRelu", "PRelu", "Identity", "Dropout", "Resize", "Slice", "Split"}
_PASS_A_FACTOR |= {"MaxPool", "AveragePool", "GlobalMaxPool", "GlobalAveragePool", "Pad", "Concat"}
_PASS_A_FACTOR |= {"ReduceMean", "ReduceMax", "Add", "Sub", "Transpose", *ops.RESHAPES}
_PASS_A_FACTOR |= {"Abs", "Neg", "ReduceSum"}
_GATES = {"Sigmoid", "HardSigmoid", "Clip"}


@dataclass(frozen=True)
class Lever:
    """When a tensor's channels are divided by factors, a parameter is multiplied by their power."""

    parameter: str
    power: int
    channels: np.ndarray
    """The channel of each of the parameter's elements, in a shape that broadcasts against it."""
    reads: bool = False


class Channels:
    def __init__(self, network: Network) -> None:
        self._network = network
        self._ids: dict[Value, np.ndarray] = {}
        count = 1  # Channel 0 stands for all that is fixed.
        for value, axis in network.axis_of.items():
            if value.static and value.shape:
                self._ids[value] = np.arange(count, count := count + int(value.shape[axis] or 0))
        self.levers: list[Lever] = []
        ties = [self._fixed(value) for value in (*network.graph.inputs, *network.graph.outputs)]
        for node in network.graph.nodes:
            ties += () if node.foldable else self._ties(node)
        first, second = np.hstack(ties)
        links = coo_array((np.ones(len(first), bool), (first, second)), shape=(count, count))
        self.count, self._groups = connected_components(links, directed=False)
        self.fixed = int(self._groups[0])

    def groups_of(self, value: Value) -> np.ndarray:
        """The group of each of its channels."""
        return self._groups[self._ids.get(value, np.zeros(1, int))]

    def groups_at(self, lever: Lever) -> np.ndarray:
        return self._groups[lever.channels]

    def _fixed(self, value: Value) -> np.ndarray:
        ids = self._ids.get(value, np.zeros(0, int))
        return np.stack([ids, np.zeros_like(ids)])

    def _ties(self, node: Node) -> list[np.ndarray]:
        """Pairs of channels that must have the same factor."""
        values = [*ops.operands(node), *node.outputs]
        if not node.parent and ops.operands(node) and all(value in self._ids for value in values):
            try:
                return list(self._absorbed(node) or self._passed(node))
            except ValueError:  # The shapes do not fit the axes that were taken for channels.
                pass
        return [self._fixed(value) for value in values]

    def _spread(self, value: Value) -> np.ndarray:
        """Its channels, in a shape that broadcasts against it."""
        axis, rank = self._network.axis_of[value], value.rank or 0
        return self._ids[value].reshape([-1 if one == axis else 1 for one in range(rank)])

    def _absorbed(self, node: Node) -> list[np.ndarray]:
        """Notes the levers of a node whose own parameters can take up factors."""
        network, source, result = self._network, ops.operands(node)[0], node.outputs[0]
        names = [v.name for v in node.inputs if v and v.name in network.parameters]
        if len(ops.operands(node)) > 1 or len(names) + 1 != sum(map(bool, node.inputs)):
            return []
        read, made, nothing = self._ids[source], self._ids[result], np.zeros((2, 0), int)
        if ops.has_weights(node):
            weights = network.parameters[names[0]]
            shape = [1] * weights.ndim
            shape[output_axis_of_weights(node)] = weights.shape[output_axis_of_weights(node)]
            rows, columns = made.reshape(shape), _columns(node, read, weights.shape)
            self.levers += [Lever(names[0], -1, rows), Lever(names[0], 1, columns, reads=True)]
            self.levers += (Lever(bias, -1, made) for bias in names[1:])
            return [nothing]
        if node.op in ops.NORMS:
            self.levers += (Lever(name, -1, made) for name in names[:2])
            if node.op != "BatchNormalization":
                return [self._fixed(source)]
            self.levers += [Lever(names[0], 1, read, reads=True), Lever(names[2], -1, read)]
            return [nothing]
        layer = {member.op for member in network.layer_of[node]}
        # A constant of Gelu or HardSwish must stay as it is for the toolkit to know the function.
        is_free = len(layer) == 1 or node in network.folded or "Sqrt" in layer
        if is_free and (node.op == "Mul" or (node.op == "Div" and source is node.input(0))):
            power = 1 if node.op == "Mul" else -1
            self.levers.append(Lever(names[0], -power, self._spread(result)))
            self.levers.append(Lever(names[0], power, self._spread(source), reads=True))
            return [nothing]
        return []

    def _passed(self, node: Node) -> Iterator[np.ndarray]:
        sources, axis_of = ops.operands(node), self._network.axis_of
        constants = [v for v in node.inputs if v and v.dtype == "float32" and v not in sources]
        gates = [v for v in sources if v.producer and v.producer.op in _GATES]
        if node.op == "Mul" and len(sources) == 2 and len(gates) == 1:
            sources.remove(gates[0])
        elif node.op not in _PASS_A_FACTOR or (constants and node.op in ("Concat", "Pad")):
            raise ValueError
        result = node.outputs[0]
        if node.op in ops.RESHAPES or node.op == "Transpose":
            moved = np.broadcast_to(self._spread(sources[0]), sources[0].shape)  # type: ignore[arg-type]
            moved = moved.transpose(node.attribute("perm")) if node.op == "Transpose" else moved
            pairs = np.broadcast_arrays(moved.reshape(result.shape), self._spread(result))
            width = int(pairs[1].max()) + 1
            yield np.stack(np.divmod(np.unique(pairs[0] * width + pairs[1]), width))
        elif (
            node.op in ("Concat", "Split")
            and node.attribute("axis", 0) % (result.rank or 1) == axis_of[result]
        ):
            sides = (node.inputs if node.op == "Concat" else sources, node.outputs)
            yield np.stack([np.hstack([self._ids[v] for v in side if v]) for side in sides])
        else:
            yield from (
                np.stack([self._ids[a], self._ids[b]]) for a in sources for b in node.outputs
            )
        if node.op in ("Add", "Sub"):
            if any(value.name not in self._network.parameters for value in constants):
                raise ValueError
            self.levers += (Lever(value.name, -1, self._spread(result)) for value in constants)


def _columns(node: Node, channels: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    """The input channel that each weight reads."""
    ones = [1] * (len(shape) - 2)
    if node.op == "Conv":
        groups = node.attribute("group", 1)
        rows = channels.reshape(groups, shape[1])
        return (np.repeat(rows, shape[0] // groups, 0) if groups > 1 else rows).reshape(
            -1, shape[1], *ones
        )
    if node.op == "Gemm" and node.attribute("transB", 0):
        return channels.reshape(1, shape[1])
    return channels.reshape(shape[0], 1, *ones)
