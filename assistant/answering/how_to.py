"""Answers with no cause or recipe: from documents, and for a model with nothing wrong."""

from __future__ import annotations

from assistant.answering import observations, plan
from assistant.answering.advice import Adviser, Draft
from assistant.answering.answer import Answer
from assistant.answering.ledger import Ledger
from assistant.answering.offers import cite_interface, model_steps, repair_offer
from assistant.answering.quoting import best_quotes
from assistant.answering.recipe import related
from assistant.diagnosis.passages import exact_passage, relevant_passages
from assistant.diagnosis.situation import Situation
from assistant.diagnosis.verdict import FITS_WELL
from assistant.reading.subjects import named_operators
from corpus.card import ANY_TOOLCHAIN, card_by_id
from corpus.language import Phrase
from corpus.store import Hit

_MOST_QUOTES, _BEFORE_A_RECIPE = 5, 3
_FOUND_IN = Phrase("“{title}” covers this.", "《{title}》中有相关说明。")
_NEAREST = Phrase(
    "The nearest that your documents hold is “{title}”. It may not be your case.",
    "已导入的资料中最接近的是《{title}》，不一定正是你的情况。",
)
_SOUND = Phrase("No error found in the model", "模型中没有发现错误")
_SOUND_FOR = Phrase(
    "Nothing that is known about {toolchain} stops this model. If it fails, paste the log.",
    "就已知的 {toolchain} 的限制而言，这个模型没有障碍。如果转换失败，请贴出日志。",
)
_BUT = Phrase("No certain error, but a risk: {warning}", "没有确定的错误，但有风险：{warning}")
_SOUND_FOR_ANY = Phrase(
    "The graph is consistent. Name the converter to have the model checked against it.",
    "计算图本身没有问题。指定转换工具后，可以按它的限制再检查一遍。",
)


def from_documents(situation: Situation) -> Answer | None:
    """From the user's own sources, else an operator's specification, else the nearest card."""
    language, ledger = situation.language, Ledger()
    hits = relevant_passages(situation) or _specifications(situation)
    if quotes := best_quotes(hits, ledger, language, _MOST_QUOTES):
        best, adviser = quotes[0][0], Adviser(situation, ledger, {})
        fits = (fit for fit in situation.recipes[:1] if fit.score >= FITS_WELL)
        drafts = [quote for _, quote in quotes]
        drafts[_BEFORE_A_RECIPE:_BEFORE_A_RECIPE] = [related(fit.recipe, adviser) for fit in fits]
        is_sure = best.kind != "doc" or best is exact_passage(situation)
        summary = (_FOUND_IN if is_sure else _NEAREST).format(title=best.title)[language]
        return _answer(situation, ledger, drafts, best, best.title, summary)
    for hit in situation.search.cards[:3]:
        card = card_by_id(hit.card_id or "")
        if card is None or card.id in situation.question.ruled_out or not _restates(hit):
            continue
        if card.toolchain in (situation.toolchain_id, ANY_TOOLCHAIN):
            adviser = Adviser(situation, ledger, {})
            title, summary = (adviser.worded(p[language]) for p in (card.title, card.explanation))
            drafts = plan.choose(adviser.from_card(card), situation.question.tried)
            return _answer(situation, ledger, drafts, hit, title, summary)
    return None


def sound_model(situation: Situation) -> Answer:
    language, toolchain = situation.language, situation.installation.toolchain
    adviser = Adviser(situation, Ledger(), {})
    findings = situation.inspection.findings if situation.inspection else ()
    cite_interface(adviser)
    drafts = [*adviser.from_findings(findings[:3]), *model_steps(findings, adviser)]
    summary = _SOUND_FOR.format(toolchain=toolchain.name) if toolchain else _SOUND_FOR_ANY
    if warnings := [finding for finding in findings if finding.severity == "warning"]:
        summary = _BUT.format(warning=warnings[0].message)
    return Answer(
        status="answer",
        language=language,
        headline=_SOUND[language],
        summary=summary[language],
        steps=plan.as_steps(drafts),
        versions=observations.note_versions(situation, adviser.ledger),
        evidence=tuple(adviser.ledger.entries),
        repair=repair_offer(situation),
    )


def _answer(
    situation: Situation, ledger: Ledger, drafts: list[Draft], hit: Hit, title: str, summary: str
) -> Answer:
    observations.note_log(situation, ledger)
    return Answer(
        status="answer",
        language=situation.language,
        confidence=round(hit.coverage if hit.similarity is None else hit.similarity, 2),
        headline=title,
        summary=summary,
        steps=plan.as_steps(d for d in drafts if d.text not in situation.question.tried),
        explanation=hit.card_id or hit.id,
        versions=observations.note_versions(situation, ledger),
        evidence=tuple(ledger.entries),
    )


def _restates(hit: Hit) -> bool:
    """A card is about a failure, so it answers a how-to question only if it nearly repeats it."""
    return (hit.similarity or 0.0) >= 0.75 and hit.coverage >= 0.6


def _specifications(situation: Situation) -> list[Hit]:
    """Only of an operator that the question names, and only if it names no converter."""
    operators = set(named_operators([line.text for line in situation.post.lines[:20]]))
    toolchain = situation.installation.toolchain
    if not operators or (toolchain and not toolchain.upstream):
        return []
    return [hit for hit in situation.search.specifications if operators & set(hit.title.split())]
