"""A step that is right in float32, and that the target's float16 can get wrong.

The model converts with no message, and may be right on most inputs. A square passes the end of
float16 once a value passes 256, and a guard such as 1e-10 rounds to zero.
"""

from __future__ import annotations

from collections.abc import Iterator

from assistant.graph.model import Graph
from assistant.inspection.hazards import hazards
from assistant.inspection.result import Request
from assistant.inspection.rule import Example, Hit
from corpus.language import Phrase
from corpus.toolchain import HazardKind

CAUSE = "quantization"
EXAMPLE = Example(
    """
<ir_version: 8, opset_import: ["": 13]>
features (float[1,80,100] power) => (float[1,80,100] y)
<float guard = {1e-10}> {
    guarded = Add(power, guard)
    [log] y = Log(guarded)
}""",
    target="qualcomm",
)

_SQUARES = Phrase(
    "`{node}` is the root of a sum of squares, as in a norm, and the converter may not fuse it. "
    "In float16 that sum overflows by the time a value reaches a few hundred.",
    "`{node}` 是平方和的平方根（常见于归一化），转换工具可能不会融合它。"
    "在 float16 中，数值达到几百时平方和就会溢出。",
)
_GUARD = Phrase(
    "Log `{node}` is guarded by a number too small for float16, so an input of zero, such as "
    "silence or padding, gives a wrong result.",
    "Log 节点 `{node}` 的保护常数小到 float16 无法表示，输入为 0（如静音或填充）时结果会出错。",
)
# The others lose only digits, or seldom strike, so they are left to `convert`.
_MESSAGES: dict[HazardKind, Phrase] = {
    "spelt-norm": _SQUARES,
    "unusual-norm": _SQUARES,
    "log-of-zero": _GUARD,
    "false-log-of-zero": _GUARD,
    "log-of-softmax": Phrase(
        "Log `{node}` reads a Softmax. In float16 the small probabilities round to zero, and "
        "their logarithms are wrong.",
        "Log 节点 `{node}` 的输入是 Softmax。在 float16 中很小的概率会变成 0，其对数因此出错。",
    ),
    "remainder": Phrase(
        "Mod `{node}` takes whole numbers, but the target rounds them to float16, so the "
        "remainder is wrong for a number above 2,048 (measured on the host emulation).",
        "Mod 节点 `{node}` 的输入是整数，但目标平台会先舍入为 float16，"
        "因此大于 2,048 的数求余会出错（在主机仿真上实测）。",
    ),
    "exp-of-differences": Phrase(
        "Exp `{node}` reads differences or masked values. Below -88 its float16 kernel gives "
        "wrong numbers, even huge ones, in place of zero (measured on the host emulation).",
        "Exp 节点 `{node}` 的输入是差值或掩码值。低于 -88 时，其 float16 实现不会得到 0，"
        "而是得到错误甚至极大的数（在主机仿真上实测）。",
    ),
}
_CURED = Phrase(
    "`graphmedic fix` and `graphmedic convert` use an equal form that is safe in float16.",
    "`graphmedic fix` 和 `graphmedic convert` 会改用在 float16 下安全的等价写法。",
)
_CURED_IF_NEEDED = Phrase(
    "Run `graphmedic convert` with real samples. If they show a loss, it uses an equal form that "
    "is safe in float16.",
    "请用真实样本运行 `graphmedic convert`。如果测出精度损失，它会改用 float16 下安全的等价写法。",
)


def check(graph: Graph, request: Request) -> Iterator[Hit]:
    for hazard in hazards(graph, request.target) if request.target else ():
        if wording := _MESSAGES.get(hazard.kind):
            is_grave = hazard.care == "always"
            yield Hit(
                "warning" if is_grave else "note",
                wording.format(node=hazard.node.name),
                _CURED if is_grave else _CURED_IF_NEEDED,
                [hazard.node],
                {"hazard": hazard.kind},
                group=wording,
            )
