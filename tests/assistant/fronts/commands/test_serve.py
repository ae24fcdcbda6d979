import os
import re
import subprocess
import sys

from tests.assistant.fronts.web.serving import client
from tests.commands import APP


def test_it_serves_by_keyword_and_says_so_when_the_embedder_cannot_be_had(tmp_path):
    folders = {"HOME": "home", "MODELS_DIR": "models", "EMBEDDER": "absent"}
    variables = {f"GRAPHMEDIC_{name}": str(tmp_path / folder) for name, folder in folders.items()}
    with subprocess.Popen(
        [sys.executable, APP, "serve", "--shared", "--port", "0"],
        env=os.environ | variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    ) as server:
        try:
            started = ""
            while not (address := re.search(r"is at (\S+)", started)):
                started += (line := server.stdout.readline())
                assert line, started
            question = "My ONNX model converts with RKNN, but its results are wrong."
            reply = client(address[1]).post("/api/ask", json={"question": question})
            server.terminate()
            assert "Stopped" in server.stdout.read() and server.wait() == 0
        finally:
            server.kill()
    assert "cannot be had" in started
    assert reply.json()["steps"] and "keyword only" in reply.json()["notices"][0]
    assert str(tmp_path) not in reply.text
