"""Score the passages that either index nominated, and turn the best into hits."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from corpus.store.catalog import Catalog, Row
from corpus.store.excerpting import defined_terms, excerpt, focus, remedy_after, subsections_after
from corpus.store.records import Document, Hit, Mode, Passage
from corpus.store.reranking import CANDIDATES, Judge, by_heading, reranked
from corpus.store.senses import Sense
from corpus.store.serialising import parse
from corpus.store.translations import without_translations

if TYPE_CHECKING:
    import numpy as np

_KEYWORD_SHARE: dict[Mode, float] = {"hybrid": 0.6, "keyword": 1.0, "vector": 0.0}
_SAME_TOOLCHAIN, _OTHER_TOOLCHAIN = 1.15, 0.7
_SAME_VERSION, _SAME_SERIES = 1.1, 1.05
_UNSOLVED, _UNEMBEDDED = 0.75, 0.7
_ANOTHER_OF_A_KIND = 0.8
_GREATEST_PREFERENCE = _SAME_TOOLCHAIN * _SAME_VERSION
# BM25's constants, and the length in terms of a usual passage.
_SATURATION, _LENGTH_EFFECT, _USUAL_LENGTH = 1.2, 0.4, 80
_TITLE_WEIGHT = 2
_CONVINCING = 0.8
_UNTRANSLATED, _RARE = 0.35, 5.8
_READ_CLOSELY, _FOCUS_SHARE = 40, 0.4


@dataclass(frozen=True)
class Query:
    weights: Mapping[Sense, float]
    vector: np.ndarray | None
    mode: Mode
    toolchain: str | None
    version: str | None
    judge: Judge | None = None
    takes_manual: Callable[[Document], bool] | None = None
    likeness: Judge | None = None

    @property
    def is_chinese(self) -> bool:
        return not all(term.isascii() for sense in self.weights for term in sense.said)


@dataclass(frozen=True)
class _Scored:
    row: Row
    score: float
    similarity: float | None
    coverage: float
    subjects: int


def best_hits(catalog: Catalog, rows: Sequence[Row], query: Query, limit: int) -> list[Hit]:
    """One hit for each card or thread, and none that repeats a better one's text."""
    if takes := query.takes_manual:
        manuals = {row.document for row in rows if row.kind == "doc"}
        left_out = {number for number in manuals if not takes(catalog.header(number))}
        rows = [row for row in rows if row.document not in left_out]
    scored = sorted(_score(rows, query), key=lambda one: (-one.score, one.row.id))
    kinds = {one.row.kind for one in scored} - {"doc"}
    ranked = [_ranked(catalog, [s for s in scored if s.row.kind == k], query, limit) for k in kinds]
    ranked.append(_from_manuals(catalog, [s for s in scored if s.row.kind == "doc"], query, limit))
    # Hundreds of cards are alike, and would crowd out the one manual that also answers.
    mixed = sorted(
        ((hit, hit.score * _ANOTHER_OF_A_KIND**n) for hits in ranked for n, hit in enumerate(hits)),
        key=lambda placed: (-placed[1], placed[0].id),
    )
    return sorted((hit for hit, _ in mixed[:limit]), key=lambda hit: -hit.score)


def _from_manuals(
    catalog: Catalog, scored: Sequence[_Scored], query: Query, limit: int
) -> list[Hit]:
    """Each stage reads fewer passages than the last, and more closely."""
    read = (_read_closely(one, query) for one in scored[: max(_READ_CLOSELY, 2 * limit)])
    most = max(limit, CANDIDATES) if query.judge else limit
    hits = _ranked(catalog, sorted(read, key=lambda one: -one.score), query, most)
    rows = {one.row.id: one.row for one in scored}
    hits = [_excerpted(catalog, hit, rows[hit.id], query) for hit in hits]
    hits = reranked(hits, query.judge) if query.judge else hits
    hits = by_heading(hits, query.likeness) if query.likeness else hits
    hits = without_translations(hits, rows, query.is_chinese)
    return [_completed(catalog, hit, rows[hit.id], query) for hit in hits[:limit]]


def _completed(catalog: Catalog, hit: Hit, row: Row, query: Query) -> Hit:
    """The reader gets more of a section than the reranker did."""
    found, following = parse(Passage, row.body), catalog.following(row)
    quote = _excerpted(catalog, hit, row, query, full=True).excerpt
    more = remedy_after(found, quote, following) or subsections_after(found, quote, following)
    return replace(hit, excerpt=f"{quote}\n…\n{more}" if more and more not in quote else quote)


def _read_closely(one: _Scored, query: Query) -> _Scored:
    """Words that are strewn over a passage count for less than in one sentence."""
    passage = parse(Passage, one.row.body)
    together = focus(passage.heading.rpartition(" > ")[2], passage.text, query.weights)
    share = _FOCUS_SHARE * (query.mode != "vector")
    return replace(one, score=(1 - share) * one.score + share * (together + one.coverage) / 2)


def _excerpted(catalog: Catalog, hit: Hit, row: Row, query: Query, full: bool = False) -> Hit:
    before, after = ("\n".join(p.text for p in side) for side in catalog.section_around(row))
    heading = hit.title.rpartition(" > ")[2]
    return replace(
        hit, excerpt=excerpt(heading, (before, hit.text, after), query.weights, full=full)
    )


