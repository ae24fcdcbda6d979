"""Replays the likeliest slips through simulated INT8 builds, where the float model leaves doubt."""

from __future__ import annotations

import time
from dataclasses import replace
from pathlib import Path

import numpy as np

from assistant.conversion.request import QUANTIZED_GOAL_DB
from assistant.conversion.slips.builds import HEADROOMS, Builds
from assistant.conversion.slips.contest import Contest
from assistant.conversion.slips.feeding import Feeding, fed
from assistant.conversion.slips.fitting import Fit
from assistant.conversion.slips.matching import Board
from assistant.conversion.slips.tries import CLEAR_DB, SETTLED_DB, Explanation, Standing, Tries
from assistant.numerics.reference import DoesNotRun, guarded
from assistant.numerics.samples import Feed

_MOST_PAIRS, _MOST_CONTENDERS, _OUT_OF_REACH_DB = 3, 8, 10


def replayed(model: Path, tries: Tries, board: Board) -> Standing | None:
    """None where the float model's word stands: it is clear, or the builds can do no better."""
    if not _is_in_doubt(tries, board):
        return None
    try:
        return _Replay(model, tries, board).standing()
    except TimeoutError:
        tries.is_cut_short = True
    except (DoesNotRun, MemoryError):
        pass
    return None


def _is_in_doubt(tries: Tries, board: Board) -> bool:
    picture = tries.sample.picture
    if not tries.found or (picture and not picture.is_known) or not board.views(board.as_given()):
        return False
    standing, luck = tries.standing(), tries.ranked()[1]
    fit = standing.best.fit
    is_clear = bool(fit.slips) or standing.lead > CLEAR_DB + luck
    return fit.db < (QUANTIZED_GOAL_DB if is_clear else SETTLED_DB)


class _Replay:
    def __init__(self, model: Path, tries: Tries, board: Board) -> None:
        self._tries, self._board = tries, board
        (self._unrounded, *_), self._luck = tries.ranked()
        self._builds: Builds = guarded(Builds, model, tries.sample)
        given = board.as_given().items()
        self._limits = {name: ends for name, got in given if (ends := _limits_of_8_bits(got))}

    def standing(self) -> Standing | None:
        board, contenders, views, simulated = self._board, [], [], -np.inf
        for one, first in self._contenders():
            runs = [first, *(self._run(one, build) for build in range(1, len(HEADROOMS)))]
            mean = {name: np.mean([results[name] for results in runs], 0) for name in board.plain}
            fits = [board.plain_fit(results) for results in (mean, *runs)]
            simulated = max(simulated, *(fit.db for fit in fits))
            contenders.append(_closest(one, fits))
            views.append([board.views(results) for results in runs])
        if self._is_beyond(simulated):
            return None
        return _judged(contenders, Contest(views, board.views(board.as_given())), self._luck)

    def _is_beyond(self, simulated_db: float) -> bool:
        """The float model fits better than any build: the board was misread, or is not INT8."""
        fit = self._unrounded.fit
        if fit.slips:
            return fit.db - self._luck * len(fit.slips) > simulated_db - self._luck
        return not self._limits and fit.db > simulated_db + self._luck + CLEAR_DB

    def _run(self, one: Explanation, build: int) -> Feed:
        if time.monotonic() > self._tries.deadline:
            raise TimeoutError
        results: Feed = guarded(self._builds.run, fed(self._tries.sample, one.feeding), build)
        found = {name: np.atleast_1d(results[name]) for name in self._board.plain}
        if any(found[name].shape != got.shape for name, got in self._board.as_given().items()):
            raise DoesNotRun("The size of an output depends on the values.")
        return found | {name: found[name].clip(*ends) for name, ends in self._limits.items()}

    def _entrants(self) -> list[Explanation]:
        """Every form of a single slip, since clipping may change it wholly, and the best pairs."""
        forms: dict[Feeding, Explanation] = {}
        for one in sorted(self._tries.found, key=lambda one: -one.worth(self._luck)):
            if not one.fit.slips:
                forms.setdefault(replace(one.feeding, quantised="", resizing=""), one)
        return [
            one for n, one in enumerate(forms.values()) if len(one.slips) < 2 or n < _MOST_PAIRS
        ]

    def _contenders(self) -> list[tuple[Explanation, Feed]]:
        """The closest form of each slip, with its result from the first build."""
        runs = [(one, self._run(one, 0)) for one in self._entrants()]
        runs = [(_closest(one, [self._board.plain_fit(got)]), got) for one, got in runs]
        by_slips: dict[tuple[str, ...], tuple[Explanation, Feed]] = {}
        for one, results in sorted(runs, key=lambda run: -run[0].worth(self._luck)):
            by_slips.setdefault(one.slips, (one, results))
        entrants = list(by_slips.values())
        if not entrants or (best := entrants[0][0].fit).is_scant:
            return entrants
        least = best.db - _OUT_OF_REACH_DB - self._luck
        return [
            (one, results)
            for place, (one, results) in enumerate(entrants)
            if not one.slips or (place < _MOST_CONTENDERS and one.fit.db > least)
        ]


def _limits_of_8_bits(values: np.ndarray) -> tuple[float, float] | None:
    """None unless they have so few levels. They pile up at an end where the build clips them."""
    levels, counts = np.unique(values[np.isfinite(values)], return_counts=True)
    if not 2 < levels.size <= min(256, values.size // 4):
        return None
    low = min(levels[0], 0) if counts[0] > 2 * counts[1] + 2 else -np.inf
    high = max(levels[-1], 0) if counts[-1] > 2 * counts[-2] + 2 else np.inf
    return float(low), float(high)


def _closest(one: Explanation, fits: list[Fit]) -> Explanation:
    return replace(one, fit=max(one.fit, *fits, key=lambda fit: fit.db))


def _judged(contenders: list[Explanation], contest: Contest, luck: float) -> Standing:
    worth = [db - one.cost(luck) for one, db in zip(contenders, contest.db, strict=True)]
    first, *others = sorted(range(len(contenders)), key=lambda number: -worth[number])
    best, leads = contenders[first], contest.db[first] - contest.db

    def is_beaten(other: int) -> bool:
        is_behind = best.adds_to(contenders[other]) or worth[first] - worth[other] > luck / 2
        return is_behind and bool(leads[other] > contest.lead_by_luck(first, other))

    rivals = [number for number in others if contenders[number].is_rival_of(best)]
    alike = [contenders[number] for number in rivals if not is_beaten(number)]
    alike = [one for one in alike if all(map(one.is_rival_of, alike))]
    lead = min((leads[n] for n in rivals if is_beaten(n) or not best.slips), default=0)
    return Standing(best, alike, float(lead), contest.foresees(first))
