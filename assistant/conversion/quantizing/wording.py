"""The reasons for which a node is blamed, in words, and what the cures' sentences share."""

from collections.abc import Sequence

from corpus.language import Phrase

_MOST_NAMED = 3
KINDS = {
    "overflow": Phrase(
        "Its values reach {peak:.3g}, and float16 ends at 65,504.",
        "它的数值达到 {peak:.3g}，而 float16 最大只能表示 65,504。",
    ),
    "underflow": Phrase(
        "Its values are near {size:.2g}, where float16 has few digits left or none.",
        "它的数值约为 {size:.2g}，float16 在这个量级几乎没有有效位。",
    ),
    "joined-ranges": Phrase(
        "It joins values up to {large:.3g} with values up to {small:.3g} in one tensor. "
        "Under their one scale the small ones are lost.",
        "它把最大 {large:.3g} 的数值和最大 {small:.3g} 的数值拼进同一个张量，"
        "共用一个 scale 后较小的部分丢失。",
    ),
    "outlier-channel": Phrase(
        "It makes an outlier: channel {channel} reaches {peak:.3g}, {times:.0f} times the range of "
        "an ordinary channel, and leaves the others few levels.",
        "它产生了离群通道：通道 {channel} 达到 {peak:.3g}，是普通通道范围的 {times:.0f} 倍，"
        "其余通道只剩很少的量化级。",
    ),
    "faint-channel": Phrase(
        "Its channels are uneven: channel {channel} has 1/{times:.0f} of an ordinary channel's "
        "range, and is rounded away.",
        "它的各通道范围悬殊：通道 {channel} 只有普通通道范围的 1/{times:.0f}，量化后丢失。",
    ),
    "mask": Phrase(
        "It masks with {low:.3g}. Under one scale with that, the scores are all rounded to zero.",
        "它用 {low:.3g} 作掩码。与该值共用一个 scale 后，其余分数全部被舍入为零。",
    ),
    "offset": Phrase(
        "Its values lie {times:.0f} times further from zero than they vary. A range always "
        "reaches to zero, so most of the levels go unused.",
        "它的数值偏离零点的距离是其变化幅度的 {times:.0f} 倍。量化范围总要包含零，"
        "因此大部分量化级被浪费。",
    ),
    "rare-values": Phrase(
        "A few values as large as {peak:.3g} set its range, while ordinary ones are near "
        "{size:.2g}.",
        "少数高达 {peak:.3g} 的数值决定了它的范围，而普通数值只有 {size:.2g} 左右。",
    ),
    "clipped": Phrase(
        "Its range is clipped: calibration saw {low:.3g} to {high:.3g}, and other samples give "
        "{unseen_low:.3g} to {unseen_high:.3g}. {advice}",
        "它的范围被截断：校准时为 {low:.3g} 到 {high:.3g}，其他样本却达到 "
        "{unseen_low:.3g} 到 {unseen_high:.3g}。{advice}",
    ),
    "unlike-samples": Phrase(
        "Its range is set by {count} of the {total} calibration samples, on which it is "
        "{times:.0f} times as wide as on the others.",
        "它的范围由 {total} 个校准样本中的 {count} 个决定，"
        "在这些样本上是其他样本的 {times:.0f} 倍。",
    ),
    "weight-outlier": Phrase(
        "Its weights hold outliers, {times:.0f} times the ordinary weights that share their scale.",
        "它的权重中有离群值，是共用同一 scale 的普通权重的 {times:.0f} 倍。",
    ),
    "sensitive-weights": Phrase(
        "The outputs are sensitive to the rounding of its weights.", "输出对它的权重舍入很敏感。"
    ),
    "sensitive": Phrase(
        "The outputs are sensitive to the rounding of its result, which spans {low:.3g} to "
        "{high:.3g}.",
        "输出对它的结果的舍入很敏感，该结果的范围为 {low:.3g} 到 {high:.3g}。",
    ),
}
TOO_FEW = Phrase("{count} samples are too few to calibrate on.", "只用 {count} 个样本校准太少了。")
UNLIKE = Phrase(
    "Calibrate on samples like those that it will meet.", "请用与实际输入相近的样本校准。"
)
OF_THE_INPUT = Phrase(
    "It reads the input `{name}`, which spans {low:.3g} to {high:.3g}. Under one scale for all of "
    "that, the differences that matter are lost.",
    "它读取的输入 `{name}` 范围为 {low:.3g} 到 {high:.3g}，共用一个 scale 后，有用的差别丢失。",
)
READS = Phrase("It reads the tensor that `{node}` makes.", "它读取 `{node}` 产生的张量。")
FEEDS = Phrase(
    "It makes the large values that `{node}` joins.", "它产生了 `{node}` 所拼接的较大数值。"
)


def counted(count: int, noun: str) -> Phrase:
    """Chinese sentences have their own noun after the number."""
    return Phrase(f"{count} {noun}{'s' * (count != 1)}", str(count))


def listed(names: Sequence[str]) -> Phrase:
    first, rest = [f"`{name}`" for name in names[:_MOST_NAMED]], len(names) - _MOST_NAMED
    more = Phrase(f" and {rest} more", f" 等 {len(names)} 处") if rest > 0 else Phrase("", "")
    return Phrase(", ".join(first) + more.en, "、".join(first) + more.zh)
