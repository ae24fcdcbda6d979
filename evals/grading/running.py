"""Take every case as far as the replies so far allow, and wait for the rest."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from tqdm import tqdm

from assistant.agent.failures import reason
from corpus.errors import GraphmedicError
from corpus.telemetry import silence_telemetry
from evals.case import Case
from evals.grading.exchange import Awaited
from evals.grading.grader import Grade, UnreadableGrade, grade
from evals.grading.models import ModelSource
from evals.grading.systems import (
    ALONE,
    BUILT_IN,
    EARLIER,
    SYSTEMS,
    Response,
    earlier_responses,
    respond,
)

_GRADER = "grader"
_POLL_SECONDS = 0.5


@dataclass
class Trial:
    """One case. `awaited` is by system, or for the grader."""

    case: Case
    responses: dict[str, Response] = field(default_factory=dict)
    grades: dict[str, Grade] = field(default_factory=dict)
    awaited: dict[str, Awaited] = field(default_factory=dict)
    unreadable_grade: bool = False


class GradedRun:
    def __init__(
        self,
        cases: Sequence[Case],
        grader: ModelSource,
        answerer: ModelSource | None = None,
        systems: Sequence[str] = (),
        seed: int = 0,
        jobs: int = 1,
        against: Path | None = None,
    ) -> None:
        if unknown := set(systems) - set(SYSTEMS):
            raise GraphmedicError(
                f"There is no system {min(unknown)!r}. Choose among {', '.join(SYSTEMS)}."
            )
        if not answerer and set(systems) - {BUILT_IN}:
            raise GraphmedicError("The agent and the model alone need a model. Add --answerer.")
        chosen = systems or (SYSTEMS if answerer else [BUILT_IN])
        self.systems = [system for system in SYSTEMS if system in chosen]
        self.grader, self.answerer, self.seed, self._jobs = grader, answerer, seed, jobs
        self.trials = [Trial(c) for c in cases if c.resolution or c.expect == "decline"]
        self.without_outcome = len(cases) - len(self.trials)
        if not self.trials:
            raise GraphmedicError("No case has a `resolution` to grade against. Add one to each.")
        if against:
            self.systems.append(EARLIER)
            earlier = earlier_responses(against, [trial.case for trial in self.trials])
            for trial, response in zip(self.trials, earlier, strict=True):
                trial.responses[EARLIER] = response
        self._read: dict[Path, object] = {}
        silence_telemetry()

    @property
    def awaited(self) -> list[Awaited]:
        return [each for trial in self.trials for each in trial.awaited.values()]

    def advance(self) -> None:
        pool = ThreadPoolExecutor(self._jobs)
        try:
            done = pool.map(self._advance, self.trials)
            list(tqdm(done, "cases", len(self.trials), leave=False, disable=None))
        finally:
            pool.shutdown(cancel_futures=True)

    def wait(self, on_change: Callable[[], None]) -> None:
        """A reply is read once it has stopped changing, since it may be written in pieces."""
        before: dict[Path, object] = {}
        while self.awaited:
            time.sleep(_POLL_SECONDS)
            now = {each.reply: _stamp(each.reply) for each in self.awaited}
            ready = [
                (trial, part, each.reply)
                for trial in self.trials
                for part, each in trial.awaited.items()
                if self._read.get(each.reply) != now[each.reply] == before.get(each.reply)
            ]
            for trial, part, reply in ready:
                self._read[reply] = now[reply]
                del trial.awaited[part]
                self._advance(trial)
            before = now
            if ready:
                on_change()

    def _advance(self, trial: Trial) -> None:
        case = trial.case
        is_graded = case.expect != "decline"
        parts = [*self.systems, _GRADER] if is_graded else [s for s in self.systems if s != ALONE]
        for part in parts:
            if part in trial.responses or part in trial.awaited:
                continue
            try:
                if part != _GRADER:
                    trial.responses[part] = respond(part, case, self.answerer)
                elif not trial.awaited:
                    self._grade(trial)
            except Awaited as awaited:
                trial.awaited[part] = awaited
            except GraphmedicError as error:
                raise GraphmedicError(f"Case {case.id} of {case.source.name}: {error}") from None
            except Exception as error:  # Each provider's client has errors of its own.
                source = {_GRADER: self.grader, ALONE: self.answerer}.get(part)
                if source is None or source.is_files:
                    raise
                raise GraphmedicError(
                    f"{source.spec} {reason(error).en}. Run the same command again to go on."
                ) from None

    def _grade(self, trial: Trial) -> None:
        try:
            trial.grades = grade(trial.case, trial.responses, self.grader, self.seed)
        except UnreadableGrade:
            trial.unreadable_grade = True


def _stamp(path: Path) -> object:
    return (path.stat().st_mtime_ns, path.stat().st_size) if path.exists() else None
