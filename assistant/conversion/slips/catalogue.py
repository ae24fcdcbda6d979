"""Each slip in words, with the topic of its remedy."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from corpus.language import Phrase

INPUT_TOPICS = ("colour", "normalisation", "input_layout", "input_type", "input_buffer")

_NO_SLIP, _AND = Phrase("there is no slip", "没有任何失误"), Phrase(", and ", "，并且")


class Entry(NamedTuple):
    topic: str
    en: str
    zh: str


SLIPS = {
    "channel_order": Entry(
        "colour", "red and blue are exchanged (RGB against BGR)", "红蓝通道互换（RGB 与 BGR 弄反）"
    ),
    "input_layout": Entry(
        "input_layout",
        "the input is in the wrong layout (NCHW against NHWC)",
        "输入排布错误（NCHW 与 NHWC 弄反）",
    ),
    "normalisation_missing": Entry(
        "normalisation",
        "the pixels reach the model as 0 to 255, with no mean or scale applied",
        "像素未经归一化，以 0 到 255 直接送入模型",
    ),
    "normalisation_twice": Entry(
        "normalisation", "the pixels are normalised twice", "像素被归一化了两次"
    ),
    "only_divided": Entry(
        "normalisation",
        "the pixels are only divided by 255, without the model's mean and std",
        "像素只除以了 255，没有使用模型的均值和标准差",
    ),
    "mean_missing": Entry("normalisation", "the mean is not subtracted", "没有减去均值"),
    "scale_missing": Entry(
        "normalisation", "the pixels are not divided by the std", "没有除以标准差"
    ),
    "divided_first": Entry(
        "normalisation",
        "the pixels are divided by 255, and then get a mean and std meant for 0 to 255",
        "像素先除以了 255，又使用了针对 0 到 255 的均值和标准差",
    ),
    "fractions_on_pixels": Entry(
        "normalisation",
        "a mean and std meant for 0 to 1 are applied to pixels of 0 to 255",
        "针对 0 到 1 的均值和标准差被用在了 0 到 255 的像素上",
    ),
    "minus_one_to_one": Entry(
        "normalisation",
        "the pixels are scaled to -1 to 1, which is not what this model takes",
        "像素被缩放到 -1 到 1，而该模型需要的并非如此",
    ),
    "imagenet_statistics": Entry(
        "normalisation",
        "ImageNet's mean and std are applied, which this model does not take",
        "使用了 ImageNet 的均值和标准差，而该模型并不需要",
    ),
    "mean_twice": Entry("normalisation", "the mean is subtracted twice", "均值被减了两次"),
    "scale_twice": Entry("normalisation", "the pixels are scaled twice", "像素被缩放了两次"),
    "scale_inverted": Entry(
        "normalisation",
        "the pixels are multiplied by the std, not divided by it",
        "像素乘以了标准差，而不是除以它",
    ),
    "not_scaled_down": Entry(
        "normalisation",
        "the pixels are not scaled down, and reach the model far too large",
        "像素没有被缩小，送入模型的数值过大",
    ),
    "normalisation_wrong": Entry(
        "normalisation",
        "the pixels get another mean or scale than the model needs",
        "像素使用的均值或缩放与模型需要的不同",
    ),
    "uint8_as_int8": Entry(
        "input_type",
        "the input's uint8 bytes are read as int8, or the reverse",
        "输入的 uint8 字节被当作 int8 读取，或者相反",
    ),
    "input_scale": Entry(
        "input_type",
        "the input is on the scale of whole numbers where fractions are wanted, or the reverse",
        "输入的数值范围不对：整数范围与小数范围弄反了",
    ),
    "input_zeros": Entry(
        "input_buffer",
        "the model gets zeros in place of your input",
        "模型收到的全是 0，而不是你的输入",
    ),
    "output_layout": Entry(
        "output_layout",
        "the output is in another layout than the model's (NCHW against NHWC)",
        "输出排布与原模型不同（NCHW 与 NHWC 弄反）",
    ),
    "native_layout": Entry(
        "native_layout",
        "the output is in the accelerator's own layout, with channels in padded blocks (NC1HWC2)",
        "输出采用加速器的原生排布，通道被分块并补齐（NC1HWC2）",
    ),
    "output_order": Entry(
        "output_order",
        "the outputs come in another order than the model's",
        "各输出的顺序与原模型不同",
    ),
    "not_dequantised": Entry(
        "dequantisation",
        "the output is still in whole numbers, and was not dequantised",
        "输出仍是量化整数，没有反量化",
    ),
    "output_scale": Entry(
        "dequantisation", "the output has the wrong scale or zero point", "输出的缩放系数或零点不对"
    ),
    "output_sign": Entry(
        "dequantisation",
        "the output's int8 bytes are read as uint8, or the reverse",
        "输出的 int8 字节被当作 uint8 读取，或者相反",
    ),
    "sigmoid_twice": Entry(
        "extra_activation", "a sigmoid is applied twice", "sigmoid 被执行了两次"
    ),
    "softmax_twice": Entry(
        "extra_activation", "a softmax is applied twice", "softmax 被执行了两次"
    ),
    "sigmoid_added": Entry(
        "added_activation",
        "a sigmoid is applied that the model does not have",
        "多执行了一次原模型没有的 sigmoid",
    ),
    "softmax_added": Entry(
        "added_activation",
        "a softmax is applied that the model does not have",
        "多执行了一次原模型没有的 softmax",
    ),
    "sigmoid_missing": Entry(
        "lost_activation", "the model's last sigmoid is missing", "缺少模型末尾的 sigmoid"
    ),
    "softmax_missing": Entry(
        "lost_activation", "the model's last softmax is missing", "缺少模型末尾的 softmax"
    ),
}

# The narrowest first. The words of each name are true of all its slips, which have one remedy.
_COMMON_FAULTS = {
    "scale_missing": {"scale_missing", "scale_inverted"},
    "not_scaled_down": {
        "normalisation_missing",
        "scale_missing",
        "fractions_on_pixels",
        "scale_inverted",
    },
    "normalisation_twice": {"normalisation_twice", "divided_first", "scale_twice"},
    "normalisation_wrong": {id for id, entry in SLIPS.items() if entry.topic == "normalisation"},
}


def common_fault(explanations: Sequence[tuple[str, ...]]) -> tuple[str, ...] | None:
    """What is true of each, if they differ only in how the normalisation went wrong."""
    for name, kinds in _COMMON_FAULTS.items():
        renamed = {tuple(name if id in kinds else id for id in ids) for ids in explanations}
        if len(renamed) == 1:
            return renamed.pop()
    return None


def in_words(slips: Sequence[str]) -> Phrase:
    return joined((Phrase(*SLIPS[id][1:]) for id in slips), _AND) if slips else _NO_SLIP


def joined(parts: Iterable[Phrase], between: Phrase) -> Phrase:
    listed = list(parts)
    return Phrase(between.en.join(p.en for p in listed), between.zh.join(p.zh for p in listed))
