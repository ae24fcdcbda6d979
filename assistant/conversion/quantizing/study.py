"""One model under simulation: its samples, the cures so far, and how accurate it then is."""

from __future__ import annotations

import math
import time
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx

from assistant.conversion.data import spread
from assistant.conversion.quantizing.findings import Case
from assistant.conversion.quantizing.loading import load_folded
from assistant.conversion.quantizing.network import Network, Site
from assistant.conversion.quantizing.profiles import by_channel, observe
from assistant.conversion.quantizing.simulation import Range, Simulation
from assistant.graph.model import Node
from assistant.numerics.accuracy import RUINED_DB, Part, accuracy, parts_of, snr_db
from assistant.numerics.tasks import agreement
from assistant.toolchains.delivered import arrays_in
from corpus.errors import GraphmedicError

Outputs = dict[str, Any]

# A search makes about this many runs for each sample that it probes with, or checks on.
_RUNS_FOR_A_PROBE, _RUNS_FOR_A_CHECK = 400, 150
_MOST_PROBES, _MOST_CHECKS = 6, 16


def as_noise(decibels: float) -> float:
    """Error power over signal power. Unlike decibels, those of several sites add up."""
    return 10 ** (-decibels / 10)


def as_db(noise: float) -> float:
    return -10 * math.log10(max(noise, 1e-15))


