"""What else the user should know of a comparison: its limits, and what the numbers show alone."""

from __future__ import annotations

import numpy as np

from assistant.conversion.slips.catalogue import in_words
from assistant.conversion.slips.dumps import Dump
from assistant.conversion.slips.intake import Sample
from assistant.conversion.slips.matching import Board
from assistant.numerics.samples import Feed
from corpus.language import Phrase

NOT_FINITE = Phrase(
    "Your output holds NaN or infinity. That is mostly a value above 65,504 in float16, often "
    "from an input that was not normalised.",
    "你的输出含有 NaN 或无穷大。这通常是 float16 中的数值超过了 65,504，常由输入未归一化引起。",
)
OVERFLOWS = Phrase(
    "Even with the right input, the tensor {tensor} exceeds 65,504. Keep that part in float32.",
    "即使输入正确，张量 {tensor} 也会超过 65,504。请让这一部分保持 float32。",
)
CONSTANT = Phrase(
    "Your output is one value throughout. Check that the run returned no error, and that it had "
    "finished before its buffer was read. An input that was not normalised can do this too.",
    "你的输出全是同一个值。请确认推理调用没有返回错误，并且在读取缓冲区之前已经执行完毕。"
    "输入未归一化也可能造成这种情况。",
)
OUT_OF_TIME = Phrase(
    "The time ran out before every slip was tried. Raise GRAPHMEDIC_MODEL_SECONDS to allow more.",
    "时间已用完，部分失误尚未尝试。可调大 GRAPHMEDIC_MODEL_SECONDS。",
)
COARSE = Phrase(
    "Your output moves in steps of about {step:.2g}, so its scores, from 0 to 1, are lost: they "
    "share one INT8 scale with much larger values. The rest of it fits at {db:.0f} dB. Make the "
    "scores an output of their own, as `graphmedic fix --split-outputs` does.",
    "你的输出的量化步长约为 {step:.2g}，0 到 1 之间的分数因此丢失：它们与大得多的数值共用一个 "
    "INT8 scale。其余部分的吻合度为 {db:.0f} dB。请把分数拆成独立的输出，"
    "可用 `graphmedic fix --split-outputs`。",
)
NOT_ALL = Phrase(
    "That slip shows in the output's type or size. Mend it and compare again, since another fault "
    "may lie behind it.",
    "这个失误从输出的类型或大小就能看出。请修正后再比较一次，背后可能还有别的问题。",
)
OWN_SIZE = Phrase(
    "The model leaves its sizes open, so it was run at the picture's own, {shape}. If you "
    "converted it for another shape, state that.",
    "模型的输入尺寸未固定，因此按图片本身的尺寸 {shape} 运行。如果转换时用的是其他尺寸，请说明。",
)
FED = Phrase("mean {mean} and std {std}, in {order}", "均值 {mean}、标准差 {std}，{order} 顺序")
_CLOSEST = Phrase(
    "It comes closest, at only {db:.0f} dB, when {slips}. Check that first.",
    "最接近的情形是{slips}，但也只有 {db:.0f} dB。可以先检查这一点。",
)
_SOME = Phrase(
    "Only {given} of the model's {total} outputs were given.",
    "模型共有 {total} 个输出，只提供了 {given} 个。",
)
_CUT = Phrase(
    "The print holds only the first {count:,} values, so only those were compared.",
    "打印内容只有前 {count:,} 个值，因此只比较了这些值。",
)
_GREY = Phrase(
    "The picture is grey, so it cannot show whether red and blue are exchanged.",
    "这张图片是灰度的，因此无法判断红蓝通道是否互换。",
)
_UNSTATED = Phrase(
    "You did not say how the model wants its pixels, so the four usual ways were tried.",
    "你没有说明模型需要怎样的像素归一化，因此尝试了四种常见方式。",
)
_RESIZED = {
    "letterboxed": Phrase(
        "Your code letterboxes the picture. Check that training did too.",
        "你的代码对图片做了 letterbox 填充，请确认训练时也是如此。",
    ),
    "cropped": Phrase(
        "Your code crops the middle of the picture. Check that training did too.",
        "你的代码裁剪了图片中央，请确认训练时也是如此。",
    ),
    None: Phrase(
        "The picture had to be resized, and your code may do that in another way. "
        "Give a picture of the model's own size to rule that out.",
        "图片需要缩放，而你的代码可能采用了不同的缩放方式。"
        "请提供与模型输入同尺寸的图片以排除这一点。",
    ),
}


def closest(slips: tuple[str, ...], db: float) -> Phrase:
    return _CLOSEST.format(slips=in_words(slips), db=db)


def on_the_numbers(board: Board, right: Feed) -> list[Phrase]:
    sizes = {output.size for output in right.values()}

    def as_stored(dump: Dump, name: str | None) -> np.ndarray:
        """Bytes may also have the size of another output, when they are read in a wrong type."""
        own = [r for r in dump.readings if name and r.size == right[name].size]
        return [*own, *(r for r in dump.readings if r.size in sizes), dump.readings[0]][0]

    tensors = list(map(as_stored, board.dumps, board.claimed))
    largest = max(tensors, key=np.size)
    is_cut = len(tensors) == 1 and board.dumps[0].is_text and largest.size < min(sizes)
    is_constant = largest.size > 4 and all(one.min() == one.max() for one in tensors)
    found = {
        NOT_FINITE: not all(np.isfinite(one).all() for one in tensors),
        CONSTANT: is_constant and any(np.ptp(a.astype(float)) > 1e-2 for a in right.values()),
        _SOME.format(given=len(tensors), total=len(right)): len(tensors) < len(right),
        _CUT.format(count=largest.size): is_cut,
    }
    return [note for note, holds in found.items() if holds]


def on_the_picture(sample: Sample, resizing: str | None) -> list[Phrase]:
    """`resizing` is the way that fitted, or None if nothing did."""
    if not (picture := sample.picture):
        return []
    pixels = picture.pixels[""]
    is_grey = pixels.shape[-1] == 3 and np.abs(pixels[..., 0] - pixels[..., 2]).mean() < 1
    found = [_GREY] if is_grey else []
    found += [] if picture.is_known else [_UNSTATED]
    if len(picture.pixels) > 1 and resizing in _RESIZED:
        found.append(_RESIZED[resizing])
    return found
