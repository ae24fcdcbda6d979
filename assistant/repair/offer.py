"""Whether a finding is worth offering a repair for, decided without opening the model."""

from __future__ import annotations

import re
from collections.abc import Callable

from assistant.inspection import Finding

# Their result's size depends on the data, or they do what no arithmetic does.
_WITHOUT_EQUAL = re.compile(
    r"NonZero|NonMaxSuppression|Unique|Random.*|Bernoulli|Multinomial|String.*|Regex.*|Optional.*"
    r"|TfIdfVectorizer|ImageDecoder|MaxRoiPool|BitCast|Bitwise(Or|Xor)|QLinear.*|.*Integer"
    r"|(Deq|Q)uantize.*"
)


def _has_a_lowering(finding: Finding) -> bool:
    custom = finding.details.get("custom") or finding.details.get("domain")
    return not custom and not _WITHOUT_EQUAL.fullmatch(finding.operator or "")


def _has_an_opset_move(finding: Finding) -> bool:
    """A deprecated operator has a successor. What an unknown opset means cannot be known."""
    return finding.severity == "warning"


_TESTS: dict[str, Callable[[Finding], bool]] = {
    **dict.fromkeys(("target-operator", "target-usage"), _has_a_lowering),
    **dict.fromkeys(("target-rank", "target-type"), _has_a_lowering),
    **dict.fromkeys(("target-opset", "stale-shapes"), lambda _: True),
    **dict.fromkeys(("target-shape-arithmetic", "target-unproved-sizes"), lambda _: True),
    "unknown-opset": _has_an_opset_move,
    "target-shapes": lambda f: f.severity != "note" and not f.details.get("data_dependent"),
    "target-structure": lambda f: f.severity != "note" and f.cause != "io_names",
    "baked-size": lambda f: f.operator == "Resize" and f.severity == "error",
    "prelu-slope": lambda f: f.severity != "note" and f.details.get("fault") != "ambiguous",
    "invalid-graph": lambda f: f.details.get("fault") in ("unsorted", "repeated_name"),
    "disconnected": lambda f: bool(f.nodes) and f.severity != "note",
}


def can_repair(finding: Finding) -> bool:
    """`fix_model` has a rewrite for this kind of finding, with no option but the input shapes.

    Whether it succeeds on this model shows only by trying.
    """
    return finding.rule in _TESTS and _TESTS[finding.rule](finding)
