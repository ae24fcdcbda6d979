"""The telling words of a text, by which to see whether two speak of the same thing."""

from __future__ import annotations

import re

EVERYDAY = frozenset(
    """the and for with that this then from into your you not are has have its can will use using
    was all any but one try again run model onnx error file make sure check should need""".split()  # noqa: SIM905
)
_TERM = re.compile(r"[a-z0-9_]{3,}|(?=([\u4e00-\u9fff]{2}))")


def terms(text: str) -> set[str]:
    return {found[1] or found[0][:12] for found in _TERM.finditer(text.lower())} - EVERYDAY
