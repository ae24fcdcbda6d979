"""Decides whether the best explanation is close enough, and far enough ahead, to be named."""

from __future__ import annotations

from pathlib import Path

from assistant.conversion.request import QUANTIZED_GOAL_DB
from assistant.conversion.slips import notes
from assistant.conversion.slips.catalogue import common_fault
from assistant.conversion.slips.feeding import (
    Feeding,
    fed,
)
from assistant.conversion.slips.intake import (
    USUAL,
)
from assistant.conversion.slips.matching import Board
from assistant.conversion.slips.result import Findings, Verdict
from assistant.conversion.slips.tries import NOISY_DB, Explanation, Standing, Tries
from assistant.numerics.accuracy import accuracy
from assistant.numerics.samples import Feed
from assistant.numerics.tasks import agreement
from corpus.language import Phrase

_LEAST_DB, _HALF_EXPLAINED_DB = 8, 3
_MOST_ALTERNATIVES = 4


def concluded(
    tries: Tries, board: Board, right: Feed, files: tuple[Path, ...], replay: Standing | None
) -> Findings:
    given, tried = board.as_given(), len(tries.seen)
    remarks = notes.on_the_numbers(board, right)
    is_spoilt = notes.NOT_FINITE in remarks or notes.CONSTANT in remarks
    remarks += [notes.OUT_OF_TIME] if tries.is_cut_short else []
    if not tries.found:
        return Findings("unexplained", (), 0, None, tried, files, None, tuple(remarks), None)
    ranked, luck = tries.ranked()
    standing = replay or tries.standing()
    best, alike = standing.best, standing.alike
    plain = next((one for one in ranked if not one.slips), None)
    task, is_right, meets_goal = None, False, False
    if plain and any(not one.slips for one in [best, *alike]):
        expected = tries.run(fed(tries.sample, plain.feeding))
        task = agreement([expected], [given])
        is_kept = bool(task and task.kept and set(given) <= set(task.outputs))
        meets_goal = plain.fit.worst_db >= QUANTIZED_GOAL_DB or _passes_convert(expected, given)
        is_fine = meets_goal and (not task or task.kept)
        is_right = (is_fine or is_kept) and plain.fit.worst_db >= _LEAST_DB
    # Of two that fit alike, the one with fewer slips wins. No slip at all must also fit well.
    fewer = (one for one in alike if best.adds_to(one))
    sound = (one for one in fewer if one.slips or is_right or one.fit.db >= NOISY_DB)
    if simpler := next(sound, None):
        others = (one for one in [best, *alike] if one is not simpler)
        best, alike = simpler, [one for one in others if one.is_rival_of(simpler)]
    # Whether an output is right is judged against the float model, never against a simulation.
    best = best if best.slips else plain or best
    task = None if best.slips else task
    verdict: Verdict = "unexplained"
    common = common_fault([one.slips for one in [best, *alike]]) if alike else None
    if best.slips and _is_close(standing, luck):
        verdict = "ambiguous" if (alike and not common) or is_spoilt else "slip"
    elif evident := _evident(ranked):
        verdict, best, alike = "slip", evident, []
        remarks.append(notes.NOT_ALL)
    elif best.slips and (not plain or best.fit.db > max(plain.fit.db, 0) + 2 * luck):
        remarks.append(notes.closest(best.slips, best.fit.worst_db))
    elif not best.slips and not is_spoilt and is_right:
        # The same top class or mask proves little where the numbers fit a slip as well.
        is_matched = bool(standing.best.slips or (standing.alike and standing.lead < luck / 2))
        is_doubtful = is_matched and not meets_goal
        # A replay has allowed for rounding, so a slip that leads there is not put down to it.
        is_doubtful |= bool(replay and replay.best.slips)
        verdict = "ambiguous" if best.feeding.usual or is_doubtful else "right"
    if is_coarse := bool(best.fit.coarse_step and best.fit.db >= QUANTIZED_GOAL_DB):
        remarks.insert(0, notes.COARSE.format(step=best.fit.coarse_step, db=best.fit.db))
    is_found = verdict != "unexplained"
    remarks += notes.on_the_picture(tries.sample, best.feeding.resizing if is_found else None)

    def figure(one: Explanation) -> float:
        return round(one.fit.db if is_found and is_coarse else one.fit.worst_db, 1)

    return Findings(
        verdict,
        tuple(one.slips for one in [best, *alike[:_MOST_ALTERNATIVES]]) if is_found else (),
        figure(best if is_found else plain or best),
        figure(plain) if plain else None,
        tried,
        files,
        task,
        tuple(remarks),
        _how_fed(best.feeding, tries.bgr)
        if (is_found or is_coarse) and best.feeding.usual
        else None,
        is_coarse,
        common=common if verdict == "slip" and alike else None,
    )


def _passes_convert(expected: Feed, given: Feed) -> bool:
    """By its measure, which counts an offset that all the values share as signal."""
    each = (accuracy(name, [expected[name]], [got]) for name, got in given.items())
    return min((one.worst_part.snr_db for one in each), default=0) >= QUANTIZED_GOAL_DB


def _evident(ranked: list[Explanation]) -> Explanation | None:
    """Slips without which the files cannot be read at all, such as bytes in place of floats."""
    shared = set.intersection(*(set(one.slips) for one in ranked))
    # Many a wrong file has the size of some padded layout, so that must be borne out by the values.
    if "native_layout" in shared:
        return None
    return next((one for one in ranked if shared and set(one.slips) == shared), None)


def _is_close(standing: Standing, luck: float) -> bool:
    """A fit must be good. A fair one must be far ahead, or as good as INT8 lets a fit be."""
    fair = _HALF_EXPLAINED_DB + luck
    is_borne_out = standing.lead >= 2 * luck or standing.is_foreseen
    return standing.best.fit.db >= (fair if is_borne_out else 2 * fair)


def _how_fed(feeding: Feeding, bgr: bool) -> Phrase:
    mean, std = (",".join(f"{number:g}" for number in one) for one in USUAL[feeding.usual])
    return notes.FED.format(mean=mean, std=std, order="BGR" if bool(feeding.swap) != bgr else "RGB")
