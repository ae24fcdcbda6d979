"""Restates a cure under a toolkit's own names, in the graph that it has fused and renamed."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence

from assistant.toolchains.layers import Layer, node_of
from assistant.toolchains.schemes import PRODUCTS, Wiring

_REARRANGE = {"Reshape", "Transpose", "Squeeze", "Unsqueeze", "Flatten", "Identity", "Expand"}
_KEEP_THE_RANGE = _REARRANGE | {"Split", "Slice", "MaxPool"}
_CONVERTS = "exDataConvert"


class Naming:
    def __init__(self, ours: Sequence[Wiring], theirs: Sequence[Wiring]) -> None:
        self._ours = {node.name: node for node in ours}
        self._theirs = [layer for layer in theirs if layer.op not in (_CONVERTS, "Constant")]
        self._our_readers, self._their_readers = _readers(ours), _readers(self._theirs)
        makers = {name: node.name for node in ours for name in node.outputs}
        names = makers | {name: name for name in self._ours}
        # A tensor that kept its name tells most: a fused layer keeps its last node's output.
        self._source = {
            layer.name: makers.get(layer.outputs[0])
            or node_of(Layer(layer.name, layer.op, False), names)
            or node_of(Layer(layer.outputs[0], layer.op, False), names)
            for layer in self._theirs
        }
        # RKNN converts an input's type in a layer of its own, whose result is what it rounds.
        self._converted = {one.inputs[0]: one.outputs[0] for one in theirs if one.op == _CONVERTS}

    def layers(self, nodes: Collection[str]) -> tuple[Wiring, ...]:
        """The toolkit's layers that compute these nodes of ours."""
        wanted = {found for name in nodes for found in self._surviving(name)}
        chosen: set[str] = set()
        for layer in reversed(self._theirs):
            source, readers = self._source[layer.name], self._read_by(layer)
            follows = any(reader.name in chosen for reader in readers)
            if layer.op in _REARRANGE and readers:
                is_chosen = follows
            else:
                is_chosen = source in wanted if source else follows
            if is_chosen:
                chosen.add(layer.name)
        for name in wanted.intersection(nodes):
            if self._ours[name].op in PRODUCTS:
                chosen.update(self._terms_of(name))
        return tuple(self._without_idle_moves(chosen))

    def ranges(self, ranges: Mapping[str, tuple[float, float]]) -> dict[str, tuple[float, float]]:
        """For each tensor of ours: its counterpart, and that one's rearranged copies."""
        found = {}
        for tensor, chosen in ranges.items():
            maker = next((n.name for n in self._ours.values() if tensor in n.outputs), None)
            layers = [one for one in self._theirs if maker and self._source[one.name] == maker]
            computing = [one for one in layers if one.op not in _REARRANGE][-1:]
            pending = [one.outputs[0] for one in computing or layers[:1]] if maker else [tensor]
            if not maker and tensor in self._converted:
                pending.append(self._converted[tensor])
            # What only a Relu reads has a range of its own, which is the Relu's.
            clamped = [one.inputs[0] for one in computing if one.op in ("Relu", "Clip")]
            pending += (name for name in clamped if len(self._their_readers[name]) == 1)
            while pending:
                found[name := pending.pop()] = (round(chosen[0], 6), round(chosen[1], 6))
                readers = self._their_readers[name]
                pending += (n for one in readers if one.op in _KEEP_THE_RANGE for n in one.outputs)
        return found

    def _terms_of(self, product: str) -> Iterator[str]:
        """RKNN makes a Conv after a Concat into a sum of Convs, and names them after the parts."""
        pending = [layer for layer in self._theirs if self._source[layer.name] == product]
        if any(layer.op != "Add" for layer in pending):
            return
        makers = {name: layer for layer in self._theirs for name in layer.outputs}
        while pending:
            yield (layer := pending.pop()).name
            if layer.op == "Add":
                pending += (makers[name] for name in layer.inputs if name in makers)

    def _read_by(self, layer: Wiring) -> list[Wiring]:
        return [reader for name in layer.outputs for reader in self._their_readers[name]]

    def _surviving(self, name: str) -> Iterator[str]:
        """A node that the toolkit fused away went into a layer that is named after a later one."""
        named, pending = set(self._source.values()), [name]
        while pending:
            if (name := pending.pop()) in named:
                yield name
            elif node := self._ours.get(name):
                readers = [one for output in node.outputs for one in self._our_readers[output]]
                pending += (one.name for one in readers if len(readers) == 1)

    def _without_idle_moves(self, chosen: set[str]) -> Iterator[Wiring]:
        """Rearranging what is rounded already needs no more bits."""
        low = {name for one in self._theirs if one.name not in chosen for name in one.outputs}
        for layer in self._theirs:
            if layer.op in _REARRANGE and layer.inputs[0] in low:
                low.update(layer.outputs)
            elif layer.name in chosen:
                yield layer


def _readers(nodes: Sequence[Wiring]) -> defaultdict[str, list[Wiring]]:
    readers = defaultdict(list)
    for node in nodes:
        for name in dict.fromkeys(node.inputs):
            readers[name].append(node)
    return readers
