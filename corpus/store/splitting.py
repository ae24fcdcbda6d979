"""Pack a document's blocks into passages short enough to embed and to quote."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from textwrap import dedent

from corpus.store.records import Passage

# In bytes of UTF-8, which track tokens in both English and Chinese better than characters do.
_TARGET, _LONGEST, _LONGEST_COMMAND, _LONGEST_CODE = 560, 900, 2000, 4000
_TABLE_TARGET, _WHOLE_SECTION = 400, 1300
_LEAD_IN, _TELLING_ROW = 60, 50
_DEEPEST = 8
LIST_ITEM = re.compile(r"\s*(?:[-*+•·▪◦]\s|\d{1,3}[.)]\s|\d{1,3}、)")
_NO_MEANING = re.compile(r"```\w*|\|(?: --- \|)+|\| ↑|File [\"“][^\n]{1,300}?, line \d+, in \S+")
# Where to cut, what the cut takes away, and the size that needs none.
_BREAKS = (
    (re.compile(r"\n\n"), "\n\n", _LONGEST),
    (re.compile(r"(?<![\\^])\n"), "\n", _LONGEST),
    (re.compile(r"(?<=[.!?;] )|(?<=[。！？；])"), "", _LONGEST),
    (re.compile(r"(?<= )"), "", _LONGEST_COMMAND),
    (re.compile(r"(.{100})", re.DOTALL), "", _LONGEST_COMMAND),
)


@dataclass(frozen=True)
class Block:
    """A paragraph, a list item, a piece of code, or a table row with its `header`."""

    text: str
    headings: tuple[str, ...] = ()
    depth: int = 0
    code: bool = False
    header: str | None = None
    page: int | None = None
    anchor: str | None = None


def text_blocks(text: str) -> list[Block]:
    """Plain text: a blank line or a list item starts a block, and indentation nests it."""
    runs: list[list[str]] = [[]]
    fenced = False
    for line in text.expandtabs(4).splitlines():
        fence = line.lstrip().startswith("```")
        if not fenced and (fence or not line.strip() or LIST_ITEM.match(line)):
            runs.append([])
        if line.strip() or fenced:
            runs[-1].append(line.rstrip())
        if fence and line.count("```") == 1:
            fenced = not fenced
            runs += [] if fenced else [[]]
    return [
        Block(
            "\n".join(run),
            depth=len(run[0]) - len(run[0].lstrip()),
            code=run[0].lstrip().startswith("```"),
        )
        for run in runs
        if run
    ]


def passages_of(blocks: Iterable[Block], title: str) -> tuple[Passage, ...]:
    """No passage crosses a heading or a page, and none comes twice."""
    passages: dict[tuple[str, str], Passage] = {}
    for _, section in groupby(blocks, lambda block: (block.headings, block.page, block.header)):
        for first, text in _packed(list(_units(list(section), 0))):
            body = dedent(text).strip("\n")
            if first.header:
                body = f"{first.header}\n{body}"
            if not any(character.isalnum() for character in body):
                continue
            context = " > ".join(first.headings[-2:]) or title
            keys = tuple(f"{context}: {gist}"[:_LONGEST] for gist in _gists(body, first.header))
            heading = " > ".join(first.headings)
            passages.setdefault(
                (heading, body), Passage(body, heading, keys, first.page, first.anchor)
            )
    return tuple(passages.values())


def _gists(text: str, header: str | None) -> list[str]:
    """What to embed: the embedder reads only a text's start, and blurs a table's rows together."""
    whole = " ".join(_NO_MEANING.sub(" ", text).split())
    rows = text.split("\n")[2:] if header else []
    telling = [row for row in rows if size(row) > _TELLING_ROW]
    second_half = [whole[len(whole) // 2 :]] if size(whole) > _LONGEST else []
    return [whole, *second_half, *(telling if len(rows) > 1 and "↑" not in text else ())]


def _units(blocks: Sequence[Block], level: int) -> Iterator[Block]:
    """A block stays with the code and sub-items under it. If too long, it becomes their heading."""
    start = 0
    while start < len(blocks):
        head, end = blocks[start], start + 1
        while end < len(blocks) and level < _DEEPEST and _belongs(blocks[end], head):
            end += 1
        under, start = blocks[start + 1 : end], end
        whole = "\n".join(block.text for block in (head, *under))
        has_code = head.code or (len(under) == 1 and under[0].code and size(head.text) < _TARGET)
        if size(whole) <= (_LONGEST_CODE if has_code or head.header else _LONGEST):
            yield replace(head, text=whole)
            continue
        yield from (replace(head, text=piece) for piece in _pieces(head.text))
        lead_in = " ".join(LIST_ITEM.sub("", head.text[: _LEAD_IN * 2], 1).split())
        headings = (*head.headings[: -1 if level else None], shortened(lead_in, _LEAD_IN))
        yield from _units([replace(block, headings=headings) for block in under], level + 1)


def _belongs(block: Block, head: Block) -> bool:
    return not head.code and (block.code or block.depth > head.depth)


def _pieces(text: str, level: int = 0) -> Iterator[str]:
    """Cut at blank lines, lines, sentences, then words. A continued command line is not cut."""
    if level == len(_BREAKS) or size(text) <= _BREAKS[level][2]:
        yield text
        return
    (cut, joint, _), used = _BREAKS[level], 0
    piece: list[str] = []
    for part in cut.split(text):
        if piece and used + size(part) > _TARGET:
            yield from _pieces(joint.join(piece), level + 1)
            piece, used = [], 0
        piece.append(part)
        used += size(part) + len(joint)
    yield from _pieces(joint.join(piece), level + 1)


def _packed(units: Sequence[Block]) -> Iterator[tuple[Block, str]]:
    # A short section stays whole, so that a symptom comes with its remedy.
    is_short = units[0].headings and sum(size(unit.text) for unit in units) <= _WHOLE_SECTION
    target = _TABLE_TARGET if units[0].header else _WHOLE_SECTION if is_short else _TARGET
    for _, alike in groupby(units, lambda unit: unit.headings):
        first, *rest = alike
        text = first.text
        for unit in rest:
            if size(text) + size(unit.text) > target:
                yield first, text
                first, text = unit, unit.text
            else:
                text += f"\n{unit.text}"
        yield first, text


def size(text: str) -> int:
    return len(text.encode(errors="replace"))


def shortened(text: str, longest: int) -> str:
    if len(text) <= longest:
        return text
    return (text[:longest].rpartition(" ")[0] or text[:longest]) + " ..."
