"""Facts about one toolchain: how its output looks, its versions and chips, and what it needs."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import Field

from corpus.card import Releases
from corpus.datafile import ROOT, Record, Url, read_record
from corpus.language import Phrase
from corpus.patterns import Haystack

TOOLCHAINS = ROOT / "toolchains"


class Marks(Record):
    """Patterns that tie a post to the toolchain."""

    output: tuple[str, ...]
    usage: tuple[str, ...]
    names: tuple[str, ...]


class Component(Record):
    """A separately versioned part. The first one listed is the converter itself."""

    label: str
    patterns: tuple[str, ...] = ()
    implied_by: tuple[str, ...] = ()
    packages: tuple[str, ...] = ()
    chips: tuple[str, ...] = ()
    newest_known: str | None = None
    widely_used: tuple[str, ...] = ()
    not_older_than: str | None = None
    instead_of: str | None = None
    shapes_omit_batch: bool = False

    def runs_on(self, chip: str | None) -> bool:
        return not (chip and self.chips) or any(map(Haystack(chip).has, self.chips))


class Noise(Record):
    """A line that looks alarming and is not the fault."""

    match: str
    example: str
    why: Phrase


class Questions(Record):
    log: Phrase
    version: Phrase


class OpsetLimit(Releases):
    highest: int
    lowest: int | None = None
    source: Url


class Pin(Releases):
    """What those releases need of another package, as a pip requirement.

    Pins that name `python` versions are alternatives: meeting one that may apply is enough.
    """

    python: tuple[str, ...] = ()
    requirement: str
    source: Url


class RemovedFlag(Releases):
    """A flag, call or program that the releases from `since` on no longer have."""

    since: str
    flag: str
    instead: Phrase
    source: Url

    def is_in(self, text: str) -> bool:
        """Whether the text has the flag whole, so that `--calib` is not found in `--calibrate`."""
        return re.search(rf"(?<![\w-]){re.escape(self.flag)}(?![\w-])", text, re.ASCII) is not None


class RealChips(Record):
    """The chips that a target may name, up to the release `as_of`."""

    as_of: str
    names: str
    others: str = ""
    """A pattern, in small letters, for further spellings that are let through."""


class ChipSpelling(Record):
    """A chip's name is `prefix` and its number, in capitals but for the `words`."""

    prefix: str
    words: tuple[str, ...] = ()
    families: tuple[str, ...] = ()
    """People name these, but each stands for several chips, and the converter wants the one."""

    def of(self, chip: str) -> str | None:
        """`910proa` is `Ascend910ProA`. A family, such as `310B`, has no spelling."""
        found = re.fullmatch(rf"(?:{re.escape(self.prefix.upper())}[ _-]?)?(\d.*)", chip.upper())
        if found is None:
            return chip
        if (number := found[1]) in self.families:
            return None
        for word in self.words:
            number = number.replace(word.upper(), word)
        return self.prefix + number


Care = Literal["always", "in a build", "if unsure", "if needed"]
"""When a hazard of float16 is cured: by any repair, in every float build, where samples cannot show
that it is harmless, or where they show a loss."""
HazardKind = Literal[
    "spelt-norm",
    "unusual-norm",
    "magnitude",
    "spelt-mean",
    "remainder",
    "log-of-softmax",
    "log-of-zero",
    "false-log-of-zero",
    "exp-of-differences",
    "exp",
    "scores",
    "sigmoid",
    "softplus",
    "gelu",
    "log-softmax",
]


class Toolchain(Record):
    id: str
    name: str
    marks: Marks
    upstream: bool = False
    commands: tuple[str, ...] = ()
    components: dict[str, Component]
    chips: tuple[str, ...] = ()
    real_chips: RealChips | None = None
    boards: dict[str, str] = Field(default_factory=dict)
    chips_in_capitals: bool = False
    chip_spelling: ChipSpelling | None = None
    subjects: tuple[str, ...] = ()
    wrappers: tuple[str, ...] = ()
    noise: tuple[Noise, ...] = ()
    ask: Questions
    opsets: tuple[OpsetLimit, ...] = ()
    pins: tuple[Pin, ...] = ()
    removed_flags: tuple[RemovedFlag, ...] = ()
    float16: dict[HazardKind, Care] = Field(default_factory=dict)

    def spelt(self, chip: str) -> str | None:
        """As its commands want the chip. None for a name that stands for several chips."""
        if self.chip_spelling:
            return self.chip_spelling.of(chip)
        return chip.upper() if self.chips_in_capitals else chip.lower()


def read_toolchain(path: Path) -> Toolchain:
    return read_record(path, Toolchain, id=path.stem)


@cache
def toolchains() -> dict[str, Toolchain]:
    return {path.stem: read_toolchain(path) for path in sorted(TOOLCHAINS.glob("*.yaml"))}


class _OtherConverters(Record):
    names: dict[str, str]


@cache
def other_converters() -> dict[str, str]:
    """Those that we know only by name, each with a pattern for posts about it."""
    return read_record(ROOT / "other_converters.yaml", _OtherConverters).names
