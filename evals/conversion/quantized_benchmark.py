"""INT8 builds: is the right node blamed, the model cured, and a healthy one left alone?"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import median

from evals.conversion.catalogue import ENTRIES, Trained, prepared
from evals.conversion.planting import HOSTS, PLANTED, with_fault
from evals.conversion.results import OURS, Results, share, table
from evals.conversion.running import Result

PLAIN = "vendor"
TOOLS = (PLAIN, "hybrid", OURS)
_AS_PUBLISHED = ("yolov8n", "mobilenetv3_small", "minilm")
TRAINED = {entry.name: entry for entry in (*map(ENTRIES.__getitem__, _AS_PUBLISHED), *HOSTS)}
FAULTY = {planted.name: planted for planted in PLANTED}
_WITH_A_HYBRID = ("rknn", "openvino")
_GOAL_DB = 17
_IN_8_BITS = 0.85
_TIME_LIMIT = 10


@dataclass(frozen=True)
class Row:
    model: Trained
    guilty: Sequence[str]
    """Empty where nothing was planted."""
    by: Mapping[str, Result]
    precision: str = "int8"
    """A float build is listed, and left out of the totals."""

    @property
    def broken(self) -> bool:
        return PLAIN in self.by and not _at_the_goal(self.by[PLAIN])

    @property
    def blamed(self) -> list[str]:
        return [one["node"] for one in self.by[OURS].report.get("blamed", ())]

    @property
    def found(self) -> bool:
        return any(node in self.guilty for node in self.blamed[:2])

    @property
    def in_8_bits(self) -> float:
        """From the toolkit's table of layers, or else as reported."""
        ours = self.by[OURS]
        if ours.share_in_8_bits is not None:
            return ours.share_in_8_bits
        return float((ours.report.get("cure") or {}).get("low_precision_share", 1))

    @property
    def left_alone(self) -> bool:
        ours = self.by[OURS]
        return _at_the_goal(ours) and not self.blamed and not ours.report.get("cure")


def _at_the_goal(result: Result) -> bool:
    return result.snr_db is not None and result.snr_db >= _GOAL_DB


def _usable(result: Result) -> bool:
    return _at_the_goal(result) or result.same_classes


def measured(name: str, toolchain: str, results: Results) -> Row:
    precision = FAULTY[name].precision if name in FAULTY else "int8"
    if name in FAULTY:
        model, guilty = with_fault(FAULTY[name], results.zoo)
    else:
        model, guilty = prepared(TRAINED[name], results.zoo), []
    tools = TOOLS if precision == "int8" and toolchain in _WITH_A_HYBRID else (PLAIN, OURS)
    found = {tool: results.of(model, toolchain, precision, tool) for tool in tools}
    return Row(model, guilty, {tool: one for tool, one in found.items() if one}, precision)


def report(rows: Sequence[Row]) -> Iterator[str]:
    """Markdown: each model, the totals, and each miss."""
    yield from table(["Model", *TOOLS, "In 8 bits", "Planted node blamed"], map(_cells, rows))
    rows = [row for row in rows if row.precision == "int8"]
    compared = [row for row in rows if PLAIN in row.by and OURS in row.by]
    broken = [row for row in compared if row.broken]
    planted = [row for row in broken if row.guilty]
    yield f"Planted node among the first two blamed: {share(row.found for row in planted)}"
    for goal, reached in ((f"{_GOAL_DB} dB", _at_the_goal), ("that, or the same classes", _usable)):
        cured = share(reached(row.by[OURS]) and row.in_8_bits >= _IN_8_BITS for row in broken)
        hybrid = share(reached(r.by["hybrid"]) for r in rows if r.broken and "hybrid" in r.by)
        yield f"Back to {goal}: {cured} with {_IN_8_BITS:.0%} in 8 bits; the hybrid {hybrid}"
    yield f"Healthy and left alone: {share(r.left_alone for r in compared if not r.broken)}"
    built = [row for row in compared if not any(row.by[tool].failure for tool in (PLAIN, OURS))]
    if ratios := [row.by[OURS].seconds / row.by[PLAIN].seconds for row in built]:
        within = share(ratio <= _TIME_LIMIT for ratio in ratios)
        yield f"Within {_TIME_LIMIT} times a plain build: {within}; median {median(ratios):.1f}"
    for row in planted:
        if not row.found:
            yield f"Missed: {row.model.name}: {row.blamed[:2]} for {row.guilty}"
    for row in rows:
        for tool, result in row.by.items():
            if result.failure:
                yield f"Failed: {row.model.name}, {tool}: {result.failure}"


def _cells(row: Row) -> Iterator[str]:
    yield row.model.name
    for result in map(row.by.get, TOOLS):
        if result is None or result.snr_db is None:
            yield "fails" if result else "not run"
        else:
            yield f"{result.snr_db:.1f} dB, {result.seconds:.0f} s"
    yield f"{row.in_8_bits:.0%}" if OURS in row.by and not row.by[OURS].failure else ""
    yield ("yes" if row.found else "no") if row.guilty and OURS in row.by else ""
