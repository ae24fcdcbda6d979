"""A cold and a warm answer, each beside the plain way of doing the least that it needs."""

from __future__ import annotations

import math
import statistics
import time
from collections.abc import Callable, Sequence

from assistant.answering.compose import answer_question
from assistant.question import Question
from corpus.store import KnowledgeBase
from corpus.store.settings import StoreSettings
from evals.benchmarks.measurement import Measurement
from evals.benchmarks.processes import Cost, graphmedic_cost, python_cost
from evals.case import SHIPPED_CASES, read_cases

_RUNS = 3
_BASELINE = (
    "import sys, langchain_chroma, sentence_transformers as st; "
    "st.SentenceTransformer(sys.argv[1], local_files_only=True).encode(['one line'])"
)
# No card settles this one, so the embedder and Chroma have to start.
_UNKNOWN = "After converting to RKNN, the masks of my segmentation model look shifted and blocky."
_KNOWN = "E load_onnx: Unsupport onnx opset 20, need <= 19!"


def run() -> list[Measurement]:
    KnowledgeBase.open().build()
    return [*_cold(), _warm()]


def _cold() -> list[Measurement]:
    baseline = _median_seconds(python_cost, "-c", _BASELINE, StoreSettings.load().embedder)
    return [
        Measurement(name, _median_seconds(graphmedic_cost, "ask", text), baseline, "s", 0.3)
        for name, text in (("cold ask, with search", _UNKNOWN), ("cold ask, known error", _KNOWN))
    ]


def _median_seconds(cost: Callable[..., Cost], *arguments: str) -> float:
    """After one run that fills the bytecode and disk caches."""
    return statistics.median([cost(*arguments).seconds for _ in range(_RUNS + 1)][1:])


def _warm() -> Measurement:
    import chromadb
    from sentence_transformers import SentenceTransformer

    reports = [case.question for case in read_cases([SHIPPED_CASES / "starter.jsonl"])]
    reports += [case.question for case in read_cases(sorted(SHIPPED_CASES.glob("round*.jsonl")))]
    embedder = SentenceTransformer(StoreSettings.load().embedder, local_files_only=True)
    collection = chromadb.EphemeralClient().create_collection("baseline")
    collection.add([str(index) for index in range(len(reports))], embedder.encode(reports))
    baseline = _p95(lambda text: collection.query(embedder.encode([text]), n_results=5), reports)
    ours = _p95(lambda text: answer_question(Question(text, shared=True)), reports)
    return Measurement("warm answer, p95", ours, baseline, "s", 2, f"{len(reports)} reports")


def _p95(work: Callable[[str], object], reports: Sequence[str]) -> float:
    """Warmed on altered copies, so that no cache holds the timed texts."""
    for report in reports:
        work(f"Hello.\n{report}")
    seconds = []
    for report in reports:
        start = time.perf_counter()
        work(report)
        seconds.append(time.perf_counter() - start)
    return sorted(seconds)[math.ceil(0.95 * len(seconds)) - 1]
