"""Has a cure searched for on the simulation, and tries it on the real toolkit."""

from __future__ import annotations

import time
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

from assistant.conversion.bench import Bench, Build
from assistant.conversion.materials import Intake
from assistant.conversion.preparing import Preparer, Progress
from assistant.conversion.quantizing.findings import MODEST_SHARE, Case, Findings, Lift, Suspect
from assistant.conversion.quantizing.naming import Naming
from assistant.conversion.request import QUANTIZED_GOAL_DB
from assistant.repair import RepairReport
from assistant.toolchains.schemes import Exceptions, Scheme
from corpus.errors import GraphmedicError
from corpus.language import Phrase

# In plain builds, unless the user sets a time. Small models get a floor, since starting costs most.
_BUILDS_IN_ALL, _BUILDS_FOR_THE_SEARCH = 7.5, 4
_LEAST_SECONDS, _SECONDS_WITHOUT_A_BUILD = 30, 120
_ON_A_BUSY_MACHINE = 10
# A figure varies by about this much with the samples. Further below the goal, the same task result
# on a few of them may be luck.
_DOUBTFUL_DB = 2
_SEARCHING = Phrase(
    "Looking for the layers that lose accuracy, in simulation", "正在模拟中查找损失精度的层"
)
_TRYING = Phrase("Trying the cure on the real toolkit", "正在用真实工具验证修复方案")


@dataclass(frozen=True)
class Outcome:
    scheme: Scheme
    plain: Build
    build: Build
    """The best that was made, which may be the plain one."""
    intake: Intake
    findings: Findings | None = None
    lift: Lift | None = None
    exceptions: Exceptions = field(default_factory=Exceptions)
    failure: str = ""
    """Why there are no findings."""
    refusal: str = ""
    """What the toolkit said of a cure that it would not build."""
    out_of_time: bool = False
    repaired_away: tuple[Suspect, ...] = ()
    """Faults of the user's model that the repaired graph does not have."""


