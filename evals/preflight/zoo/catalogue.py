"""What an architecture is, and which ones are held out from tuning."""

from __future__ import annotations

import importlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

Part = Literal["tuning", "held-out"]
_FAMILIES: dict[Part, tuple[str, ...]] = {
    "tuning": ("classifiers", "dense", "detectors", "sequences", "audio", "published"),
    "held-out": ("convolutional", "detection", "transformer", "recurrent", "audio"),
}
_PACKAGES = {"tuning": __package__, "held-out": f"{__package__}.held_out"}


@dataclass(frozen=True)
class Tokens:
    """An input of whole numbers below `below`."""

    shape: tuple[int, ...]
    below: int = 50


@dataclass(frozen=True)
class Architecture:
    name: str
    build: Callable[[], Any]
    inputs: tuple[tuple[int, ...] | Tokens, ...] = ((1, 3, 32, 32),)
    open_axes: Mapping[int, str] = field(default_factory=dict)
    """Exported as symbolic, in every input."""


@dataclass(frozen=True)
class Entry:
    architecture: Architecture
    family: str
    part: Part
    dynamo_opset: int | None
    """None is the exporter's default. Were all at the default, RKNN would refuse them unread."""


def entries() -> list[Entry]:
    """The opset follows from the place in the list: add new ones at a family's end."""
    return [
        Entry(architecture, family, part, 18 if n % 3 else None)
        for part, families in _FAMILIES.items()
        for family in families
        for n, architecture in enumerate(importlib.import_module(f"{_PACKAGES[part]}.{family}").ALL)
    ]
