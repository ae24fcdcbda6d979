"""The counts that a change may not fall below."""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from corpus.errors import GraphmedicError
from corpus.json_lines import numbered_lines, parse_object
from evals.scoring.summary import FORMAT_VERSION, MEASURES

# Embeddings differ in their last digits between processors, which can tip a case or two.
_SLACK = 0.005


def write_floor(summary: Mapping[str, Any], path: Path) -> None:
    shares = {name: summary["all"][name]["share"] for name in MEASURES}
    path.write_text(json.dumps({"format": FORMAT_VERSION, **shares}, indent=2) + "\n")


def read_floor(path: Path) -> dict[str, Any]:
    floor = parse_object("".join(line for _, line in numbered_lines(path)), path.name)
    stated = floor.get("format")
    if isinstance(stated, int) and stated > FORMAT_VERSION:
        raise GraphmedicError(f"{path} is from a newer release. Upgrade graphmedic.")
    shares = (floor.get(name) for name in MEASURES)
    if stated != FORMAT_VERSION or not all(isinstance(s, int | float | None) for s in shares):
        raise GraphmedicError(f"{path} is not a floor file. Write one with --save-floor.")
    return floor


def drops(summary: Mapping[str, Any], floor: Mapping[str, Any]) -> list[str]:
    now = summary["all"]
    found = [
        f"{label} fell from {floor[name]:.1%} to {now[name]['share'] or 0:.1%}."
        for name, label in MEASURES.items()
        if floor.get(name) and (now[name]["share"] or 0) < floor[name] - _SLACK
    ]
    if now["steps_without_source"]:
        found.append(f"{now['steps_without_source']} steps have no source.")
    return found
