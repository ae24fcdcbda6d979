"""The keyword index: SQLite's FTS5, with a count of the passages that hold each term."""

from __future__ import annotations

import json
import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from sqlite3 import Connection

from corpus.store.records import KINDS, Kind
from corpus.store.senses import Sense

Entry = tuple[int, Kind, str, str]
# Ranking costs time for every passage that holds a term, so only the rarest terms nominate.
_MOST_POSTINGS: dict[Kind, int] = {"card": 1500, "spec": 1500, "thread": 3000, "doc": 6000}
_MOST_TERMS = 48
_COMMONPLACE, _PART = 0.3, 0.35
_EVERY_PASSAGE = ""


def add(sql: Connection, entries: Sequence[Entry]) -> None:
    for row, kind, title, terms in entries:
        statement = f"INSERT INTO words_{kind} (rowid, title_terms, terms) VALUES (?, ?, ?)"
        sql.execute(statement, (row, title, terms))
    _count(sql, entries, 1)


def remove(sql: Connection, entries: Sequence[Entry]) -> None:
    for row, kind, title, terms in entries:
        columns = f"words_{kind}, rowid, title_terms, terms"
        statement = f"INSERT INTO words_{kind} ({columns}) VALUES ('delete', ?, ?, ?)"
        sql.execute(statement, (row, title, terms))
    _count(sql, entries, -1)


def passages(sql: Connection, kind: Kind) -> int:
    select = "SELECT total(n) FROM spread WHERE term = ? AND kind = ?"
    return int(sql.execute(select, (_EVERY_PASSAGE, kind)).fetchone()[0])


def _count(sql: Connection, entries: Sequence[Entry], sign: int) -> None:
    counts: Counter[tuple[str, Kind]] = Counter()
    for _, kind, title, terms in entries:
        counts.update((term, kind) for term in {_EVERY_PASSAGE, *title.split(), *terms.split()})
    sql.executemany(
        "INSERT INTO spread VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET n = n + excluded.n",
        [(*key, sign * count) for key, count in counts.items()],
    )
    if sign < 0:
        sql.executemany("DELETE FROM spread WHERE term = ? AND kind = ? AND n = 0", counts)


class KeywordQuery:
    def __init__(
        self, sql: Connection, senses: Sequence[Sense], among: Sequence[Kind] = KINDS
    ) -> None:
        """A term's rarity is reckoned `among` these kinds."""
        self._sql = sql
        wanted = list({term: 0 for sense in senses for form in sense.forms for term in form})
        self._spread: dict[str, dict[str, int]] = defaultdict(dict)
        totals: Counter[str] = Counter()
        for term, kind, count in sql.execute(
            "SELECT * FROM spread WHERE term IN (SELECT value FROM json_each(?))",
            (json.dumps([_EVERY_PASSAGE, *wanted]),),
        ):
            self._spread[kind][term] = count
            totals[term] += count * (kind in among)
        self.weights = {sense: _weight(sense, totals) for sense in senses if sense.forms}
        telling = [sense for sense in senses if not sense.is_commonplace] or senses
        self._terms = list({term: 0 for sense in telling for form in sense.forms for term in form})

    def nominate(self, kind: Kind, limit: int) -> list[int]:
        """Rows of the passages of one kind that are worth scoring."""
        spread = self._spread[kind]
        terms = sorted((term for term in self._terms if term in spread), key=spread.__getitem__)
        if not terms:
            return []
        rare, postings = [], 0
        for term in terms[:_MOST_TERMS]:
            postings += spread[term]
            if postings <= _MOST_POSTINGS[kind]:
                rare.append(f'"{term}"')
        # A manual's tables repeat a question's common words, and crowd out the row that answers.
        limit *= 4 if kind == "doc" else 1
        select = f"SELECT rowid FROM words_{kind} WHERE words_{kind} MATCH ?"
        if rare:
            ranked = f"{select} ORDER BY bm25(words_{kind}, 2, 1) LIMIT ?"
            return [row for (row,) in self._sql.execute(ranked, (" OR ".join(rare), limit))]
        for count in (4, 2, 1):
            together = " AND ".join(f'"{term}"' for term in terms[:count])
            if rows := self._sql.execute(f"{select} LIMIT ?", (together, limit)).fetchall():
                return [row for (row,) in rows]
        return []


def _weight(sense: Sense, totals: Counter[str]) -> float:
    passages = max(totals[_EVERY_PASSAGE], 1)
    holders = min(passages, sum(min(totals[term] for term in form) for form in sense.forms))
    rarity = math.log(1 + (passages - holders + 0.5) / (max(holders, 1) + 0.5))
    if sense.is_commonplace:
        return min(rarity, 3.0) * _COMMONPLACE
    if sense.is_part:
        return rarity * _PART
    if sense.others:
        return rarity
    if sense.said[0].isdigit():
        return rarity * 0.4
    if not sense.said[0].isascii():
        # Pairs overlap, and one that nothing holds most often straddles two words.
        return rarity * (0.6 if holders else 0.15)
    return rarity
