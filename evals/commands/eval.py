"""`graphmedic eval`."""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import Annotated

import typer


def register(app: typer.Typer) -> None:
    app.command("eval")(eval_command)


def eval_command(
    cases: Annotated[
        list[Path] | None, typer.Argument(help="Case files or folders. Default: the shipped cases.")
    ] = None,
    out: Annotated[Path, typer.Option(help="The folder for the JSON and the page.")] = Path(
        "eval-report"
    ),
    compare: Annotated[
        bool, typer.Option(help="Also score plain vector search, and each tool switched off.")
    ] = True,
    floor: Annotated[
        Path | None, typer.Option(help="Exit with 1 on a drop below this file.")
    ] = None,
    save_floor: Annotated[
        Path | None, typer.Option(help="Write this run's scores as a floor.")
    ] = None,
    llm: Annotated[
        bool, typer.Option("--llm", help="Score the language model that GRAPHMEDIC_LLM names.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON alone.")] = False,
) -> None:
    """Score the assistant on labelled failures, offline."""
    from evals.case import SHIPPED_CASES, read_cases
    from evals.scoring.evaluation import evaluate
    from evals.scoring.floor import drops, read_floor, write_floor
    from evals.scoring.report import print_summary, write_report

    least = read_floor(floor) if floor else None
    summary = evaluate(read_cases(cases or [SHIPPED_CASES]), compare, llm)
    page = write_report(summary, out)
    if as_json:
        print(json.dumps(summary, indent=1, ensure_ascii=False))
    else:
        print_summary(summary)
        for line, count in summary["language_model"]["fell_back"].items() if llm else ():
            print(f"{count} of {summary['all']['cases']} cases: {line}")
        print(f"Every miss and the confusion matrix: {page}")
    if save_floor:
        write_floor(summary, save_floor)
    if least and (fallen := drops(summary, least)):
        print(*fallen, sep="\n", file=sys.stderr)
        raise typer.Exit(1)
