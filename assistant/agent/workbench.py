"""The agent's tools that run the asker's model. They reach only what the asker attached."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from re import Pattern
from typing import Any

from assistant.agent.brief import Brief
from assistant.agent.dossier import Dossier
from assistant.agent.measured import Measured, false_claims
from assistant.conversion import slips
from assistant.conversion.request import parse_numbers
from assistant.graph.tensors import parse_input_shapes
from corpus.errors import GraphmedicError
from corpus.target import Target, parse_target

_MOST_COMPARISONS, _MOST_NAMED = 3, 20


def target_for(brief: Brief, spelling: str) -> Target | None:
    """The version is always the asker's: one that the model made up must not come back."""
    own = brief.situation.target
    named = parse_target(spelling) if spelling.strip() else own
    if named is None:
        return own
    if own and own.toolchain == named.toolchain:
        return Target(own.toolchain, own.version, own.chip or named.chip)
    return Target(named.toolchain, None, named.chip)


class Workbench:
    """A method's docstring is what the model reads."""

    def __init__(self, brief: Brief, dossier: Dossier) -> None:
        self._brief, self._dossier = brief, dossier
        self._language = brief.built_in.language
        self._has_worked, self._comparisons = False, 0

    def offered(self) -> list[Callable[..., str]]:
        brief = self._brief
        tools: dict[Callable[..., str], object] = {
            self.repair: brief.repair,
            self.convert: brief.convert,
            self.compare: brief.attached,
        }
        return [
            tool for tool, is_of_use in tools.items() if is_of_use and brief.situation.inspection
        ]

    def repair(self, target: str = "", input_shapes: str = "") -> str:
        """Write a repaired copy and compare its outputs. Slow: only if the engineer asks for it.

        `input_shapes` is such as images:1,3,640,640.
        """
        assert self._brief.repair
        chosen, offer = self._ready_for(target), self._brief.built_in.repair
        shapes = parse_input_shapes([input_shapes]) or (offer.input_shapes if offer else {})
        told = self._brief.repair(chosen, shapes)
        self._has_worked = True
        return self._dossier.shown(self._dossier.add("model", told))

    def convert(
        self,
        target: str = "",
        precision: str = "",
        input_shapes: str = "",
        freeze: dict[str, float] | None = None,
        mean: str = "",
        std: str = "",
        bgr: bool | None = None,
        cut_post_processing: bool | None = None,
        split_outputs: bool | None = None,
        keep_shapes: bool | None = None,
    ) -> str:
        """Convert the attached model with the vendor's real tool, and measure its accuracy on the
        attached samples and which layers fall to the CPU. The engineer gets the folder. Slow: only
        if they want the file or those figures.

        `precision` is float or int8. `freeze` gives inputs a constant value. `mean` and `std` are
        such as 127.5,127.5,127.5. `keep_shapes` stops RKNN's inputs and outputs from getting four
        axes. Leave out whatever the engineer has not stated.
        """
        assert self._brief.convert
        options: dict[str, Any] = {
            "precision": precision.strip().lower(),
            "input_shapes": parse_input_shapes([input_shapes]),
            "freeze": {name: str(value) for name, value in (freeze or {}).items()},
            "mean": parse_numbers([mean], "mean"),
            "std": parse_numbers([std], "std"),
            "bgr": bgr,
            "cut_post_processing": cut_post_processing,
            "split_outputs": split_outputs,
            "keep_shapes": keep_shapes,
        }
        given = {name: value for name, value in options.items() if value or value is False}
        report = self._brief.convert(self._ready_for(target), **given)
        self._has_worked = True
        return self._measured(report.lines(self._language), false_claims(report))

    def compare(
        self, input: str, outputs: list[str], mean: str = "", std: str = "", bgr: bool = False
    ) -> str:
        """Find the slip in pre- or post-processing that reproduces what the board gave.

        `input` and `outputs` are names of attached files. `mean`, `std` and `bgr` are what the
        model needs, such as 127.5,127.5,127.5, where the engineer has said so.
        """
        situation = self._brief.situation
        assert situation.model
        fed, got = self._attached(input), [self._attached(name) for name in outputs]
        if self._comparisons == _MOST_COMPARISONS:
            raise GraphmedicError("No more comparisons are allowed for this message.")
        self._comparisons += 1
        found = slips.compare(
            situation.model,
            fed,
            got,
            mean=parse_numbers([mean], "mean"),
            std=parse_numbers([std], "std"),
            bgr=bgr,
            input_shapes=situation.input_shapes,
            target=situation.target,
        )
        remedies = (slip.remedy for slip in found.slips)
        said = (found.summary, *found.notes, *remedies, *found.next_steps)
        return self._measured([phrase[self._language] for phrase in said])

    def _ready_for(self, spelling: str) -> Target:
        if self._has_worked:
            raise GraphmedicError("One repair or conversion is allowed for a message.")
        if not (target := target_for(self._brief, spelling)):
            raise GraphmedicError("Give a target, such as rknn:rk3588.")
        return target

    def _attached(self, name: str) -> Path:
        files = {path.name: path for path in self._brief.attached}
        if name not in files:
            names = ", ".join(list(files)[:_MOST_NAMED])
            raise GraphmedicError(f"No attached file has that name. There are: {names}.")
        return files[name]

    def _measured(self, lines: Sequence[str], not_so: tuple[Pattern[str], ...] = ()) -> str:
        id = self._dossier.add("model", "\n".join(lines))
        self._dossier.measured.append(Measured(self._dossier.entries[id], lines[0], not_so))
        return f"{self._dossier.shown(id)}\nThe engineer sees all of this above your answer."
