"""Many manuals come in both languages, and one passage would fill two places."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from corpus.store.catalog import Row
from corpus.store.records import Hit, Passage
from corpus.store.serialising import parse

_A_TRANSLATION = 0.83


def without_translations(hits: Sequence[Hit], rows: Mapping[str, Row], chinese: bool) -> list[Hit]:
    """Of each pair, the one in the asker's language is kept, with the better one's standing."""
    kept: list[Hit] = []
    for hit in hits:
        row = rows[hit.id]
        at = next((n for n, twin in enumerate(kept) if _translates(row, rows[twin.id])), None)
        if at is None:
            kept.append(hit)
        elif _is_chinese(row) == chinese:
            kept[at] = replace(hit, score=kept[at].score, relevance=kept[at].relevance)
    return kept


def _is_chinese(row: Row) -> bool:
    return not f"{row.title_terms}{row.terms}".isascii()


def _translates(row: Row, other: Row) -> bool:
    if _is_chinese(row) == _is_chinese(other) or not (row.vectors and other.vectors):
        return False
    import numpy as np

    # A passage's first vector is of its whole text.
    own, theirs = (
        np.frombuffer(each.vectors or b"", "<f2").reshape(len(parse(Passage, each.body).keys), -1)[
            0
        ]
        for each in (row, other)
    )
    return float(own.astype(np.float32) @ theirs) >= _A_TRANSLATION
