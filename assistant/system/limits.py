"""What may be spent on a model: by one child process, and by a stranger's conversion."""

from __future__ import annotations

from pydantic import Field

from corpus.settings import Settings


class ModelLimits(Settings):
    model_seconds: float = Field(300, gt=0, le=1e6)
    model_megabytes: int = Field(4096, gt=0, le=2**30)


class SharedLimits(Settings):
    """After `convert_seconds`, a conversion delivers what it has and frees its place."""

    convert_seconds: float = Field(600, ge=0, le=1e6)
