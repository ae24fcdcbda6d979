"""Float builds: does the model convert, with matching outputs, on the accelerator, and how fast?"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import median

from evals.conversion.catalogue import Trained
from evals.conversion.peers import OUTPUT_SHAPES
from evals.conversion.results import OURS, Results, share, table
from evals.conversion.running import Result

_FOR_ANY_MODEL = ("vendor", "onnxslim", OURS)
TOOLS = (*_FOR_ANY_MODEL, "edited")
_MATCH_DB = 30
_TIME_LIMIT = 3


@dataclass(frozen=True)
class Row:
    model: Trained
    toolchain: str
    by: Mapping[str, Result]
    """The tools that have been measured."""

    @property
    def time_ratio(self) -> float | None:
        ours = self.by.get(OURS)
        return ours.seconds / ours.rebuild_seconds if ours and ours.rebuild_seconds else None

    def on_the_cpu(self, tool: str) -> int | None:
        """None unless the tool's build matches."""
        result = self.by.get(tool)
        if result is None or result.cpu_layers is None or not matches(result):
            return None
        return len(result.cpu_layers)


def matches(result: Result) -> bool:
    return result.snr_db is not None and result.snr_db >= _MATCH_DB


def measured(model: Trained, toolchain: str, results: Results) -> Row:
    tools = TOOLS if toolchain == "rknn" and model.name in OUTPUT_SHAPES else _FOR_ANY_MODEL
    found = {tool: results.of(model, toolchain, "float", tool) for tool in tools}
    return Row(model, toolchain, {tool: one for tool, one in found.items() if one})


def report(rows: Sequence[Row]) -> Iterator[str]:
    """Markdown: the totals, each conversion, and each failure."""
    views = {name: [r for r in rows if r.toolchain == name] for name in {r.toolchain for r in rows}}
    yield from table(
        [f"Converted, at {_MATCH_DB} dB or more", *TOOLS],
        (line for name in sorted(views) for line in _totals(name, views[name])),
    )
    yield from table(["Model", "Target", *TOOLS, "Our time over the vendor's"], map(_cells, rows))
    yield f"No more CPU layers than any peer: {share(_fewest_on_the_cpu(rows))}"
    if ratios := [row.time_ratio for row in rows if row.time_ratio]:
        within = share(ratio <= _TIME_LIMIT for ratio in ratios)
        yield f"Within {_TIME_LIMIT} times the vendor's time: {within}; median {median(ratios):.1f}"
        built = [row.by[OURS] for row in rows if row.time_ratio]
        simulating = median((one.simulation_seconds or 0) / one.seconds for one in built)
        yield f"One simulated run by the toolkit, as a share of our time: median {simulating:.0%}"
    for row in rows:
        for tool, result in row.by.items():
            if result.failure:
                yield f"Failed: {row.model.name}, {row.toolchain}, {tool}: {result.failure}"


def _totals(name: str, rows: Sequence[Row]) -> Iterator[list[str]]:
    run = {tool: [row for row in rows if tool in row.by] for tool in TOOLS}
    yield [name, *(share(matches(row.by[tool]) for row in run[tool]) for tool in TOOLS)]
    whole = (share(row.on_the_cpu(tool) == 0 for row in run[tool]) for tool in TOOLS)
    yield [f"{name}, with no CPU layer", *whole]


def _fewest_on_the_cpu(rows: Sequence[Row]) -> Iterator[bool]:
    for row in rows:
        ours = row.on_the_cpu(OURS)
        if ours == 0 or (ours and len(row.by) > 1):
            yield all(ours <= n for n in map(row.on_the_cpu, row.by) if n is not None)


def _cells(row: Row) -> Iterator[str]:
    yield from (row.model.name, row.toolchain)
    for result in map(row.by.get, TOOLS):
        if result is None or result.snr_db is None:
            yield "fails" if result else "not run"
        else:
            on_the_cpu = f", {len(result.cpu_layers)} on CPU" if result.cpu_layers else ""
            yield f"{result.snr_db:.0f} dB{on_the_cpu}"
    yield f"{row.time_ratio:.1f}" if row.time_ratio else ""
