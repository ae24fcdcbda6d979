"""Runs the model on wrongly made inputs, and keeps how well each gives the board's numbers."""

from __future__ import annotations

import hashlib
import time
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from assistant.conversion.slips.feeding import (
    Feeding,
    fed,
)
from assistant.conversion.slips.fitting import Fit
from assistant.conversion.slips.intake import (
    Sample,
)
from assistant.conversion.slips.matching import Board, chance_db
from assistant.conversion.slips.result import Request
from assistant.numerics.reference import DoesNotRun, Runner
from assistant.numerics.samples import Feed

SETTLED_DB, NOISY_DB, _DOUBT_DB = 35, 25, 1.5
CLEAR_DB = 6
"""A lead, beyond luck, that the noise of quantisation is not expected to give."""


@dataclass(frozen=True)
class Explanation:
    feeding: Feeding
    fit: Fit

    @property
    def slips(self) -> tuple[str, ...]:
        return self.feeding.slips + self.fit.slips

    def cost(self, luck: float) -> float:
        """Each further slip must earn its place."""
        unlikely = bool(self.feeding.resizing) + self.feeding.is_rare
        return luck * (len(self.slips) + 0.5 * unlikely)

    def worth(self, luck: float) -> float:
        return self.fit.db - self.cost(luck)

    def adds_to(self, other: Explanation) -> bool:
        return set(other.slips) < set(self.slips)

    def is_rival_of(self, other: Explanation) -> bool:
        """One that only adds a slip to another is not."""
        return not (other.slips and self.adds_to(other))


@dataclass(frozen=True)
class Standing:
    """`alike` fit about as well as `best`, which is `lead` dB ahead of the rest."""

    best: Explanation
    alike: list[Explanation]
    lead: float
    is_foreseen: bool = False
    """The board is about as close to simulated builds of `best` as they are to one another."""


class Tries:
    def __init__(self, request: Request, sample: Sample, runner: Runner) -> None:
        self.sample, self._runner = sample, runner
        self.deadline = time.monotonic() + request.seconds
        self.bgr = request.preprocessing.bgr
        self.found: list[Explanation] = []
        self.seen: dict[bytes, list[Fit]] = {}
        self.is_cut_short = False

    def run(self, array: np.ndarray) -> Feed:
        results = self._runner.run(self.sample.feed | {self.sample.name: array})
        tensors = {n: a for n, a in results.items() if isinstance(a, np.ndarray) and a.size}
        return {n: np.atleast_1d(a) for n, a in tensors.items() if a.dtype.kind in "fiub"}

    def try_all(self, feedings: Iterable[Feeding], board: Board, right: Feed) -> None:
        for feeding in feedings:
            if self.found and time.monotonic() > self.deadline:
                self.is_cut_short = True
                return
            array = fed(self.sample, feeding)
            # Pixels that were worked back from a tensor differ in their last bits.
            digest = hashlib.sha1((array.astype(np.float32).round(4) + 0).tobytes()).digest()
            if digest in self.seen:
                # Slips that only clipping makes alike are still rivals.
                if feeding.quantised and any(feeding.slips == one.slips for one in self.found):
                    self.found += (Explanation(feeding, fit) for fit in self.seen[digest])
                continue
            try:
                results = self.run(array) if self.seen else right
            except DoesNotRun:
                continue
            is_whole = all(n in results and results[n].shape == a.shape for n, a in right.items())
            self.seen[digest] = board.fits(results) if is_whole else []
            self.found += (Explanation(feeding, fit) for fit in self.seen[digest])

    def ranked(self) -> tuple[list[Explanation], float]:
        """The best of each set of slips, and the lead that luck can give."""
        luck = chance_db(max(self.found, key=lambda one: one.fit.db).fit.spread)
        best: dict[tuple[str, ...], Explanation] = {}
        for one in sorted(self.found, key=lambda one: -one.worth(luck)):
            best.setdefault(one.slips, one)
        return list(best.values()), luck

    def standing(self) -> Standing:
        (best, *others), luck = self.ranked()
        rivals = [one for one in others if one.is_rival_of(best)]
        # Heavy quantisation can push the numbers towards a slip that was never made.
        doubt = luck / 2 + _DOUBT_DB * (best.fit.db < NOISY_DB)
        # Misread outputs are not replayed, so a slip in the input as well must be clear.
        if best.fit.slips and best.feeding.slips and best.fit.db < SETTLED_DB:
            doubt = CLEAR_DB
        alike = [
            one
            for one in rivals
            if best.worth(luck) - one.worth(luck) < (doubt if best.adds_to(one) else luck / 2)
            # Of a few numbers that are right already, some slip will always come closer still.
            or (not one.slips and one.fit.is_scant and one.fit.db >= NOISY_DB)
        ]
        if not best.slips:
            alike = [one for one in rivals if one.fit.db > best.fit.db - luck / 2]
            alike = [one for one in alike if len(one.slips) == 1 and one.feeding.slips]
        return Standing(best, alike, best.fit.db - max((one.fit.db for one in rivals), default=0))
