"""Whether a post only says that something went wrong, and names nothing to go on."""

from __future__ import annotations

import re

from assistant.diagnosis import signs
from assistant.diagnosis.situation import Situation
from assistant.reading.post import Post, read_post
from assistant.reading.subjects import named_operators
from corpus.signature import signature
from corpus.store.senses import senses_of
from corpus.store.terms import terms_of

_VAGUE, _LIKELY_VAGUE, _PLAINLY_VAGUE = 0.35, 0.75, 0.9
_NOT_RULED_OUT, _MAY_RAMBLE = 0.03, 0.05
_LONGEST, _FIELDS_OF_A_FORM, _SEVERAL = 1000, 3, 3
# A long story holds a word of the field by chance, about once in this many bytes.
_RAMBLING, _BYTES_A_WORD = 200, 70
# Stages and places, which any failure has, and words that belong to the complaint itself.
_ANY_FAILURE_HAS = frozenset(
    terms_of(
        """build compile export import load deploy update upgrade install infer inference start stop
        exit board device platform chip phone android network net engine script code example demo
        image picture text log message information same wrong support step result issue all every
        time last first right check debug test connect find output normal warning difference effect
        tutorial version latest environment system computer library application detail"""
    )
)
_CODE_LIKE = re.compile(r"--?[a-z]\w+|\w*(?:[a-z][A-Z]|_|\d)\w*|\b[A-Z]{3,}\b|[`\"“]", re.ASCII)
_ANY_NAME = re.compile(r"(?<![ -~])[A-Za-z]{3,}|[A-Za-z]{3,}(?= ?[\u3400-\u9fff])")
_FORMATS_AND_PLACES = (
    r"\b(?:onnx|npu|gpu|pytorch|dlc|tflite|yolo\w*|app|demo|bug|ir|om|sdk|readme|warning|error"
    r"|linux|ubuntu|windows|iphone)\b"
)
_VERSION = re.compile(r"(?<![\w-])v?\d{1,2}(?:\.\d+)*(?![\w-])", re.ASCII)
# A heading, a field that is empty or holds a version or a name, or the form's own instruction.
_OF_A_FORM = re.compile(
    r"#{2,6} .{1,70}|\*\*[^*]{1,70}\*\*[:：]?|【[^】]{1,20}】|.{1,120}[:：]"
    r"|<!--.*|\d\.|_?No response_?"
    r"|(?!.*(?i:error|exception))[^:：]{1,60}[:：] ?[\w.+-]{1,16}(?: [\d.]+)?"
    r"|[-*] ?(?:\[[ xX]?\]|If applicable|Make sure|Please (?:paste|provide|add)).*"
)


def says_too_little(situation: Situation, has_message: bool) -> bool:
    """By the classifier, unless it is unsure and the post names several things."""
    share = situation.intent.too_little
    if share > _PLAINLY_VAGUE or has_message or share <= _VAGUE:
        return share > _PLAINLY_VAGUE
    return share > _LIKELY_VAGUE or not _names_several(situation)


def names_nothing(situation: Situation) -> bool:
    """A second opinion beside the classifier, which knows only the complaints that it has seen."""
    if len(situation.post.text.text) > _LONGEST or situation.matches:
        return False
    lines = [line.text for line in situation.post.lines]
    written = [line for line in lines if not _OF_A_FORM.fullmatch(line)]
    is_a_form = len(lines) - len(written) >= _FIELDS_OF_A_FORM
    post = read_post("\n".join(written)) if is_a_form else situation.post
    if not (is_a_form or _only_complains(post, situation)):
        return False
    names, words = _particulars(post, situation)
    length = len(post.text.text.encode(errors="replace"))
    rambles = length > _RAMBLING and situation.intent.too_little >= _MAY_RAMBLE
    return not names and words <= (length // _BYTES_A_WORD if rambles else 0)


def _only_complains(post: Post, situation: Situation) -> bool:
    has_trouble, pleads, withholds = (
        signs.score(signature(name), post)[0] for name in ("trouble", "plea", "missing_evidence")
    )
    if withholds > 1:
        return True
    if situation.intent.too_little < _NOT_RULED_OUT:
        return False
    # To one who states a wrong or slow result, an ordered check is of more use than a question.
    is_a_result = situation.intent.kind in ("wrong_result", "slow_result")
    return bool(pleads or (has_trouble and not is_a_result and not post.text.has("[?？]")))


def _names_several(situation: Situation) -> bool:
    names, words = _particulars(situation.post, situation)
    is_brief = len(situation.post.text.text.encode(errors="replace")) <= _RAMBLING
    return names + words * is_brief >= _SEVERAL


def _particulars(post: Post, situation: Situation) -> tuple[int, int]:
    """How many names from code, and how many words of the field, tell its fault from another."""
    rest = _without_products(post, situation)
    names = {*_CODE_LIKE.findall(rest), *named_operators([rest])}
    if post.language == "zh":
        names.update(_ANY_NAME.findall(rest))
    titles = set(terms_of(" ".join(fit.recipe.title.en for fit in situation.recipes[:1])))
    words = [
        sense
        for sense in senses_of(rest)
        if not sense.is_commonplace and not any(map(_ANY_FAILURE_HAS.issuperset, sense.forms))
        if sense.others or titles.intersection(sense.said)
    ]
    return len(names), len(words)


def _without_products(post: Post, situation: Situation) -> str:
    """The toolchain, its programs and its chip say where it failed, and not how."""
    text, toolchain = post.text, situation.installation.toolchain
    patterns = [_FORMATS_AND_PLACES]
    if toolchain:
        patterns += [*toolchain.marks.names, *toolchain.chips, *map(re.escape, toolchain.commands)]
    rest = text.text
    names = {found.text.strip() for pattern in patterns for found in text.find_all(pattern)}
    for name in sorted(names, key=len, reverse=True):
        rest = re.sub(rf"[\w-]*\b{re.escape(name)}[A-Za-z\d-]*", " ", rest, flags=re.ASCII)
    return _VERSION.sub(" ", rest)
