"""Runs real converters, prints their commands and reads their versions.

All the code of one vendor is in its folder, which is named after the target and may hold:

- `command.py`, with `write(options)`: the one source of the printed command and the run one;
- `adapter*.py`, one for each converter: see `installations.Adapter`;
- `delivered*.py`, from which `convert` makes the user's script: see `scripts.Offer`;
- `error_table.py`, with `read(text)`, for the toolkit's own errors by layer: see `layer_errors`;
- `placement.py`, with `layers(log, result, graph)`, which says where each layer of a build runs,
  and is called in the child process that holds the model;
- `remedies.py`, with `REMEDIES`: what `compare` adds for each topic of `conversion.slips`;
- `shapes.py`, with `block(target, quantized)` and `file_shapes(graph, target, quantized)`, where
  some shapes cost a layer on the CPU;
- `versions*.py`, with `read(text, source) -> Probe`, which goes by content and never by a file's
  name, and `locate()`, which yields the files and commands on this machine that are worth reading.
  `follow_up(text)` may give a second command to run.
"""

from __future__ import annotations

import importlib
from functools import cache
from pathlib import Path
from types import ModuleType


@cache
def vendor_modules(kind: str) -> dict[str, ModuleType]:
    """Every vendor's files whose names start with `kind`, by names such as `rknn.command`."""
    files = sorted(Path(__file__).parent.glob(f"*/{kind}*.py"))
    names = (f"{file.parent.name}.{file.stem}" for file in files)
    return {name: importlib.import_module(f"{__name__}.{name}") for name in names}


def vendor_shapes(toolchain: str) -> ModuleType | None:
    return vendor_modules("shapes").get(f"{toolchain}.shapes")
