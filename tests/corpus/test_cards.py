import re

import pytest

from corpus.card import ANY_TOOLCHAIN, CARDS, read_card
from corpus.patterns import Haystack, compiled
from corpus.slots import COMMON_SLOTS, fill, plain, slots_of
from corpus.toolchain import TOOLCHAINS, read_toolchain

CHINESE = re.compile("[\u4e00-\u9fff]")


def group_names(patterns):
    return {name for pattern in patterns for name in re.findall(r"\(\?P<(\w+)>", pattern)}


def match_patterns(card):
    return [p for entry in card.match for p in ((entry,) if isinstance(entry, str) else entry)]


@pytest.mark.parametrize(
    "path", sorted(CARDS.glob("*/*.yaml")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_card(path):
    card = read_card(path)
    conditions = [p for step in card.steps for p in (step.when, step.unless) if p]
    for pattern in [*match_patterns(card), *card.unless, *conditions]:
        compiled(pattern)

    assert card.general == (path.stem == f"general-{card.cause}")
    assert card.general or (card.match and card.examples), "needs `match` and `examples`"
    assert {bool(CHINESE.search(symptom)) for symptom in card.symptoms} == {True, False}

    phrases = [card.title, card.explanation, *card.steps]
    assert all(CHINESE.search(phrase.zh) for phrase in phrases)
    texts = [card.culprit or "", *(phrase[lang] for phrase in phrases for lang in ("en", "zh"))]
    used = {name for text in texts for name, _ in slots_of(text)}
    assert used <= COMMON_SLOTS | group_names(match_patterns(card))

    values = [{}] if card.general else []
    for example in card.examples if card.match else ():
        text = Haystack(re.sub(r"[ \t]+", " ", example))
        entries = card.matching_entries(text)
        assert entries, f"no pattern matches {example!r}"
        found = map(text.find, entries[0])
        values.append({name: value for match in found for name, value in match.groups.items()})
    for known in values:
        for language in ("en", "zh"):
            assert fill(card.explanation[language], known), "the explanation needs a fallback"
            assert any(fill(step[language], known) for step in card.steps)

    always = [step for step in card.steps if not step.when]
    assert always, "one step must hold for everyone"
    assert sum(len(plain(step.en)) for step in always[:3]) <= 900

    if card.affects and card.toolchain != ANY_TOOLCHAIN:
        toolchain = read_toolchain(TOOLCHAINS / f"{card.toolchain}.yaml")
        assert card.affects.component in toolchain.components


@pytest.mark.parametrize("path", sorted(TOOLCHAINS.glob("*.yaml")), ids=lambda path: path.stem)
def test_toolchain(path):
    toolchain = read_toolchain(path)
    marks, parts = toolchain.marks, toolchain.components.values()
    for pattern in [*marks.output, *marks.usage, *marks.names, *toolchain.wrappers]:
        assert not Haystack("Traceback (most recent call last):\nok").has(pattern)
    for part in parts:
        assert all(group_names([pattern]) == {"version"} for pattern in part.patterns)
        for pattern in [*part.patterns, *part.implied_by, *part.chips]:
            compiled(pattern)
    for pattern in toolchain.chips:
        assert compiled(pattern) and group_names([pattern]) == {"chip"}
    for pattern in toolchain.subjects:
        assert compiled(pattern) and group_names([pattern]) <= {"op", "node", "tensor"}
    for noise in toolchain.noise:
        assert Haystack(noise.example).has(noise.match)
    for fact in [*toolchain.opsets, *toolchain.pins]:
        assert fact.component in toolchain.components
