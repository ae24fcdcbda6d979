"""`graphmedic convert-benchmark` and `int8-benchmark`: trained models on the real converters."""

from __future__ import annotations

from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from corpus.errors import GraphmedicError
from evals.commands import FOR_DEVELOPERS

if TYPE_CHECKING:
    from evals.conversion.results import Results

Models = Annotated[
    list[str] | None, typer.Argument(metavar="[MODEL]...", help="Default: all of them.")
]
Tools = Annotated[
    list[str] | None,
    typer.Option("--tool", help="Run only these; `none` only prints the results that are kept."),
]
Cache = Annotated[
    Path | None, typer.Option(help="Keeps models and results, so that a run can be resumed.")
]


def register(app: typer.Typer) -> None:
    app.command("convert-benchmark", rich_help_panel=FOR_DEVELOPERS)(convert_benchmark)
    app.command("int8-benchmark", rich_help_panel=FOR_DEVELOPERS)(int8_benchmark)


def convert_benchmark(
    models: Models = None,
    target: Annotated[list[str] | None, typer.Option(help="Default: rknn and qualcomm.")] = None,
    tools: Tools = None,
    held_out: Annotated[
        bool, typer.Option("--held-out", help="Score the models that nobody tunes on.")
    ] = False,
    cache: Cache = None,
) -> None:
    """Convert trained models with `convert`, with the vendor's tool alone, and after onnxslim."""
    from evals.conversion import float_benchmark
    from evals.conversion.catalogue import CATALOGUE, prepared

    entries = {entry.name: entry for entry in CATALOGUE if entry.held_out == held_out}
    names = _chosen(models, entries, "model")
    toolchains = _chosen(target, ("rknn", "qualcomm"), "target")
    results = _results(cache, tools, float_benchmark.TOOLS)
    rows = [
        float_benchmark.measured(prepared(entries[name], results.zoo), toolchain, results)
        for toolchain in toolchains
        for name in names
    ]
    print("\n".join(float_benchmark.report(rows)))


def int8_benchmark(
    models: Models = None,
    part: Annotated[
        list[str] | None, typer.Option(help="Default: trained, faults and slips.")
    ] = None,
    target: Annotated[str, typer.Option(help="rknn, qualcomm, openvino or onnxruntime.")] = "rknn",
    tools: Tools = None,
    cache: Cache = None,
) -> None:
    """Score the blame and cure of INT8 builds beside the vendor's, and `compare` on slips."""
    from evals.conversion import planted_slips
    from evals.conversion import quantized_benchmark as quantized
    from evals.conversion.running import TARGETS

    known: dict[str, Collection[str]] = {"trained": quantized.TRAINED, "faults": quantized.FAULTY}
    offered: dict[str, Collection[str]] = {**known, "slips": planted_slips.PLANTED}
    parts = _chosen(part, offered, "part")
    names = _chosen(models, dict.fromkeys(n for one in parts for n in offered[one]), "model")
    _chosen([target], TARGETS, "target")
    results = _results(cache, tools, quantized.TOOLS)
    built = [name for one in parts if one in known for name in names if name in known[one]]
    if built:
        print("\n".join(quantized.report([quantized.measured(n, target, results) for n in built])))
    if slipped := [name for name in names if "slips" in parts and name in offered["slips"]]:
        rows = [row for name in slipped for row in planted_slips.measured(name, results)]
        print("\n".join(planted_slips.report(rows)))


def _chosen(asked: list[str] | None, known: Collection[str], kind: str) -> list[str]:
    if unknown := [name for name in asked or () if name not in known]:
        raise GraphmedicError(f"There is no {kind} {unknown[0]}. Choose from {', '.join(known)}.")
    return asked or list(known)


def _results(cache: Path | None, tools: list[str] | None, known: Collection[str]) -> Results:
    from corpus.settings import home
    from evals.conversion.results import Results

    folder = (cache or home() / "trained").resolve()
    return Results(folder, _chosen(tools, [*known, "none"], "tool"))
