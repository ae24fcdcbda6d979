"""Read a conversion's options from a sentence, by the model's own input names."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from typing import Any

from assistant.conversation.order import is_one_number
from assistant.graph.tensors import Tensor, is_static

_FLAGS = re.IGNORECASE | re.ASCII
_NUMBER = r"-?\d{1,9}(?:\.\d{1,12})?"
_IS = r"(?:[_ ]?values?)?(?: is| of| to|[是为])? ?[=:]? ?[\[( ]*"
_CHANNELS = rf"({_NUMBER}(?:(?:[,、/] ?| ){_NUMBER}){{2}}|{_NUMBER})(?![\dx×*])"
_MEAN = re.compile(rf"(?:\bmean|均值){_IS}{_CHANNELS}", _FLAGS)
_STD = re.compile(rf"(?:\bstd|标准差|方差|\bdivided? by|除以){_IS}{_CHANNELS}", _FLAGS)
_SIZES = r"[1-9]\d{0,8}(?: ?[,x×*] ?[1-9]\d{0,8})*(?!\.?\d)"
_BARE_SIZES = re.compile(rf"(?<![\w.@])(?=\d+ ?[,x×*] ?\d){_SIZES}", _FLAGS)
_CUT_AT = re.compile(
    r"(?:\bcut[ -](?:it |the model )?at|截断到|截到)[ :=]*"
    r"((?:`[^`]+`|[\w/.:-]*\w)(?:(?: and |、| ?和 ?|,(?! )|, (?=[`/]))(?:`[^`]+`|[\w/.:-]*\w))*)",
    _FLAGS,
)
# Each toolchain has its own names for these, and says so if this is not one of them.
_OTHER_PRECISION = re.compile(r"\b(?!w8a8\b)(?:w\d{1,2}a\d{1,2}\w{0,8}|int(?:4|16))\b", _FLAGS)
_NO = r"(?:\b(?:no|not|without|don['’]t) (?:the |any )?|不要?用?|无需|别)"
_KEEP_SHAPES = (
    r"(?:\bkeep(?:ing)?[ _-](?:(?:the|my|its|original|model['’]s) )*shapes\b"
    r"|保[留持]原(?:来|始|模型)?的? ?(?:shape|形状))"
)
_IMAGENET = {"mean": (123.675, 116.28, 103.53), "std": (58.395, 57.12, 57.375)}
# Later entries win, so a denial stands after what it denies.
_SET_PHRASES: dict[str, dict[str, Any]] = {
    r"quanti[sz]|量化": {"precision": "int8"},
    r"\b(?:fp|float)(?:16|32)?\b|浮点|半精度": {"precision": "float"},
    r"\b(?:u?int ?8|i8|w8a8|8[- ]?bits?)\b": {"precision": "int8"},
    rf"{_NO}(?:quanti[sz]|int8|做?量化)|instead of int8": {"precision": "float"},
    r"\bimagenet\b": _IMAGENET,
    r"\b0 ?(?:to|-|~|到) ?1(?![.\d]\d|\d)": {"mean": (0.0,), "std": (255.0,)},
    r"-1 ?(?:to|~|到) ?1(?![.\d]\d|\d)": {"mean": (127.5,), "std": (127.5,)},
    r"\brgb\b": {"bgr": False},
    r"\bbgr\b": {"bgr": True},
    rf"{_NO}bgr\b": {"bgr": False},
    r"\bsplit|拆分|拆开|分开输出": {"split_outputs": True},
    rf"{_NO}(?:split|拆)": {"split_outputs": False},
    r"\b(?:cut|without|remove|drop|strip)(?:[ -]off)?(?:[ -]the)?[ -](?:post-?[ ]?proc|nms)"
    r"|(?:去掉|去除|截掉|裁掉|不要|不带)(?:后处理| ?nms)": {"cut_post_processing": True},
    rf"{_NO}cut|\bkeep (?:the )?post|保留后处理": {"cut_post_processing": False, "cut_at": ()},
    _KEEP_SHAPES: {"keep_shapes": True},
    rf"{_NO}-*{_KEEP_SHAPES}": {"keep_shapes": False},
    r"\b(?:with|use|on) (?:the |my )?samples|用样本": {"with_samples": True},
    rf"{_NO}(?:samples|样本)|random (?:input|data)|随机(?:输入|数据)": {"with_samples": False},
}


def stated_options(text: str, inputs: Sequence[Tensor]) -> dict[str, Any]:
    """The fields of an `Order` that the text gives. The target is not among them."""
    text = re.sub(r"\S+\.onnx\b", " ", unicodedata.normalize("NFKC", text), flags=_FLAGS)
    options: dict[str, Any] = {}
    if found := _CUT_AT.search(text):
        names = re.findall(r"`([^`]+)`|(?!and\b)(?<![\w/])([\w/.:-]*\w)", found[1], re.ASCII)
        options["cut_at"] = tuple(quoted or bare for quoted, bare in names)
        text = text.replace(found[0], " ")
    for pattern, meaning in _SET_PHRASES.items():
        if re.search(pattern, text, _FLAGS):
            options |= meaning
    if found := _OTHER_PRECISION.search(text):
        options["precision"] = found[0].lower()
    options |= _normalisation(text)
    text = _STD.sub(" ", _MEAN.sub(" ", text))
    numbers = {t.name: _after(t.name, _NUMBER, text) for t in inputs if is_one_number(t)}
    if frozen := {name: value for name, value in numbers.items() if value}:
        options["freeze"] = frozen
    if shapes := _shapes(text, [each for each in inputs if each.name not in frozen]):
        options["input_shapes"] = shapes
    return options


def _normalisation(text: str) -> dict[str, tuple[float, ...]]:
    found = {"mean": _MEAN.search(text), "std": _STD.search(text)}
    return {name: tuple(map(float, re.findall(_NUMBER, f[1]))) for name, f in found.items() if f}


def _shapes(text: str, inputs: Sequence[Tensor]) -> dict[str, tuple[int, ...]]:
    """`images:1,3,640,640`; `batch=1 height=640 width=640`; or, for one input, the sizes alone."""
    still_open = [each for each in inputs if not is_static(each.shape)]
    shapes = {
        each.name: _sizes(said) for each in inputs if (said := _after(each.name, _SIZES, text))
    }
    alone = still_open or inputs
    if not shapes and len(alone) == 1 and (found := _BARE_SIZES.search(text)):
        shapes[alone[0].name] = _sizes(found[0])
    for tensor in still_open:
        dims = tensor.shape or ()
        if tensor.name in shapes:
            shapes[tensor.name] = _filled(dims, shapes[tensor.name])
        elif dims and all(sizes := [_by_symbol(dim, text) for dim in dims]):
            shapes[tensor.name] = tuple(sizes)
    return shapes


def _filled(dims: Sequence[int | str | None], sizes: tuple[int, ...]) -> tuple[int, ...]:
    """Only a square is spread over a picture's open sizes: 640x480 could be either way round."""
    if len(dims) == 4 and len(sizes) == 2 and sizes[0] == sizes[1]:
        batch, *rest = (dim if isinstance(dim, int) else 0 for dim in dims)
        if rest.count(0) == 2:
            return (batch or 1, *(dim or sizes[0] for dim in rest))
    return sizes


def _by_symbol(dim: int | str | None, text: str) -> int:
    if isinstance(dim, str):
        name = r"batch(?:[_ ]size)?" if "batch" in dim.lower() else re.escape(dim)
        found = re.search(rf"(?<!\w){name}{_IS}(\d{{1,9}})\b", text, _FLAGS)
        return int(found[1]) if found else 0
    return dim or 0


def _after(name: str, value: str, text: str) -> str | None:
    spelt = re.escape(unicodedata.normalize("NFKC", name))
    found = re.search(rf"(?<![\w/.])(?<!\d ){spelt}[`'\"]?{_IS}({value})", text, re.ASCII)
    return found[1] if found else None


def _sizes(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", text)))
