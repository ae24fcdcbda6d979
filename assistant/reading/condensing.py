"""Cut a huge log down to the part that is worth reading closely."""

from __future__ import annotations

from collections.abc import Iterator

from corpus.errors import GraphmedicError
from corpus.patterns import compiled

MOST_LOG_BYTES = 100 << 20
_HEAD, _TAIL = 40_000, 120_000
_MOST_MIDDLE_LINES = 400
_LONGEST_LINE = 1500
# Marked errors are gathered apart, so that a flood of warnings cannot crowd them out.
_TELLING = (
    r"(?-i:^E |\[ ?E(?:RROR)? ?\]|\bERROR\b|\bFATAL\b"
    r"|[a-z](?:Error|Exception): |\bE[A-Z0-9]\d{4}\b)",
    r"error|fail|unsupport|not support|cannot|invalid|abort|killed|version|错误|失败|不支持",
)
_DIGITS = b"0123456789"
_BLANKED = bytes.maketrans(_DIGITS, b"0" * len(_DIGITS))
_BLOCK = 1 << 20


def refuse_oversize(size: int, name: str) -> None:
    if size > MOST_LOG_BYTES:
        raise GraphmedicError(
            f"{name} is over the limit of 100 MB for a log. "
            "Give its start and its end: `head -c 1M` and `tail -c 10M`."
        )


def condense(text: str) -> str:
    """The start, the end, and each kind of telling line between them once."""
    if len(text) <= _HEAD + _TAIL:
        return text
    refuse_oversize(len(text), "The text")
    blocks = _blocks(text, _HEAD - _LONGEST_LINE, len(text) - _TAIL + _LONGEST_LINE)
    middle = b"".join(map(_thinned, blocks))
    lines = [line for pattern in _TELLING for line in _distinct_lines(middle, pattern)]
    kept = b"\n".join(line for _, line in sorted(set(lines))).decode(errors="replace")
    return "\n".join((text[:_HEAD], kept, text[-_TAIL:]))


def _blocks(text: str, start: int, stop: int) -> Iterator[bytes]:
    """Cut at line ends, unless a line is longer than a block."""
    while start < stop:
        most = min(stop, start + _BLOCK)
        end = text.rfind("\n", start, most) + 1 or most
        yield text[start:end].encode(errors="replace")
        start = end


def _thinned(block: bytes) -> bytes:
    """Huge logs repeat a few lines with other numbers. Dropping those takes no Python loop."""
    lines, wordings = block.splitlines(True), block.translate(_BLANKED).splitlines(True)
    first = dict(zip(reversed(wordings), reversed(lines), strict=True))
    return b"".join(map(first.__getitem__, dict.fromkeys(wordings)))


def _distinct_lines(middle: bytes, pattern: str) -> list[tuple[int, bytes]]:
    """Lines that differ in more than their numbers, each with its position."""
    kept: dict[bytes, tuple[int, bytes]] = {}
    end = 0
    while len(kept) < _MOST_MIDDLE_LINES and (match := compiled(pattern).search(middle, end)):
        earliest = max(end, match.start() - _LONGEST_LINE // 2)
        start = max(earliest, middle.rfind(b"\n", earliest, match.start()))
        line_end = middle.find(b"\n", match.end(), start + _LONGEST_LINE)
        end = line_end if line_end >= 0 else start + _LONGEST_LINE
        kept.setdefault(middle[start:end].translate(None, _DIGITS), (start, middle[start:end]))
    return list(kept.values())
