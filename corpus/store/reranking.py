"""Order the best passages of the manuals by the reranker, and by what their headings ask."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from corpus.store.records import Hit
from corpus.store.splitting import size

Judge = Callable[[Sequence[str]], list[float]]
CANDIDATES = 16
_READ_WHOLE = 900
_RERANKER_SHARE, _SPREAD = 0.6, 4.0
_HEADINGS_READ, _UNRELATED, _HEADING_SHARE, _A_SENTENCE = 6, 0.35, 0.35, 3
_FAR_MORE = 0.3
_YES_OR_NO = re.compile(r"^\s*(?:Can|Is|Are|Do|Does|Will)\b|是否|能否|吗")
_NUMBERING = re.compile(r"^[\W\d]*(?:Q\d*[:：.])?")
_MARKUP = re.compile(r"```\w*|\|(?: --- \|)+|\*\*|`|\]\([^()\s]*\)|https?://\S+")


def reranked(hits: Sequence[Hit], judge: Judge) -> list[Hit]:
    """The first score keeps a share, since it alone knows the toolchain and what words are rare."""
    judged = [
        replace(hit, relevance=odds, score=_blended(hit.score, odds))
        for hit, odds in zip(hits, judge([_as_read(hit) for hit in hits]), strict=True)
    ]
    return sorted(judged, key=lambda hit: -hit.score)


def by_heading(hits: Sequence[Hit], likeness: Judge) -> list[Hit]:
    """A FAQ's heading puts the question, where its text may share no word with it."""
    # Where another passage holds far more of the question, this heading lacks its subject.
    least = max((hit.coverage for hit in hits), default=0.0) - _FAR_MORE
    near = (hit for hit in hits[:_HEADINGS_READ] if hit.coverage >= least)
    headings = {hit.id: heading for hit in near if (heading := _asked_by(hit))}
    cosines = dict(zip(headings, likeness(list(headings.values())), strict=True))
    lifted = [
        replace(hit, restates=cosine, score=hit.score + _HEADING_SHARE * (cosine - _UNRELATED))
        if (cosine := cosines.get(hit.id, 0.0)) > _UNRELATED
        else hit
        for hit in hits
    ]
    return sorted(lifted, key=lambda hit: -hit.score)


def _asked_by(hit: Hit) -> str:
    """Not a guide's heading or a mere name, which are like any question on the subject.

    Nor a question of yes or no, since a case that is nearly the same may have the other answer.
    """
    _, *headings = hit.title.split(" > ")
    heading = _NUMBERING.sub("", headings[-1]) if headings and hit.is_troubleshooting else ""
    is_a_name = heading.isascii() and len(heading.split()) < _A_SENTENCE
    return "" if is_a_name or _YES_OR_NO.search(heading) else heading


def _blended(score: float, odds: float) -> float:
    return (1 - _RERANKER_SHARE) * score + _RERANKER_SHARE / (1 + math.exp(-odds / _SPREAD))


def _as_read(hit: Hit) -> str:
    """The manual's name and the nearest headings, then the text without its markup."""
    manual, *headings = hit.title.split(" > ")
    is_whole = size(hit.text) <= _READ_WHOLE and not hit.text.startswith("|")
    body = _MARKUP.sub("", hit.text if is_whole else hit.excerpt)
    return " ".join(f"{' > '.join([manual[:60], *headings[-2:]])}: {body}".split())
