"""Follows a harmful tensor back to the node that brought the harm about.

The site where most harm is done is often not its cause: an outlier that one Conv makes is still
there after the Relu, the Add and the Concat that follow.
"""

from __future__ import annotations

from collections.abc import Callable

from assistant.conversion.quantizing import operators as ops
from assistant.conversion.quantizing.network import Site
from assistant.conversion.quantizing.profiles import Profile
from assistant.conversion.quantizing.study import Study
from assistant.graph.model import Node, Value

Oddness = Callable[[Profile, Profile], float]
"""Is given a tensor's profile, and that of the tensor which is made from it."""

_FAR_LESS_HARM = 30


class Trail:
    def __init__(self, study: Study, site: Site, noise: float) -> None:
        self.study, self.site, self.noise = study, site, noise
        self._sites = {one.value: one for one in study.rounded()}

    def origin(self, oddness: Oddness, share: float = 0.6, start: Value | None = None) -> Value:
        """Walks back through the nodes that only passed the oddness on.

        `share` is of its logarithm. From a given `start`, harmless tensors are followed too.
        """
        profiles, value = self.study.profiles, start or self.site.value
        least = oddness(profiles[value], profiles[value]) ** share
        while (node := value.producer) and (sources := ops.operands(node)):
            odd = {one: oddness(profiles[one], profiles[value]) for one in sources}
            source = max(odd, key=odd.__getitem__)
            mixes = node.op in ops.PRODUCTS and not ops.is_depthwise(node)
            passes = odd[source] >= least or (ops.is_move(node) and len(sources) == 1)
            if mixes or not passes or not source.producer or not (start or self._harms(source)):
                break
            value = source
        return value

    def earliest(self, shows_it: Callable[[Value], bool]) -> Value:
        """The first tensor that shows the same, harmful or not."""
        value = self.site.value
        while value.producer and (
            one := next(filter(shows_it, ops.operands(value.producer)), None)
        ):
            value = one
        return value

    def from_the_samples(self, shows_it: Callable[[Value], bool]) -> Value:
        """The model's input if it shows the same, and else the first harmful tensor that does."""
        if not (first := self.earliest(shows_it)).producer:
            return first
        return self.earliest(lambda value: shows_it(value) and self._harms(value))

    def maker(self, value: Value) -> Node:
        """For an input of the model, its first reader."""
        return value.producer or next(iter(value.consumers), self.site.node)

    def head(self, member: Node) -> Node:
        """People know a fused layer by its Conv, and not by the activation that ends it."""
        layer = self.study.network.layer_of.get(member, ())
        return next((node for node in layer if node.op in ops.PRODUCTS), member)

    @property
    def reader(self) -> Node | None:
        readers = [n for n in self.study.network.readers(self.site.value) if not ops.is_move(n)]
        return min(readers, key=lambda n: (n.op not in ops.PRODUCTS, n.index), default=None)

    def _harms(self, value: Value) -> bool:
        """A node that only feeds a fault is a bystander, however odd its values look."""
        while value.producer and ops.is_move(value.producer):
            value = ops.operands(value.producer)[0]
        site = self._sites.get(value)
        # Once the outputs are all error, more of it means nothing.
        return not site or self.study.noise([site]) * _FAR_LESS_HARM > min(self.noise, 1)
