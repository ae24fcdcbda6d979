"""Whether a post is ours and what it asks, from its wording and from what was found in it."""

from __future__ import annotations

from dataclasses import dataclass

from assistant.diagnosis import signs
from assistant.diagnosis.situation import Situation
from assistant.diagnosis.vagueness import says_too_little
from corpus.card import ANY_TOOLCHAIN
from corpus.kinds import Kind
from corpus.signature import signature

_IN_DOUBT, _OFF_TOPIC, _OFF_TOPIC_DESPITE_A_CARD, _BARE = 0.3, 0.7, 0.9, 0.15
_IN_DOUBT_WITH_A_TOOLCHAIN = 0.5
_OF_THE_FIELD = ("on_topic", "field_words")
_SURELY_NO_FAILURE = 0.1
_VAGUE = 0.35


@dataclass(frozen=True)
class Scope:
    is_ours: bool
    """It is about getting a network onto a runtime or a chip."""
    kind: Kind
    has_message: bool
    """It holds an error message that says more than "failed"."""
    model_is_faulty: bool
    is_clean_log: bool
    """It is a converter's output alone, and nothing in it has failed."""
    evidence_withheld: bool
    """It points at a screenshot, or at "an error" that it does not show."""
    says_too_little: bool
    """Nothing in it tells one fault from another."""


def judge_scope(situation: Situation) -> Scope:
    post, inspection = situation.post, situation.inspection
    best_match = max((match.weight for match in situation.matches), default=0.0)
    said = post.texts("prose", "error", "wrapper")
    is_clean_log = best_match < 3.5 and not said and len(post.texts("log", "warning")) >= 4
    withheld = signs.score(signature("missing_evidence"), post)[0] + 3 * situation.intent.too_little
    has_message = bool(post.decisive) or best_match >= 4.5
    is_shown = situation.model or situation.broken_model or situation.is_recognised or post.commands
    is_vague = not is_shown and says_too_little(situation, has_message)
    return Scope(
        is_ours=_is_ours(situation),
        kind=_kind(situation, is_clean_log, may_be_a_failure=is_vague or has_message),
        has_message=has_message,
        model_is_faulty=bool(situation.broken_model or (inspection and inspection.errors)),
        is_clean_log=is_clean_log,
        evidence_withheld=withheld > 1.5,
        says_too_little=is_vague,
    )


def _is_ours(situation: Situation) -> bool:
    if situation.model or situation.broken_model or situation.post.commands:
        return True
    own_card = any(m.card.toolchain != ANY_TOOLCHAIN and m.weight >= 3.5 for m in situation.matches)
    off_topic, installation = situation.intent.off_topic, situation.installation
    words = sum(signs.score(signature(name), situation.post)[0] for name in _OF_THE_FIELD)
    # A chip is also a computer, with troubles of its own. A converter has only one use.
    is_of_models = words or (not installation.chip and off_topic < _OFF_TOPIC_DESPITE_A_CARD)
    is_elsewhere = signs.score(signature("off_topic"), situation.post)[0]
    if installation.toolchain and is_of_models and not is_elsewhere:
        return True
    if own_card or situation.question.target or installation.unknown:
        return off_topic < _OFF_TOPIC_DESPITE_A_CARD
    is_bare = not (installation.toolchain or words or situation.post.decisive)
    if (
        off_topic < (_IN_DOUBT_WITH_A_TOOLCHAIN if installation.toolchain else _IN_DOUBT)
        and not is_bare
    ):
        return True
    # In doubt, a post is ours if we have something to say to it.
    fit = max((fit.score for fit in situation.recipes), default=0.0)
    is_vague = situation.intent.too_little > _VAGUE
    return off_topic < _OFF_TOPIC and (is_vague or fit > off_topic + _BARE * is_bare)


def _kind(situation: Situation, is_clean_log: bool, may_be_a_failure: bool) -> Kind:
    """A known error is a failure, however the question around it is put."""
    intent, post = situation.intent, situation.post
    if situation.model and not (post.decisive or post.texts("prose", "wrapper") or is_clean_log):
        return "about_model" if len(post.lines) != 1 or post.commands else intent.kind
    if situation.is_recognised and intent.kind in ("how_to", "fact", "about_model"):
        is_printed = any(line in post.decisive for line in situation.matches[0].lines)
        if is_printed or intent.share("failure") > _SURELY_NO_FAILURE:
            return "failure"
    if is_clean_log:
        return "failure"
    return intent.kind if may_be_a_failure else intent.kind_if_precise
