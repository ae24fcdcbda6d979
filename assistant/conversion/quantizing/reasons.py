"""Says why a site rounds badly, and which node brought that about."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from assistant.conversion.quantizing import operators as ops
from assistant.conversion.quantizing import wording
from assistant.conversion.quantizing.network import Site, output_axis_of_weights
from assistant.conversion.quantizing.profiles import Profile
from assistant.conversion.quantizing.study import Study
from assistant.conversion.quantizing.tracing import Trail
from assistant.graph.model import Node, Value
from corpus.language import Phrase

LARGEST_FLOAT16 = 65504
STRETCHED = 3.0
_OUTLIER, _FAINT, _SPARSE, _CLIPPED = 6.0, 20.0, 40.0, 1.2
_OFFSET, _FEW_SAMPLES = 3.0, 8


@dataclass(frozen=True)
class Reason:
    kind: str
    node: Node
    said: Phrase
    partner: Node | None = None
    """The node at the fault's other end."""

    def said_of_partner(self, name: str) -> Phrase:
        return (wording.FEEDS if self.kind == "joined-ranges" else wording.READS).format(node=name)


def reason_for(study: Study, site: Site, noise: float) -> Reason:
    if site.is_weight:
        return _of_weights(study, site)
    trail = Trail(study, site, noise)
    if study.case.scheme.is_float:
        return _masked(trail) or _of_float16(trail)
    return _masked(trail) or _clipped(trail) or _of_samples(trail) or _of_range(trail)


def _reason(kind: str, node: Node, partner: Node | None = None, /, **facts: object) -> Reason:
    return Reason(kind, node, wording.KINDS[kind].format(**facts), partner)


def _masked(trail: Trail) -> Reason | None:
    """One mask serves every layer, so the fault is where it is made."""
    study, site = trail.study, trail.site
    profile, readers = study.profiles[site.value], study.network.readers(site.value)
    if not profile.is_masked or not any(node.op == "Softmax" for node in readers):
        return None
    origin = trail.earliest(lambda value: study.profiles[value].is_masked)
    return _reason("mask", trail.maker(origin), site.node, low=profile.range[0])


def _of_weights(study: Study, site: Site) -> Reason:
    sizes = np.abs(study.network.parameters[site.name])
    if study.case.scheme.is_float and sizes.max() > LARGEST_FLOAT16:
        return _reason("overflow", site.node, peak=sizes.max())
    if study.case.scheme.is_float:
        return _reason("underflow", site.node, size=np.median(sizes))
    rows = sizes.reshape(1, -1)
    if ops.has_weights(site.node) and (
        site.node.op != "MatMul" or study.case.scheme.matrices_by_channel
    ):
        rows = np.moveaxis(sizes, output_axis_of_weights(site.node), 0)
        rows = rows.reshape(len(rows), -1)
    ordinary = np.median(rows, axis=1)
    ratios = rows.max(1)[ordinary > 0] / ordinary[ordinary > 0]
    if (times := np.quantile(ratios, 0.9) if ratios.size else 0) > _FAINT:
        return _reason("weight-outlier", site.node, times=times)
    return _reason("sensitive-weights", site.node)


def _of_float16(trail: Trail) -> Reason:
    profile, reader = trail.study.unseen[trail.site.value], trail.reader
    if profile.peak > LARGEST_FLOAT16:
        origin = trail.origin(lambda one, _: one.peak, 0.7)
        return _reason("overflow", trail.maker(origin), reader, peak=profile.peak)
    if profile.typical < 1e-4:
        origin = trail.origin(lambda one, _: 1 / one.typical, 0.7)
        return _reason("underflow", trail.maker(origin), reader, size=profile.typical)
    low, high = profile.range
    return _reason("sensitive", trail.head(trail.site.node), reader, low=low, high=high)


def _clipped(trail: Trail) -> Reason | None:
    """Only where a wider range is shown to help."""
    study, site, noise = trail.study, trail.site, trail.noise

    def excess(value: Value) -> float:
        (low, high), (lower, higher) = study.profiles[value].range, study.unseen[value].range
        return (max(high, higher) - min(low, lower)) / ((high - low) or 1e-20)

    if excess(site.value) < _CLIPPED:
        return None
    (low, high), (lower, higher) = study.profiles[site.value].range, study.unseen[site.value].range
    if study.noise_with(site, (min(low, lower), max(high, higher))) > noise / 3:
        return None
    origin = trail.from_the_samples(lambda value: excess(value) > excess(site.value) ** 0.5)
    (low, high), (lower, higher) = study.profiles[origin].range, study.unseen[origin].range
    count = len(study.case.calibrating)
    advice = wording.TOO_FEW.format(count=count) if count < _FEW_SAMPLES else wording.UNLIKE
    ends = {"low": low, "high": high, "unseen_low": lower, "unseen_high": higher}
    return _reason("clipped", trail.maker(origin), advice=advice, **ends)


