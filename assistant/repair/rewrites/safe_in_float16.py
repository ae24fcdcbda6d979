"""Restates what the target's float16 would get wrong. It comes after the lowerings, whose own
squares and exponentials need it too."""

from __future__ import annotations

from contextlib import suppress
from functools import partial

import onnx_ir as ir
from onnx_ir.passes.common import RemoveUnusedNodesPass

from assistant.graph.building import build_graph
from assistant.graph.model import Value
from assistant.graph.storage import allow_new_weights
from assistant.inspection.hazards import Hazard, hazards
from assistant.repair.engine import safe_forms as forms
from assistant.repair.engine.builder import Builder, Standard
from assistant.repair.engine.folding import fold, simplify
from assistant.repair.engine.replaying import term_of
from assistant.repair.engine.splicing import Splicer, label
from assistant.repair.engine.terms import Declined, Term
from assistant.repair.rewrite import Work
from corpus.language import Phrase
from corpus.toolchain import HazardKind, toolchains

ORDER = 55
CURES = [{"rule": "target-float16", "severity": "warning"}]
_NAME = "safe-in-float16"

_SCALED = Phrase(
    "Scaled values before they are squared, so that a norm or a magnitude stays within float16.",
    "在求平方之前先缩放数值，使归一化或求模不超出 float16 的范围。",
)
_GUARDED = Phrase(
    "Made a Log right for zero, where its guard is too small for float16.",
    "Log 的保护常数小到 float16 无法表示，已使其在输入为 0 时结果正确。",
)
_FLOORED = Phrase(
    "Kept the operand of {op} above -80, as the target's is wrong far below that.",
    "把 {op} 的输入限制在 -80 以上，因为目标平台在更小的输入下会算错。",
)
_JOINED = Phrase(
    "Joined a Softmax and its Log, so that small probabilities are not lost in float16.",
    "把 Softmax 与其后的 Log 合并，避免很小的概率在 float16 中丢失。",
)
_AVERAGED = Phrase(
    "Replaced a sum and its division by a mean, as the sum could overflow float16.",
    "把先求和再相除改为求均值，避免求和结果超出 float16 的范围。",
)
_DIVIDED = Phrase(
    "Computed Mod by division, as the target's own rounds whole numbers to float16.",
    "目标平台的 Mod 会把整数舍入为 float16，已改用除法计算。",
)
_FINER = Phrase(
    "Computed {op} from Exp, as the target's own is coarse in float16. That takes more layers: "
    "with --min-snr, it is done only if your samples miss that figure.",
    "目标平台的 {op} 在 float16 下精度较低，已改用 Exp 计算，层数会因此增加；"
    "指定 --min-snr 后，仅在样本达不到该值时才这样做。",
)
_FORMS: dict[HazardKind, tuple[forms.Form, Phrase]] = {
    "spelt-norm": (forms.scaled_root, _SCALED),
    "unusual-norm": (forms.scaled_root, _SCALED),
    "magnitude": (forms.scaled_magnitude, _SCALED),
    "spelt-mean": (forms.mean, _AVERAGED),
    "remainder": (forms.remainder, _DIVIDED),
    "log-of-softmax": (forms.fused_log_softmax, _JOINED),
    "log-of-zero": (forms.floored_log, _GUARDED),
    "false-log-of-zero": (forms.chosen_log, _GUARDED),
    "exp-of-differences": (forms.floored_operand, _FLOORED),
    "exp": (forms.floored_operand, _FLOORED),
    "scores": (forms.sigmoid, _FINER),
    "sigmoid": (forms.sigmoid, _FINER),
    "softplus": (forms.softplus, _FINER),
    "gelu": (forms.gelu, _FINER),
    "log-softmax": (forms.log_softmax, _FINER),
}


def apply(work: Work) -> None:
    model, request = work.model, work.request
    toolchain = toolchains().get(request.target.toolchain)
    if not toolchain or set(request.cares).isdisjoint(toolchain.float16.values()):
        return
    found = hazards(build_graph(ir.to_proto(model)), request.target)
    if not (wanted := [hazard for hazard in found if hazard.care in request.cares]):
        return
    b = Builder(model.graph, work.target, (fold, simplify), work.withdrawn)
    splicer, values = Splicer(model, b), ir.convenience.create_value_mapping(model.graph)
    # From the last to the first, so that no form reads a tensor that has been replaced.
    for hazard in sorted(wanted, key=lambda hazard: -hazard.node.index):
        node = values[name := hazard.node.outputs[0].name].producer()
        op = "Gelu" if hazard.kind == "gelu" else hazard.node.op
        if node is None or node.graph is None or (_NAME, op) in work.withdrawn:
            continue
        if result := _safe_form(b, hazard, values):
            work.journal.note(_NAME, _FORMS[hazard.kind][1].format(op=op), label(node))
            work.journal.changed.setdefault(name, []).append((_NAME, op))
            makers = list(node.predecessors())
            splicer.replace(node, [result])
            _remove_unread(makers)
            allow_new_weights(model)
    RemoveUnusedNodesPass()(model)


def _remove_unread(nodes: list[ir.Node]) -> None:
    """A form may stand for several nodes, which then need none of their own."""
    while nodes:
        node = nodes.pop()
        if node.graph is not None and not any(
            v.uses() or v.is_graph_output() for v in node.outputs
        ):
            nodes += node.predecessors()
            node.graph.remove(node, safe=True)


def _safe_form(b: Builder, hazard: Hazard, values: dict[str, ir.Value]) -> Term | None:
    def term(value: Value | None) -> Term:
        return term_of(b, values[value.name if value else ""])

    standards: tuple[Standard, ...] = ("accelerated", "not refused")
    for b.standard in standards:
        b.emitted = []
        with suppress(Declined):
            return b.first(partial(_FORMS[hazard.kind][0], b, hazard.node, term))
    return None
