"""A graded run as terminal tables, as JSON and as one HTML page."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from evals.grading.grader import GRADES
from evals.grading.summary import GROUPS, PAIRS
from evals.scoring.report import cell, write_files

_MOST_NAMED = 12


def print_summary(summary: Mapping[str, Any]) -> None:
    console = Console(width=max(Console().width, 120), highlight=False, markup=False)
    for title, rows in _tables(summary).items() if summary["graded"] else ():
        table = Table(title, *GRADES, box=box.SIMPLE_HEAD, pad_edge=False)
        for name, row in rows.items():
            cells = (cell(row[grade], interval=True).replace("\n", " ") for grade in GRADES)
            table.add_row(Text(name), *cells)
        console.print(table)
    console.print(*_notes(summary), sep="\n", soft_wrap=True)


def write_report(summary: Mapping[str, Any], folder: Path) -> Path:
    shown = {"tables": _tables(summary), "notes": list(_notes(summary)), "grades": GRADES}
    return write_files(summary, folder, "grading/report.html", **shown)


def awaited_lines(summary: Mapping[str, Any]) -> Iterator[str]:
    folders = Counter(Path(each["request"]).parent for each in summary["awaited"])
    for folder, count in sorted(folders.items()):
        yield f"Replies awaited in {folder}: {count}"
    for each in summary["awaited"]:
        if each["problem"]:
            yield f"Write {each['reply']} again. {each['problem']}"


def _tables(summary: Mapping[str, Any]) -> dict[str, Mapping[str, Any]]:
    grouped = {
        f"By {name}": {
            f"{group}, {system}": counts
            for group, systems in summary[f"by_{name}"].items()
            for system, counts in systems.items()
        }
        for name in GROUPS
        if len(summary[f"by_{name}"]) > 1
    }
    return {"System": summary["systems"], **grouped}


def _notes(summary: Mapping[str, Any]) -> Iterator[str]:
    yield f"{summary['graded']} of {summary['to_grade']} cases are graded, by {summary['grader']}."
    if summary["cited"]:
        yield f"Cases whose own thread a card cites, and which are no fair test: {summary['cited']}"
    if summary["without_outcome"]:
        yield f"Cases left out for having no `resolution`: {summary['without_outcome']}"
    if summary["unreadable_grades"]:
        yield f"Grades that could not be read: {_named(summary['unreadable_grades'])}"
    for pair in PAIRS if summary["graded"] else ():
        for name, cases in summary.get(pair, {}).items():
            yield f"{name.replace('_', ' ').capitalize()}: {_named(cases)}"
    for system, row in summary["systems"].items():
        if usage := row["usage"]:
            yield (
                f"{system}, for one answer: {usage['calls']:g} model calls, {usage['tokens_in']} "
                f"tokens in, {usage['tokens_out']} out"
                + (" (tokens are estimated: the model reports none)" if usage["estimated"] else "")
            )
        if row["right_declines"]["of"]:
            yield f"{system}, right declines: {cell(row['right_declines'])}"
        if row["wrongly_declined"]:
            yield f"{system}, wrongly declined: {_named(row['wrongly_declined'])}"
        for line, count in row["fallbacks"].items():
            yield f"{system}, fell back in {count}: {line}"


def _named(cases: list[str]) -> str:
    more = ", …" if len(cases) > _MOST_NAMED else ""
    return f"{len(cases)} ({', '.join(cases[:_MOST_NAMED])}{more})" if cases else "0"
