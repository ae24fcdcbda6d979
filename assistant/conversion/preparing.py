"""Makes the graph that the converter is given: repaired, cut and split as asked."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from assistant.conversion.bench import Bench
from assistant.conversion.materials import Graphs, Intake
from assistant.repair.fixing import fix
from assistant.repair.report import RepairReport
from assistant.repair.request import RepairRequest
from assistant.toolchains.layers import Layer
from corpus.language import Phrase
from corpus.toolchain import Care

Progress = Callable[[Phrase], None]


@dataclass(frozen=True)
class Prepared:
    repair: RepairReport
    graphs: Graphs | None
    """None: the model is beyond repair."""


class Preparer:
    def __init__(self, bench: Bench, progress: Progress, deadline: float) -> None:
        self._bench, self._request, self._progress = bench, bench.request, progress
        self._deadline = deadline
        self.cares: tuple[Care, ...] = ()
        """Which hazards of float16 are cured from now on."""

    def step(self, function: str, *arguments: Any, more_seconds: float = 0) -> Any:
        """Calls `"module:function"` of this package in the child that holds the model."""
        name = f"assistant.conversion.{function}"
        return self._bench.child.call(name, *arguments, more_seconds=more_seconds)

    def prepare(
        self,
        intake: Intake,
        *,
        on_the_converter: bool = False,
        on_cpu: Sequence[Layer] = (),
        seconds: float | None = None,
    ) -> Prepared:
        """`on_the_converter` searches for what the real one refuses, which takes many builds.

        `seconds` bounds that search, unless the user has set a time.
        """
        request, path = self._request, self._bench.new_folder() / "graph.onnx"
        wanted = RepairRequest(
            intake.model,
            self._bench.route.target,
            intake.input_shapes,
            samples=intake.judged[:1] if intake.real else (),
            cut_at=request.cut_at,
            cut_post_processing=request.cut_post_processing,
            on_cpu=tuple(on_cpu) if self._bench.route.installation else None,
            cares=self.cares,
            eager=not on_the_converter,
            quantized=request.quantized,
            build_seconds=0 if request.quantized else self._bench.longest,
        )
        if request.seconds is not None:
            seconds = self._deadline - time.monotonic()
        repair = fix(
            wanted,
            path,
            self._bench.child,
            use_converter=on_the_converter,
            keep_partial=True,
            search_seconds=seconds,
            progress=self._progress,
        )
        if not repair.files:
            return Prepared(repair, None)
        if request.split_outputs:
            return Prepared(
                repair, self.step("cutting:split_outputs", path, self._bench.new_folder())
            )
        return Prepared(repair, self.step("cutting:whole", path))
