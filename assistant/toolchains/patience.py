"""How long to wait for a converter, which can loop for ever, once it has shown its pace."""

from __future__ import annotations

from assistant.toolchains.installations import ConverterSettings

_TIMES, _LEAST_SECONDS = 5, 60


def patience(earlier_seconds: float) -> float:
    """`earlier_seconds` is what a like job took, or 0 where that is not known."""
    most = ConverterSettings.load().converter_seconds
    return min(most, max(_TIMES * earlier_seconds, _LEAST_SECONDS)) if earlier_seconds else most
