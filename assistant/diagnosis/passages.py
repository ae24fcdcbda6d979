"""Which of the user's own threads and manuals are about the question, and which answer it."""

from __future__ import annotations

import re
from collections import defaultdict
from difflib import SequenceMatcher

from assistant.diagnosis.scope import Scope, judge_scope
from assistant.diagnosis.situation import Situation
from corpus.recipe import Recipe
from corpus.store import Hit, KnowledgeBase
from corpus.store.terms import terms_of

# An error code, a chip or a board: letters that name its family, then a number.
_NUMBERED = re.compile(
    r"(?<![a-z\d_./])(?:(?P<code>e[a-z\d])(?=\d{4}\b)|([a-z]{1,10})-?)(\d{3,6})(?![\d.])", re.ASCII
)
_WORD = re.compile(r"\b[A-Za-z_]\w*", re.ASCII)
_QUOTED = re.compile(r'["“]([^"“”]{10,300})["”]')
_FAMILIES = {"rv": "rk"}
_WRAPPER = "9999"
_EXACT, _A_NEIGHBOUR = 1.15, 0.8
_SPECIFIC, _IN_A_STEP, _USUAL_SIMILARITY = 4, 0.7, 0.6
# The reranker's log odds, and how many of them weigh as much as holding the whole question.
_BESIDE_THE_POINT, _MAY_ANSWER, LIKELY_ANSWERS, _ANSWERS = -3.0, -1.0, 2.0, 5.0
_CLEARLY_BETTER, _ODDS_OF_A_WHOLE = 2.0, 12.0
_BEST_FEW, _FIRST = 3, 5
_FEWEST_TERMS, _TELLING_TERMS = 3, 5
_SAME_QUESTION, _MOST_OF_IT, _A_GOOD_PART = 0.62, 0.6, 0.21
_HALF, _ALL_OF_IT = 0.5, 0.9


def relevant_passages(situation: Situation) -> list[Hit]:
    """Best first, and before them all the entries for the asker's error code or message."""
    if not situation.search.ingested:
        return []
    own, asked = situation.toolchain_id, situation.search.passage_query
    scope = judge_scope(situation)
    found = [
        hit
        for hit in situation.search.ingested
        if not _is_another_case(hit, asked)
        and hit.id not in situation.question.ruled_out
        and (None in (own, hit.toolchain) or hit.toolchain == own or _travels(hit, situation))
    ]
    hits = [h for h in found if is_of_the_error(h, situation) or _is_about(h, situation, scope)]
    if hits and hits[0].thread is None and not (scope.has_message or is_a_post(situation)):
        hits = [h for h in found if h in hits or _may_complete(h, hits[0], found)]
    return sorted(
        hits,
        key=lambda h: (not _explains_the_code(h, situation), not is_of_the_error(h, situation)),
    )


def _may_complete(hit: Hit, best: Hit, found: list[Hit]) -> bool:
    """One section explains a thing, and its neighbour gives the setting in fewer words."""
    if hit in found[:_FIRST] and hit.relevance is not None and hit.relevance > _BESIDE_THE_POINT:
        return True
    return closeness(hit) >= _A_NEIGHBOUR and hit.title.startswith(best.title.partition(" > ")[0])


def exact_passage(situation: Situation) -> Hit | None:
    """A manual's passage that is on the very error, or holds nearly all of a specific question."""
    for hit in relevant_passages(situation)[:1]:
        if hit.thread is None and (is_its_entry(hit, situation) or _holds_it_all(hit)):
            return hit
    return None


def is_a_post(situation: Situation) -> bool:
    """More than a question. Manuals are searched with only a part of it."""
    return len(situation.post.lines) > 1


def is_its_entry(hit: Hit, situation: Situation) -> bool:
    """The manual's own entry for this error, or a section whose heading puts this question."""
    return is_of_the_error(hit, situation) or _puts_the_question(hit)


def is_of_the_error(hit: Hit, situation: Situation) -> bool:
    return _explains_the_code(hit, situation) or _quotes_the_message(hit, situation)


def _puts_the_question(hit: Hit) -> bool:
    return hit.restates >= _SAME_QUESTION and (hit.relevance or 0.0) >= 0 and hit.subjects >= 1


def _holds_it_all(hit: Hit) -> bool:
    if hit.relevance is None:
        return closeness(hit) >= _EXACT
    return hit.relevance >= (0.0 if closeness(hit) >= _EXACT else LIKELY_ANSWERS)


