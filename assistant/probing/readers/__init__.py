"""One reader a file.

Each has `read(text, source) -> Probe`, which goes by content and never by a file's name, and
`locate() -> Iterator[Path | Command]`, the places on this machine that are worth reading.
One that runs a command may have `follow_up(text) -> Command | None`, a second command to run.
"""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

from corpus.discovery import modules_of

Command = tuple[str, ...]


def readers() -> tuple[ModuleType, ...]:
    return tuple(modules_of(__name__).values())


def folders_named_by(*variables: str) -> Iterator[Path]:
    for variable in variables:
        for folder in os.environ.get(variable, "").split(os.pathsep):
            if folder:
                yield Path(folder)
