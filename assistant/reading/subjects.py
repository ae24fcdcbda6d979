"""The operators, nodes, packages and files that the decisive lines name."""

from __future__ import annotations

import re
from collections.abc import Sequence

from corpus.operator_advice import is_known_spelling, onnx_operator_names
from corpus.patterns import Haystack

_NAME = r"[\w/.:-]*\w"
_GENERAL = (
    r"(?P<op>\b(?:aten|prim|prims|quantized|torchvision|mmcv|mmdeploy)::\w+)",
    r"\b(?P<op>aten\.\w+)",
    rf"\bNode \(?(?P<node>{_NAME})\)? Op \((?P<op>\w+)\)",
    rf"\bop_type: ?\"?(?P<op>\w+)\"?(?:, node name: (?P<node>{_NAME}))?",
    r"\bwhile running (?P<op>\w+) node\. Name: ?'(?P<node>[^']+)'",
    r"\bNo Op registered for (?P<op>\w+)",
    rf"\b(?:node|layer)(?: name)?[:=]? ?['\"\[(`](?P<node>{_NAME})['\"\])`]",
    r"(?P<node>(?:/[\w.]+)+/(?P<op>(?-i:[A-Z][A-Za-z]+))(?:_\d+)?)(?:_output_\d+)?(?:[^\w./]|$)",
    r"\b(?P<node>(?:node_)?(?P<op>(?-i:[A-Z][A-Za-z]+))_+\d+)\b",
    rf"\b(?:tensor|input|output|blob)(?: name)?[:=]? ?['\"`](?P<tensor>{_NAME})['\"`]",
    r"\bKeyError: ['\"](?P<tensor>[\w/.:-]+)['\"]",
    r"\bai\.onnx::\d+::(?P<op>\w+)",
    r"\bIn function import(?P<op>(?-i:[A-Z])\w+)",
    r"\bfor op(?:erator)?: ?(?P<op>\w+)",
    r"\b(?P<op>[A-Za-z]\w+) ?(?:op|算子) ?(?:不支持|is not support|not support)",
    rf"\bOp=(?P<node>{_NAME}) Type=(?P<op>\w+)",
    rf"\b(?:for input|initializer): ?(?P<tensor>{_NAME})",
    r"No module named '?(?P<package>\w+)",
    r"\bmodule '(?P<package>\w+)[\w.]*' has no attribute",
    r"cannot import name '?\w+'? from '(?P<package>\w+)",
    r"(?:No matching distribution found for|satisfies the requirement) (?P<package>[\w.-]+)",
    r"\b(?P<file>lib[\w+.-]+\.(?:so|dylib)(?:\.\d+)*|[\w-]+\.dll)\b",
    r"(?:No such file or directory|not found): ?'(?:[^']*[/\\])?(?P<file>[^'/\\]+)'",
    r"\b(?P<file>[\w+-][\w.+-]*\.(?:onnx|pth?|pb|tflite|om|dlc|rknn|engine|mnn|param))(?:[^\w.]|$)",
    r"(?:unexpected keyword argument|required positional arguments?:) '(?P<flag>\w+)'",
    r"(?:^|[ \['\"])(?P<flag>--[a-z][\w-]+)",
)
# These operators' names are ordinary words, so alone they prove nothing.
_EVERYDAY = frozenset({"If", "Not", "Or", "And", "Shape", "Size", "Log", "Constant", "Optional"})
_WORD = re.compile(r"[A-Za-z][A-Za-z0-9_]{1,60}")
_UNUSUAL_SPELLING = re.compile(r"[a-z][_A-Z\d]|^[A-Z]{3,}$")
_MODEL_FILE = r"(?:^|[\s/\\='\"(`：，]|\p{Han})(?P<name>[\w.+-]+\.onnx)(?:[^\w.]|\.\s|\.$|$)"


def named_subjects(lines: Sequence[str], patterns: Sequence[str]) -> dict[str, str]:
    """The first operator, node, tensor, package, file and flag named, most telling line first."""
    subjects: dict[str, str] = {}
    text = Haystack("\n".join(lines))
    for pattern in (*patterns, *_GENERAL):
        if found := text.find(pattern):
            groups = found.groups
            if (
                pattern in _GENERAL
                and "node" in groups
                and _is_no_operator(groups.get("op"), found.text)
            ):
                continue
            subjects = groups | subjects
    if "op" not in subjects and (operators := named_operators(lines)):
        subjects["op"] = operators[0]
    return subjects


def _is_no_operator(op: str | None, matched: str) -> bool:
    """`Conv_12` is a node, and `Ubuntu_20` is not."""
    return op is not None and " " not in matched.strip() and op not in onnx_operator_names()


def named_operators(lines: Sequence[str]) -> list[str]:
    """By their ONNX names, or by another that no one would write as a plain word."""
    words = (word for line in lines for word in _WORD.findall(line[:2000]))
    return [word for word in dict.fromkeys(words) if _is_operator(word)]


def _is_operator(word: str) -> bool:
    if word in onnx_operator_names():
        return word not in _EVERYDAY
    return _UNUSUAL_SPELLING.search(word) is not None and is_known_spelling(word)


def named_model(text: Haystack) -> str | None:
    names = (found.groups["name"] for found in text.find_all(_MODEL_FILE, limit=10))
    return next(
        (name for name in names if not name.endswith(("torch.onnx", "frontend.onnx"))), None
    )