def _of_samples(trail: Trail) -> Reason | None:
    """Only where the range of an ordinary sample is shown to help."""
    study, site, noise = trail.study, trail.site, trail.noise
    profiles, profile = study.profiles, study.profiles[site.value]
    if (times := profile.loudest_sample) < STRETCHED:
        return None
    if study.noise_with(site, profile.usual_range) > noise / 3:
        return None
    origin = trail.from_the_samples(lambda value: profiles[value].loudest_sample > times**0.5)
    peaks = profile.sample_peaks
    count = int(np.sum(peaks > peaks.max() / times**0.5))
    return _reason(
        "unlike-samples",
        trail.maker(origin),
        trail.reader if origin.producer else None,
        count=count,
        total=len(peaks),
        times=times,
    )


def _of_range(trail: Trail) -> Reason:
    study, site = trail.study, trail.site
    profile, reader = study.profiles[site.value], trail.reader

    def blamed(kind: str, origin: Value, **facts: object) -> Reason:
        maker = trail.maker(origin)
        if not origin.producer:
            low, high = profile.range
            said = wording.OF_THE_INPUT.format(name=origin.name, low=low, high=high)
            return Reason(kind, reader or maker, said)
        return _reason(
            kind, trail.head(maker) if maker.op in ops.ACTIVATIONS else maker, reader, **facts
        )

    if joined := _joined(trail, site.value):
        return joined
    if profile.offset > _OFFSET:
        origin = trail.origin(lambda one, _: one.offset + 1)
        return blamed("offset", origin, times=profile.offset)
    if profile.loudest_channel > _OUTLIER:
        origin = trail.origin(_loudness)
        made = study.profiles[origin]
        return _joined(trail, origin) or blamed(
            "outlier-channel",
            origin,
            channel=made.channel_peaks.argmax(),
            peak=made.peak,
            times=made.loudest_channel,
        )
    if profile.faintest_channel > _FAINT and profile.peak < _SPARSE * profile.typical * 3:
        origin = trail.origin(_faintness)
        channel = _faintest(study.profiles[origin])
        return blamed("faint-channel", origin, channel=channel, times=profile.faintest_channel)
    if profile.peak > _SPARSE * profile.typical:
        origin = trail.origin(lambda one, _: one.peak / profile.typical, 0.8)
        return blamed("rare-values", origin, peak=profile.peak, size=profile.typical)
    low, high = profile.range
    return _reason(
        "sensitive", _magnifier(study, site) or trail.head(site.node), reader, low=low, high=high
    )


def _loudness(source: Profile, result: Profile) -> float:
    """The very channel is followed, since a healthy layer has loud ones too."""
    if source.channel_peaks.size != result.channel_peaks.size:
        return source.loudest_channel
    return source.channel_size(int(result.channel_peaks.argmax()))


def _faintness(source: Profile, result: Profile) -> float:
    if source.channel_peaks.size != result.channel_peaks.size:
        return source.faintest_channel
    return 1 / (source.channel_size(_faintest(result)) or 1)


def _faintest(profile: Profile) -> int:
    return int(np.where(profile.channel_peaks > 0, profile.channel_peaks, np.inf).argmin())


def _magnifier(study: Study, site: Site) -> Node | None:
    """A scaling or shift within the layer that makes its values many times larger."""
    for node in sorted(study.network.layer_of[site.node], key=lambda node: node.index):
        if node.op in ops.ARITHMETIC and len(sources := ops.operands(node)) == 1:
            before, after = (study.profiles[value].peak for value in (*sources, node.outputs[0]))
            if after > _FAINT * before:
                return node
    return None


def _joined(trail: Trail, value: Value) -> Reason | None:
    study, node = trail.study, value.producer
    if not node or node.op != "Concat" or len(parts := ops.operands(node)) < 2:
        return None
    small, *_, large = sorted(parts, key=lambda part: study.profiles[part].peak)
    wide, narrow = study.profiles[large], study.profiles[small]
    gap = wide.peak / (narrow.peak or wide.peak or 1)
    if gap < _OUTLIER or wide.loudest_channel > max(_OUTLIER, gap**0.5):
        return None
    maker = trail.origin(lambda one, _: one.peak / narrow.peak, 0.8, large).producer
    return _reason("joined-ranges", node, maker, large=wide.peak, small=narrow.peak)
