"""The answer that a recipe gives: how to do something, a fact, or what to check in order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import partial

from assistant.answering import observations, plan
from assistant.answering.advice import Adviser, Draft
from assistant.answering.answer import Answer
from assistant.answering.converting import conversion_offer
from assistant.answering.ledger import Ledger
from assistant.answering.offers import obstacles, repair_offer
from assistant.answering.pointing import best_part
from assistant.answering.quoting import best_quotes
from assistant.answering.slots import fit_for_code
from assistant.diagnosis.passages import (
    LIKELY_ANSWERS,
    exact_passage,
    goes_beyond,
    is_a_post,
    is_its_entry,
    lead_over,
    relevant_passages,
)
from assistant.diagnosis.recipes import Fit
from assistant.diagnosis.situation import Situation
from assistant.diagnosis.verdict import FITS_AT_ALL, FITS_WELL
from assistant.reading.distilling import own_sentences
from corpus.language import Phrase, sentences
from corpus.recipe import Recipe
from corpus.slots import slots_of
from corpus.store import Hit
from corpus.store.terms import terms_of

_NEARLY_AS_WELL, _A_RIVAL, _STEPS_OF_A_RIVAL = 0.08, 0.2, 2
_WORTH_POINTING_AT, _LONGEST_QUESTION, _USUALLY = 0.13, 500, 4
_MOST_SURE, _FEW_STEPS, _MOST_QUOTES = 0.9, 3, 3
_AS_MUCH, _CLEARLY_MORE, _MUCH, _A_TIE = -0.1, 0.05, 0.47, 0.9
_CHECKS = ("wrong_result", "slow_result")
_PIXEL_SLOTS = ("mean_255", "std_255", "scale_255")
_NEAREST = Phrase(
    "I am not sure that this is what you ask; it is the nearest that I know.",
    "不确定这是否正是你要问的，下面是我所知最接近的内容。",
)
_RIGHT_QUESTION = Phrase(
    "If this misses your question, what are you trying to do, and with which converter and chip?",
    "如果答非所问，请说明你想做什么，用的是哪个转换工具和芯片。",
)
_YOUR_PIXELS = Phrase(
    "With your figures, for pixels of 0 to 255: mean `{mean_255}`, std `{std_255}`, "
    "and 1/std `{scale_255}`.",
    "按你的数值换算到 0 到 255 的像素：mean 为 `{mean_255}`，std 为 `{std_255}`，"
    "1/std 为 `{scale_255}`。",
)
_SHAPE = Phrase("shape", "形状")
_ASSUMED = {"chip": Phrase("chip", "芯片"), "input": Phrase("input", "输入名")} | dict.fromkeys(
    ("shape", "shape_x", "sample_shape", "sample_shape_x"), _SHAPE
)
_PUT_IN_YOURS = Phrase(
    "Put in your own for the example's {things}.", "示例中的{things} 请换成你自己的。"
)
_WAS_RUN = Phrase(
    "The code of step {numbers} is tested on a small model, on a PC.",
    "第 {numbers} 步的代码已在 PC 上用小模型实际运行过。",
)
_SEE_STEP = Phrase(
    "For your case, see step {number}: {sentence}", "你的情况见第 {number} 步：{sentence}"
)
_OR_YOU_MEAN = Phrase(
    "You may also mean “{title}” (step {number}): {answer}",
    "你问的也可能是《{title}》（第 {number} 步）：{answer}",
)
_IN_THE_MANUAL = Phrase(
    "Step {number} quotes what “{title}” says of this.",
    "第 {number} 步是《{title}》中的相关原文。",
)
_IN_DETAIL = Phrase("For “{title}”:", "《{title}》的做法：")
_RELATED = Phrase("Related, “{title}”: {answer}", "相关的《{title}》：{answer}")


def answer_with_recipe(situation: Situation, fits: Sequence[Fit]) -> Answer:
    """What the attached model shows comes before the recipe's steps, since it would stop them."""
    language, ledger, best = situation.language, Ledger(), fits[0]
    adviser, recipe = Adviser(situation, ledger, {}), best.recipe
    is_sure = best.score >= FITS_WELL
    seen, own = obstacles(adviser), adviser.from_recipe(recipe)
    hits, second = _worth_quoting(recipe, situation), _second(fits)
    found = best_quotes(hits, ledger, language, _MOST_QUOTES)
    quotes, order, opening = [quote for _, quote in found], list(range(len(own))), []
    if leading := _leading([hit for hit, _ in found], recipe, situation):
        opening = [_IN_THE_MANUAL.format(title=found[0][0].title, number=len(seen) + 1)[language]]
        seen, quotes = [*seen, *quotes[:leading]], quotes[leading:]
    elif found and (recipe.kind in _CHECKS or len(own) > _FEW_STEPS + 1):
        # Behind a long recipe nobody would find it.
        order.insert(1 if recipe.kind in _CHECKS else _FEW_STEPS, len(own))
        own = [*own, quotes.pop(0)]
    order, pointer = _pointed(recipe, adviser, order, first=len(seen) + 1)
    is_a_rival = second is not None and second.score >= _A_RIVAL * best.score
    others = [related(second.recipe, adviser, told=is_a_rival)] if second else []
    drafts = [*seen, *(own[at] for at in order), *quotes, *others]
    drafts += conversion_offer(recipe.offer, adviser)
    summary = [
        *opening,
        *([] if is_sure else [_NEAREST[language]]),
        adviser.worded(recipe.answer[language]),
        *_computed(adviser),
        *pointer,
        *_assumed(recipe, adviser),
        *_what_was_run(recipe, adviser, order, first=len(seen) + 1),
    ]
    if second and is_a_rival:
        number, rival = len(seen) + len(own) + len(quotes) + 1, second.recipe
        wording = _OR_YOU_MEAN.format(title=rival.title, answer=rival.answer, number=number)
        summary.append(f"\n{adviser.worded(wording[language])}")
    observations.note_log(situation, ledger)
    return Answer(
        status="answer",
        language=language,
        confidence=round(min(best.score, _MOST_SURE), 2),
        headline=adviser.worded(recipe.title[language]),
        summary=sentences(summary, language),
        steps=plan.as_steps(d for d in drafts if d.text not in situation.question.tried),
        questions=() if is_sure else (_RIGHT_QUESTION[language],),
        explanation=recipe.id,
        versions=observations.note_versions(situation, ledger),
        evidence=tuple(ledger.entries),
        repair=repair_offer(situation),
    )


