"""Decides which of the board's tensors is which output, and adds up how well they all fit."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain, islice

import numpy as np

from assistant.conversion.slips.dumps import Dump
from assistant.conversion.slips.fitting import Fit, Target, View
from assistant.conversion.slips.readings import readings_of
from assistant.graph.tensors import format_shape
from assistant.numerics.samples import Feed
from corpus.errors import GraphmedicError

_COST_OF_REORDERING_DB = 3


def chance_db(freedom: float) -> float:
    """The lead that one fit can have over another by luck. Few numbers leave much to luck."""
    return 1 + 12 / math.sqrt(max(freedom, 1))


class Board:
    """`right` holds the float model's outputs for the right input."""

    def __init__(self, dumps: Sequence[Dump], right: Feed) -> None:
        self.dumps = _apart(dumps[0], right) if len(dumps) == 1 else list(dumps)
        self.claimed = _claimed(self.dumps, list(right))
        self._targets = [self._targets_of(n, right) for n in range(len(self.dumps))]
        if len(self.dumps) > len(right):
            raise GraphmedicError(
                f"There are {len(self.dumps)} tensors, and the model has {len(right)} output(s). "
                "Give the outputs of one run."
            )

    def _targets_of(self, number: int, right: Feed) -> dict[str, list[Target]]:
        dump, claimed = self.dumps[number], self.claimed[number]
        readings = {name: readings_of(dump, output) for name, output in right.items()}
        if not any(readings.values()) and claimed:
            readings = {claimed: readings_of(dump, right[claimed], may_be_cut=True)}
        if not any(readings.values()):
            sizes = (f"{n} {format_shape(a.shape)} has {a.size:,}" for n, a in right.items())
            raise GraphmedicError(
                f"{dump.describe()}, which fits no output of the model: {', '.join(sizes)}. "
                "Give the whole output before any decoding, and the very model that was converted."
            )
        floats = {name: right[name].astype(np.float32) for name in readings}
        return {n: [Target(r, floats[n]) for r in found] for n, found in readings.items() if found}

    @cached_property
    def plain(self) -> dict[str, Target]:
        """The tensors by output name, as far as they can be read with no slip."""
        return {
            name: target
            for targets, claimed in zip(self._targets, self.claimed, strict=True)
            for name in targets
            for target in targets[name][:1]
            if not target.reading.slips and (name == claimed or (not claimed and len(targets) == 1))
        }

    def as_given(self) -> Feed:
        return {name: target.reading.values for name, target in self.plain.items()}

    def views(self, results: Feed) -> list[View]:
        return [v for name, one in self.plain.items() for v in one.views(_finite(results[name]))]

    def plain_fit(self, results: Feed) -> Fit:
        fits = (islice(one.fits(_finite(results[name])), 1) for name, one in self.plain.items())
        return _together(list(chain(*fits)))

    def fits(self, results: Feed) -> list[Fit]:
        """The best way to read all the tensors, the plain one, and the others for the first."""
        floats = {name: _finite(array) for name, array in results.items()}
        options = [
            (number, name, fit)
            for number, targets in enumerate(self._targets)
            for name in targets
            for target in targets[name]
            for fit in target.fits(floats[name])
        ]
        options.sort(key=lambda option: -self._worth(*option))
        chosen: dict[int, tuple[str, Fit]] = {}
        for number, name, fit in options:
            if number not in chosen and all(name != taken for taken, _ in chosen.values()):
                chosen[number] = name, fit
        if not chosen:
            return []
        lead = max(chosen, key=lambda number: chosen[number][1].freedom)
        rivals = [(n, fit) for i, n, fit in options if (i, n) == (lead, chosen[lead][0])]
        ways = [chosen | {lead: rival} for rival in rivals]
        plain = {
            i: (n, fit) for i, n, fit in options[::-1] if not (fit.slips or self._is_moved(i, n))
        }
        return [self._joined(way) for way in [*ways, plain] if len(way) == len(chosen)]

    def _is_moved(self, number: int, name: str) -> bool:
        return self.claimed[number] not in (None, name)

    def _worth(self, number: int, name: str, fit: Fit) -> float:
        moved = _COST_OF_REORDERING_DB * self._is_moved(number, name)
        return fit.db - chance_db(fit.freedom) * len(fit.slips) - moved

    def _joined(self, chosen: dict[int, tuple[str, Fit]]) -> Fit:
        whole = _together([fit for _, fit in chosen.values()])
        is_moved = any(self._is_moved(number, name) for number, (name, _) in chosen.items())
        return replace(whole, slips=(*whole.slips, "output_order")) if is_moved else whole


def _finite(array: np.ndarray) -> np.ndarray:
    return np.asarray(np.nan_to_num(array.astype(np.float32)).clip(-1e15, 1e15))


def _together(fits: list[Fit]) -> Fit:
    weights = [math.log2(1 + fit.freedom) for fit in fits]
    return Fit(
        tuple(dict.fromkeys(slip for fit in fits for slip in fit.slips)),
        float(np.average([fit.db for fit in fits], weights=weights)),
        min(fit.worst_db for fit in fits),
        sum(fit.freedom for fit in fits),
        sum(fit.spread for fit in fits),
        max(fit.coarse_step for fit in fits),
    )


def _apart(dump: Dump, right: Feed) -> list[Dump]:
    """One file may hold all the outputs, one after another."""
    ends = np.cumsum([output.size for output in right.values()])
    whole = [reading.ravel() for reading in dump.readings if reading.size == ends[-1]]
    is_one = any(r.size == output.size for r in dump.readings for output in right.values())
    if is_one or not whole:
        return [dump]
    pieces = zip(*(np.split(reading, ends[:-1]) for reading in whole), strict=True)
    return [replace(dump, name=n, readings=piece) for n, piece in zip(right, pieces, strict=True)]


def _claimed(dumps: Sequence[Dump], names: list[str]) -> list[str | None]:
    """By name where a tensor has an output's, else by position if all the outputs are there."""

    def plain(name: str) -> str:
        return re.sub(r"\W", "_", name).strip("_")

    by_name = {plain(name): name for name in names}
    named = [by_name.get(plain(dump.name)) for dump in dumps]
    if all(named) or len(dumps) != len(names):
        return named
    # A shell lists output_10 before output_2.
    numbers = [re.fullmatch(r"(.*?)(\d{1,4})", dump.name) for dump in dumps]
    found = [(match[1], int(match[2])) for match in numbers if match]
    if len(set(found)) == len(dumps) and len({stem for stem, _ in found}) == 1:
        return [names[sorted(found).index(one)] for one in found]
    return list(names)
