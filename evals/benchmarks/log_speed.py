"""Huge logs and hostile lines cost no more than their length."""

from __future__ import annotations

import tempfile
import time
from pathlib import Path

from assistant.answering.compose import answer_question
from assistant.question import ALL_TOOLS, Question
from evals.benchmarks.measurement import Measurement
from evals.benchmarks.processes import graphmedic_cost

_FILLER = "D RKNN: [10:00:{:02}.000] pass {} ran on node Conv_{} without error\n"
_ERROR = "E load_onnx: Unsupport onnx opset 20, need <= 19!\n"
# Openings of what the readers look for, repeated and never closed.
_HOSTILE = (
    *("a", "A", "1", " ", "[", "(", "'", '"', "/a", "a.", "a_", "1,", "[1, ", "<!--", "\x1b["),
    *("x=", "a::", "1%|", 'File "', "atc --a ", "aError", "a@", "I a ", '", line 1 a', "-", "&lt"),
    *(
        "错",
        "load_onnx(",
        "version ",
        "a 1.1",
        "rknn error: not supported ",
        "http://",
        "\\",
        "a\n",
    ),
)
_SHORT, _LONG = 15_000, 150_000


def run() -> list[Measurement]:
    with tempfile.TemporaryDirectory() as folder:
        (small, _), (large, megabytes) = (
            graphmedic_cost("ask", "--file", _log(Path(folder), size)) for size in (10, 100)
        )
    _seconds("rknn error")
    times = {
        piece: (_seconds(_line(piece, _LONG)), _seconds(_line(piece, _SHORT))) for piece in _HOSTILE
    }
    worst = max(times, key=lambda piece: times[piece][0] / times[piece][1])
    return [
        Measurement("a 100 MB log against 10 MB", large, small, "s", 12),
        Measurement("a 100 MB log, memory", megabytes, 1000, "MB", 1),
        Measurement("a hostile line 10 times as long", *times[worst], "s", 12, f"worst: {worst!r}"),
    ]


def _log(folder: Path, megabytes: int) -> Path:
    block = "".join(_FILLER.format(n % 60, n, n) for n in range(20_000))[:999_000] + "\n"
    with (folder / "log").open("w") as file:
        for index in range(megabytes):
            file.write(block + (_ERROR if index == megabytes // 2 else ""))
    return folder / "log"


def _line(piece: str, length: int) -> str:
    return "rknn error: " + piece * (length // len(piece))


def _seconds(text: str) -> float:
    question = Question(text, shared=True, tools=ALL_TOOLS - {"search"})
    runs = []
    for _ in range(2):
        start = time.process_time()
        answer_question(question)
        runs.append(time.process_time() - start)
    return min(runs)
