"""Reads the files in `adapters/`, one for each converter.

An adapter file also runs inside the converter's own Python, so it imports nothing of ours, imports
the converter only inside its functions, and keeps to Python 3.8. It defines `FACTS`, the fields of
`Adapter`, and these functions:

    preload()                 optional: the slow imports, done once for many models
    convert(job)              raises when the converter refuses; see `worker.Job`
    run(job, result, feed)    optional: the outputs of what `convert` returned, in graph order;
                              None where only the device can run it
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from corpus.discovery import modules_of


@dataclass(frozen=True)
class Adapter:
    file: Path
    toolchain: str
    label: str
    package: str | None = None
    """The Python distribution that holds the converter, unless it is one of `programs`."""
    programs: tuple[str, ...] = ()
    version_file: tuple[str, str] | None = None
    """A file, relative to site-packages or the program's folder, and a pattern for the version."""
    pinned: str | None = None
    """The release of `package` that `converters install` takes."""
    companions: tuple[str, ...] = ()
    skip_dependencies: tuple[str, ...] = ()
    """Packages installed with `--no-deps`, because they ask for more than they need."""
    chip: str | None = None
    tolerance: float = 1e-3
    by_patterns: bool = False
    """See `corpus.support.table.Table`."""
    reasons: tuple[str, ...] = ()
    """Patterns for the decisive log line, best first."""
    caveats: tuple[str, ...] = ()


@cache
def adapters() -> tuple[Adapter, ...]:
    modules = modules_of("assistant.converters.adapters").values()
    return tuple(Adapter(Path(str(module.__file__)), **module.FACTS) for module in modules)
