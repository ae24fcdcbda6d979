"""The options that several commands take."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

_TARGET = typer.Option(help="The converter, as NAME[@VERSION][:CHIP]: rknn@2.3.2:rk3588.")

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON alone.")]
TargetName = Annotated[str, _TARGET]
OptionalTarget = Annotated[str | None, _TARGET]
Files = Annotated[
    list[Path] | None,
    typer.Option("--file", help="A log, version file or ONNX model. May be repeated."),
]
InputShapes = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME:1,3,224,224", help="The shape of an input. May be repeated."),
]
Output = Annotated[Path, typer.Option("-o", help="The file to write.")]
