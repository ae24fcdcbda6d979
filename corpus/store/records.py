"""What goes into the knowledge base, and what a search gives back."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Literal, get_args

Kind = Literal["card", "spec", "thread", "doc"]
Mode = Literal["hybrid", "vector", "keyword"]
KINDS: tuple[Kind, ...] = get_args(Kind)
BUILT_IN = "built-in"
_TROUBLESHOOTING = re.compile(r"(?i)faq|frequently asked|trouble.?shoot|debugging|常见问题|[?？]$")


@dataclass(frozen=True)
class Post:
    """One message of a thread. Its text is a stranger's: quote and credit it."""

    text: str
    author: str | None = None
    date: str | None = None
    url: str | None = None
    author_url: str | None = None
    licence: str | None = None


@dataclass(frozen=True)
class Thread:
    """`solved_by` is `accepted` for the forum's own mark, `confirmed` for the asker's word."""

    question: Post
    errors: tuple[str, ...] = ()
    solution: Post | None = None
    solved_by: Literal["accepted", "confirmed"] | None = None

    @property
    def solved(self) -> bool:
        return self.solution is not None


@dataclass(frozen=True)
class Passage:
    """`keys` are the texts to embed; without any, only keywords find the passage."""

    text: str
    heading: str = ""
    keys: tuple[str, ...] = ()
    page: int | None = None
    anchor: str | None = None


@dataclass(frozen=True)
class Document:
    """The unit that is replaced whole. `key` names it within its source."""

    key: str
    kind: Kind
    title: str
    passages: tuple[Passage, ...]
    url: str | None = None
    toolchain: str | None = None
    versions: tuple[str, ...] = ()
    licence: str | None = None
    thread: Thread | None = None


@dataclass(frozen=True)
class SourceRecord:
    """One thing that was ingested. `bookmark` is where an interrupted reading stopped.

    On a server, `birth` tells a source that was ingested anew from the one that was removed.
    """

    location: str
    kind: str
    options: dict[str, str] = field(default_factory=dict)
    bookmark: str | None = None
    synced: str | None = None
    problem: str | None = None
    birth: str = field(default="", compare=False)


@dataclass(frozen=True)
class Hit:
    """`score` orders one search's hits. `similarity` and `coverage` compare across searches.

    `similarity` is the cosine to the query, or None without the embedder. `coverage` is the share
    of the query's terms that the hit holds, each weighted by its rarity. `subjects` is how many
    of those terms tell a subject, with a rare name counted twice. `excerpt` is what answers, in
    a manual's section. `relevance` is the reranker's log odds that the hit answers the query.
    `restates` is the cosine of its heading to the query, where they are at all alike.
    """

    id: str
    kind: Kind
    title: str
    text: str
    url: str | None = None
    toolchain: str | None = None
    card_id: str | None = None
    score: float = 0.0
    similarity: float | None = None
    coverage: float = 0.0
    page: int | None = None
    versions: tuple[str, ...] = ()
    licence: str | None = None
    thread: Thread | None = None
    subjects: int = 0
    excerpt: str = ""
    relevance: float | None = None
    restates: float = 0.0

    @property
    def is_troubleshooting(self) -> bool:
        """Its title puts it in a FAQ or a guide to faults."""
        return _TROUBLESHOOTING.search(self.title) is not None