class Study:
    def __init__(self, case: Case) -> None:
        self._now = time.monotonic if case.by_the_clock else time.thread_time
        self.case, self._start = case, self._now()
        judged = [arrays_in(path) for path in case.judged]
        self.sample = judged[0]
        self.ranges: dict[Site, Range] = {}
        """Those that a cure has set."""
        self.left_out: list[Path] = []
        self.adopt(load_folded(case.graph, judged[0]), case.on_host)

        self._feeds, self._judged = judged, range(len(judged))
        self._expected = [self.simulation.outputs(feed) for feed in judged]
        start = self._now()
        self.simulation.outputs(judged[0], [s for s in self.rounded() if not s.is_weight])
        runs = case.seconds / max(self._now() - start, 1e-4)
        # A cure that is checked on a few samples alone would be fitted to them.
        more = min(int(runs / _RUNS_FOR_A_CHECK), _MOST_CHECKS) - len(judged)
        self._paths = [*case.judged, *spread(case.calibrating, max(more, 0))]
        self._checks = list(range(len(self._paths)))
        self._feeds += map(arrays_in, self._paths[len(judged) :])
        self._expected += map(self.simulation.outputs, self._feeds[len(self._judged) :])
        self._parts = [
            (name, part)
            for name in self._expected[0]
            for part in parts_of([one[name] for one in self._expected[: len(self._judged)]])
        ]
        self._probe_count = min(max(int(runs / _RUNS_FOR_A_PROBE), 1), _MOST_PROBES)
        self._probes = self._worst_samples()

    def adopt(self, model: onnx.ModelProto, on_host: Collection[str]) -> None:
        """Study this graph from now on. Sites and nodes are new, also where their names are not."""
        case, judged = self.case, [arrays_in(path) for path in self.case.judged]
        self.network = Network(model, case.scheme, self.sample)
        self.simulation = Simulation(self.network)
        self.on_host = {node for node in self.network.nodes if node.name in on_host}
        kept = (arrays_in(path) for path in case.calibrating if path not in self.left_out)
        self.unseen = observe(self.network, self.simulation, judged)
        """As `profiles`, on the samples that do not calibrate."""
        self.profiles = (
            observe(self.network, self.simulation, kept) if case.calibrating else dict(self.unseen)
        )
        self.calibrate()

    def calibrate(self) -> None:
        """Bring the simulation's ranges up to date with `profiles` and `ranges`."""
        calibrated = {site: self.profiles[site.value].range for site in self.simulation.ranges}
        self.simulation.ranges = calibrated | self.ranges

    def has_time(self, share: float = 1) -> bool:
        """Less than this share of the time is used."""
        return self._now() - self._start < share * self.case.seconds

    def rounded(self, kept_high: Collection[Node] = ()) -> list[Site]:
        """The sites that the toolkit rounds, after the cures so far."""
        sites = self.network.sites_rounded({*kept_high, *self.on_host})
        return [site for site in sites if site.node not in self.on_host]

    def noise(self, sites: Collection[Site], simulation: Simulation | None = None) -> float:
        """In the worst part of the outputs, with only these sites rounded. A quick estimate."""
        actual = [
            (simulation or self.simulation).outputs(self._feeds[n], sites) for n in self._probes
        ]
        return as_noise(self._worst_db(self._probes, actual))

    def noise_with(self, site: Site, tried: Range) -> float:
        """Of that site alone, if it had that range."""
        usual, self.simulation.ranges[site] = self.simulation.ranges[site], tried
        noise = self.noise([site])
        self.simulation.ranges[site] = usual
        return noise

    def accuracy_db(self, sites: Collection[Site]) -> float:
        """Of the worst part: on the judged samples or on all at hand, whichever is less."""
        actual = self._run(self._checks, sites)
        return min(self._worst_db(self._judged, actual), self._worst_db(self._checks, actual))

    def judged_db(self, sites: Collection[Site]) -> float:
        """The figure that the real toolkit's is set beside."""
        return self._worst_db(self._judged, self._run(self._judged, sites))

    def leave_out(self, samples: Collection[Path]) -> None:
        """These no longer count in any figure."""
        self.left_out += samples
        self._checks = [n for n in self._checks if self._paths[n] not in samples]
        self._probes = self._worst_samples()

    def meets_goal(self, sites: Collection[Site], reached_db: float) -> bool:
        by_task = self.case.by_task
        return reached_db >= self.case.goal_db or (by_task and self.keeps_the_task(sites))

    def keeps_the_task(self, sites: Collection[Site]) -> bool:
        """On more samples than any figure rests on, since a few may agree by luck."""
        usable = [path for path in self.case.calibrating if path not in self.left_out]
        paths = (*self.case.judged, *spread(usable, _MOST_CHECKS))
        found = agreement(
            *(
                [self.simulation.outputs(arrays_in(path), one) for path in paths]
                for one in ((), sites)
            )
        )
        return bool(found and found.kept and set(found.outputs) == set(self._expected[0]))

    def curve(self, sites: Collection[Site]) -> dict[str, float]:
        """How much is left of each activation's median channel; at the end, of its worst part.

        A whole tensor's figure follows its largest values, and so hides the faults that matter.
        """
        feed, figures = self._feeds[self._probes[0]], {}
        exact, rounded = (self.simulation.activations(feed, chosen) for chosen in ((), sites))
        ending = self.network.ends_the_model()
        for site in self.simulation.ranges:
            wanted, got = exact[site.name], rounded[site.name]
            if site.value in ending:
                figures[site.name] = accuracy(site.name, [wanted], [got]).worst_part.snr_db
            else:
                axis = self.network.axis_of.get(site.value)
                figures[site.name] = _median_channel_db(
                    *(by_channel(a, axis) for a in (wanted, got))
                )
        return figures

    def _run(self, samples: Sequence[int], sites: Collection[Site]) -> list[Outputs]:
        return [self.simulation.outputs(self._feeds[number], sites) for number in samples]

    def _worst_db(self, samples: Sequence[int], actual: Sequence[Outputs]) -> float:
        pairs = [(self._expected[n], got) for n, got in zip(samples, actual, strict=False)]
        return min(_part_db(pairs, name, part) for name, part in self._parts)

    def _worst_samples(self) -> list[int]:
        """Those that add most error to the worst part: a fault may show on no others."""
        pairs = list(
            zip(self._expected, self._run(range(len(self._feeds)), self.rounded()), strict=True)
        )
        name, part = min(self._parts, key=lambda one: _part_db(pairs, *one))

        def error(number: int) -> float:
            signal = np.nan_to_num(
                part.of(self._expected[number][name]).astype(float), posinf=0, neginf=0
            )
            return float(np.sum(signal**2)) * as_noise(_part_db([pairs[number]], name, part))

        return sorted(self._checks, key=error, reverse=True)[: self._probe_count]


def studied(case: Case) -> Study:
    try:
        return Study(case)
    except MemoryError:
        raise
    except Exception as error:  # ONNX Runtime has many exceptions of its own.
        said = " ".join(str(error).split())[:200]
        raise GraphmedicError(f"The model does not run in the simulation: {said}") from None


def _part_db(pairs: Sequence[tuple[Outputs, Outputs]], name: str, part: Part) -> float:
    if any(wanted[name].shape != got[name].shape for wanted, got in pairs):
        return RUINED_DB
    sides = zip(*pairs, strict=True)
    return snr_db(*(np.concatenate([part.of(one[name]).ravel() for one in side]) for side in sides))


def _median_channel_db(wanted: np.ndarray, got: np.ndarray) -> float:
    if wanted.shape != got.shape or not np.isfinite(got[np.isfinite(wanted)]).all():
        return RUINED_DB
    with np.errstate(all="ignore"):
        signal, noise = (np.square(one).sum((0, 2)) for one in (wanted, wanted - got))
        live = (signal > 0) & np.isfinite(signal)
        return as_db(float(np.median(noise[live] / signal[live])) if live.any() else 0)
