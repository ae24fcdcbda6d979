"""What a kind of source provides. Each module of `ingest.sources` defines one, as `SOURCE`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import ClassVar

from corpus.discovery import modules_of
from corpus.errors import GraphmedicError
from corpus.store.progress import Progress, silent
from corpus.store.records import Document
from corpus.store.serialising import digest


class SourceError(GraphmedicError):
    """This source cannot be read any further for now. The others go on."""


class UnreadableError(GraphmedicError):
    """One file, page or thread cannot be read. It is skipped, and its last good copy stays."""


class RefusedError(UnreadableError):
    """The site answered, and will not give this page."""


class GoneError(RefusedError):
    """The site says that there is no such page."""


class RedirectedError(RefusedError):
    """The page has moved to where we may not follow."""


@dataclass(frozen=True)
class Item:
    """A file, page or thread, which is loaded only when its `mark` has changed.

    Its documents have its `key`, or that key with `#` and a suffix. `bookmark` is where listing
    would start again to reach it.
    """

    key: str
    mark: str
    load: Callable[[], Iterable[Document]]
    bookmark: str | None = None

    @classmethod
    def unreadable(cls, key: str, error: UnreadableError) -> Item:
        def fail() -> Sequence[Document]:
            raise error

        return cls(key, "", fail)


class Source(ABC):
    """Lists everything that a location holds now. What it does not list is dropped."""

    # Lower is asked first whether a location is its own.
    order: ClassVar[int] = 50
    # How this software names itself in a page's `<meta name="generator">`.
    generator: ClassVar[str | None] = None

    def __init__(self, location: str, options: Mapping[str, str], marks: Mapping[str, str]) -> None:
        self.location, self.options, self.marks = location, options, marks
        self.warnings: list[str] = []
        self.progress: Progress = silent

    @staticmethod
    @abstractmethod
    def claims(location: str) -> bool: ...

    @staticmethod
    def canonical(location: str) -> str:
        """One spelling for the many that name the same thing."""
        return location.partition("#")[0]

    @abstractmethod
    def items(self, bookmark: str | None) -> Iterator[Item]: ...

    def generator_found(self) -> str:
        """The software behind the location, where that may call for another kind."""
        return ""

    def one_thread(self, key: str, load: Callable[[], Sequence[Document]]) -> Iterator[Item]:
        """For a source that is a single thread. Once held, its being gone means it was deleted."""
        try:
            documents = load()
        except GoneError:
            if not self.marks:
                raise
        else:
            yield Item(key, digest(documents), lambda: documents)


@cache
def source_kinds() -> dict[str, type[Source]]:
    kinds = {name: module.SOURCE for name, module in modules_of("ingest.sources").items()}
    return dict(sorted(kinds.items(), key=lambda kind: kind[1].order))
