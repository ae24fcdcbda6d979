"""Decide what to say: a cause, a recipe, a passage, a question back, or that it is not ours."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal

from assistant.diagnosis.clue import Clue
from assistant.diagnosis.clues import gather_clues
from assistant.diagnosis.passages import (
    closeness,
    exact_passage,
    goes_beyond,
    is_a_post,
    is_its_entry,
    is_of_the_error,
    lead_over,
    names_a_subject,
    only_shares_the_topic,
    relevant_passages,
)
from assistant.diagnosis.recipes import Fit
from assistant.diagnosis.scope import Scope, judge_scope
from assistant.diagnosis.situation import Situation
from assistant.diagnosis.weighing import Hypothesis, confidence, weigh
from corpus.card import ANY_TOOLCHAIN
from corpus.kinds import Kind
from corpus.recipe import general_check

Outcome = Literal["cause", "recipe", "passage", "sound_model", "ask", "decline"]

FITS_BEYOND_DOUBT, FITS_WELL, FITS_AT_ALL = 0.75, 0.3, 0.06
_LEAST_WITH_A_MESSAGE = 0.33
_LEAST_FROM_A_DESCRIPTION = 0.38
_LEAST_WITH_ERROR_HIDDEN, _CLEAR_SUPPORT = 0.45, 1.0
_CLOSE = 0.3
_OVER_A_RECIPE, _HALF, _NEARLY_ALL = 0.35, 0.5, 0.7
_LEAST_FOR_A_GUESS, _OVER_A_GUESS, _PLAINLY_A_TASK = 0.35, 0.1, 0.85
_WORD_FOR_WORD = 1.6
_A_CARD_OF_ITS_OWN = 3.5


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    scope: Scope
    best: Hypothesis | None = None
    runner_up: Hypothesis | None = None
    fits: tuple[Fit, ...] = ()


def diagnose(situation: Situation) -> Verdict:
    scope = judge_scope(situation)
    if scope.says_too_little and (is_a_post(situation) or not names_a_subject(situation)):
        return Verdict("ask", scope)
    if _a_manual_answers(situation, scope):
        return Verdict("passage", scope)
    if not scope.is_ours:
        return Verdict("passage" if relevant_passages(situation) else "decline", scope)
    if scope.kind in ("how_to", "fact"):
        return _for_a_question(situation, scope)
    if scope.kind == "about_model" and not scope.model_is_faulty:
        return Verdict("sound_model", scope)
    if scope.kind in ("wrong_result", "slow_result") and not scope.model_is_faulty:
        return _for_a_result(situation, scope, scope.kind)
    return _for_a_failure(situation, scope)


def _a_manual_answers(situation: Situation, scope: Scope) -> bool:
    """A model, a post or a known error has its own answer, which quotes the manual as a step."""
    hit = next(iter(relevant_passages(situation)), None)
    if situation.model or situation.broken_model or hit is None or hit.thread:
        return False
    if situation.is_recognised and scope.kind not in ("how_to", "fact"):
        return False
    if is_a_post(situation):
        is_known = any(match.weight >= _A_CARD_OF_ITS_OWN for match in situation.matches)
        return scope.has_message and not is_known
    fit, is_exact = _best_fit(situation), exact_passage(situation) is not None
    if fit < FITS_AT_ALL:
        return is_exact
    # A fit says that the topic is the recipe's, and not that it holds the very thing asked.
    recipe = situation.recipes[0].recipe
    if is_of_the_error(hit, situation) or only_shares_the_topic(recipe, situation):
        return True
    adds = goes_beyond(recipe, situation)
    if not adds and max(hit.coverage, hit.restates) < _NEARLY_ALL:
        return False
    if fit < FITS_WELL:
        return is_exact or (scope.kind in ("how_to", "fact") and hit.coverage >= _HALF)
    if is_its_entry(hit, situation):
        return True
    if closeness(hit) >= _WORD_FOR_WORD and scope.kind not in ("how_to", "fact"):
        return True
    least = _OVER_A_RECIPE * (min(fit, _HALF) if adds else fit)
    return (is_exact or hit.coverage >= _HALF) and lead_over(recipe, hit, situation) >= least


def _for_a_question(situation: Situation, scope: Scope) -> Verdict:
    """Nothing has failed, so no cause is named unless the model shows one."""
    fit = _best_fit(situation)
    is_a_task = fit >= FITS_WELL and situation.intent.share("how_to") >= _PLAINLY_A_TASK
    if scope.model_is_faulty and not is_a_task:
        return _for_a_failure(situation, scope)
    hits = relevant_passages(situation)
    was_solved = any(hit.thread and hit.thread.solved for hit in hits[:1])
    if fit >= (FITS_WELL if was_solved else FITS_AT_ALL):
        return Verdict("recipe", scope, fits=tuple(situation.recipes))
    if hits:
        return Verdict("passage", scope)
    return Verdict("sound_model" if situation.inspection else "passage", scope)


def _for_a_result(situation: Situation, scope: Scope, kind: Kind) -> Verdict:
    """A known symptom has its own recipe or card. Any other gets the toolchain's ordered check."""
    best, runner_up = _hypotheses(situation)
    if best and kind == "wrong_result" and _has_warning(best):
        return Verdict("cause", scope, best, runner_up)
    if _best_fit(situation) >= FITS_WELL:
        return Verdict("recipe", scope, fits=tuple(situation.recipes))
    if best and _has_a_card_of_its_own(best):
        return Verdict("cause", scope, best, runner_up)
    check = general_check(situation.toolchain_id or ANY_TOOLCHAIN, kind)
    if "recipes" not in situation.question.tools or check.id in situation.question.ruled_out:
        return _for_a_failure(situation, scope)
    others = (fit for fit in situation.recipes if fit.recipe.id != check.id)
    return Verdict("recipe", scope, fits=(Fit(check, FITS_WELL), *others))


