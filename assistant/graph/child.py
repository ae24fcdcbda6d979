"""The one child process in which a model is loaded, weights and all. Importing loads no onnx."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from assistant.system.isolation import Child

# The file, its parsed form, a serialised copy, the runtime's copy, and folded weights.
_COPIES_IN_MEMORY = 8
_MEGABYTES_A_SECOND = 20
# What a larger model leaves in memory would crowd out the next call, and the converter.
_LARGEST_KEPT = 128 << 20


class ModelChild(Child):
    """Its limits grow with the model's weights."""

    def __init__(self, model: Path, doing: str) -> None:
        super().__init__(doing)
        try:
            self.size: int = super().call("assistant.graph.external_data:size_with_weights", model)
        except BaseException:
            self.stop()
            raise
        room = (self.size >> 20) * _COPIES_IN_MEMORY
        self.seconds += room / _MEGABYTES_A_SECOND
        self.megabytes += room

    def call(self, function: str, *arguments: Any, more_seconds: float = 0) -> Any:
        try:
            return super().call(function, *arguments, more_seconds=more_seconds)
        finally:
            if self.size > _LARGEST_KEPT:
                self.stop()
