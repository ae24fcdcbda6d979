"""`graphmedic eval`."""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from evals.grading.running import GradedRun

_GRADED = "Grading whole answers"
_REPLIES_AWAITED = 3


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
    grader: Annotated[
        str | None,
        typer.Option(
            help="The model that grades: provider:model, or files:FOLDER.", rich_help_panel=_GRADED
        ),
    ] = None,
    answerer: Annotated[
        str | None,
        typer.Option(
            help="The model that answers, in the agent and alone; written likewise.",
            rich_help_panel=_GRADED,
        ),
    ] = None,
    systems: Annotated[
        str, typer.Option(help="Some of built-in,agent,alone.", rich_help_panel=_GRADED)
    ] = "",
    against: Annotated[
        Path | None,
        typer.Option(
            help="An earlier run's report.json, whose built-in answers are graded beside these.",
            rich_help_panel=_GRADED,
        ),
    ] = None,
    wait: Annotated[
        bool,
        typer.Option("--wait", help="Go on until every reply is in.", rich_help_panel=_GRADED),
    ] = False,
    seed: Annotated[
        int, typer.Option(help="Shuffles the answers for the grader.", rich_help_panel=_GRADED)
    ] = 0,
    jobs: Annotated[
        int, typer.Option(min=1, help="Cases to work on at once.", rich_help_panel=_GRADED)
    ] = 1,
) -> None:
    """Score the assistant on labelled cases: offline, or with a model that grades whole answers."""
    from corpus.errors import GraphmedicError
    from corpus.store import KnowledgeBase
    from evals.case import SHIPPED_CASES, read_cases

    KnowledgeBase.open().wait_for_embedder()
    if grader:
        if floor or save_floor or llm:
            raise GraphmedicError("--floor, --save-floor and --llm do not go with --grader.")
        from evals.grading.models import ModelSource
        from evals.grading.running import GradedRun

        run = GradedRun(
            read_cases(cases or [SHIPPED_CASES]),
            ModelSource(grader, out / "replies"),
            ModelSource(answerer, out / "replies") if answerer else None,
            systems.replace(",", " ").split(),
            seed,
            jobs,
            against,
        )
        raise typer.Exit(_grade(run, out, wait, as_json))
    if answerer or systems or against or wait:
        raise GraphmedicError("--answerer, --systems, --against and --wait need --grader. Add it.")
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


def _grade(run: GradedRun, out: Path, wait: bool, as_json: bool) -> int:
    from evals.grading.report import awaited_lines, print_summary, write_report
    from evals.grading.summary import summarise

    def report_progress() -> None:
        summary = summarise(run)
        write_report(summary, out)
        for line in awaited_lines(summary):
            print(line, file=sys.stderr)

    run.advance()
    if wait:
        report_progress()
        run.wait(report_progress)
    summary = summarise(run)
    page = write_report(summary, out)
    if as_json:
        print(json.dumps(summary, indent=1, ensure_ascii=False))
    else:
        print_summary(summary)
        print(f"Every answer, grade and reason: {page}")
    if not run.awaited:
        return 0
    print(*awaited_lines(summary), sep="\n", file=sys.stderr)
    print("Each request says how to reply. Then run this again, or add --wait.", file=sys.stderr)
    return _REPLIES_AWAITED
