"""Tries candidates on the real converter, and learns from each refusal what to rewrite next."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from assistant.repair.request import Candidate, Lessons, RepairRequest, Suspect
from assistant.toolchains.layers import worth_moving
from assistant.toolchains.patience import patience
from assistant.toolchains.trial import Trial, same_failure
from corpus.errors import GraphmedicError
from corpus.language import Phrase

Step = Callable[..., Any]
"""Calls `"module:function"` of this package with arguments, normally in a child process."""
Feed = Mapping[str, np.ndarray] | None

_MOST_ROUNDS = 8
_REWRITING = Phrase("Rewriting and comparing outputs", "正在改写并比较输出")
_CONVERTING = Phrase(
    "Trying the real converter, which can take minutes", "正在用真实的转换工具验证，可能需要几分钟"
)
_NARROWING = Phrase(
    "Looking for the node that the converter fails on, among {count}",
    "正在 {count} 个节点中定位导致转换失败的节点",
)


class Convert(Protocol):
    def __call__(self, model: Path, feed: Feed, /, *, seconds: float) -> Trial: ...


@dataclass
class Search:
    request: RepairRequest
    output: Path
    scratch: Path
    step: Step
    convert: Convert | None
    progress: Callable[[Phrase], None] = lambda _: None
    seconds: float = 1800
    culprit: Suspect | None = None
    """Of the last candidate: the first node at which the converter fails."""
    _made: dict[Lessons, Candidate] = field(default_factory=dict)
    _deadline: float = 0
    _longest: float = 0
    _longest_complete: float = 0

    def run(self) -> tuple[Candidate, Trial | None]:
        self._deadline = time.monotonic() + self.seconds
        self._longest_complete = self.request.build_seconds
        on_cpu = self.request.on_cpu
        lessons = Lessons(on_cpu=() if on_cpu is None and self.convert else on_cpu)
        candidate = self._make(lessons)
        if self.convert is None or not candidate.sound:
            return candidate, None
        trial = self._try(candidate, candidate.files[0])
        for _ in range(_MOST_ROUNDS):
            if self.accepts(trial) or trial.timed_out or candidate.final:
                break
            if not (better := self._next(lessons, candidate, trial)):
                break
            again = self._try(better[1], better[1].files[0])
            if again.timed_out:  # The earlier failure tells the user more.
                break
            _discard(candidate)
            (lessons, candidate), trial, self.culprit = better, again, None
        if trial.ok and on_cpu is None and time.monotonic() < self._deadline:
            return self._off_the_cpu(lessons, candidate, trial)
        return candidate, trial

    def accepts(self, trial: Trial) -> bool:
        """Random numbers lie outside what a model is trained for, so a near miss shows no fault."""
        return trial.ok or (trial.near_miss and not self.request.samples)

    def _off_the_cpu(
        self, lessons: Lessons, candidate: Candidate, trial: Trial
    ) -> tuple[Candidate, Trial]:
        if movable := worth_moving(trial.layers):
            other = self._make(replace(lessons, on_cpu=movable))
            if other.sound and other.digest != candidate.digest:
                again = self._try(other, other.files[0])
                if again.ok and len(again.cpu_layers) < len(trial.cpu_layers):
                    return other, again
        return candidate, trial

    def _next(
        self, lessons: Lessons, candidate: Candidate, trial: Trial
    ) -> tuple[Lessons, Candidate] | None:
        """The first idea that gives a sound model which has not been tried."""
        for idea in self._ideas(lessons, candidate, trial):
            if time.monotonic() > self._deadline:
                break
            if idea not in self._made:
                seen = {made.digest for made in self._made.values()}
                other = self._make(idea)
                if other.sound and other.digest not in seen:
                    return idea, other
                _discard(other)
        return None

    def _ideas(self, lessons: Lessons, candidate: Candidate, trial: Trial) -> Iterator[Lessons]:
        def avoiding(*suspects: Suspect) -> Lessons:
            return replace(lessons, refused=lessons.refused | {s.use for s in suspects})

        lessons, path = replace(lessons, troubled=True), candidate.files[0]
        if not candidate.rewrites:
            yield lessons
        if named := self.step("suspects:named_in", path, trial.reason):
            yield avoiding(*named)
        near = self._locate(candidate, trial)
        self.culprit = next(iter(near), None)
        yield from map(avoiding, near[:1])
        yield replace(lessons, cautious=True)
        yield from map(avoiding, near[1:])

    def _locate(self, candidate: Candidate, whole: Trial) -> list[Suspect]:
        """By halving: a crash or a wrong number comes with no message to read."""
        path, passing, failing = candidate.files[0], 0, candidate.nodes
        start = path.with_name(f"start-of-{path.name}")
        while failing - passing > 1:
            if time.monotonic() > self._deadline:
                return []
            self.progress(_NARROWING.format(count=failing - passing))
            middle = (passing + failing) // 2
            fails = False
            if words := self.step("suspects:write_start", path, middle, start):
                try:
                    part = self._try(candidate, start, whole=False)
                except GraphmedicError:  # A part that the reference cannot run shows nothing.
                    part = replace(whole, verdict="converted")
                alike = not whole.has_a_message or same_failure(whole, part, *words)
                fails = not part.ok and not part.timed_out and alike
            passing, failing = (passing, middle) if fails else (middle, failing)
        return list(self.step("suspects:leading_to", path, failing)) if failing else []

    def _make(self, lessons: Lessons) -> Candidate:
        self.progress(_REWRITING)
        folder = self.scratch / str(len(self._made)) / "model"
        folder.mkdir(parents=True)
        arguments = self.request, lessons, folder / self.output.name, self.output
        self._made[lessons] = self.step("candidates:make_candidate", *arguments)
        return self._made[lessons]

    def _try(self, candidate: Candidate, path: Path, whole: bool = True) -> Trial:
        if whole:
            self.progress(_CONVERTING)
        if not (candidate.feed and whole):
            return self._timed(path, None, whole)
        # Its own inputs of 0 and 1 show what a mask does, and ours what larger numbers do.
        if not self.request.samples and not (trial := self._timed(path, None, whole)).ok:
            return trial
        file, names = candidate.feed
        with np.load(file) as saved:
            feed = {name: saved[f"arr_{n}"] for n, name in enumerate(names)}
        return self._timed(path, feed, whole)

    def _timed(self, path: Path, feed: Feed, whole: bool) -> Trial:
        """A part need only get as far as the whole did. A whole one may be the first to finish."""
        assert self.convert
        earlier, start = self._longest_complete if whole else self._longest, time.monotonic()
        trial = self.convert(path, feed, seconds=patience(earlier))
        if whole and not trial.timed_out:
            seconds = time.monotonic() - start
            self._longest = max(self._longest, seconds)
            if trial.is_complete:
                self._longest_complete = max(self._longest_complete, seconds)
        return trial


def _discard(candidate: Candidate) -> None:
    for file in candidate.files:
        file.unlink()
