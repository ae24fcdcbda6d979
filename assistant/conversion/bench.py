"""Builds and measures by running the very script that the user is given."""

from __future__ import annotations

import json
import os
import shutil
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self

from assistant.conversion.materials import Graphs, Intake
from assistant.conversion.report import CpuLayer, Placement, Reshaped
from assistant.conversion.request import ConversionRequest
from assistant.conversion.route import Route
from assistant.graph.child import ModelChild
from assistant.graph.tensors import Tensor
from assistant.numerics.accuracy import accuracy
from assistant.numerics.agreement import Agreement
from assistant.numerics.figures import Accuracy
from assistant.numerics.tasks import agreement
from assistant.system.worker import Worker
from assistant.toolchains import listing, script_runner
from assistant.toolchains.delivered import arrays_in
from assistant.toolchains.layers import Layer, node_of
from assistant.toolchains.patience import patience
from assistant.toolchains.schemes import Wiring
from assistant.toolchains.trial import Trial, judge

_COSTLIEST = 5
# The HTP's emulation can take minutes for one sample.
_SECONDS_TO_JUDGE_FLOAT = 15


@dataclass(frozen=True)
class Build:
    """One run of the script. `folder` is laid out as the user's will be."""

    folder: Path
    graphs: Graphs
    settings: Mapping[str, Any] = field(default_factory=dict)
    trial: Trial | None = None
    """None: the converter is not here. It says only whether the script ended well."""
    artifact: Path | None = None
    reshaped: tuple[Reshaped, ...] = ()
    layers: tuple[Layer, ...] = ()
    placement: Placement | None = None
    accuracy: tuple[Accuracy, ...] = ()
    agreement: Agreement | None = None
    judged: int = 0
    """How many samples it was run on."""
    seconds: float = 0

    @property
    def failed(self) -> bool:
        return self.trial is not None and not self.trial.ok

    @property
    def cpu_layers(self) -> tuple[CpuLayer, ...]:
        return self.placement.cpu_layers if self.placement else ()

    @property
    def worst_db(self) -> float | None:
        return min((one.worst_part.snr_db for one in self.accuracy), default=None)

    def short_of(self, goal_db: float, by_task: bool = True) -> list[Accuracy]:
        """The outputs with a part below the goal, but for those whose task result is kept."""
        kept = self.agreement.outputs if by_task and self.agreement and self.agreement.kept else ()
        return [a for a in self.accuracy if a.worst_part.snr_db < goal_db and a.output not in kept]


