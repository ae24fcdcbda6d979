"""The way of a conversion: read the samples, repair, build, improve, cure, and deliver."""

from __future__ import annotations

import math
import time
from dataclasses import replace
from pathlib import Path

from assistant.conversion.bench import Bench, Build
from assistant.conversion.cares import EVERY_CARE, first_cares, is_finer, is_thin
from assistant.conversion.delivery import Delivery
from assistant.conversion.locating import miscomputed
from assistant.conversion.materials import Intake
from assistant.conversion.preparing import Prepared, Preparer, Progress
from assistant.conversion.quantizing.curing import Curer, Outcome
from assistant.conversion.quantizing.reporting import is_unexplained, with_outcome
from assistant.conversion.report import ConversionReport
from assistant.conversion.request import QUANTIZED_GOAL_DB, ConversionRequest
from assistant.conversion.route import route_for
from assistant.conversion.verdicts import beyond_repair, conclude
from assistant.graph.file_kind import require_onnx
from assistant.toolchains.layers import worth_moving
from corpus.language import Language, Phrase

_BUILDS_FOR_A_SEARCH, _LEAST_SECONDS = 6, 60
_READING = Phrase("Reading the model and the samples", "正在读取模型和样本")
_BUILDING = Phrase("Converting, and running the result", "正在转换并运行转换结果")
_REFINING = Phrase("Trying forms that lose less in float16", "正在尝试 float16 下损失更小的写法")
_LOCATING = Phrase("Comparing inner tensors on the real toolkit", "正在用真实工具比较中间张量")
_OFF_THE_CPU = Phrase(
    "Trying to move {count} layer(s) off the CPU", "正在尝试把 {count} 层从 CPU 移到加速器"
)


def convert(
    request: ConversionRequest, folder: Path, language: Language, progress: Progress
) -> ConversionReport:
    deadline = time.monotonic() + (math.inf if request.seconds is None else request.seconds)
    require_onnx(request.model)
    request = replace(request, model=request.model.absolute())
    route = route_for(request)
    with (
        Delivery(folder, request, route) as delivery,
        Bench(request, route, delivery.scratch) as bench,
    ):
        progress(_READING)
        preparer = Preparer(bench, progress, deadline)
        intake = preparer.step("intake:take_in", request, route.offer.open_sizes, bench.scratch)
        preparer.cares = first_cares(request, intake)
        prepared = preparer.prepare(intake)
        if not prepared.graphs:
            filled = folder if delivery.earlier else None
            return beyond_repair(request, route, prepared.repair, filled)
        if not intake.expected:
            graph = prepared.repair.files[0]
            intake = preparer.step("intake:with_expected", intake, graph, bench.scratch)
        progress(_BUILDING)
        build = bench.build(intake, prepared.graphs)
        if is_thin(request, intake, build) and time.monotonic() < deadline:
            prepared, build = _refined(preparer, bench, intake, prepared, build, progress)
        prepared, build = _improved(preparer, bench, intake, prepared, build, progress, deadline)
        curer = Curer(bench, preparer, progress)
        if outcome := curer.cure(intake, prepared.repair, build, deadline):
            intake, build = outcome.intake, outcome.build
        report = conclude(request, route, intake, prepared.repair, build)
        report = with_outcome(report, request, outcome, language) if outcome else report
        if outcome and outcome.findings and _is_miscomputed(request, outcome):
            # What the simulation blames is then beside the point.
            if report.picture:
                report.picture.unlink()
            report = replace(report, blamed=(), picture=None)
            if time.monotonic() < deadline:
                progress(_LOCATING)
                blame = miscomputed(bench, preparer, intake, build, outcome.findings.plain_db)
                report = replace(report, blamed=(blame,) if blame else ())
        return delivery.hand_over(report, build, language)


def _is_miscomputed(request: ConversionRequest, outcome: Outcome) -> bool:
    is_short = not request.quantized and outcome.build.short_of(request.goal_db)
    return bool(is_short) and is_unexplained(request, outcome)


def _refined(
    preparer: Preparer,
    bench: Bench,
    intake: Intake,
    prepared: Prepared,
    build: Build,
    progress: Progress,
) -> tuple[Prepared, Build]:
    """Cures the remaining hazards of float16, and keeps that if the gain is worth its layers."""
    before, target = preparer.cares, bench.route.target
    if before == EVERY_CARE or not preparer.step("cares:has_hazards", build.graphs.graph, target):
        return prepared, build
    progress(_REFINING)
    preparer.cares = EVERY_CARE
    other = preparer.prepare(intake)
    if other.graphs and other.graphs.digest != build.graphs.digest:
        progress(_BUILDING)
        again = bench.build(intake, other.graphs)
        if is_finer(again, build, bench.request.goal_db):
            return other, again
    preparer.cares = before
    return prepared, build


def _improved(
    preparer: Preparer,
    bench: Bench,
    intake: Intake,
    prepared: Prepared,
    build: Build,
    progress: Progress,
    deadline: float,
) -> tuple[Prepared, Build]:
    """Pre-flight is cheap and mostly right. Where the real build shows more, repair goes again."""

    def is_wrong(build: Build) -> bool:
        return build.failed or bool(
            not bench.request.quantized and build.short_of(QUANTIZED_GOAL_DB)
        )

    def rank(build: Build) -> tuple[bool, bool, int]:
        return not build.artifact, is_wrong(build), len(build.cpu_layers)

    def better_of(other: Prepared) -> tuple[Prepared, Build]:
        if not other.graphs or other.graphs.digest == build.graphs.digest:
            return (other, build) if other.graphs and is_wrong(build) else (prepared, build)
        progress(_BUILDING)
        again = bench.build(intake, other.graphs)
        return (other, again) if rank(again) < rank(build) else (prepared, build)

    searched = is_wrong(build) and not (build.trial and build.trial.timed_out)
    if searched and time.monotonic() < deadline:
        # Each try at wrong numbers needs a slow simulation, and the fault may lie in no one node.
        seconds = (
            None if build.failed else max(_BUILDS_FOR_A_SEARCH * build.seconds, _LEAST_SECONDS)
        )
        found = preparer.prepare(intake, on_the_converter=True, seconds=seconds)
        prepared, build = better_of(found)
    if is_wrong(build) and build.reshaped and time.monotonic() < deadline:
        bench.reshapes = False
        progress(_BUILDING)
        build = min(build, bench.build(intake, build.graphs), key=rank)
        bench.reshapes = bool(build.reshaped)
    on_cpu = worth_moving(build.layers)
    if on_cpu and not is_wrong(build) and time.monotonic() < deadline:
        progress(_OFF_THE_CPU.format(count=len(on_cpu)))
        prepared, build = better_of(
            preparer.prepare(intake, on_the_converter=searched, on_cpu=on_cpu)
        )
    return prepared, build
