"""Ctrl-C in long work that can be taken up again."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from corpus.store.progress import Bars


@contextmanager
def resumable(bars: Bars) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        bars.close()
        print("Interrupted. What was done is kept: the same command goes on.", file=sys.stderr)
        raise SystemExit(130) from None
