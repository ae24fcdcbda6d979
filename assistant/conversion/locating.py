"""Names the node at which a float build leaves the original, where rounding does not explain it.

One more build returns inner tensors too, so it costs one simulation, and no halving.
"""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from assistant.conversion.bench import Bench, Build
from assistant.conversion.materials import Intake
from assistant.conversion.preparing import Preparer
from assistant.conversion.quantizing.curing import Outcome
from assistant.conversion.quantizing.reporting import is_unexplained
from assistant.conversion.report import Blame
from assistant.conversion.request import ConversionRequest
from assistant.numerics.accuracy import EXACT_DB
from assistant.toolchains.delivered import arrays_in
from assistant.toolchains.layers import Layer, node_of
from corpus.language import Phrase

_CLEAR_DROP_DB, _ALIKE_DB = 12, 6
_DEPARTS = Phrase(
    "On the real toolkit, the result of this {op} is at {after:z.0f} dB, and the last tensors "
    "measured before it are at {before:z.0f} dB or more. Replace it or the steps just before it, "
    "or end the model there with --cut-at.",
    "在真实工具上，该 {op} 节点的结果只有 {after:z.0f} dB，"
    "而此前最后测量的张量不低于 {before:z.0f} dB。"
    "请替换它或紧邻其前的步骤，或用 --cut-at 在此处截断模型。",
)


def is_miscomputed(request: ConversionRequest, outcome: Outcome) -> bool:
    is_short = not request.quantized and outcome.build.short_of(request.goal_db)
    return bool(is_short) and is_unexplained(request, outcome)


def miscomputed(
    bench: Bench, preparer: Preparer, intake: Intake, build: Build, simulated_db: float
) -> Blame | None:
    """None: no one place stands out, or returning inner tensors changed the result."""
    folder, first = bench.new_folder(), replace(intake, judged=intake.judged[:1], expected=())
    graphs, sources = preparer.step("opening:opened", build.graphs, folder)
    first = preparer.step("intake:with_expected", first, graphs.graph, bench.new_folder())
    figures = {one.output: one.snr_db for one in bench.build(first, graphs).accuracy}
    reached = min(one.snr_db for one in build.accuracy)
    again = min(figures.get(tensor.name, EXACT_DB) for tensor in build.graphs.outputs)
    if not figures or abs(again - reached) > _ALIKE_DB:
        return None
    expected = arrays_in(first.expected[0])
    for tensor, (node, op, earlier) in sources.items():
        before = min((figures[name] for name in earlier), default=simulated_db)
        if np.abs(expected[tensor].astype(float)).max(initial=0) > float(np.finfo(np.float16).max):
            figures[tensor] = before  # A mask, whose exact depth does not matter.
        after = figures[tensor]
        if after < min(before - _CLEAR_DROP_DB, bench.request.goal_db + _ALIKE_DB):
            own = node_of(Layer(node, op, False), intake.layer_names) or node
            reason = _DEPARTS.format(op=op, before=before, after=after)
            return Blame(own, reason, "miscomputed", reached, simulated_db - reached)
    return None
