"""Pick from a section of a manual the sentences, table rows and code that answer a question."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from corpus.store.records import Passage
from corpus.store.senses import Sense, weight_held
from corpus.store.splitting import size
from corpus.store.terms import terms_of

# In bytes of UTF-8: the stretch that is scored, and what is quoted from its start.
_HEART, _USUAL, _LONGEST, _FULL = 400, 1000, 1500, 1700
_MOST_ROWS, _AS_GOOD = 4, 0.85
_SAID_BY_HEADING, _HEADING_ASKS = 0.15, 0.6
_UNIT = re.compile(
    r"[ \t>]*```.*?(?:```|\Z)\s*"
    r"|.+?(?:(?<!\d)(?<!e\.g)(?<!i\.e)[.!?] +(?=[A-Z])|[。！？]|\Z"
    r"|(?<!\\)\n(?![ >]*[a-z]+ [a-z]))\n*",
    re.DOTALL,
)
_LINK = re.compile(r"\[([^\[\]\n]+)\]\([^()\s]*\)")
_GOES_ON = re.compile(
    r"\s*(?:```|(?:This|It|These|Th(?:at|en)|Otherwise|However|Defaults?)\b|该|此|这|默认|否则|另外)"
)
_DEFINED = re.compile(
    r"^\|([^|\n]{1,50})\|(?!.*\n\| ---)"
    r"|(?:^|[|。] ?)[-* `]{0,8}([A-Za-z][\w.-]{2,50})[`*]{0,3} ?[:：]",
    re.MULTILINE | re.ASCII,
)
_TABLE_HEAD = re.compile(r"\|.*\|\n\|(?: --- \|)+\n")
_REMEDY = (
    r"(?:solutions?|workarounds?|resolution|how to fix|what to check|suggest(?:ions?)?"
    r"|解决(?:方法|方案|办法|思路|措施)|处理(?:步骤|方法|建议))"
)
_REMEDY_HEADING = re.compile(rf"(?i)[\W\d]*{_REMEDY}")
_ANALYSIS = re.compile(r"(?i)\b(?:cause|analysis|reason)|原因|分析")
_REMEDY_LABEL = re.compile(rf"(?im)^[-*> \d.]*{_REMEDY}\**(?: ?[:：]|$)")


def excerpt(
    heading: str, section: Sequence[str], weights: Mapping[Sense, float], *, full: bool = False
) -> str:
    """`section` is what precedes the passage that was found, that passage, and what follows it."""
    text, room = section[1], _FULL if full else _USUAL
    in_heading = set(terms_of(heading))
    wanted = {
        sense: weight * (_SAID_BY_HEADING if sense.held(in_heading)[0] else 1)
        for sense, weight in weights.items()
    }
    if head := _TABLE_HEAD.match(text):
        return head[0] + _rows(text[head.end() :], wanted)
    earlier, own, later = map(_units, section)
    units = [*earlier, *own, *later]
    if weight_held(heading, weights) >= _HEADING_ASKS * sum(weights.values()) and not earlier:
        return _from(units, 0, max(room, _LONGEST))
    return _around_the_best(units, range(len(earlier), len(earlier) + len(own)), wanted, room)


def subsections_after(found: Passage, quoted: str, following: Sequence[Passage]) -> str:
    """A short section often only introduces those under it."""
    above, units = found.heading and f"{found.heading} > ", []
    for last, passage in pairwise([found, *following]):
        if passage.heading and passage.heading.startswith(above):
            is_new = passage.heading != last.heading
            units += [f"{passage.heading.rpartition(' > ')[2]}:\n"] * is_new + _units(passage.text)
    return _from(units, 0, _FULL - size(quoted)) if size(quoted) < _USUAL else ""


def remedy_after(found: Passage, quoted: str, following: Sequence[Passage]) -> str:
    """A question matches a FAQ's symptom or analysis, and what to do about it comes later."""
    if _REMEDY_LABEL.search(quoted) or _REMEDY_HEADING.match(found.heading.rpartition(" > ")[2]):
        return ""
    for at, passage in enumerate((found, *following)):
        heading = passage.heading.rpartition(" > ")[2]
        is_within = bool(found.heading) and f"{passage.heading} >".startswith(f"{found.heading} >")
        if _REMEDY_HEADING.match(heading):
            opening = f"{heading}\n{passage.text}"
        elif not (is_within or _ANALYSIS.search(heading)):
            break
        elif label := _REMEDY_LABEL.search(passage.text, passage.text.rfind(quoted[-40:]) + 1):
            opening = passage.text[label.start() :]
        else:
            continue
        rest = [p.text for p in following[at:] if p.heading == passage.heading]
        return _from(_units("\n".join([opening, *rest])), 0, _USUAL)
    return ""


