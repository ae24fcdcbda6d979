"""Records as JSON text, and the digests that tell whether one has changed."""

from __future__ import annotations

import hashlib
import json
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

T = TypeVar("T")
_adapter: Any = cache(TypeAdapter)


def dump(record: Any) -> str:
    text = json.dumps(record, default=vars, separators=(",", ":"), ensure_ascii=False)
    # Half a surrogate pair, as a cut-off emoji leaves in JSON, could not be read back.
    return text.encode(errors="replace").decode()


def parse(kind: type[T], text: str) -> T:
    return _adapter(kind).validate_json(text)


def digest(*parts: Any) -> str:
    return hashlib.sha256(dump(parts).encode()).hexdigest()[:20]
