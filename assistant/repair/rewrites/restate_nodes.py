"""Folds, moves to the wanted opset and lowers, node by node, until nothing changes any more."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from onnx_ir.passes import common as passes

from assistant.repair.engine.capabilities import foretold, refusal
from assistant.repair.engine.placement import foretold_on_cpu, nodes_behind
from assistant.repair.engine.splicing import annotate, label
from assistant.repair.engine.sweep import Sweep
from assistant.repair.rewrite import Work
from corpus.language import Phrase

ORDER = 50
CURES = [
    {
        "rule": "target-(operator|usage|rank|type)",
        "not custom": ".+",
        "not domain": ".+",
        # Their result's size depends on the data, or they do what no arithmetic does.
        "not operator": "NonZero|NonMaxSuppression|Unique|Random.*|Bernoulli|Multinomial|String.*"
        "|Regex.*|Optional.*|TfIdfVectorizer|ImageDecoder|MaxRoiPool|BitCast|Bitwise(Or|Xor)"
        "|QLinear.*|.*Integer|(Deq|Q)uantize.*",
    },
    {"rule": "target-(opset|shape-arithmetic|unproved-sizes|cpu)"},
    # A deprecated operator has a successor. What an unknown opset means cannot be known.
    {"rule": "unknown-opset", "severity": "warning"},
    {"rule": "target-structure", "not severity": "note", "not cause": "io_names"},
    {"rule": "disconnected", "not severity": "note", "nodes": ".+"},
]
_MOST_ROUNDS = 4
_MOVED = Phrase("Moved from opset {old} to {new}.", "把 opset 从 {old} 转换到 {new}。")
_PRUNED = Phrase("Removed nodes that no output depends on.", "删除了与输出无关的节点。")


def apply(work: Work) -> None:
    model, journal, wanted = work.model, work.journal, work.target.opset
    if work.thorough:
        before = [node for node in model.graph if node.op_type != "Constant"]
        passes.RemoveUnusedNodesPass()(model)
        if dead := [label(node) for node in before if node.graph is None]:
            journal.note("remove-dead", _PRUNED, *dead)
        if (opset := model.opset_imports.get("", wanted)) != wanted:
            journal.note("opset", _MOVED.format(old=opset, new=wanted))
        _sweep_until_settled(work)
        if (work.on_cpu is None or work.request.eager) and work.target.minds_the_cpu:
            _leave_the_cpu(work, foretold_on_cpu(model, work.request.target))
        if work.on_cpu:
            nodes = nodes_behind(model, work.on_cpu)
            work.target = replace(work.target, slow=work.target.slow | {*map(refusal, nodes)})
            _leave_the_cpu(work, {node.name for node in nodes})
        passes.IdentityEliminationPass()(model)
        passes.RemoveUnusedOpsetsPass()(model)
    annotate(model)


def _sweep_until_settled(work: Work) -> None:
    for turn in range(_MOST_ROUNDS):
        annotate(work.model)
        if turn:
            refused = work.target.refused | foretold(work.model, work.request.target)
            work.target = replace(work.target, refused=refused)
        if not _sweep(work) and turn:
            break


def _leave_the_cpu(work: Work, nodes: Collection[str]) -> None:
    if nodes and _sweep(work, nodes):
        _sweep_until_settled(work)


def _sweep(work: Work, on_cpu: Collection[str] = ()) -> bool:
    """Whether it changed anything."""
    known = work.journal.applied
    work.journal.unmet.clear()
    Sweep(work.model, work.target, work.journal, work.withdrawn, on_cpu).run()
    passes.RemoveUnusedNodesPass()(work.model)
    return work.journal.applied != known