def beyond(quote: str, known: str) -> str:
    """Neighbouring passages give quotes that overlap. This is the stretch that is new."""
    head = _TABLE_HEAD.match(quote)
    units = quote[head.end() :].splitlines(keepends=True) if head else _units(quote)
    new = [at for at, unit in enumerate(units) if unit.strip() not in known]
    if not new:
        return ""
    return (head[0] if head else "") + "".join(units[new[0] : new[-1] + 1]).strip("\n").rstrip()


def focus(heading: str, text: str, weights: Mapping[Sense, float]) -> float:
    """The greatest share of the question that one or two sentences hold, with their heading."""
    head = _TABLE_HEAD.match(text)
    units = _units(text[head.end() :] if head else text)
    context = f"{heading} {head[0] if head else ''}"
    stretches = (f"{context} {_from(units, at, _HEART // 2)}" for at in range(len(units)))
    return max((weight_held(s, weights) for s in stretches), default=0.0) / (
        sum(weights.values()) or 1.0
    )


def defined_terms(text: str) -> set[str]:
    """What the text's table rows and `name: meaning` entries are about."""
    return set(terms_of(" ".join(row or entry for row, entry in _DEFINED.findall(text))))


def _units(text: str) -> list[str]:
    """Sentences and lines. A block of code and a continued command are one unit each."""
    units = _UNIT.findall(f"{text}\n") if text else []
    return [unit if "```" in unit else _LINK.sub(r"\1", unit) for unit in units]


def _around_the_best(
    units: Sequence[str], own: range, wanted: Mapping[Sense, float], room: int = _USUAL
) -> str:
    def worth(at: int) -> float:
        return weight_held(_from(units, at, _HEART), wanted) + 0.3 * weight_held(units[at], wanted)

    start = best = max(own, key=worth, default=0)
    while start and best - start < 3 and _leans_back(units, start):
        start -= 1
    # Where the section ends soon after, there is room for what led up to it.
    while start and size("".join(units[start - 1 :])) <= _USUAL:
        start -= 1
    return _from(units, start, room + size("".join(units[start:best])))


def _leans_back(units: Sequence[str], at: int) -> bool:
    previous = units[at - 1]
    is_cut = not previous.rstrip().endswith((".", "。", "```", "!", "?"))
    return size(previous) < _HEART and (is_cut or bool(_GOES_ON.match(units[at])))


def _from(units: Sequence[str], start: int, room: int) -> str:
    """Whole units, and never a lead-in without what it leads to."""
    text = ""
    for unit in units[start:]:
        is_promised = text.rstrip().endswith((":", "：")) or unit.lstrip().startswith("```")
        if text and size(text + unit) > room and not (is_promised and size(text) < room):
            break
        text += unit
    return text.strip("\n").rstrip()


def _rows(body: str, wanted: Mapping[Sense, float]) -> str:
    """A row that says "as above" is nothing without that row. A row's first cell names it."""
    rows = re.split(r"\n(?=\|)(?![^\n]*↑)", body)
    worth = [
        weight_held(row, wanted) + weight_held(row[1:].partition("|")[0], wanted) for row in rows
    ]
    best = [row for row, own in zip(rows, worth, strict=True) if own >= _AS_GOOD * max(worth)]
    if size(best[0]) > _LONGEST and "↑" not in best[0]:
        units = _units(best[0])
        return _around_the_best(units, range(len(units)), wanted)
    return "\n".join(best[:_MOST_ROWS])
