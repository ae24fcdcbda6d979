"""The way of a conversion: read the samples, repair, build, improve, cure, and deliver."""

from __future__ import annotations

import math
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from assistant.conversion.bench import Bench
from assistant.conversion.cares import first_cares
from assistant.conversion.delivery import Delivery
from assistant.conversion.improving import BUILDING, Improver
from assistant.conversion.locating import is_miscomputed, miscomputed
from assistant.conversion.preparing import Preparer, Progress
from assistant.conversion.quantizing.curing import Curer
from assistant.conversion.quantizing.reporting import with_outcome
from assistant.conversion.report import ConversionReport
from assistant.conversion.request import ConversionRequest
from assistant.conversion.route import route_for
from assistant.conversion.verdicts import beyond_repair, conclude
from assistant.graph.file_kind import require_onnx
from corpus.errors import GraphmedicError
from corpus.language import Language, Phrase

_READING = Phrase("Reading the model and the samples", "正在读取模型和样本")
_LOCATING = Phrase("Comparing inner tensors on the real toolkit", "正在用真实工具比较中间张量")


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
        progress(BUILDING)
        build = bench.build(intake, prepared.graphs)
        improver = Improver(bench, preparer, progress, intake, prepared, build)
        prepared, build = improver.improve(deadline)
        curer = Curer(bench, preparer, progress)
        if outcome := curer.cure(intake, prepared.repair, build, deadline):
            intake, build = outcome.intake, outcome.build
        report = conclude(request, route, intake, prepared.repair, build)
        report = with_outcome(report, request, outcome, language) if outcome else report
        if outcome and outcome.findings and is_miscomputed(request, outcome):
            # What the simulation blames is then beside the point.
            if report.picture:
                report.picture.unlink()
            report = replace(report, blamed=(), picture=None)
            if time.monotonic() < deadline:
                progress(_LOCATING)
                with suppress(GraphmedicError):  # The build is still worth delivering.
                    blame = miscomputed(bench, preparer, intake, build, outcome.findings.plain_db)
                    report = replace(report, blamed=(blame,) if blame else ())
        return delivery.hand_over(report, build, language)
