"""What in a post tells its fault or its task from any other."""

from __future__ import annotations

import re
from dataclasses import dataclass

from assistant.reading.post import Post
from assistant.reading.subjects import named_operators
from corpus.classifier import KIND_WEIGHTS, OFF_TOPIC, TOO_LITTLE, features, shipped_classifier
from corpus.patterns import Haystack
from corpus.store.senses import senses_of
from corpus.store.terms import terms_of
from corpus.toolchain import other_converters, toolchains

# Stages and places, which any failure has, and words that belong to the complaint itself.
_ANY_FAILURE_HAS = frozenset(
    terms_of(
        """build compile export import load deploy update upgrade install infer inference start stop
        exit board device platform chip phone android network net engine script code example demo
        image picture text log message information same wrong support step result issue all every
        time last first right check debug test connect find output normal warning difference effect
        tutorial version latest environment system computer library application detail
        file choose value"""
    )
)
_CODE_LIKE = re.compile(r"--?[a-z]\w+|\b\w*(?:[a-z][A-Z]|_|\d)\w*|\b[A-Z]{3,}\b|[`\"“]", re.ASCII)
_MEASURE = re.compile(r"(?i)\d ?(?:%|帧|毫秒|(?:ms|fps|frames|[gm]b?)\b)", re.ASCII)
_NAME_IN = {
    "en": re.compile(r"(?<=[a-z] )[A-Z][A-Za-z]{2,}"),
    "zh": re.compile(r"\b[A-Za-z]{3,}\b", re.ASCII),
}
_FORMATS_AND_PLACES = re.compile(
    r"\b(?:onnx|npu|gpu|pytorch|dlc|tflite|yolo\w*|app|demo|bug|ir|om|sdk|readme|warning|error"
    r"|ai|toolkit2?|linux|ubuntu|windows|iphone)\b",
    re.ASCII | re.IGNORECASE,
)
_ATTACHMENT = re.compile(r"!\[[^\]]{0,80}\]|https?://\S+|\b[\w-]{1,40}\.(?i:png|jpe?g)\b", re.ASCII)
# Any story holds a word of the field now and then: a camera, a file, a link.
_BYTES_A_CHANCE_WORD, _BYTES_A_CHANCE_TELLING_WORD = 100, 60
# With more products than these, the post is about how they go together.
_A_TOOL_AND_A_CHIP = 2
_VERSION = re.compile(r"(?<![\w-])v?\d{1,2}(?:\.\d+)*(?![\w-])", re.ASCII)


@dataclass(frozen=True)
class Particulars:
    names: int
    """Names from code, such as operators, flags and types."""
    words: int
    """Words of the field."""

    @property
    def total(self) -> int:
        return self.names + self.words


def count_particulars(text: str, post: Post, topic: str = "") -> Particulars:
    """`text` is a part of the post. The words of `topic` count as words of the field."""
    rest, products = _without_products(_ATTACHMENT.sub(" ", text), post)
    rest = _VERSION.sub(" ", _FORMATS_AND_PLACES.sub(" ", rest))
    names = {*_CODE_LIKE.findall(rest), *named_operators([rest])}
    names.update(_MEASURE.findall(text), products[_A_TOOL_AND_A_CHIP:])
    spelt = _NAME_IN[post.language].findall(rest)
    names.update(name for name in spelt if not _ANY_FAILURE_HAS.issuperset(terms_of(name)))
    of_the_topic = set(terms_of(topic))
    words = [
        sense
        for sense in senses_of(rest)
        if not sense.is_commonplace and not any(map(_ANY_FAILURE_HAS.issuperset, sense.forms))
        if sense.others or of_the_topic.intersection(sense.said)
    ]
    by_chance = len(rest.encode(errors="replace")) // _BYTES_A_CHANCE_WORD
    return Particulars(len(names), max(0, len(words) - by_chance))


def count_telling_words(text: str, post: Post) -> int:
    """Those that the classifier has learnt to speak against both vague and off-topic posts."""
    classifier = shipped_classifier(KIND_WEIGHTS)
    rest = _FORMATS_AND_PLACES.sub(" ", _without_products(text, post)[0])
    # An English word is one stem, and a Chinese one a pair of characters.
    words = [word for word in features(rest, None) if word.isascii() != (" " in word)]
    rows = [classifier.rows[word] for word in words if word in classifier.rows]
    labels = [classifier.labels.index(label) for label in (TOO_LITTLE, OFF_TOPIC)]
    telling = int((classifier.weights[rows][:, labels] < 0).all(axis=1).sum())
    return max(0, telling - len(rest.encode(errors="replace")) // _BYTES_A_CHANCE_TELLING_WORD)


def _without_products(text: str, post: Post) -> tuple[str, list[str]]:
    """The toolchain, its programs and its chip say where a thing happens, and not what."""
    whole = Haystack(text)
    patterns = list(other_converters().values())
    names = {name for name in other_converters() if name in text}
    for toolchain in (toolchains()[name] for name in post.toolchain_weights):
        patterns += [*toolchain.marks.names, *toolchain.chips, *toolchain.boards.values()]
        names.update((toolchain.name, *toolchain.commands))
    names.update(found.text.strip() for pattern in patterns for found in whole.find_all(pattern))
    removed = []
    for name in sorted(names, key=lambda name: (-len(name), name)):
        word = rf"\b{re.escape(name)}[A-Za-z\d-]*" if name.isascii() else re.escape(name)
        text, count = re.subn(word, " ", text, flags=re.ASCII)
        if count:
            removed.append(name)
    return text, removed
