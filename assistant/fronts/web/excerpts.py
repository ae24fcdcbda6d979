"""The cited log lines, shown in their place in what the asker pasted."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from assistant.answering.answer import Evidence
from corpus.printable import printable

_LONGEST_NEIGHBOUR = 160


@dataclass(frozen=True)
class Row:
    """A line from a file or a picture has no number. `gap` means that lines are left out above."""

    text: str
    number: int | None = None
    evidence: Evidence | None = None
    gap: bool = False


def plain_lines(text: str) -> list[str]:
    return printable(text).strip("\n").split("\n")


def excerpt(cited: Sequence[Evidence], messages: Sequence[str]) -> list[Row]:
    """From the latest message that holds any of the lines, with one line on each side."""
    for message in reversed(messages if cited else ()):
        lines = plain_lines(message)
        if places := _places(cited, lines):
            break
    else:
        lines, places = [], {}
    near = {index + step for index in places for step in (-1, 0, 1)}
    rows: list[Row] = []
    for index in sorted(each for each in near if 0 <= each < len(lines)):
        evidence, line = places.get(index), lines[index]
        if evidence and len(line) > 2 * len(evidence.text) + _LONGEST_NEIGHBOUR:
            line = evidence.text
        elif not evidence and len(line) > _LONGEST_NEIGHBOUR:
            line = line[:_LONGEST_NEIGHBOUR] + "…"
        rows.append(Row(line, index + 1, evidence, bool(rows) and index - 1 not in near))
    elsewhere = [each for each in cited if each not in places.values()]
    return rows + [Row(each.text, evidence=each) for each in elsewhere]


def _places(cited: Sequence[Evidence], lines: Sequence[str]) -> dict[int, Evidence]:
    squeezed = ["".join(line.split()) for line in lines]
    places: dict[int, Evidence] = {}
    for evidence in cited:
        core = "".join(evidence.text.strip("…").split())
        index = next((i for i, line in enumerate(squeezed) if core in line), None)
        if index is not None:
            places.setdefault(index, evidence)
    return places