def _for_a_failure(situation: Situation, scope: Scope) -> Verdict:
    best, runner_up = _hypotheses(situation)
    if best is None or (scope.is_clean_log and not scope.model_is_faulty):
        return Verdict("ask", scope)
    is_known = scope.model_is_faulty or _has_a_card_of_its_own(best) or _has_warning(best)
    is_known = is_known or any(clue.fact and clue.fact.remedy for clue in best.clues)
    if is_known and _is_enough(best, scope):
        return Verdict("cause", scope, best, runner_up)
    # A guess gives way to a recipe that is likelier to help, and a poor one to a question.
    fit, sure = _best_fit(situation), confidence(best) if _is_enough(best, scope) else 0.0
    if fit >= max(FITS_WELL, sure + _OVER_A_GUESS):
        return Verdict("recipe", scope, fits=tuple(situation.recipes))
    if sure >= _LEAST_FOR_A_GUESS:
        return Verdict("cause", scope, best, runner_up)
    if not scope.has_message and fit >= FITS_WELL / 2:
        return Verdict("recipe", scope, fits=tuple(situation.recipes))
    return Verdict("passage" if relevant_passages(situation) else "ask", scope, best)


def _hypotheses(situation: Situation) -> tuple[Hypothesis | None, Hypothesis | None]:
    """The likeliest cause that is not ruled out, and the second where it is close."""
    ruled_out = situation.question.ruled_out
    clues = {
        kind: [clue for clue in found if explanation_of(clue) not in ruled_out]
        for kind, found in gather_clues(situation).items()
    }
    hypotheses = [h for h in weigh(clues) if h.cause not in ruled_out]
    if not hypotheses:
        return None, None
    best, *rest = _renormalised(hypotheses) if ruled_out else hypotheses
    return best, next((h for h in rest[:1] if h.probability >= _CLOSE * best.probability), None)


def explanation_of(clue: Clue) -> str:
    """What "that did not work" rules out: one card or finding, or else the whole cause."""
    if clue.finding:
        return f"rule/{clue.finding.rule}"
    return clue.match.card.id if clue.match else clue.cause


def _best_fit(situation: Situation) -> float:
    return max((fit.score for fit in situation.recipes), default=0.0)


def _has_warning(hypothesis: Hypothesis) -> bool:
    return any(clue.finding and clue.finding.severity == "warning" for clue in hypothesis.clues)


def _has_a_card_of_its_own(hypothesis: Hypothesis) -> bool:
    return hypothesis.card_weight >= _A_CARD_OF_ITS_OWN


def _renormalised(hypotheses: list[Hypothesis]) -> list[Hypothesis]:
    total = sum(hypothesis.probability for hypothesis in hypotheses)
    return [replace(each, probability=each.probability / total) for each in hypotheses]


def _is_enough(best: Hypothesis, scope: Scope) -> bool:
    """A description needs a clearer lead than a message, and most of all beside a screenshot."""
    if scope.has_message:
        return best.probability >= _LEAST_WITH_A_MESSAGE
    if scope.evidence_withheld:
        return best.probability >= _LEAST_WITH_ERROR_HIDDEN and best.support >= _CLEAR_SUPPORT
    if best.card_weight:
        return best.probability >= _LEAST_WITH_A_MESSAGE
    return best.probability >= _LEAST_FROM_A_DESCRIPTION
