"""Calibrates otherwise than by the extremes of all samples."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from assistant.conversion.quantizing.findings import Step
from assistant.conversion.quantizing.network import Site
from assistant.conversion.quantizing.ranking import Noises, own_noises
from assistant.conversion.quantizing.reasons import STRETCHED
from assistant.conversion.quantizing.simulation import Range
from assistant.conversion.quantizing.study import Study
from assistant.conversion.quantizing.wording import counted, listed
from assistant.graph.model import Value
from corpus.language import Phrase

_LEAST_GAIN = 2.5
_SHARE_OF_THE_TIME = 0.85
_HEADROOM = 1.25
_FAR_WIDER = 100
# After a Softmax, a score this far below the others counts for nothing.
_FAR_BELOW = 16
_LEFT_OUT = Phrase(
    "Calibrated without {count} whose values are {times:.0f} times those of the others. "
    "Check how they were made.",
    "校准时排除了 {count} 个数值是其他样本 {times:.0f} 倍的样本，请检查它们的来源。",
)
_RANGES = Phrase(
    "Chose the range at {names} by the error of the outputs, and not by the samples' extremes.",
    "{names} 的范围改为按输出误差选取，而不是取样本的极值。",
)
_WIDENED = Phrase(
    "{said} One was widened to hold the samples that judge it, so check it on new ones.",
    "{said}其中有范围按用于评估的样本放宽，请再用新样本验证。",
)


def cure(study: Study, noises: Noises, allowed: float) -> Iterator[Step]:
    if not study.case.scheme.takes_ranges:
        return
    harmful = [site for site in noises if not site.is_weight and noises[site] > allowed / 10]
    for site in sorted(harmful, key=noises.__getitem__, reverse=True):
        has_time = study.has_time(_SHARE_OF_THE_TIME) or study.profiles[site.value].is_masked
        if sum(noises.values()) > allowed / 2 and has_time:
            _choose_range(study, site, noises, allowed)
    if names := tuple(site.node.name for site in study.ranges):
        said = _RANGES.format(names=listed(names))
        if any(
            _is_wider(chosen, study.profiles[s.value].range) for s, chosen in study.ranges.items()
        ):
            said = _WIDENED.format(said=said)
        yield Step("set-ranges", said, names, study.accuracy_db(study.rounded()))


def ranges_to_set(study: Study, rounded: list[Site]) -> dict[str, Range]:
    """A lifted tensor gets its whole range back, unless that is too wide even for 16 bits."""
    found, low_precision = {}, {site.value for site in rounded}
    for site, (low, high) in study.ranges.items():
        profile = study.profiles[site.value]
        if site.value not in low_precision and profile.peak < _FAR_WIDER * (high - low):
            continue
        if study.case.scheme.fuses_activations and _is_wider((low, high), profile.range):
            # The tensor before a fused activation is clipped to a range of its own.
            layer = sorted(study.network.layer_of[site.node], key=lambda node: node.index)
            for value in (node.outputs[0] for node in layer if site.value.producer):
                found[value.name] = _widened(study, value)
        found.pop(site.name, None)
        found[site.name] = low, high
    return found


def _widened(study: Study, value: Value) -> Range:
    (low, high), (lower, higher) = study.profiles[value].range, study.unseen[value].range
    return min(low, lower * _HEADROOM), max(high, higher * _HEADROOM)


def _is_wider(one: Range, other: Range) -> bool:
    return one[0] < other[0] or one[1] > other[1]


def without_odd_samples(study: Study, noises: Noises, allowed: float) -> Iterator[Step]:
    """Such as a picture that was never scaled. It stretches the range of every tensor."""
    inputs = [study.profiles[v] for v in study.network.graph.inputs if v in study.profiles]
    profile = max(inputs, key=lambda one: one.loudest_sample, default=None)
    if study.case.scheme.is_float or not profile or profile.loudest_sample < STRETCHED:
        return
    is_odd = profile.sample_peaks > profile.peak / profile.loudest_sample**0.5
    before, saved = study.judged_db(study.rounded()), study.profiles
    kept = np.flatnonzero(~is_odd).tolist()
    study.profiles = {value: one.of_samples(kept) for value, one in saved.items()}
    study.calibrate()
    if study.judged_db(study.rounded()) < before + 1:
        study.profiles = saved
        study.calibrate()
        return
    study.leave_out([study.case.calibrating[number] for number in np.flatnonzero(is_odd)])
    noises |= own_noises(study, allowed)[0]
    said = _LEFT_OUT.format(
        count=counted(int(is_odd.sum()), "sample"), times=profile.loudest_sample
    )
    yield Step("leave-out-samples", said, (), study.accuracy_db(study.rounded()))


def _choose_range(study: Study, site: Site, noises: Noises, allowed: float) -> None:
    tried = {one: study.noise_with(site, one) for one in _candidates(study, site)}
    best = min(tried, key=tried.__getitem__, default=None)
    if best is None or tried[best] * _LEAST_GAIN > noises[site]:
        return
    if (
        tried[best] > allowed
        and study.case.scheme.higher
        and not study.profiles[site.value].is_masked
    ):
        return  # It will be lifted anyway.
    # A narrower range must not cut off what only other samples hold, such as a rare detection.
    before = study.accuracy_db([site])
    study.simulation.ranges[site] = best
    if study.accuracy_db([site]) > before + 2:
        study.ranges[site], noises[site] = best, tried[best]
    study.calibrate()


def _candidates(study: Study, site: Site) -> list[Range]:
    profile = study.profiles[site.value]
    (low, high), (lower, higher) = profile.range, study.unseen[site.value].range
    rare_low, rare_high = np.quantile(profile.values, [1e-3, 1 - 1e-3]) * _HEADROOM
    usual = tuple(end * _HEADROOM for end in profile.usual_range)
    narrower = [usual, (rare_low, rare_high), (low / 2, high / 2), (low / 3, high)]
    if profile.is_masked and (unmasked := profile.values[profile.values > low / 2]).size:
        narrower.append((unmasked.min() - _FAR_BELOW, high))
    found = [(float(np.clip(a, low, 0)), float(np.clip(b, 0, high))) for a, b in narrower]
    found = [(a, b) for a, b in found if 0 < b - a < 0.7 * (high - low)]
    if max(high, higher) - min(low, lower) > 1.1 * (high - low):
        found.append(_widened(study, site.value))
    return found
