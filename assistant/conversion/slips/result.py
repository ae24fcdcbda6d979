"""What is asked of a comparison with a board's output, and what comes of it. Plain data."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from assistant.conversion.request import Preprocessing
from assistant.numerics.agreement import Agreement
from corpus.errors import GraphmedicError
from corpus.language import Language, Phrase

Verdict = Literal["right", "slip", "ambiguous", "unexplained"]


@dataclass(frozen=True)
class Request:
    model: Path
    input: Path | None
    got: tuple[Path, ...]
    preprocessing: Preprocessing
    input_shapes: Mapping[str, tuple[int, ...]]
    seconds: float
    """After this long, no further slip is tried."""
    likely_shape: tuple[int, ...] | None = None
    """A picture's shape that a message mentions. It only settles sizes that are open."""


class NoRun(GraphmedicError):
    """The files hold no output."""


@dataclass(frozen=True)
class Findings:
    """What the child process measured. `explanations` hold ids of slips, the best first."""

    verdict: Verdict
    explanations: tuple[tuple[str, ...], ...]
    snr_db: float
    plain_snr_db: float | None
    tried: int
    files: tuple[Path, ...]
    agreement: Agreement | None
    notes: tuple[Phrase, ...]
    fed: Phrase | None
    """How the board prepared the picture, where nobody said how it should be prepared."""
    scores_are_lost: bool = False
    """They share an INT8 scale with much larger values, which fit."""
    overflows: bool = False
    """The explanations fit no numbers, but overflow float16 as the board did."""
    common: tuple[str, ...] | None = None
    """The fault that all the explanations share, where the numbers single out none of them."""


@dataclass(frozen=True)
class Slip:
    id: str
    said: Phrase
    remedy: Phrase
    is_in_the_input: bool


@dataclass(frozen=True)
class Comparison:
    """`slips` together reproduce the board's numbers, and each of `alternatives` does so as well.

    `snr_db` is how closely, in the worst part of any output. `plain_snr_db` is the same figure with
    no slip, or None where the files cannot be read without one. `files` are those that were used.
    """

    verdict: Verdict
    summary: Phrase
    slips: tuple[Slip, ...]
    alternatives: tuple[tuple[Slip, ...], ...]
    snr_db: float
    plain_snr_db: float | None
    tried: int
    files: tuple[Path, ...]
    notes: tuple[Phrase, ...]
    next_steps: tuple[Phrase, ...]

    def to_json(self, language: Language = "en") -> dict[str, Any]:
        return {
            "verdict": self.verdict,
            "summary": self.summary[language],
            "slips": [
                {"id": slip.id, "said": slip.said[language], "remedy": slip.remedy[language]}
                for slip in self.slips
            ],
            "alternatives": [[slip.id for slip in slips] for slips in self.alternatives],
            "snr_db": self.snr_db,
            "plain_snr_db": self.plain_snr_db,
            "tried": self.tried,
            "notes": [note[language] for note in self.notes],
            "next_steps": [step[language] for step in self.next_steps],
        }
