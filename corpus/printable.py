"""No control character of a log or a model reaches a terminal, a page or a chat."""

from __future__ import annotations

import re

_COLOUR = re.compile(r"\x1b\[[\d;?]{0,30}[a-zA-Z]")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """Line ends and tabs stay."""
    return _CONTROL.sub("", without_colour(text))


def without_colour(text: str) -> str:
    return _COLOUR.sub("", text)
