"""A question about a line that looks alarming and is harmless."""

from __future__ import annotations

from assistant.answering import plan
from assistant.answering.advice import Adviser
from assistant.answering.answer import Answer
from assistant.answering.ledger import Ledger
from assistant.answering.recipe import related
from assistant.diagnosis.situation import Situation
from corpus.language import Phrase
from corpus.recipe import recipe_by_id

_HARMLESS = Phrase("That line is not a fault", "这一行不是故障")
_WHY = Phrase("`{line}` by itself is no fault. {why}", "`{line}` 本身不是故障。{why}")
_TO_MAKE_SURE = "recipe/common/compare-outputs"


def about_noise(situation: Situation) -> Answer | None:
    """Only where nothing else has failed, and the post asks and does not report."""
    post, toolchain, language = situation.post, situation.installation.toolchain, situation.language
    if not toolchain or post.decisive or situation.model or len(post.texts("prose")) > 3:
        return None
    quoted = [(f.text, noise) for noise in toolchain.noise if (f := post.prose.find(noise.match))]
    found = next(iter([*quoted, *(post.noise if post.texts("prose") else ())]), None)
    if found is None or situation.intent.kind_if_precise not in ("how_to", "fact"):
        return None
    line, ledger = found[0][:200].replace("`", "'"), Ledger()
    ledger.cite("log", line)
    adviser, check = Adviser(situation, ledger, {}), recipe_by_id(_TO_MAKE_SURE)
    return Answer(
        status="answer",
        language=language,
        kind="fact",
        toolchain=toolchain.id,
        headline=_HARMLESS[language],
        summary=_WHY.format(line=line, why=found[1].why)[language],
        steps=plan.as_steps([related(check, adviser)] if check else []),
        evidence=tuple(ledger.entries),
    )
