"""Order release names across vendors, CANN's `8.0.RC2.alpha001` included."""

from __future__ import annotations

import re

_STAGES = {"dev": -4, "alpha": -3, "a": -3, "beta": -2, "b": -2, "rc": -1, "post": 1}
# CANN puts RC and T builds in the patch position, ahead of patch 0: 8.0.RC3 < 8.0.0.
_PATCH_STAGES = {"t": -2000, "rc": -1000}
_RELEASE_PARTS, _LONGEST = 6, 200


def version_key(version: str) -> tuple[int, ...]:
    """A key that sorts releases from old to new."""
    name = version[:_LONGEST].lower().split("+")[0].removeprefix("v")
    tokens = re.findall(r"\d{1,18}|[a-z]+", name)
    release: list[int] = []
    while tokens:
        if tokens[0].isdigit():
            release.append(int(tokens.pop(0)))
        elif len(release) == 2 and tokens[0] in _PATCH_STAGES and "".join(tokens[1:2]).isdigit():
            release.append(_PATCH_STAGES[tokens.pop(0)] + int(tokens.pop(0)))
        else:
            break
    stage = _STAGES.get(tokens[0], 0) if tokens else 0
    number = int(tokens[1]) if stage and "".join(tokens[1:2]).isdigit() else 0
    return (*(release + [0] * _RELEASE_PARTS)[:_RELEASE_PARTS], stage, number)


def in_range(version: str, since: str | None = None, before: str | None = None) -> bool:
    """Whether `since <= version < before`. A missing bound is open."""
    key = version_key(version)
    return (since is None or key >= version_key(since)) and (
        before is None or key < version_key(before)
    )