def related(recipe: Recipe, adviser: Adviser, told: bool = False) -> Draft:
    """A recipe in brief, as one step of another answer. `told` means that its answer was given."""
    wording = (_IN_DETAIL if told else _RELATED).format(title=recipe.title, answer=recipe.answer)
    drafts = adviser.from_recipe(recipe)
    shown = drafts[:_STEPS_OF_A_RIVAL] if told else [d for d in drafts[:1] if "```" in d.text]
    text = "\n".join([adviser.worded(wording[adviser.language]), *(d.text for d in shown)])
    return Draft(text, partial(adviser.cite_recipe, recipe))


def _leading(hits: Sequence[Hit], recipe: Recipe, situation: Situation) -> int:
    """How many quotes go before the recipe. In a post, at most the manual's own entry does."""
    if is_a_post(situation):
        return sum(is_its_entry(hit, situation) for hit in hits[:1])
    if goes_beyond(recipe, situation):
        return len(hits)
    if not hits or not _holds_as_much(hits[0], recipe, situation):
        return 0
    return sum(hit.score >= _A_TIE * hits[0].score for hit in hits)


def _worth_quoting(recipe: Recipe, situation: Situation) -> list[Hit]:
    """Beside a recipe, a passage that holds little of the question and adds little is noise."""
    hits = relevant_passages(situation)
    if not hits or hits[0].thread or is_a_post(situation) or is_its_entry(hits[0], situation):
        return hits
    is_telling = hits[0].coverage >= _MUCH or (hits[0].relevance or 0.0) >= LIKELY_ANSWERS
    return hits if is_telling or goes_beyond(recipe, situation) else []


def _holds_as_much(hit: Hit, recipe: Recipe, situation: Situation) -> bool:
    least = _AS_MUCH if hit is exact_passage(situation) else _CLEARLY_MORE
    return lead_over(recipe, hit, situation) >= least


def _second(fits: Sequence[Fit]) -> Fit | None:
    """Where the question may mean either of two recipes."""
    least = max(FITS_AT_ALL / 2, _NEARLY_AS_WELL * fits[0].score)
    return next((fit for fit in fits[1:2] if fit.score >= least), None)


def _pointed(
    recipe: Recipe, adviser: Adviser, order: list[int], first: int
) -> tuple[list[int], list[str]]:
    """The order of the steps, and a sentence on the one that holds what the `answer` leaves open.

    Checks can be made in any order, so there that step leads. The steps of a task cannot.
    """
    order, language = list(order), adviser.language
    question = " ".join(own_sentences(adviser.situation.post))[:_LONGEST_QUESTION]
    usual = Counter(term for text in recipe.asked for term in set(terms_of(text)))
    settled = {term for term, lines in usual.items() if lines >= _USUALLY}
    settled.update(terms_of(f"{recipe.title[language]} {recipe.answer[language]}"))
    part = best_part(question, recipe, adviser, settled)
    if part is None or part.step is None or part.share < _WORTH_POINTING_AT:
        return order, []
    if recipe.kind in _CHECKS and part.step < len(recipe.steps):
        order.insert(0, order.pop(order.index(part.step)))
    number = first + order.index(part.step)
    return order, [_SEE_STEP.format(number=number, sentence=part.sentence)[language]]


def _computed(adviser: Adviser) -> list[str]:
    if "mean_255" not in adviser.values:
        return []
    return [_YOUR_PIXELS.format(**{s: adviser.values[s] for s in _PIXEL_SLOTS})[adviser.language]]


def _assumed(recipe: Recipe, adviser: Adviser) -> list[str]:
    """An example's chip or shape looks as sure as the asker's own, unless it is pointed out."""
    known, language = fit_for_code(adviser.values), adviser.language
    slots = (slot for step in adviser.recipe_steps(recipe) for slot in slots_of(step.code or ""))
    examples = {_ASSUMED[n]: value for n, value in slots if n in _ASSUMED and n not in known}
    listed = [f"{what[language]} `{value}`" for what, value in examples.items()]
    things = Phrase(", ".join(listed), "、".join(listed))
    return [_PUT_IN_YOURS.format(things=things)[language]] if listed else []


def _what_was_run(recipe: Recipe, adviser: Adviser, order: list[int], first: int) -> list[str]:
    run = {at for at, step in enumerate(adviser.recipe_steps(recipe)) if step.runs}
    numbers = [str(number) for number, at in enumerate(order, first) if at in run]
    listed = Phrase(", ".join(numbers), "、".join(numbers))
    return [_WAS_RUN.format(numbers=listed)[adviser.language]] if numbers else []
