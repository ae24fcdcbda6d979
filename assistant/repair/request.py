"""What passes between the parent process and the children that hold the model. Plain data."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from assistant.repair.report import Applied, Obstacle, Proof
from assistant.toolchains.layers import Layer
from corpus.support import Use
from corpus.target import Target
from corpus.toolchain import Care


@dataclass(frozen=True)
class RepairRequest:
    """What the user asked for."""

    model: Path
    target: Target
    input_shapes: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    samples: tuple[Path, ...] = ()
    opset: int | None = None
    cut_at: tuple[str, ...] = ()
    cut_post_processing: bool = False
    split_outputs: bool = False
    on_cpu: tuple[Layer, ...] | None = None
    """What the caller's own build of this repair left to the CPU. None: it makes none."""
    cares: tuple[Care, ...] = ("always",)
    """Which hazards of float16 to cure."""
    eager: bool = False
    """Move what is known to fall back to the CPU, although the caller's build would show it."""
    quantized: bool = False
    """The caller will quantise the result."""
    build_seconds: float = 0
    """What the caller's own complete float build took. 0: it has none."""


@dataclass(frozen=True)
class Lessons:
    """What the real converter has shown so far, beyond the support tables."""

    troubled: bool = False
    """It refused the model, so simplify it even where pre-flight sees nothing wrong."""
    cautious: bool = False
    """Keep to what every converter takes: fixed shapes, four axes, 32-bit floats."""
    refused: frozenset[Use] = frozenset()
    on_cpu: tuple[Layer, ...] | None = None
    """What it left to the CPU. None: no build will tell, so the support table is followed."""


@dataclass(frozen=True)
class Candidate:
    """One rewritten model, with the proofs that need no converter."""

    files: tuple[Path, ...]
    digest: str
    nodes: int
    rewrites: tuple[Applied, ...]
    proofs: tuple[Proof, ...]
    remaining: tuple[Obstacle, ...]
    """What pre-flight still foretells, which the real converter may prove wrong."""
    declined: tuple[Obstacle, ...] = ()
    """Why something that was asked for or needed was not done."""
    unmended: tuple[Obstacle, ...] = ()
    """Faults that do not stop a conversion, so that no trial would show them."""
    doubts: tuple[Obstacle, ...] = ()
    """What pre-flight warns of and a trial would settle."""
    final: bool = False
    """An open size or a custom operator remains, which only the user can remove."""
    as_asked: bool = True
    feed: tuple[Path, tuple[str, ...]] | None = None
    """Inputs for the converter's run and their names, where its own random ones would show less."""

    @property
    def sound(self) -> bool:
        return bool(self.files) and all(proof.status != "failed" for proof in self.proofs)


@dataclass(frozen=True)
class Suspect:
    """A node of a candidate on which the converter may be failing."""

    node: str
    use: Use
