"""`graphmedic convert`."""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from assistant.fronts.commands._options import AsJson, InputShapes, TargetName
from corpus.language import Language, Phrase
from corpus.printable import printable


def register(app: typer.Typer) -> None:
    app.command("convert")(convert_command)


def _several(metavar: str, text: str) -> typer.models.OptionInfo:
    return typer.Option(metavar=metavar, help=text)


def convert_command(
    model: Annotated[Path, typer.Argument(help="An ONNX file. It is never changed.")],
    target: TargetName,
    folder: Annotated[Path, typer.Option("-o", metavar="FOLDER", help="The folder to fill.")],
    input_shape: InputShapes = None,
    freeze: Annotated[
        list[str] | None, _several("NAME=VALUE", "Build an input in as a constant: sr=16000.")
    ] = None,
    precision: Annotated[
        str, typer.Option(help="float, int8, or another that the toolchain has.")
    ] = "float",
    data: Annotated[
        list[Path] | None, _several("PATH", "Samples: pictures, .npy or .npz, or their folder.")
    ] = None,
    mean: Annotated[
        list[str] | None, _several("A,B,C", "The model takes (pixel - mean) / std. Default: 0.")
    ] = None,
    std: Annotated[
        list[str] | None, _several("A,B,C", "For pixels to 255. Default: 255, or 1 with a mean.")
    ] = None,
    bgr: Annotated[bool, typer.Option("--bgr", help="The model takes blue first.")] = False,
    cut_at: Annotated[list[str] | None, _several("NAME", "End the model at this tensor.")] = None,
    cut_post_processing: Annotated[
        bool, typer.Option("--cut-post-processing", help="End it before box decoding or NMS.")
    ] = False,
    split_outputs: Annotated[
        bool, typer.Option("--split-outputs", help="Split outputs that mix ranges.")
    ] = False,
    keep_shapes: Annotated[
        bool, typer.Option("--keep-shapes", help="Give no input or output the NPU's own shape.")
    ] = False,
    max_cpu_layers: Annotated[
        int | None, typer.Option(min=0, help="Exit with 1 if more layers run on the CPU.")
    ] = None,
    min_snr: Annotated[
        float | None,
        typer.Option(
            metavar="DB",
            min=0,
            help="The goal for every part of every output. Default: 30 in float and 17 when "
            "quantised, or the same task result.",
        ),
    ] = None,
    seconds: Annotated[
        float | None, typer.Option(min=0, help="After this long, try no further improvement.")
    ] = None,
    language: Annotated[Language, typer.Option(help="Of the report.")] = "en",
    as_json: AsJson = False,
) -> None:
    """Convert a model with the vendor's own tool, measure it, and cure what INT8 breaks."""
    from assistant.conversion import convert_model
    from assistant.conversion.request import parse_frozen, parse_numbers
    from assistant.graph.tensors import parse_input_shapes
    from assistant.toolchains.probing import complete_target
    from corpus.target import parse_target

    def progress(doing: Phrase) -> None:
        print(printable(f"{doing[language]}..."), file=sys.stderr)

    report = convert_model(
        model,
        folder,
        target=complete_target(parse_target(target)),
        input_shapes=parse_input_shapes(input_shape or ()),
        freeze=parse_frozen(freeze or ()),
        precision=precision,
        data=data or (),
        mean=parse_numbers(mean or (), "--mean"),
        std=parse_numbers(std or (), "--std"),
        bgr=bgr,
        cut_at=cut_at or (),
        cut_post_processing=cut_post_processing,
        split_outputs=split_outputs,
        keep_shapes=keep_shapes,
        max_cpu_layers=max_cpu_layers,
        min_snr_db=min_snr,
        seconds=seconds,
        language=language,
        progress=progress,
    )
    if as_json:
        print(json.dumps(report.to_json(), indent=2))
    else:
        print(printable("\n".join(report.lines(language))))
    raise typer.Exit(0 if report.ok else 1)
