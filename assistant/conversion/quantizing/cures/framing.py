"""Keeps large layers at the low precision that would otherwise have to be lifted.

The few channels that dominate such a layer get a small one of their own, as in LLM.int8 (Dettmers
et al., 2022), and the rest are evened out by gains on either side. Only those parts are lifted.
"""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from assistant.conversion.quantizing.cures import lifting
from assistant.conversion.quantizing.cures.frames import Affine, Frame, Linear, framed, linear_at
from assistant.conversion.quantizing.findings import Step
from assistant.conversion.quantizing.profiles import Profile, middle
from assistant.conversion.quantizing.ranking import Noises
from assistant.conversion.quantizing.study import Study
from assistant.conversion.quantizing.wording import listed
from corpus.language import Phrase

# Up to this share of the multiply-adds, lifting whole layers is the simpler cure.
_CHEAP_SHARE = 0.06
# With fewer weights for each output, a layer costs no more than the small ones around it would.
_LEAST_WEIGHTS = 24
_LEAST_SAVING = 1.5
_SHARE_OF_THE_TIME = 1.5
_DOMINANT, _MOST_APART = 8.0, 8
_UNEVEN = 3.0
# Of an ordinary channel's range. Those within it are left alone, and keep room for new samples.
_USUAL_SIZES = 0.7, 2.0
_FRAMED = Phrase(
    "Moved the uneven channels of {names} into small layers of their own, so that the large ones "
    "keep the low precision. That is exact in float.",
    "把 {names} 中范围悬殊的通道交给单独的小层处理，使大层保持低精度。浮点下结果不变。",
)


def cure(study: Study, noises: Noises, allowed: float) -> Iterator[Step]:
    if not study.case.scheme.higher or not study.has_time(_SHARE_OF_THE_TIME):
        return
    network, lifted = study.network, lifting.likely(study, noises, allowed)
    if (share := network.share_of_work(lifted)) <= _CHEAP_SHARE:
        return
    layers = (linear_at(network, node) for node in network.nodes if node in lifted)
    frames = [one for layer in layers if layer and (one := _frame(study, layer, noises, allowed))]
    if not frames:
        return
    saved, by_name = vars(study).copy(), {site.name: noise for site, noise in noises.items()}
    study.adopt(framed(network, frames), {node.name for node in study.on_host})
    for frame in frames:
        _even_out_the_result(study, frame)
    study.calibrate()
    after = {
        site: by_name[site.name] if site.name in by_name else study.noise([site])
        for site in study.rounded()
    }
    if study.network.share_of_work(lifting.likely(study, after, allowed)) * _LEAST_SAVING > share:
        vars(study).update(saved)
        return
    noises.clear()
    noises.update(after)
    names = tuple(frame.layer.node.name for frame in frames)
    said = _FRAMED.format(names=listed(names))
    yield Step("split-channels", said, names, study.accuracy_db(study.rounded()))


def _frame(study: Study, layer: Linear, noises: Noises, allowed: float) -> Frame | None:
    """With only those parts that have harm to take away."""
    read, made = study.profiles[layer.source], study.profiles[layer.result]
    if layer.weights[0].size < _LEAST_WEIGHTS:
        return None
    if (len(made.channel_peaks), len(read.channel_peaks)) != layer.weights.shape[:2]:
        return None
    members = study.network.layer_of[layer.node]
    own = {site: noise for site, noise in noises.items() if layer.node in site.needs}
    of_result = sum(noise for site, noise in own.items() if site.value.producer in members)
    of_rest, least = sum(own.values()) - of_result, allowed / 50

    shift = _offsets(read) * (not layer.is_padded)
    peaks = read.shifted(shift).channel_peaks
    reach = _reach(layer, peaks)
    apart = _dominant(peaks, reach)
    # A channel that was quiet on the samples may not be on others, so it is not magnified.
    sizes = np.maximum(peaks, middle(peaks * reach) / np.where(reach, reach, np.inf))
    gain = np.sqrt(np.divide(sizes, reach, out=np.ones_like(reach), where=sizes * reach > 0))
    gain /= middle(gain)
    rest = np.delete(peaks / gain * (reach > 0), apart)
    helps = read.peak > _UNEVEN * rest.max() or gain.min() < 1 / _DOMINANT
    before = Affine(gain, shift) if helps and of_rest > least else None

    shift = _offsets(made)
    uneven = max(made.loudest_channel, made.faintest_channel / 2, made.offset) > _UNEVEN
    after = Affine(np.ones_like(shift), shift) if uneven and of_result > least else None
    return Frame(layer, apart, before, after) if apart or before or after else None


def _offsets(profile: Profile) -> np.ndarray:
    """The end of each channel's range that is nearer to zero, if zero is not within it."""
    return np.clip(0, profile.low.min(0), profile.high.max(0))


def _reach(layer: Linear, peaks: np.ndarray) -> np.ndarray:
    """The weights of each input channel, against what is ordinary for each output channel."""
    sizes = np.sqrt(np.square(layer.weights).reshape(*layer.weights.shape[:2], -1).sum(2))
    ordinary = np.quantile(sizes * peaks, 0.75, axis=1, method="lower", keepdims=True)
    return np.linalg.norm(sizes / np.where(ordinary, ordinary, np.inf), axis=0)


def _dominant(peaks: np.ndarray, reach: np.ndarray) -> list[int]:
    """The few channels that add far more to the result than the others."""
    parts = peaks * reach
    largest = np.argsort(-parts)[: min(_MOST_APART, len(parts) // 4)]
    return sorted(int(one) for one in largest if parts[one] > _DOMINANT * middle(parts))


def _even_out_the_result(study: Study, frame: Frame) -> None:
    """Its ranges are known only once the dominant channels are out of it."""
    if not frame.after:
        return
    value = next(one for one in study.profiles if one.name == frame.named("main"))
    sizes = (peaks := study.profiles[value].channel_peaks) / middle(peaks)
    gain = np.where(sizes, sizes / np.clip(sizes, *_USUAL_SIZES), 1)
    parameters = study.network.parameters
    for part, power in (("main/1", -1), ("main/2", -1), ("after/1", 1)):
        name = frame.named(part)
        parameters[name] = (parameters[name].T * gain**power).T.astype("f", order="C")
    for profiles in (study.profiles, study.unseen):
        profiles[value] = profiles[value].divided(gain)
