"""What a message asks. One learnt step decides it, for every front and every turn."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from assistant.diagnosis import signs
from assistant.diagnosis.particulars import count_particulars
from assistant.reading.distilling import asking_sentences, distilled_error, own_sentences
from assistant.reading.post import Post, read_post
from corpus.classifier import (
    KIND_WEIGHTS,
    OFF_TOPIC,
    TOO_LITTLE,
    Classifier,
    features,
    shipped_classifier,
)
from corpus.kinds import KINDS, Kind
from corpus.signature import signature
from corpus.store.terms import terms_of

_SIGNS = ("on_topic", "off_topic", "field_words", "trouble")
_MOST_SENTENCES = 12
_QUESTION, _QUESTION_BESIDE_AN_ERROR = 0.55, 0.3


@dataclass(frozen=True)
class Intent:
    """`shares` add up to 1 over the kinds that are possible, taking the message to be ours."""

    shares: dict[Kind, float]
    off_topic: float
    too_little: float

    @property
    def kind(self) -> Kind:
        return max(self.shares, key=self.shares.__getitem__)

    @property
    def kind_if_precise(self) -> Kind:
        """Without the chance that it is vague, which `shares` counts as a failure."""
        shares = dict(self.shares)
        shares["failure"] -= self.too_little
        return max(shares, key=shares.__getitem__)

    def share(self, *kinds: Kind) -> float:
        return sum(self.shares.get(kind, 0.0) for kind in kinds)


def read_intent(
    post: Post, impossible: Collection[Kind] = (), classifier: Classifier | None = None
) -> Intent:
    """A first message is no follow-up, and one without a model asks nothing about it.

    Code and background make any long post look like a failure, so its question has a vote too.
    """
    classifier = classifier or shipped_classifier(KIND_WEIGHTS)
    votes = classifier.log_probabilities(intent_features(post))
    possible = [kind for kind in KINDS if kind not in impossible]
    whole = _shares(votes, [*possible, OFF_TOPIC, TOO_LITTLE])
    if len(post.lines) > 1 and (question := "\n".join(asking_sentences(own_sentences(post)))):
        own = classifier.log_probabilities(intent_features(read_post(question)))
        share = _QUESTION_BESIDE_AN_ERROR if post.decisive else _QUESTION
        votes = {label: (1 - share) * vote + share * own[label] for label, vote in votes.items()}
    ours = _shares(votes, [*possible, TOO_LITTLE])
    ours["failure"] += ours[TOO_LITTLE]
    return Intent({kind: ours[kind] for kind in possible}, whole[OFF_TOPIC], whole[TOO_LITTLE])


def _shares(votes: Mapping[str, float], labels: Sequence[str]) -> dict[str, float]:
    total = sum(math.exp(votes[label]) for label in labels)
    return {label: math.exp(votes[label]) / total for label in labels}


def intent_features(post: Post) -> set[str]:
    """The asker's words, and what else the post is made of."""
    sentences = own_sentences(post)[:_MOST_SENTENCES]
    said = "\n".join([*sentences, distilled_error(post)[:300]])
    found, named = features(said, None), count_particulars(said, post)
    found |= {f"<{min(3, named.names)} names>", f"<{min(4, named.words)} words of the field>"}
    found.add(f"<{min(4, named.total)} particulars>")
    found |= {f"<has {line.kind}>" for line in post.lines if line.kind not in ("prose", "log")}
    found |= {f"<{name} {round(signs.score(signature(name), post)[0] / 2)}>" for name in _SIGNS}
    found.add(f"<toolchain {min(3, round(max(post.toolchain_weights.values(), default=0)))}>")
    found.add(f"<{len(set(terms_of(post.text.text[:2000]))).bit_length()} bits of words>")
    if any(sentence.endswith(("?", "？")) for sentence in sentences[:1]):
        found.add("<opens with a question>")
    return found
