"""The vector index on a Chroma server that several machines share."""

from __future__ import annotations

import re
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

from corpus.errors import GraphmedicError
from corpus.store.database import FORMAT, StoreError
from corpus.store.records import Kind
from corpus.store.vectors import PREFIX, VectorIndex

_CONNECT_SECONDS, _REPLY_SECONDS = 2.0, 20.0
_OUR_COLLECTION = re.compile(rf"{PREFIX}(\d{{1,9}})-")


class ServerAwayError(StoreError):
    pass


class ServerIndex(VectorIndex):
    def __init__(self, url: str, embedder: str, on_open: Callable[[Kind, str], None]) -> None:
        super().__init__(embedder, on_open)
        self._url = url.rstrip("/")
        self._host = urlsplit(url).netloc.rpartition("@")[2]
        self._threads = threading.RLock()

    @contextmanager
    def session(self, *, writing: bool = False) -> Iterator[None]:
        with self._threads:
            try:
                if self._client is None:
                    self._connect()
                yield
            except Exception as error:  # The client raises bare exceptions for HTTP errors.
                self.disconnect()
                if isinstance(error, GraphmedicError):
                    raise
                raise ServerAwayError(
                    f"The Chroma server at {self._host} does not answer ({type(error).__name__}). "
                    "Start it with `chroma run`, or correct GRAPHMEDIC_CHROMA_URL."
                ) from error

    def _connect(self) -> None:
        import httpx

        # Chroma's client has no setting for a timeout, and would wait for ever on a hung server.
        httpx.get(f"{self._url}/api/v2/heartbeat", timeout=_CONNECT_SECONDS).raise_for_status()
        import chromadb

        self._client = chromadb.HttpClient(
            self._url,
            ssl=self._url.startswith("https"),
            settings=chromadb.Settings(anonymized_telemetry=False),
        )
        self._client._server._session.timeout = httpx.Timeout(
            _REPLY_SECONDS, connect=_CONNECT_SECONDS
        )
        ours = (_OUR_COLLECTION.match(held.name) for held in self._client.list_collections())
        if (newest := max((int(name[1]) for name in ours if name), default=FORMAT)) > FORMAT:
            raise StoreError(
                f"The Chroma server at {self._host} holds format {newest}, and this release reads "
                f"format {FORMAT}. Upgrade graphmedic."
            )
