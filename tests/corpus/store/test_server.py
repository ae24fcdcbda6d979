"""Two machines share one real `chroma run`."""

import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest

from corpus.store import knowledge_base
from corpus.store.database import StoreError
from corpus.store.server_index import ServerAwayError
from tests.corpus.store.support import keep, manual, reopened

MEMORY = manual("memory", "The board runs out of memory while it loads the network.")
FLAG = manual("flag", "Pass --keep_dtype to stop the converter from casting.")


@contextmanager
def chroma_server(folder, port):
    program = Path(sys.executable).with_name("chroma")
    command = [program, "run", "--path", folder, "--host", "127.0.0.1", "--port", str(port)]
    server = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    try:
        while server.poll() is None:
            with suppress(httpx.TransportError):
                httpx.get(f"http://127.0.0.1:{port}/api/v2/heartbeat")
                break
            time.sleep(0.1)
        yield
    finally:
        server.kill()
        server.wait()


def test_machines_agree_and_outlive_the_server(empty_home, tmp_path, monkeypatch):
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    monkeypatch.setenv("GRAPHMEDIC_CHROMA_URL", f"http://127.0.0.1:{port}")
    monkeypatch.setattr(knowledge_base, "_RETRY_SECONDS", 0)
    writer = reopened()
    monkeypatch.setenv("GRAPHMEDIC_HOME", str(tmp_path / "another machine"))
    reader = reopened()

    with chroma_server(tmp_path / "server", port):
        assert not reader.has_ingested()
        keep(writer, MEMORY, FLAG)
        assert reader.has_ingested()
        for query in ("加载网络时开发板内存不足", "keep_dtype"):
            assert len(reader.search(query)) == 2
            assert reader.search(query) == writer.search(query)
        keep(writer, manual("flag", "Pass --zzyzx instead."))
        assert reader.search("keep_dtype", mode="keyword") == []

    assert reader.search("zzyzx")[0].title == "flag"
    assert "chroma run" in reader.notice.en
    with pytest.raises(ServerAwayError):
        keep(writer, manual("late", "Written while the server is away."))

    with chroma_server(tmp_path / "server", port):
        assert reader.search("开发板内存不足", mode="vector")[0].title == "memory"
        assert reader.notice is None

    # Started from another folder, as after the loss of its disk.
    with chroma_server(tmp_path / "empty", port):
        reader.search("memory")
        assert reader.search("开发板内存不足", mode="vector")[0].title == "memory"
        monkeypatch.setenv("GRAPHMEDIC_HOME", str(tmp_path / "a new machine"))
        assert reopened().search("zzyzx")[0].title == "flag"
        writer.library.remove_source("manuals")
        assert reader.search("memory") == []

        with writer.library.index.session():
            writer.library.index._client.create_collection("graphmedic99-sources")
        with pytest.raises(StoreError, match=r"format 99.*Upgrade"):
            reopened().build()
