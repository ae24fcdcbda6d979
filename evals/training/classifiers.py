"""The examples from which the cause and the kind of question are learnt, and the learning."""

from __future__ import annotations

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import normalize

from assistant.diagnosis.intent import intent_features
from assistant.diagnosis.situation import look_into
from assistant.question import Question
from assistant.reading.distilling import without_clutter
from assistant.reading.post import read_post
from corpus.card import ANY_TOOLCHAIN, all_cards
from corpus.classifier import (
    OFF_TOPIC,
    TOO_LITTLE,
    Classifier,
    features,
)
from corpus.recipe import all_recipes
from corpus.slots import plain
from corpus.toolchain import other_converters, toolchains
from evals.case import Case

_DESCRIPTIONS = Path(__file__).parents[1] / "descriptions"
_MESSAGES = Path(__file__).parents[1] / "messages"
# These causes show as an error or as a wrong result, so their descriptions teach no kind.
_OF_EITHER_KIND = ("quantization", "converter_bug")
_KIND_OF_CAUSE = {"preprocessing": "wrong_result", OFF_TOPIC: OFF_TOPIC, TOO_LITTLE: TOO_LITTLE}
_DESCRIPTION_WEIGHT, _REPORT_WEIGHT = 1.5, 4.5
_REGULARISATION, _TOOLS_A_LINE = 8.0, 5
_BOARDS = (
    "RK3588", "Jetson Orin", "Atlas 200", "Orange Pi 5", "Hailo-8", "RV1106", "K230", "QCS6490",
    "RK3566", "Ascend 310P", "RDK X5", "Jetson Nano", "AX650", "Luckfox Pico",
)  # fmt: skip


@dataclass(frozen=True)
class Example:
    features: frozenset[str]
    label: str
    weight: float = 1.0


def written_examples() -> Iterator[Example]:
    """From the cards, and from the model-written descriptions."""
    for card in all_cards().values():
        toolchain = None if card.toolchain == ANY_TOOLCHAIN else card.toolchain
        messages = ("\n".join(map(without_clutter, text.splitlines())) for text in card.examples)
        for text in (*messages, *card.symptoms, plain(card.title.en), plain(card.title.zh)):
            weight = 0.4 if card.strength == "weak" else 1.0
            yield Example(frozenset(features(text, toolchain)), card.cause, weight)
    for label, toolchain, text in _descriptions():
        yield Example(frozenset(features(text, toolchain)), label, _DESCRIPTION_WEIGHT)


def _descriptions() -> Iterator[tuple[str, str | None, str]]:
    for path in sorted(_DESCRIPTIONS.glob("*.tsv")):
        for line in path.read_text(encoding="utf-8").splitlines():
            toolchain, text = line.split("\t")
            yield path.stem, None if toolchain == "none" else toolchain, text


def kind_examples(cases: Sequence[Case]) -> Iterator[Example]:
    for text, label, weight in _labelled_messages(cases):
        yield Example(frozenset(intent_features(read_post(text))), label, weight)


def labelled_posts() -> list[dict[str, str]]:
    """Each has its `text`, its `kind` and the `recipe` that answers it, if any.

    One with a `url` retells a public post, and the others are invented.
    """
    files = sorted(_MESSAGES.glob("*.jsonl"))
    return [json.loads(line) for file in files for line in file.read_bytes().splitlines()]


def post_weight(post: dict[str, str]) -> float:
    return 2.0 if "url" in post else 0.6


def post_examples(posts: Sequence[dict[str, str]]) -> list[Example]:
    found = (frozenset(intent_features(read_post(post["text"]))) for post in posts)
    return [Example(f, p["kind"], 4 * post_weight(p)) for f, p in zip(found, posts, strict=True)]


def train_kinds(examples: Sequence[Example]) -> Classifier:
    return train(examples, shape_weight=1.5, balance=0.6)


def _labelled_messages(cases: Sequence[Case]) -> Iterator[tuple[str, str, float]]:
    for recipe in all_recipes().values():
        yield from ((text, recipe.kind, 0.6) for text in recipe.asked[::2])
    for card in all_cards().values():
        if card.cause not in (*_OF_EITHER_KIND, *_KIND_OF_CAUSE):
            yield from ((text, "failure", 0.5) for text in card.examples[:1])
    for label, _, text in _descriptions():
        if label not in _OF_EITHER_KIND:
            yield text, _KIND_OF_CAUSE.get(label, "failure"), 2.0 if label == OFF_TOPIC else 0.6
    for path in sorted(_MESSAGES.glob("*.txt")):
        for spelt in _spellings(path.read_text(encoding="utf-8").splitlines()):
            yield from ((text, path.stem, 3.0 / len(spelt) ** 0.5) for text in spelt)
    for case in cases:
        label = {"decline": OFF_TOPIC, "ask": TOO_LITTLE}.get(case.expect, case.kind_or_default)
        yield case.question, label, 1.0 if label == "failure" else 3.0


def _spellings(lines: Sequence[str]) -> Iterator[list[str]]:
    """Each line with several tools and boards, so that no name is learnt as a sign of its kind."""
    ours = [name for each in toolchains().values() for name in (each.name, *each.commands[:1])]
    others = [name.split()[-1] for name in other_converters()]
    tools, boards = cycle([*ours, *others]), cycle(_BOARDS)
    for line in lines:
        text = line.replace("\\n", "\n")
        named = (text.replace("{tool}", next(tools)) for _ in range(_TOOLS_A_LINE))
        yield sorted({each.replace("{board}", next(boards)) for each in named})


def case_examples(cases: Sequence[Case]) -> Iterator[Example]:
    for case in cases:
        found = frozenset(look_into(Question(case.question, shared=True)).features)
        labels = {"answer": case.causes, "ask": (TOO_LITTLE,), "decline": (OFF_TOPIC,)}[case.expect]
        for label, share in zip(labels, (1.0, 0.4), strict=False):
            yield Example(found, label, _REPORT_WEIGHT * share)


def train(examples: Sequence[Example], shape_weight: float = 1, balance: float = 0) -> Classifier:
    """`shape_weight` lifts the features that are not words, and `balance` the rare labels."""
    counts = Counter(feature for example in examples for feature in example.features)
    vocabulary = sorted(feature for feature, count in counts.items() if count >= 2)
    rows = {feature: row for row, feature in enumerate(vocabulary)}
    rarity = np.log(len(examples) / np.array([counts[feature] for feature in vocabulary])) + 1
    rarity *= [shape_weight if feature[0] == "<" else 1 for feature in vocabulary]
    sizes: dict[str, float] = defaultdict(float)
    for example in examples:
        sizes[example.label] += example.weight
    usual = sum(sizes.values()) / len(sizes)
    matrix = sparse.lil_matrix((len(examples), len(rows)))
    for index, example in enumerate(examples):
        present = sorted(rows[feature] for feature in example.features if feature in rows)
        matrix[index, present] = rarity[present]
    model = LogisticRegression(C=_REGULARISATION, max_iter=200, tol=3e-4).fit(
        normalize(matrix.tocsr()),
        [example.label for example in examples],
        sample_weight=[e.weight * (usual / sizes[e.label]) ** balance for e in examples],
    )
    return Classifier(
        tuple(map(str, model.classes_)), rows, rarity, model.coef_.T, model.intercept_
    )
