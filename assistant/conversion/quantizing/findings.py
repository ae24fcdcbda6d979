"""What the search is asked and what it finds. Plain data, which passes to and from a child."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from assistant.conversion.materials import Graphs
from assistant.toolchains.schemes import Scheme, Wiring
from corpus.language import Phrase

# Beyond this share of the multiply-adds at higher precision, the bare goal is good enough.
MODEST_SHARE = 0.15


@dataclass(frozen=True)
class Case:
    graph: Path
    """The whole model, with any nodes that the user leaves to the host."""
    on_host: tuple[str, ...]
    scheme: Scheme
    calibrating: tuple[Path, ...]
    judged: tuple[Path, ...]
    goal_db: float
    by_task: bool
    """The same task result counts as meeting the goal."""
    real_db: float | None
    """What the toolkit's plain build reached. None where it does not run here."""
    seconds: float
    folder: Path
    by_the_clock: bool = False
    """The user set the time. Otherwise only work counts, so that a busy machine finds the same."""
    cheap_only: bool = False
    """The plain build passes by its task's result, so no cure may cost more than `MODEST_SHARE`."""
    may_add_layers: bool = True


@dataclass(frozen=True)
class Suspect:
    node: str
    kind: str
    reason: Phrase
    own_db: float
    """What the outputs reach when nothing else is rounded."""
    gain_db: float
    """What they gain when it is spared, once the other suspects are."""
    place: int
    """Where it is among `Findings.places`."""


@dataclass(frozen=True)
class Step:
    cure: str
    said: Phrase
    nodes: tuple[str, ...]
    simulated_db: float
    """After it and the steps before it."""


@dataclass(frozen=True)
class Lift:
    """Nodes that stay at the higher precision."""

    nodes: tuple[str, ...]
    share: float
    """Of the model's multiply-adds."""
    simulated_db: float
    meets_goal: bool
    curve: tuple[float, ...]
    """As `Findings.before`, with every cure."""
    ranges: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    """By tensor, in place of the calibrated ones."""
    finer: tuple[str, ...] = ()
    """Those of `nodes` that get `Scheme.finer` instead."""


@dataclass(frozen=True)
class Findings:
    plain_db: float
    meets_goal: bool
    """In simulation, with no cure."""
    places: tuple[str, ...] = ()
    """Each rounded activation, in the order in which they run."""
    before: tuple[float, ...] = ()
    """How much of each of those activations is left, inherited error included, in decibels."""
    own: tuple[float, ...] = ()
    """What the outputs reach when only that layer is rounded."""
    suspects: tuple[Suspect, ...] = ()
    steps: tuple[Step, ...] = ()
    graphs: Graphs | None = None
    """With the steps that change the graph. None: nothing was found to help."""
    left_out: tuple[Path, ...] = ()
    extremes: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    """The calibrated range of each activation."""
    lifts: tuple[Lift, ...] = ()
    """The smallest that should do, then larger ones in case the real toolkit needs more."""
    wiring: tuple[Wiring, ...] = ()
    out_of_time: bool = False

    @property
    def added_layers(self) -> bool:
        return any(
            step.cure in ("rescale-across-activations", "split-channels") for step in self.steps
        )
