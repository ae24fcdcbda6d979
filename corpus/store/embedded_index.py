"""The vector index in a folder of this machine."""

from __future__ import annotations

import shutil
import threading
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from corpus.errors import GraphmedicError
from corpus.store.database import unwritable
from corpus.store.records import Kind
from corpus.store.vectors import VectorIndex


class EmbeddedIndex(VectorIndex):
    """Embedded Chroma is made for one process. A lock and a stamp let several take turns.

    A process whose stamp is out of date opens the index again. A stamp that is missing or left
    at `writing` means a fault or a kill, so the index is thrown away and refilled.
    """

    def __init__(self, folder: Path, embedder: str, on_open: Callable[[Kind, str], None]) -> None:
        from filelock import FileLock

        super().__init__(embedder, on_open)
        self._folder, self._stamp = folder / "chroma", folder / "chroma.stamp"
        self._threads, self._processes = threading.Lock(), FileLock(folder / "chroma.lock")
        self._seen = ""

    @contextmanager
    def session(self, *, writing: bool = False) -> Iterator[None]:
        with self._threads:
            try:
                with self._processes, self._turn(writing):
                    yield
            except Exception as error:  # Chroma's Rust core raises many unrelated types.
                self.disconnect()
                if isinstance(error, GraphmedicError):
                    raise
                raise unwritable(self._folder, error) from error

    @contextmanager
    def _turn(self, writing: bool) -> Iterator[None]:
        try:
            self._connect()
        except Exception:
            self._stamp.unlink(missing_ok=True)
            self._connect()
        if writing:
            self._stamp.write_text("writing")
        try:
            yield
        except Exception:
            self._stamp.unlink(missing_ok=True)
            raise
        finally:
            # Ctrl-C waits for Chroma's call to return, so it leaves the index sound.
            if writing and self._stamp.exists():
                self._restamp()

    def _connect(self) -> None:
        stamp = self._stamp.read_text() if self._stamp.exists() else ""
        if self._client is not None and stamp == self._seen:
            return
        import chromadb
        from chromadb.api.shared_system_client import SharedSystemClient

        self.disconnect()
        sound = stamp.startswith(f"{self._embedder} ")
        if not sound:
            shutil.rmtree(self._folder, ignore_errors=True)
        settings = chromadb.Settings(anonymized_telemetry=False)
        try:
            self._client, self._seen = chromadb.PersistentClient(self._folder, settings), stamp
        except Exception:
            # Chroma would hand out the half-started system again.
            SharedSystemClient.clear_system_cache()
            raise
        if not sound:
            self._restamp()

    def _restamp(self) -> None:
        self._seen = f"{self._embedder} {uuid.uuid4().hex}"
        self._stamp.write_text(self._seen)