def _ranked(catalog: Catalog, scored: Sequence[_Scored], query: Query, limit: int) -> list[Hit]:
    hits: list[Hit] = []
    seen: set[int] = set()
    for one in scored:
        if len(hits) >= limit and one.score * _GREATEST_PREFERENCE < hits[limit - 1].score:
            break
        if one.row.document in seen:
            continue
        document = catalog.header(one.row.document)
        if document.kind != "doc":
            seen.add(one.row.document)
        hit = replace(
            _hit_of(document, one.row),
            score=one.score * _preference(document, query),
            similarity=one.similarity,
            coverage=one.coverage,
            subjects=one.subjects,
        )
        hits = _without_repeats(sorted([*hits, hit], key=lambda hit: -hit.score))
    return hits[:limit]


def _hit_of(document: Document, row: Row) -> Hit:
    passage = parse(Passage, row.body)
    is_card = document.kind == "card"
    path = [document.title, *([] if is_card else passage.heading.split(" > "))]
    anchor = f"page={passage.page}" if passage.page else passage.anchor
    return Hit(
        id=row.id,
        kind=document.kind,
        title=" > ".join(dict.fromkeys(filter(None, path))),
        text=passage.text,
        url=f"{document.url}#{anchor}" if document.url and anchor else document.url,
        toolchain=document.toolchain,
        card_id=document.key if is_card else None,
        page=passage.page,
        versions=document.versions,
        licence=document.licence,
        thread=document.thread,
    )


def _without_repeats(hits: list[Hit]) -> list[Hit]:
    first: dict[object, Hit] = {}
    for hit in hits:
        first.setdefault(hit.card_id or (hit.text, hit.thread and hit.thread.question.text), hit)
    return list(first.values())


def _score(rows: Sequence[Row], query: Query) -> Iterator[_Scored]:
    matches = [_match(row, query.weights) for row in rows]
    best = max((strength for strength, _, _ in matches), default=0.0) or 1.0
    # A best match that holds little of the query says little, however it compares with the rest.
    trust = max((coverage for _, coverage, _ in matches), default=0.0) ** 0.5
    share = _KEYWORD_SHARE[query.mode] if query.vector is not None else 1.0
    chinese = sum(w for s, w in query.weights.items() if not (s.others or s.said[0].isascii()))
    chinese /= sum(query.weights.values()) or 1.0
    for row, (strength, coverage, subjects) in zip(rows, matches, strict=True):
        similarity = _similarity(row, query.vector)
        keyword = trust * strength / best
        closeness = keyword * _UNEMBEDDED if similarity is None else max(similarity, 0.0)
        if similarity is not None:
            # A stray word in a passage about something else is a coincidence.
            keyword *= min(1.0, (coverage + closeness) / _CONVINCING)
        if similarity is not None and row.terms.isascii():
            # An English passage cannot hold Chinese terms, so meaning stands in for their share.
            keyword = min(1.0, keyword + chinese * closeness**2)
        score = share * keyword + (1 - share) * closeness
        yield _Scored(row, score, similarity, coverage, subjects)


def _match(row: Row, weights: Mapping[Sense, float]) -> tuple[float, float, int]:
    """BM25 with the title counted double, the share of the weight held, and the subjects held."""
    title, body = set(row.title_terms.split()), Counter(row.terms.split())
    damping = _SATURATION * (1 - _LENGTH_EFFECT + _LENGTH_EFFECT * body.total() / _USUAL_LENGTH)
    if row.kind == "doc":
        title |= defined_terms(parse(Passage, row.body).text)
    terms, is_english = title | body.keys(), row.terms.isascii()
    strength = held = whole = 0.0
    subjects = 0
    for sense, weight in weights.items():
        share, form = sense.held(terms)
        if share:
            count = _TITLE_WEIGHT * title.issuperset(form) + min(body[t] for t in form) / damping
            count = count or 1 / damping
            strength += share * weight * count / (count + 1)
            held += weight
            if not (sense.is_commonplace or sense.is_part):
                subjects += 2 if weight >= _RARE and form[0].isascii() else 1
        is_foreign = row.kind in ("doc", "thread") and _is_foreign(sense, is_english)
        whole += weight * (_UNTRANSLATED if is_foreign and not share else 1)
    return strength, held / (whole or 1.0), subjects


def _is_foreign(sense: Sense, is_english: bool) -> bool:
    """A plain word of the other language that the glossary lacks, so its absence says little."""
    return not sense.others and sense.said[0].isalpha() and sense.said[0].isascii() != is_english


def _similarity(row: Row, vector: np.ndarray | None) -> float | None:
    if vector is None or not row.vectors:
        return None
    import numpy as np

    own = np.frombuffer(row.vectors, "<f2").astype(np.float32).reshape(-1, len(vector))
    return float((own @ vector).max())


def _preference(document: Document, query: Query) -> float:
    factor = _UNSOLVED if document.thread and not document.thread.solved else 1.0
    if query.toolchain and document.toolchain:
        if document.toolchain != query.toolchain:
            return factor * _OTHER_TOOLCHAIN
        factor *= _SAME_TOOLCHAIN
    if query.version:
        if query.version in document.versions:
            return factor * _SAME_VERSION
        series = query.version.split(".")[:2]
        if any(version.split(".")[:2] == series for version in document.versions):
            return factor * _SAME_SERIES
    return factor
