"""`graphmedic benchmark`."""

from __future__ import annotations

import importlib
from typing import Annotated

import typer

from corpus.errors import GraphmedicError
from evals.commands import FOR_DEVELOPERS

_BENCHMARKS = {
    "answer": "answer_speed",
    "log": "log_speed",
    "inspect": "inspect_speed",
    "store": "store_speed",
    "load": "api_load",
}


def register(app: typer.Typer) -> None:
    app.command("benchmark", rich_help_panel=FOR_DEVELOPERS)(benchmark_command)


def benchmark_command(
    names: Annotated[
        list[str] | None, typer.Argument(help=f"Any of: {', '.join(_BENCHMARKS)}. Default: all.")
    ] = None,
) -> None:
    """Measure speed and memory, each figure beside its baseline in the same run."""
    if unknown := set(names or ()) - set(_BENCHMARKS):
        raise GraphmedicError(f"{unknown.pop()!r} is no benchmark. Use: {', '.join(_BENCHMARKS)}.")
    for name in names or _BENCHMARKS:
        for each in importlib.import_module(f"evals.benchmarks.{_BENCHMARKS[name]}").run():
            verdict = "met" if each.met else "MISSED"
            print(
                f"{each.name}: {_figure(each.value)} {each.unit} against {_figure(each.baseline)}, "
                f"ratio {each.ratio:.2f}, target {each.target_ratio:g}: {verdict}. {each.note}",
                flush=True,
            )


def _figure(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"