def names_a_subject(situation: Situation) -> bool:
    """However short the post, it gives a code or several rare words that a manual explains."""
    hit = exact_passage(situation)
    return bool(hit and (hit.subjects >= _SPECIFIC or _explains_the_code(hit, situation)))


def lead_over(recipe: Recipe, hit: Hit, situation: Situation) -> float:
    """How much more of the question the quote holds than the recipe, in words and in meaning.

    A recipe is long and holds words by chance, so its steps count for less than its answer.
    """
    if _explains_the_code(hit, situation):
        return 1.0
    texts = [f"{hit.title} {hit.excerpt or hit.text}", *_opening_and_whole(recipe)]
    quote, at_once, in_all = _shares_held(situation, *texts)
    meaning = 0.0 if hit.similarity is None else (hit.similarity - _USUAL_SIMILARITY) / 2
    lead = quote + meaning - (_IN_A_STEP * in_all + (1 - _IN_A_STEP) * at_once)
    ours = situation.search.relevance_of(recipe, situation.language)
    if hit.relevance is None or ours is None:
        return lead
    # Past a point the odds only grow with shared wording, which favours the asker's language.
    edge = (min(hit.relevance, _ANSWERS) - min(ours, _ANSWERS)) / _ODDS_OF_A_WHOLE
    return max(lead, lead / 2 + edge)


def goes_beyond(recipe: Recipe, situation: Situation) -> bool:
    """The best passages hold a good part of the question that the recipe never mentions."""
    whole, quotes = _opening_and_whole(recipe)[1], _best_quotes(relevant_passages(situation))
    alone, together = _shares_held(situation, whole, f"{whole} {quotes}")
    return together - alone >= _A_GOOD_PART


def only_shares_the_topic(recipe: Recipe, situation: Situation) -> bool:
    """The question is a narrow one, which the passages take up and the recipe's answer does not."""
    hits = relevant_passages(situation)[:_BEST_FEW]
    ours = situation.search.relevance_of(recipe, situation.language)
    theirs = max((hit.relevance for hit in hits if hit.relevance is not None), default=None)
    if ours is None or theirs is None or theirs < max(_MAY_ANSWER, ours + _CLEARLY_BETTER):
        return False
    texts = *_opening_and_whole(recipe), _best_quotes(hits)
    at_once, in_all, quoted = _shares_held(situation, *texts)
    return at_once < min(quoted, _HALF) and in_all < _ALL_OF_IT


def _shares_held(situation: Situation, *texts: str) -> list[float]:
    return KnowledgeBase.open().shares_held(situation.search.passage_query, texts)


def _best_quotes(hits: list[Hit]) -> str:
    return " ".join(f"{hit.title} {hit.excerpt}" for hit in hits[:2])


def _opening_and_whole(recipe: Recipe) -> tuple[str, str]:
    opening = f"{recipe.title.en} {recipe.title.zh} {recipe.answer.en} {recipe.answer.zh}"
    steps = " ".join(f"{step.en} {step.zh} {step.code or ''}" for step in recipe.steps)
    return opening, f"{opening} {steps}"


def closeness(hit: Hit) -> float:
    """In words and in meaning together, from 0 to 2."""
    return hit.coverage + (0.8 * hit.coverage if hit.similarity is None else hit.similarity)


def _is_about(hit: Hit, situation: Situation, scope: Scope) -> bool:
    """Sharing "conversion fails" and a toolchain's name makes no passage relevant."""
    similarity = hit.coverage if hit.similarity is None else hit.similarity
    if hit.thread:
        is_close = similarity >= 0.72 or hit.coverage >= 0.7 or closeness(hit) >= 1.0
        return is_close and hit.subjects >= (1 if scope.has_message else 2)
    if is_a_post(situation) or scope.evidence_withheld:
        return _is_about_a_post(hit, situation, scope)
    if (judged := _by_the_reranker(hit, situation, scope)) is not None:
        return judged
    # One line that shows no error is a question, even where it is worded as a complaint.
    is_asked = not scope.has_message and similarity >= 0.4
    if scope.is_ours and (scope.kind in ("how_to", "fact") or (is_asked and hit.subjects >= 2)):
        if hit.subjects < 2:
            return hit.subjects == 1 and hit.coverage >= 0.75 and similarity >= 0.45
        return hit.coverage >= 0.7 or closeness(hit) >= 0.95
    if hit.subjects >= 6 and hit.coverage >= 0.9:
        return True
    # Any manual has the words of an error or a symptom somewhere, so much more has to agree.
    if hit.subjects < 3:
        return hit.subjects == 2 and closeness(hit) >= 1.7
    least = 0.95 if hit.subjects >= _SPECIFIC and scope.is_ours else _EXACT
    return similarity >= 0.4 and closeness(hit) >= least


