"""The vector index: one Chroma collection for each kind, embedded or on a server."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any

from corpus.store.catalog import Entry
from corpus.store.database import FORMAT
from corpus.store.records import Kind

if TYPE_CHECKING:
    import numpy as np

PREFIX = "graphmedic"
_BATCH = 1000


class VectorIndex(ABC):
    """`on_open` learns each collection's id, which changes when it is made anew."""

    def __init__(self, embedder: str, on_open: Callable[[Kind, str], None]) -> None:
        self._embedder, self._on_open = embedder, on_open
        self._client: Any = None
        self._collections: dict[str, Any] = {}

    @abstractmethod
    def session(self, *, writing: bool = False) -> AbstractContextManager[None]:
        """Connect, and turn Chroma's failures into ours."""

    def collection(self, name: str) -> Any:
        if name not in self._collections:
            self._collections[name] = self._client.get_or_create_collection(
                f"{PREFIX}{FORMAT}-{name}",
                embedding_function=None,
                configuration={"hnsw": {"space": "ip"}},
            )
        return self._collections[name]

    def open(self, kinds: Sequence[Kind]) -> None:
        with self.session():
            for kind in kinds:
                self._of(kind)

    def nearest(self, kinds: Sequence[Kind], vector: np.ndarray, limit: int) -> set[str]:
        with self.session():
            found = [self._of(kind).query([vector], n_results=limit, include=[]) for kind in kinds]
        return {name.partition(":")[0] for result in found for name in result["ids"][0]}

    def add(self, entries: Sequence[Entry]) -> None:
        import numpy as np

        for kind, batch in _by_kind(entries):
            names = _names(batch)
            flat = np.frombuffer(b"".join(entry.vectors or b"" for entry in batch), "<f2")
            with self.session(writing=True):
                self._of(kind).upsert(names, flat.astype(np.float32).reshape(len(names), -1))

    def delete(self, entries: Sequence[Entry]) -> None:
        for kind, batch in _by_kind(entries):
            with self.session(writing=True):
                self._of(kind).delete(_names(batch))

    def fetch(self, entries: Sequence[Entry]) -> dict[str, bytes]:
        """The vectors of those passages that the index holds whole."""
        held = {}
        for kind, batch in _by_kind(entries):
            with self.session():
                found = self._of(kind).get(_names(batch), include=["embeddings"])
            rows = dict(zip(found["ids"], found["embeddings"], strict=True))
            for entry in batch:
                if all(name in rows for name in _names([entry])):
                    vectors = (rows[name].astype("<f2").tobytes() for name in _names([entry]))
                    held[entry.id] = b"".join(vectors)
        return held

    def _of(self, kind: Kind) -> Any:
        name = f"{kind}-{self._embedder}"
        if name not in self._collections:
            self._on_open(kind, str(self.collection(name).id))
        return self._collections[name]

    def disconnect(self) -> None:
        client, self._client, self._collections = self._client, None, {}
        if client is not None:
            client.close()


def _names(entries: Sequence[Entry]) -> list[str]:
    return [f"{entry.id}:{number}" for entry in entries for number in range(len(entry.keys))]


def _by_kind(entries: Sequence[Entry]) -> Iterator[tuple[Kind, list[Entry]]]:
    for kind in dict.fromkeys(entry.kind for entry in entries):
        alike = list({e.id: e for e in entries if e.kind == kind and e.keys}.values())
        step = max(1, _BATCH // max((len(entry.keys) for entry in alike), default=1))
        for start in range(0, len(alike), step):
            yield kind, alike[start : start + step]
