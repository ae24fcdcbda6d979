"""Each measurement is made once and kept, so that a benchmark can be stopped and resumed."""

from __future__ import annotations

import json
import shutil
import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from assistant.system.writing import replace_file
from evals.conversion import peers
from evals.conversion.catalogue import Trained
from evals.conversion.running import Result, by_us, by_vendor

OURS = "graphmedic"


@dataclass(frozen=True)
class Results:
    """Deleting a file in `folder` makes the next run measure it again."""

    zoo: Path
    tools: Collection[str]
    """These are run where they have no result yet. The others are only read."""

    @property
    def folder(self) -> Path:
        return self.zoo / "results"

    def kept(self, name: str, tool: str, measure: Callable[[Path], Result]) -> Result | None:
        """`measure` is given the path for a folder of its own."""
        path = self.folder / f"{name}.{tool}.json"
        if not path.exists():
            if tool not in self.tools:
                return None
            print(f"Measuring {path.stem}", file=sys.stderr, flush=True)
            self.folder.mkdir(parents=True, exist_ok=True)
            if (own := self.folder / path.stem).exists():
                shutil.rmtree(own)
            replace_file(path, json.dumps(asdict(measure(own)), indent=1).encode())
        return Result(**json.loads(path.read_bytes()))

    def of(self, model: Trained, toolchain: str, precision: str, tool: str) -> Result | None:
        unseen = model.files("unseen")[: 1 if precision == "float" else None]

        def measure(folder: Path) -> Result:
            if tool == OURS:
                return by_us(model, toolchain, precision, unseen, folder)
            if precision != "float":
                build = tool if tool == "hybrid" else precision
                return by_vendor(model, peers.readable(model, toolchain), toolchain, build, unseen)
            graph = peers.GRAPHS[tool](model) if tool in peers.GRAPHS else model.path
            return by_vendor(model, graph, toolchain, precision, unseen)

        return self.kept(f"{model.name}.{toolchain}.{precision}", tool, measure)


def table(heads: Sequence[str], rows: Iterable[Iterable[str]]) -> Iterator[str]:
    for cells in (heads, ["---"] * len(heads), *rows):
        yield f"| {' | '.join(cells)} |"
    yield ""


def share(passed: Iterable[object]) -> str:
    marks = list(map(bool, passed))
    return f"{sum(marks)}/{len(marks)} ({sum(marks) / len(marks):.0%})" if marks else "not run"