class Curer:
    def __init__(self, bench: Bench, preparer: Preparer, progress: Progress) -> None:
        self._bench, self._preparer, self._progress = bench, preparer, progress
        self._request, self._vendor = bench.request, bench.route.offer.module

    def cure(
        self, intake: Intake, repair: RepairReport, plain: Build, deadline: float
    ) -> Outcome | None:
        """None: there is no way to tell what the toolkit's rounding does."""
        if not (scheme := self._scheme()) or plain.failed or not intake.expected:
            return None
        outcome = Outcome(scheme, plain, plain, intake)
        if self._is_worth_a_search(intake, plain):
            outcome = self._searched(outcome, repair.files[0], deadline)
        if time.monotonic() < deadline:
            outcome = replace(outcome, repaired_away=self._repaired_away(outcome, repair))
        return outcome

    def _repaired_away(self, outcome: Outcome, repair: RepairReport) -> tuple[Suspect, ...]:
        request, intake = self._request, outcome.intake
        rewritten = {node for one in repair.rewrites for node in one.nodes}
        is_whole = not (request.cut_at or request.cut_post_processing or intake.not_run)
        if request.quantized and rewritten and is_whole:
            case = replace(self._case(outcome, intake.model, 0), on_host=())
            examined = outcome.findings.places if outcome.findings else ()
            with suppress(GraphmedicError):  # The build is sound without this.
                step = "quantizing.original:repaired_away"
                return self._preparer.step(step, case, rewritten, examined)
        return ()

    def _searched(self, outcome: Outcome, whole: Path, deadline: float) -> Outcome:
        """`whole` is the graph before any split."""
        plain, start = outcome.plain, time.monotonic()
        if self._request.seconds is None:
            usual = _BUILDS_IN_ALL * plain.seconds if plain.accuracy else _SECONDS_WITHOUT_A_BUILD
            deadline = start + max(usual, _LEAST_SECONDS)
        if start >= deadline:
            return replace(outcome, out_of_time=True)
        self._progress(_SEARCHING)
        seconds = (deadline - start) * _BUILDS_FOR_THE_SEARCH / _BUILDS_IN_ALL
        first = self._tried(outcome, self._case(outcome, whole, seconds), deadline)
        if first.lift or not (first.findings and first.findings.added_layers):
            return first
        # The toolkit may refuse the new layers, or compute them wrongly.
        if (left := deadline - time.monotonic() - plain.seconds) <= 0:
            return first
        case = replace(self._case(outcome, whole, left), may_add_layers=False)
        return second if (second := self._tried(outcome, case, deadline)).lift else first

    def _tried(self, outcome: Outcome, case: Case, deadline: float) -> Outcome:
        step, more = "quantizing.searching:search", case.seconds * _ON_A_BUSY_MACHINE
        try:
            findings = self._preparer.step(step, case, more_seconds=more)
        except GraphmedicError as error:
            return replace(outcome, failure=str(error))
        return self._confirmed(replace(outcome, findings=findings), findings, deadline)

    def _scheme(self) -> Scheme | None:
        describe = getattr(self._vendor, "scheme", None)
        return describe(self._bench.route.target, self._request.precision) if describe else None

    def _is_worth_a_search(self, intake: Intake, plain: Build) -> bool:
        """Random numbers lie outside what a model is made for, so only ruin counts with them."""
        if not intake.real:
            return bool(plain.short_of(QUANTIZED_GOAL_DB, by_task=False))
        is_doubtful = plain.short_of(self._request.goal_db - _DOUBTFUL_DB, by_task=False)
        return bool(is_doubtful) or not self._passes(intake, plain)

    def _passes(self, intake: Intake, build: Build) -> bool:
        by_task = intake.real and self._request.min_snr_db is None
        return bool(build.accuracy) and not build.short_of(self._request.goal_db, by_task)

    def _case(self, outcome: Outcome, whole: Path, seconds: float) -> Case:
        intake, plain = outcome.intake, outcome.plain
        return Case(
            whole,
            plain.graphs.tail,
            outcome.scheme,
            intake.calibrating,
            intake.judged,
            self._request.goal_db,
            by_task=intake.real and self._request.min_snr_db is None,
            real_db=plain.worst_db,
            seconds=seconds,
            folder=self._bench.new_folder(),
            by_the_clock=self._request.seconds is not None,
            cheap_only=self._passes(intake, plain),
        )

    def _confirmed(self, best: Outcome, findings: Findings, deadline: float) -> Outcome:
        """Climbs the ladder of lifts until the real toolkit meets the goal."""
        if not (graphs := findings.graphs):
            return best
        kept = tuple(path for path in best.intake.calibrating if path not in findings.left_out)
        intake, lifts = replace(best.intake, calibrating=kept), list(findings.lifts)

        @cache
        def naming() -> Naming:
            theirs = self._bench.layers_in_the_toolkit(intake, graphs)
            return Naming(findings.wiring, theirs or findings.wiring)

        while lifts:
            self._progress(_TRYING)
            lift, chosen = lifts.pop(0), Exceptions()
            if lift.nodes or lift.ranges:
                layers, ranges = naming().layers(lift.nodes), naming().ranges(lift.ranges)
                used = {name for one in layers for name in (*one.inputs, *one.outputs)}
                extremes = {n: ends for n, ends in findings.extremes.items() if n in used}
                finer = naming().layers(lift.finer)
                chosen = Exceptions(best.scheme.higher, layers, ranges, extremes, finer)
            settings = self._vendor.exceptions(chosen) if chosen != Exceptions() else {}
            build = self._bench.build(intake, graphs, settings)
            tried = replace(best, build=build, intake=intake, lift=lift, exceptions=chosen)
            # Short of the goal, only a clear gain is worth a cure's cost.
            gains = build.worst_db is not None and build.worst_db > (best.build.worst_db or 0) + 1
            if not build.failed and not build.short_of(self._request.goal_db, by_task=False):
                return tried
            passes, passed = self._passes(intake, build), self._passes(intake, best.build)
            if passes > passed or (passes == passed and gains):
                best = tried
            if passes or passed:  # By the task's result, so only cheap cures are worth a try.
                lifts = [one for one in lifts if one.share <= MODEST_SHARE]
            if build.failed and lift.finer:
                lifts = [replace(one, finer=()) for one in (lift, *lifts)]
            elif build.failed and findings.added_layers:
                lifts = []
            if build.failed:
                best = replace(best, refusal=build.trial.reason if build.trial else "")
            if lifts and time.monotonic() + build.seconds > deadline:
                return replace(best, out_of_time=True)
        return replace(best, out_of_time=findings.out_of_time)
