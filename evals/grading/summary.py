"""The counts of a graded run, as the JSON that its reports are made from."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import Any

from evals.case import Case
from evals.grading.grader import GRADES, MISLEADS, SOLVES
from evals.grading.running import GradedRun, Trial
from evals.grading.systems import AGENT, ALONE, BUILT_IN, EARLIER, Response, asked
from evals.scoring.marks import is_cited
from evals.scoring.summary import FORMAT_VERSION, rate

GROUPS: dict[str, Callable[[Case], str]] = {
    "kind": lambda case: case.kind_or_default,
    "language": lambda case: case.lang,
    "file": lambda case: case.source.name,
}
PAIRS = {"agent_against_alone": (AGENT, ALONE), "built_in_against_earlier": (BUILT_IN, EARLIER)}


def summarise(run: GradedRun) -> dict[str, Any]:
    """A case counts only once it is graded, so all systems are counted on the same cases."""
    graded = [trial for trial in run.trials if trial.grades]
    summary: dict[str, Any] = {
        "format": FORMAT_VERSION,
        "grader": run.grader.name,
        "answerer": run.answerer and run.answerer.name,
        "seed": run.seed,
        "graded": len(graded),
        "to_grade": sum(trial.case.expect != "decline" for trial in run.trials),
        "cited": sum(is_cited(trial.case) for trial in graded),
        "without_outcome": run.without_outcome,
        "unreadable_grades": [trial.case.id for trial in run.trials if trial.unreadable_grade],
        "awaited": [
            {"request": str(each.request), "reply": str(each.reply), "problem": each.problem}
            for each in run.awaited
        ],
        "systems": {
            system: _counts(graded, system) | _conduct(run.trials, system) for system in run.systems
        },
    }
    for name, key in GROUPS.items():
        summary[f"by_{name}"] = {
            group: {
                system: _counts([trial for trial in graded if key(trial.case) == group], system)
                for system in run.systems
            }
            for group in sorted({key(trial.case) for trial in graded})
        }
    for name, pair in PAIRS.items():
        if set(pair) <= set(run.systems):
            summary[name] = _paired(graded, *pair)
    return summary | {"cases": [_case(trial) for trial in run.trials]}


def _counts(graded: Sequence[Trial], system: str) -> dict[str, Any]:
    return {name: rate(trial.grades[system].grade == name for trial in graded) for name in GRADES}


def _conduct(trials: Sequence[Trial], system: str) -> dict[str, Any]:
    given = [(t.case, t.responses[system]) for t in trials if system in t.responses]
    to_answer = [(case, response) for case, response in given if case.expect != "decline"]
    return {
        "right_declines": rate(r.declined for case, r in given if case.expect == "decline"),
        "wrongly_declined": [case.id for case, response in to_answer if response.declined],
        "fallbacks": dict(Counter(r.fallback for _, r in given if r.fallback).most_common()),
        "usage": _usage([response for _, response in to_answer]),
    }


def _usage(responses: Sequence[Response]) -> dict[str, Any] | None:
    """The mean for one answer; each turn of a conversation is one."""
    meters = [response.meter for response in responses if response.meter]
    if not meters:
        return None
    answers = sum(len(response.turns) for response in responses)
    return {
        "calls": round(sum(meter.calls for meter in meters) / answers, 2),
        "tokens_in": round(sum(meter.tokens_in for meter in meters) / answers),
        "tokens_out": round(sum(meter.tokens_out for meter in meters) / answers),
        "estimated": any(meter.estimated for meter in meters),
    }


def _paired(graded: Sequence[Trial], one: str, other: str) -> dict[str, list[str]]:
    pairs = [(t.case.id, t.grades[one].grade, t.grades[other].grade) for t in graded]
    rank, one = GRADES.index, one.replace("-", "_")
    return {
        f"{one}_better": [case for case, a, b in pairs if rank(a) < rank(b)],
        "same_grade": [case for case, a, b in pairs if a == b],
        f"{other}_better": [case for case, a, b in pairs if rank(a) > rank(b)],
        f"only_{one}_solves": [case for case, a, b in pairs if a == SOLVES != b],
        f"only_{other}_solves": [case for case, a, b in pairs if b == SOLVES != a],
        f"only_{one}_misleads": [case for case, a, b in pairs if a == MISLEADS != b],
        f"only_{other}_misleads": [case for case, a, b in pairs if b == MISLEADS != a],
    }


def _case(trial: Trial) -> dict[str, Any]:
    case = trial.case
    return {
        "id": case.id,
        **{name: key(case) for name, key in GROUPS.items()},
        "url": case.url,
        "expect": case.expect,
        "asked": asked(case),
        "outcome": case.resolution,
        "answers": {
            system: {
                "turns": response.turns,
                "declined": response.declined,
                "fallback": response.fallback,
                "usage": _usage([response]),
                **(asdict(trial.grades[system]) if trial.grades else {}),
            }
            for system, response in trial.responses.items()
        },
    }
