"""What a rewrite of the whole model is. Each module in `rewrites/` is one, and holds:

- `ORDER`, its place in the sequence;
- `CURES`, unless it runs only on request: the findings that it takes on, as `cures.py` describes;
- `apply(work)`, which does nothing unless a finding or the user asks for it, and notes what it did.

Rewrites of single nodes are in `lowerings/`, and run within the rewrite `restate_nodes`.
"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cache
from types import ModuleType

import onnx
import onnx_ir as ir

from assistant.inspection import Finding, Inspection
from assistant.repair.engine.capabilities import Capabilities
from assistant.repair.report import Journal
from assistant.repair.request import RepairRequest
from assistant.toolchains.layers import Layer
from corpus.discovery import modules_of


@dataclass
class Work:
    model: ir.Model
    request: RepairRequest
    inspection: Inspection
    """Of the original, with the user's shapes and cuts."""
    target: Capabilities
    thorough: bool
    """Something stands in the way, so the nodes are worth going through."""
    pin_batch: bool = False
    on_cpu: tuple[Layer, ...] | None = None
    """As in `Lessons`."""
    withdrawn: Collection[tuple[str, str]] = ()
    """Lowerings, by name and operator, that changed this model's numbers."""
    journal: Journal = field(default_factory=Journal)
    resizable: onnx.ModelProto | None = None
    """The original with only its baked sizes freed, which stands in for it at the new size."""

    def findings(self, rule: str) -> list[Finding]:
        return [finding for finding in self.inspection.findings if finding.rule == rule]

    def to_tune(self, rewrite: str, *operators: str) -> list[ir.Node]:
        """The nodes for a rewrite that is known to keep layers on the accelerator.

        `convert` makes these before its first build, and `fix` where it changes the model anyway.
        """
        is_wanted = self.thorough or self.request.eager
        is_safe = self.target.opset >= 11 and (self.on_cpu or not self.target.cautious)
        if not (is_wanted and is_safe and self.target.minds_the_cpu):
            return []
        wanted = {op for op in operators if (rewrite, op) not in self.withdrawn}
        return [node for node in self.model.graph if not node.domain and node.op_type in wanted]


@cache
def rewrites() -> list[ModuleType]:
    modules = modules_of("assistant.repair.rewrites").values()
    return sorted(modules, key=lambda module: module.ORDER)
