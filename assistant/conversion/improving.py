"""Pre-flight is cheap and mostly right. Where the real build shows more, repair goes again."""

from __future__ import annotations

import time
from dataclasses import dataclass

from assistant.conversion.bench import Bench, Build
from assistant.conversion.cares import EVERY_CARE, is_finer, is_thin
from assistant.conversion.materials import Intake
from assistant.conversion.preparing import Prepared, Preparer, Progress
from assistant.conversion.request import QUANTIZED_GOAL_DB
from assistant.toolchains.layers import worth_moving
from corpus.language import Phrase

_BUILDS_FOR_A_SEARCH, _LEAST_SECONDS = 6, 60
BUILDING = Phrase("Converting, and running the result", "正在转换并运行转换结果")
_REFINING = Phrase("Trying forms that lose less in float16", "正在尝试 float16 下损失更小的写法")
_OFF_THE_CPU = Phrase(
    "Trying to move {count} layer(s) off the CPU", "正在尝试把 {count} 层从 CPU 移到加速器"
)


@dataclass
class Improver:
    """`prepared` and `build` are the best so far. Each attempt keeps its result only if better."""

    bench: Bench
    preparer: Preparer
    progress: Progress
    intake: Intake
    prepared: Prepared
    build: Build
    _searched: bool = False

    def improve(self, deadline: float) -> tuple[Prepared, Build]:
        for attempt in (self._refine, self._search, self._keep_shapes, self._move_off_the_cpu):
            if time.monotonic() < deadline:
                attempt()
        return self.prepared, self.build

    def _refine(self) -> None:
        """Cures the remaining hazards of float16, if the gain is worth the layers."""
        request, preparer, before = self.bench.request, self.preparer, self.preparer.cares
        if before == EVERY_CARE or not is_thin(request, self.intake, self.build):
            return
        if not preparer.step("cares:has_hazards", self.build.graphs.graph, self.bench.route.target):
            return
        self.progress(_REFINING)
        preparer.cares = EVERY_CARE
        other = preparer.prepare(self.intake)
        if (again := self._built(other)) and is_finer(again, self.build, request.goal_db):
            self.prepared, self.build = other, again
        else:
            preparer.cares = before

    def _search(self) -> None:
        build = self.build
        if not self._is_wrong(build) or (build.trial and build.trial.timed_out):
            return
        # Each try at wrong numbers needs a slow simulation, and the fault may lie in no one node.
        most = None if build.failed else max(_BUILDS_FOR_A_SEARCH * build.seconds, _LEAST_SECONDS)
        self._searched = True
        other = self.preparer.prepare(self.intake, on_the_converter=True, seconds=most)
        if other.graphs and other.graphs.digest == build.graphs.digest:
            self.prepared = other  # The same graph, with what the converter said of it.
        failed = any((p.kind, p.status) == ("converter", "failed") for p in other.repair.proofs)
        if self.bench.request.quantized or not failed:  # The search's own build was a float one.
            self._keep_if_better(other)

    def _keep_shapes(self) -> None:
        if self._is_wrong(self.build) and self.build.reshaped:
            self.bench.reshapes = False
            self.progress(BUILDING)
            again = self.bench.build(self.intake, self.build.graphs)
            self.build = min(self.build, again, key=self._rank)
            self.bench.reshapes = bool(self.build.reshaped)

    def _move_off_the_cpu(self) -> None:
        if (on_cpu := worth_moving(self.build.layers)) and not self._is_wrong(self.build):
            self.progress(_OFF_THE_CPU.format(count=len(on_cpu)))
            self._keep_if_better(
                self.preparer.prepare(self.intake, on_the_converter=self._searched, on_cpu=on_cpu)
            )

    def _keep_if_better(self, other: Prepared) -> None:
        if (again := self._built(other)) and self._rank(again) < self._rank(self.build):
            self.prepared, self.build = other, again

    def _built(self, other: Prepared) -> Build | None:
        """None where it has no graph, or the one that has been built."""
        if not other.graphs or other.graphs.digest == self.build.graphs.digest:
            return None
        self.progress(BUILDING)
        return self.bench.build(self.intake, other.graphs)

    def _is_wrong(self, build: Build) -> bool:
        is_ruined = not self.bench.request.quantized and build.short_of(QUANTIZED_GOAL_DB)
        return build.failed or bool(is_ruined)

    def _rank(self, build: Build) -> tuple[bool, bool, int]:
        return not build.artifact, self._is_wrong(build), len(build.cpu_layers)