class Bench:
    """Keeps the vendor's Python and the model's child loaded, so that each starts only once."""

    def __init__(self, request: ConversionRequest, route: Route, scratch: Path) -> None:
        self.request, self.route, self.scratch = request, route, scratch
        self.reshapes = route.offer.reshapes and not request.keep_shapes
        self.longest = 0.0
        """The seconds of the slowest complete build so far."""
        self._count = 0
        self._worker = None
        if found := route.installation:
            path = f"{found.path.parent}{os.pathsep}{os.environ.get('PATH', '')}"
            self._worker = Worker(
                found.python,
                Path(script_runner.__file__),
                scratch,
                "Mend that installation, or name another in the setting `converter_paths`.",
                GRAPHMEDIC_PRELOAD=" ".join(route.offer.preload),
                PATH=path,
            )

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            if self._worker:
                stack.callback(self._worker.stop)
                self._worker.launch()
            model = self.request.model
            self.child = stack.enter_context(ModelChild(model, f"Converting {model.name}"))
            self._stop = stack.pop_all().close
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def new_folder(self) -> Path:
        self._count += 1
        folder = self.scratch / str(self._count)
        folder.mkdir()
        return folder

    def build(
        self, intake: Intake, graphs: Graphs, settings: Mapping[str, Any] | None = None
    ) -> Build:
        """`settings` are constants of the script, beyond those that the request gives."""
        job, offer = self.new_folder(), self.route.offer
        results = [pattern.format(self.request.name) for pattern in offer.results]
        build = self._laid_out(Build(job / "work", graphs, settings or {}), intake, results)
        if not (self._worker and self.route.installation):
            return build
        samples = intake.judged if intake.expected and not offer.by_program else ()
        outputs = [job / f"actual-{number}.npz" for number in range(len(samples))]
        words: list[str | Path] = [build.folder / "convert.py", "--verbose"]
        words += (word for pair in zip(samples, outputs, strict=True) for word in ("--run", *pair))
        if not self.request.quantized and self.request.min_snr_db is None:
            words += "--seconds", str(_SECONDS_TO_JUDGE_FLOAT)
        start, limit = time.monotonic(), patience(self.longest)
        outcome = self._worker.do(job, {"words": list(map(str, words))}, limit)
        trial = judge(self.route.installation, outcome, job, "", lambda: None)
        build = replace(build, trial=trial, seconds=time.monotonic() - start)
        if trial.is_complete:
            self.longest = max(self.longest, build.seconds)
        if (artifact := build.folder / results[0]).exists() and artifact.stat().st_size:
            build = self._placed(replace(build, artifact=artifact), intake, outcome.log)
        outputs = [path for path in outputs if trial.ok and path.exists()]
        return _measured(build, intake.expected[: len(outputs)], outputs) if outputs else build

    def layers_in_the_toolkit(self, intake: Intake, graphs: Graphs) -> list[Wiring] | None:
        """The graph as the toolkit names it after its own optimising. None: that is not known."""
        if not (self._worker and hasattr(self.route.offer.module, "optimised_graph")):
            return None
        job = self.new_folder()
        build, listed = Build(job / "work", graphs), job / "layers.json"
        self._laid_out(
            build, replace(intake, calibrating=intake.calibrating[:1]), [""], "optimised_graph"
        )
        words = [listing.__file__, str(build.folder / "convert.py"), str(listed)]
        self._worker.do(job, {"words": words}, patience(self.longest))
        return (
            [Wiring(*row) for row in json.loads(listed.read_bytes())] if listed.exists() else None
        )

    def _laid_out(
        self, build: Build, intake: Intake, results: list[str], root: str = "__main__"
    ) -> Build:
        build.folder.mkdir()
        for file in build.graphs.folder.iterdir():
            shutil.copy(file, build.folder)  # ONNX refuses weights that have a second hard link.
        if self.reshapes:
            asked = build.folder / "graph.onnx", self.route.target, self.request.quantized
            reshaped = self.child.call("assistant.conversion.reshaping:reshape_ends", *asked)
            build = replace(build, reshaped=reshaped)
        if intake.calibrating:
            (build.folder / "calibration").mkdir()
        for sample in intake.calibrating:
            (build.folder / "calibration" / sample.name).hardlink_to(sample)
        settings: dict[str, Any] = {
            "RESULTS": results,
            "INPUTS": _described(build.graphs.inputs),
            "OUTPUTS": _described(build.graphs.outputs),
            "RESHAPED": {one.name: list(one.shape) for one in build.reshaped},
            "TAIL": "tail.onnx" if build.graphs.tail else None,
        }
        if self.route.offer.takes_pixels and intake.pixels and intake.pixels.planar:
            settings |= {"MEAN": intake.pixels.mean, "STD": intake.pixels.std}
        title = f"Builds {results[0]} from graph.onnx, for {self.route.target}."
        script = self.route.offer.script(
            title, {**settings, **self.route.settings, **build.settings}, root
        )
        (build.folder / "convert.py").write_text(script, encoding="utf-8")
        return build

    def _placed(self, build: Build, intake: Intake, log: str) -> Build:
        if not (unit := self.route.offer.accelerator):
            return build
        reader = f"assistant.toolchains.{self.route.target.toolchain}.placement:layers"
        if not (layers := self.child.call(reader, log, build.artifact, build.graphs.graph)):
            return build
        on_cpu, cycles = [], Counter[str]()
        for layer in layers:
            node = node_of(layer, intake.layer_names)
            cycles[node or layer.name] += layer.cycles or 0
            if layer.on_cpu:
                origin = intake.nodes.get(node or "")
                module = origin.module if origin else None
                on_cpu.append(CpuLayer(layer.name, layer.operator, node, module))
        total, costliest = cycles.total() or None, tuple((+cycles).most_common(_COSTLIEST))
        placement = Placement(unit, len(layers) - len(on_cpu), tuple(on_cpu), total, costliest)
        return replace(build, layers=tuple(layers), placement=placement)


def _described(tensors: Sequence[Tensor]) -> dict[str, tuple[str | None, list[int | None] | None]]:
    return {
        t.name: (
            t.dtype,
            None if t.shape is None else [d if isinstance(d, int) else None for d in t.shape],
        )
        for t in tensors
    }


def _measured(build: Build, expected_files: Sequence[Path], actual_files: Sequence[Path]) -> Build:
    expected, actual = (
        [arrays_in(path) for path in side] for side in (expected_files, actual_files)
    )
    figures = tuple(
        accuracy(name, [one[name] for one in expected], [one.get(name, []) for one in actual])
        for name in expected[0]
    )
    alike = all(
        name in got and got[name].shape == array.shape
        for wanted, got in zip(expected, actual, strict=True)
        for name, array in wanted.items()
    )
    agreed = agreement(expected, actual) if alike else None
    return replace(build, accuracy=figures, agreement=agreed, judged=len(actual))
