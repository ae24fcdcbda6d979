"""Leaves the model's last steps to the host, where rounding them does harm."""

from __future__ import annotations

from collections.abc import Iterator

from assistant.conversion.quantizing import operators as ops
from assistant.conversion.quantizing.findings import Step
from assistant.conversion.quantizing.ranking import Noises
from assistant.conversion.quantizing.study import Study
from assistant.conversion.quantizing.wording import counted, listed
from assistant.graph.model import Node
from corpus.language import Phrase

_MOST_NODES = 60
_SPLIT = Phrase(
    "Split the output before {nodes}, so that each part has its own scale. The host joins them.",
    "在 {nodes} 之前拆开输出，使每部分有自己的 scale，再由主机拼接。",
)
_CUT = Phrase(
    "Cut the model before {nodes}. The host computes the rest in float: {count}.",
    "在 {nodes} 之前截断模型，最后 {count} 个节点由主机用浮点计算。",
)


def cure(study: Study, noises: Noises, allowed: float) -> Iterator[Step]:
    before = set(study.on_host)
    for site in sorted(noises, key=noises.__getitem__, reverse=True):
        if noises[site] > allowed / 2 and site.node not in study.on_host:
            study.on_host |= _tail_from(study, site.node)
    if not (moved := study.on_host - before):
        return
    for site in noises.keys() - study.rounded():
        del noises[site]
    first = [
        node.name
        for node in study.network.nodes
        if node in moved and not any(value.producer in moved for value in ops.operands(node))
    ]
    only_joins = all(node.op == "Concat" or ops.is_move(node) for node in moved)
    said = (_SPLIT if only_joins else _CUT).format(
        nodes=listed(first), count=counted(len(moved), "node")
    )
    cure = "split-output" if only_joins else "cut"
    yield Step(cure, said, tuple(first), study.accuracy_db(study.rounded()))


def _tail_from(study: Study, first: Node) -> set[Node]:
    """Its layer and all that follows. Empty where it meets learnt layers, or is everything."""
    network = study.network
    tail, pending = set[Node](), list(network.layer_of[first])
    while pending and len(tail) <= _MOST_NODES:
        if (node := pending.pop()) not in tail:
            tail.add(node)
            pending += (reader for value in node.outputs for reader in value.consumers)
    ends = [value for node in tail for value in node.inputs if value and not value.stored]
    divisible = all(value.producer and value.dtype and value.static for value in ends)
    # Such as a residual Add. The tensor would be an output, and rounded for the learnt layer.
    shared = (node for value in ends for node in network.readers(value))
    if pending or not divisible or any(map(network.is_heavy, (*tail, *shared))):
        return set()
    return tail
