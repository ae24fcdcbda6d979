"""Decides how far a float build goes in avoiding the hazards of float16.

The finer forms of Gelu and Sigmoid take several layers each, so they wait for a reason.
"""

from __future__ import annotations

from pathlib import Path
from typing import get_args

from assistant.conversion.bench import Build
from assistant.conversion.materials import Intake
from assistant.conversion.request import ConversionRequest
from assistant.toolchains.delivered import arrays_in
from corpus.target import Target
from corpus.toolchain import Care

EVERY_CARE: tuple[Care, ...] = get_args(Care)
# Other inputs than the samples may lose this much more.
_MARGIN_DB = 6
_WORTHWHILE_DB = 3
# A classifier's few logits are all but exact on a clear sample, and far off on a doubtful one.
_FEWEST_TELLING_NUMBERS = 64


def first_cares(request: ConversionRequest, intake: Intake) -> tuple[Care, ...]:
    if request.quantized:
        return ()
    if request.min_snr_db is not None:
        return ("always",)
    numbers = sum(array.size for path in intake.expected[:1] for array in arrays_in(path).values())
    if 0 < numbers < _FEWEST_TELLING_NUMBERS:
        return ("always", "in a build", "if unsure")
    return ("always", "in a build")


def is_thin(request: ConversionRequest, intake: Intake, build: Build) -> bool:
    """A float build misses the goal, or meets it too narrowly to be trusted on other inputs."""
    margin = _MARGIN_DB if intake.real and request.min_snr_db is None else 0
    return not request.quantized and bool(build.short_of(request.goal_db + margin, by_task=False))


def is_finer(build: Build, other: Build, goal_db: float) -> bool:
    new, old = build.worst_db, other.worst_db
    if new is None or old is None:
        return False
    return new >= old + _WORTHWHILE_DB or new >= goal_db > old


def has_hazards(graph: Path, target: Target) -> bool:
    """For a child process."""
    from assistant.graph.building import build_graph
    from assistant.graph.reader import read_model
    from assistant.inspection.hazards import hazards

    return any(hazards(build_graph(read_model(graph), folder=graph.parent), target))