def _is_about_a_post(hit: Hit, situation: Situation, scope: Scope) -> bool:
    """Any manual shares names with a post, and the reranker finds any two error lines alike."""
    if scope.has_message or hit.subjects < _FEWEST_TERMS or (hit.relevance or 0.0) < 0:
        return False
    if hit.toolchain not in (None, situation.toolchain_id, *situation.post.toolchain_weights):
        return False
    if hit.is_troubleshooting:
        return hit.coverage >= 0.38 and closeness(hit) >= 0.95
    return hit.coverage >= _MOST_OF_IT and closeness(hit) >= _EXACT


def _by_the_reranker(hit: Hit, situation: Situation, scope: Scope) -> bool | None:
    """None where it is unsure."""
    if hit.relevance is None:
        return None
    is_own = scope.is_ours and hit.toolchain == situation.toolchain_id and not scope.has_message
    is_the_best = is_own and hit is situation.search.ingested[0] and hit.subjects >= 2
    if is_the_best and (hit.relevance >= LIKELY_ANSWERS or hit.coverage >= 0.45):
        return True
    if hit.relevance < _BESIDE_THE_POINT and closeness(hit) < _EXACT:
        return False
    is_placed = scope.is_ours or hit.toolchain == situation.toolchain_id
    if is_placed and _puts_the_question(hit):
        return True
    least = _MAY_ANSWER if is_placed and not scope.has_message else LIKELY_ANSWERS
    return (hit.relevance >= least and hit.subjects >= 2 and hit.coverage >= 0.3) or None


def _quotes_the_message(hit: Hit, situation: Situation) -> bool:
    """A long run of an error line's words, or most of a short line's."""
    if hit.thread or hit.subjects < 2 or hit.coverage < 0.3:
        return False
    asked = situation.search.passage_query
    lines = asked.splitlines() if situation.post.decisive else _QUOTED.findall(asked)
    theirs = _words(f"{hit.title.rpartition(' > ')[2]} {hit.text}")
    return any(
        SequenceMatcher(None, line, theirs, autojunk=False).find_longest_match().size
        >= max(_FEWEST_TERMS, min(_TELLING_TERMS, 0.7 * len(line)))
        for line in map(_words, lines)
    )


def _words(text: str) -> list[str]:
    """A name counts once, however many parts it has. Numbers change from one run to the next."""
    return [term for word in _WORD.findall(text) for term in terms_of(word)[:1]]


def _travels(hit: Hit, situation: Situation) -> bool:
    """Another toolchain's thread may have met the same error. Its manual is about its own tools."""
    if hit.thread:
        return hit.coverage >= 0.7
    return hit.coverage >= 0.7 or hit.subjects >= _SPECIFIC


def _explains_the_code(hit: Hit, situation: Situation) -> bool:
    """A code that only wraps the real error counts where it is asked about, and not in a log."""
    wrappers = len(situation.post.lines) == 1 and situation.intent.kind in ("how_to", "fact")
    asked = _codes(situation.search.passage_query, wrappers)
    return hit.thread is None and bool(asked & _codes(hit.title.rpartition(" > ")[2], wrappers))


def _is_another_case(hit: Hit, asked: str) -> bool:
    """It lacks the asker's error code, or names only other chips, boards or codes of a family."""
    problem = [hit.thread.question.text, *hit.thread.errors] if hit.thread else []
    text = "\n".join([hit.title, hit.text, *problem]).lower()
    if (codes := _codes(asked)) and not codes & _codes(text) and hit.coverage < 0.7:
        return True
    theirs = _families(text)
    return any(
        family in theirs and not any(number in text for number in numbers)
        for family, numbers in _families(asked).items()
    )


def _codes(text: str, wrappers: bool = False) -> set[str]:
    named = _NUMBERED.finditer(text.lower())
    return {name[0] for name in named if name["code"] and (wrappers or name[3] != _WRAPPER)}


def _families(text: str) -> dict[str, set[str]]:
    families = defaultdict(set)
    for code, letters, number in _NUMBERED.findall(text.lower()):
        if number != _WRAPPER:
            families["e" if code else _FAMILIES.get(letters, letters)].add(code + number)
    return families
