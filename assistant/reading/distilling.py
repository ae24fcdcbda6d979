"""A post boiled down to what an embedder or a classifier should see."""

from __future__ import annotations

import re
from collections.abc import Sequence

from assistant.reading.lines import Line
from assistant.reading.post import Post
from corpus.language import split_sentences

_CLUTTER = re.compile(
    r"\[(?:FUNC|FILE|LINE|PID):[^\]]{0,200}\]|\d{2,4}[-/]\d\d[-/]\d{2,4}[-T ]?"
    r"|\d\d:\d\d:\d\d[\d.,]*"
    r"|(?:[A-Z]:)?(?:[/\\][\w.+-]{1,80}){3,}|\w{1,60}\.(?:cc|cpp|h|py):\d+|\b0x[0-9a-f]{5,}"
    r"|\b(?:\w{1,40}\.){2,}(?=[A-Z]\w+: )|\[ ?\w{0,5} ?\]|^[EWT] "
)
_PYTHON_FRAME = re.compile(r"[/\\](\w{1,60})\.py\", line \d+, in (\S+)")
_LONGEST_LINE, _MOST_OWN_LINES, _TERSE = 400, 60, 120
# What an issue template brings: headings, ticked boxes, empty fields and short labelled ones.
_TEMPLATE = re.compile(
    r"[-*] ?\[[ xX]?\].*|_?No response_?|<!--.*|\*\*[^*]{1,60}\*\*[:：]?|#{2,6} [^#?？]{1,45}"
    r"|(?:[-*] )?(?:\*\*)?[^:：?？,，]{1,40}[:：](?:\*\*)? ?[\w .+/()-]{0,24}",
    re.ASCII,
)
_SENTENCE = re.compile(r"[A-Za-z][a-z]*(?:,? [\w'`()./-]{1,40}){4,60}[.?!]?")
_TAGS = re.compile(r"^(?:(?:Title|标题)[:：] ?|# |[\[【][\w /-]{1,20}[\]】][:：]? ?)+")


def without_clutter(line: str) -> str:
    """No time stamps, paths or source positions."""
    return " ".join(_CLUTTER.sub(" ", line[:2000]).split())[:_LONGEST_LINE]


def distilled_error(post: Post) -> str:
    lines = post.decisive[:3] or post.texts("wrapper", "warning")[:2]
    return "\n".join(map(without_clutter, lines))


def failing_place(post: Post) -> str:
    """The file and function of the innermost Python frame."""
    frames = (_PYTHON_FRAME.search(text[:2000]) for text in reversed(post.texts("frame")))
    return next((" ".join(frame.groups()) for frame in frames if frame), "")


def distilled_story(post: Post) -> str:
    """The asker's own words; in a post of a line or two, all of it."""
    lines = post.texts("prose") or ([] if post.decisive else post.texts("log", "code", "command"))
    return " ".join(lines[:8])[:900]


def own_sentences(post: Post) -> list[str]:
    """What the asker wrote, title first, without the template that they wrote it into."""
    lines = [
        line.text
        for number, line in enumerate(post.lines[: _MOST_OWN_LINES * 10])
        if line.kind == "prose" or _is_spoken(line, is_title=number == 0)
    ]
    written = [text for text in lines[:_MOST_OWN_LINES] if not _TEMPLATE.fullmatch(text[:200])]
    parts = (split_sentences(_TAGS.sub("", text[:2000])) for text in written or lines[:1])
    return [part[:_LONGEST_LINE] for each in parts for part in each]


def asking_sentences(sentences: Sequence[str]) -> list[str]:
    """A long post asks in its title or in a sentence or two, and the rest is its background."""
    return [*sentences[:1], *[each for each in sentences[1:] if each.endswith(("?", "？"))][:3]]


def distilled_question(post: Post) -> str:
    """The title and the questions. Where they are terse, the first of the background too."""
    sentences = own_sentences(post)
    chosen = asking_sentences(sentences)
    for sentence in sentences:
        if sentence not in chosen and len(" ".join(chosen).encode(errors="replace")) < _TERSE:
            chosen.append(sentence)
    return without_clutter(" ".join(each for each in sentences if each in chosen))


def _is_spoken(line: Line, is_title: bool) -> bool:
    """A title or a terse sentence has no telltale word, and so is taken for a line of the log."""
    if line.kind == "frame":
        return False
    return is_title or (
        line.kind in ("log", "error") and _SENTENCE.fullmatch(line.text) is not None
    )


def search_query(post: Post) -> str:
    """The error leads, since the embedder reads only the start."""
    return f"{distilled_error(post)[:400]}\n{distilled_story(post)[:400]}".strip()
