"""Search the knowledge base. A fault degrades the search and is told; it does not stop it."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import ClassVar

import numpy as np

from corpus.errors import GraphmedicError
from corpus.language import Phrase
from corpus.settings import home
from corpus.store import built_in, notices
from corpus.store.building import Building, StillBuildingError
from corpus.store.catalog import UNEMBEDDED, UNFINISHED, Catalog, Stage
from corpus.store.database import StoreError
from corpus.store.embedder import EmbedderUnavailableError, embedder
from corpus.store.keywords import KeywordQuery
from corpus.store.library import Library, catalog_path
from corpus.store.progress import Bars, Progress
from corpus.store.ranking import Query, best_hits
from corpus.store.readiness import Readiness
from corpus.store.recipe_index import RecipeIndex
from corpus.store.records import BUILT_IN, KINDS, Document, Hit, Kind, Mode
from corpus.store.reranker import reranker
from corpus.store.reranking import Judge
from corpus.store.scanning import Scanner
from corpus.store.senses import literal_senses, senses_of, weight_held
from corpus.store.settings import StoreSettings

_LONGEST_QUERY = 4000
_NOMINEES, _NOMINEES_A_HIT, _BEFORE_SIFTING = 24, 3, 3
_RETRY_SECONDS = 3.0
_MOST_TO_SCAN = 20_000
_BUILT_IN_KINDS: tuple[Kind, ...] = ("card", "spec")
_NOT_BY_MEANING = (EmbedderUnavailableError, StillBuildingError, StoreError)


class KnowledgeBase:
    _opened: ClassVar[dict[tuple[Path, StoreSettings], KnowledgeBase]] = {}

    def __init__(self, folder: Path, settings: StoreSettings, progress: Progress | None) -> None:
        self.notice: Phrase | None = None
        self.building = Building(folder, settings)
        self._scanner: Scanner | None = None
        self._ready = Readiness(self.building, progress or Bars(), settings.wait_for_embedder)
        self._folder, self._settings = folder, settings
        self._lock, self._recipes_lock = threading.RLock(), threading.Lock()
        self._library: Library | None = None
        self._stand_in: Catalog | None = None
        self._recipes: RecipeIndex | None = None
        self._refreshed = False
        self._fault: GraphmedicError | None = None
        self._retry_at = 0.0

    @classmethod
    def open(cls, progress: Progress | None = None) -> KnowledgeBase:
        """One instance for the process. Nothing is loaded or built until it is needed.

        Long work is reported to `progress`, or else as bars on standard error.
        """
        key = (home().absolute() / "store", StoreSettings.load())
        opened = cls._opened.get(key) or cls._opened.setdefault(key, cls(*key, progress))
        opened._ready.progress = progress or opened._ready.progress
        return opened

    @property
    def library(self) -> Library:
        """The side that writes. Unlike search, it raises when the store is at fault."""
        with self._lock:
            if self._library is None:
                self._library = Library(self._folder, self._settings)
            return self._library

    def wait_for_embedder(self) -> None:
        """From now on a search waits until all is embedded, so that none differs from another."""
        self._ready.waits = True

    def build(self, *, wait: bool = True) -> None:
        """Embed and index everything now, and raise what would only degrade a search.

        `wait` is for another process that is at it.
        """
        library = self.library
        with self._lock:
            self._refresh_built_ins()
        with self.building.turn(self._ready.progress, wait=wait) as progress:
            library.pull(progress)
            library.embedder.prepare(progress, insist=True)
            library.catch_up(progress)
            self.recipes.embed(progress)
            library.catch_up(progress, UNFINISHED)
            self.notice = self._fault = None
            if library.reranker and library.catalog.holds("doc"):
                try:
                    library.reranker.prepare(progress, insist=True)
                except EmbedderUnavailableError as error:
                    self.notice = notices.WITHOUT_RERANKER.format(error=error)

    def build_soon(self) -> bool:
        """Whether anything is left to the background. Raises what keeps it from being built."""
        if self._ready.waits:
            self.build()
            return False
        if fault := self._catalog()[1]:
            raise fault
        try:
            self._ready.need_embedder(self.library.embedder, insist=True)
            self._ready.need_vectors(self.library, KINDS)
            self._ready.need_recipes(self.recipes)
        except StillBuildingError:
            return True
        return False

    def has_ingested(self) -> bool:
        """Whether the user ingested anything. Loads neither embedded Chroma nor the embedder."""
        try:
            if self._settings.chroma_url:
                self._pull()
            elif not catalog_path(self._folder, self._settings).exists():
                return False
            return self.library.catalog.holds("thread") or self.library.catalog.holds("doc")
        except (StoreError, OSError):
            return False

    def search(
        self,
        query: str,
        *,
        toolchain: str | None = None,
        version: str | None = None,
        kinds: Collection[Kind] | None = None,
        limit: int = 5,
        mode: Mode = "hybrid",
        takes_manual: Callable[[Document], bool] | None = None,
    ) -> list[Hit]:
        """The best hits, preferring the toolchain and version. Distil a log before asking."""
        query = query.strip()[:_LONGEST_QUERY]
        if not query or limit < 1:
            return []
        wanted = [kind for kind in KINDS if kinds is None or kind in kinds]
        catalog, fault = self._catalog()
        nominees = max(_NOMINEES, limit * _NOMINEES_A_HIT)
        nominees *= _BEFORE_SIFTING if takes_manual else 1
        vector, near = None, set[str]()
        if mode != "keyword" and catalog is not self._stand_in:
            try:
                self._ready.need_embedder(embedder(self._settings))
                vector = self._embed(query, wanted)
                near = self._nearest([k for k in wanted if catalog.holds(k)], vector, nominees)
            except _NOT_BY_MEANING as error:
                fault = fault or error
            fault = fault or self._ready.unfinished(self.library, wanted)
        self.notice = notices.describe(fault) if fault else None
        with catalog.reading() as sql:
            # What is built in is written in both languages. A manual or a thread is in one.
            is_ingested = any(catalog.holds(kind) for kind in wanted if kind in ("thread", "doc"))
            senses = (senses_of if is_ingested else literal_senses)(query)
            # Ingesting a manual must not change which card fits a post.
            words = KeywordQuery(sql, senses, KINDS if is_ingested else _BUILT_IN_KINDS)
            by_words = wanted if mode != "vector" or not near else []
            rows = catalog.rows([n for k in by_words for n in words.nominate(k, nominees)], near)
            judge = self.judge_for(query) if mode == "hybrid" and "doc" in wanted else None
            alike = partial(self._cosines, vector) if judge and vector is not None else None
            asked = Query(
                words.weights, vector, mode, toolchain, version, judge, takes_manual, alike
            )
            return best_hits(catalog, rows, asked, limit)

    def judge_for(self, query: str) -> Judge | None:
        """None until the reranker has been fetched, which it is once a manual is ingested."""
        model = reranker(self._settings)
        if not (model and model.exported and self.has_ingested()):
            return None
        try:
            model.relevances(query, [])
        except EmbedderUnavailableError as error:
            self.notice = self.notice or notices.WITHOUT_RERANKER.format(error=error)
            return None
        return partial(model.relevances, query)

    def shares_held(self, query: str, texts: Sequence[str]) -> list[float]:
        """How much of the query each text holds, weighted as a search of manuals weighs it."""
        with self._catalog()[0].reading() as sql:
            weights = KeywordQuery(sql, senses_of(query[:_LONGEST_QUERY])).weights
        return [weight_held(text, weights) / (sum(weights.values()) or 1.0) for text in texts]

    @property
    def recipes(self) -> RecipeIndex:
        folders = [self._settings.models_dir / "recipes", self._folder / "recipes"]
        with self._recipes_lock:
            self._recipes = self._recipes or RecipeIndex(folders, embedder(self._settings))
            return self._recipes

    def recipe_likeness(self, texts: Sequence[str]) -> dict[str, np.ndarray]:
        """Of each text to each recipe: by words, and by meaning where the embedder can be had."""
        likeness = self.recipes.by_words(texts)
        try:
            self._ready.need_embedder(embedder(self._settings))
            self._ready.need_recipes(self.recipes)
            likeness |= self.recipes.by_meaning(texts)
            self.notice = None
        except _NOT_BY_MEANING as error:
            self.notice = notices.describe(error)
        return likeness

    def _catalog(self) -> tuple[Catalog, GraphmedicError | None]:
        """What is held; failing that, the built-ins in memory."""
        with self._lock:
            try:
                self._refresh_built_ins()
            except StoreError as error:
                if self._library and self._library.catalog.fact(BUILT_IN):
                    self._refreshed = True
                    return self._library.catalog, error
                if self._stand_in is None:
                    self._stand_in = Catalog(None)
                    documents = built_in.built_in_documents()
                    self._stand_in.replace(BUILT_IN, documents, {}, Stage.TO_EMBED)
                return self._stand_in, error
        return self.library.catalog, self._pull()

    def _refresh_built_ins(self) -> None:
        if self._refreshed:
            return
        library, current = self.library, built_in.fingerprint()
        if library.catalog.fact(BUILT_IN) != current:
            gone = library.set_built_ins(built_in.built_in_documents())
            library.catalog.set_fact(BUILT_IN, current)
            with suppress(StoreError):
                library.unindex(gone)
        self._refreshed = True

    def _pull(self) -> GraphmedicError | None:
        if not self._settings.chroma_url:
            return None
        if time.monotonic() >= self._retry_at:
            try:
                self.library.pull(self._ready.progress)
                self._fault = None
            except StoreError as error:
                self._back_off(error)
        return self._fault

    def _embed(self, query: str, kinds: Sequence[Kind]) -> np.ndarray:
        try:
            self._ready.need_vectors(self.library, kinds)
        except StillBuildingError:
            # Cards that happen to be embedded early would outrank the rest.
            if self.library.catalog.waiting(UNEMBEDDED, [k for k in kinds if k in _BUILT_IN_KINDS]):
                raise
        return self.library.embedder.embed([query])[0]

    def _cosines(self, vector: np.ndarray, texts: Sequence[str]) -> list[float]:
        return (self.library.embedder.embed(texts) @ vector).tolist() if texts else []

    def _nearest(self, kinds: list[Kind], vector: np.ndarray, limit: int) -> set[str]:
        catalog = self.library.catalog
        is_local = not self._settings.chroma_url
        few = [kind for kind in kinds if is_local and catalog.passages(kind) <= _MOST_TO_SCAN]
        self._scanner = self._scanner or Scanner(catalog)
        near = self._scanner.nearest(few, vector, limit)
        many = [kind for kind in kinds if kind not in few]
        return near | self._nearest_in_chroma(many, vector, limit) if many else near

    def _nearest_in_chroma(self, kinds: list[Kind], vector: np.ndarray, limit: int) -> set[str]:
        if self._fault and time.monotonic() < self._retry_at:
            raise self._fault.with_traceback(None)
        library = self.library
        try:
            near = library.index.nearest(kinds, vector, limit)
            if library.catalog.waiting([Stage.TO_INDEX], kinds):
                self._ready.need_index(library)
                near = library.index.nearest(kinds, vector, limit)
        except StoreError as error:
            self._back_off(error)
            raise
        self._fault = None
        return near

    def _back_off(self, error: StoreError) -> None:
        self._fault, self._retry_at = error, time.monotonic() + _RETRY_SECONDS
