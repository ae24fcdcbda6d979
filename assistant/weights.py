"""Runs in a child process: which files beside a model hold its weights."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from google.protobuf.message import Message
from onnx import TensorProto

from assistant.inspection.external import extent_of, locate
from assistant.inspection.reader import read_model


def files_beside(model: Path) -> list[str]:
    """Only those inside the model's folder."""
    names = {extent.location for t in _tensors(read_model(model)) if (extent := extent_of(t))}
    return sorted(name for name in names if locate(model.parent, name) == "inside")


def size_with_weights(model: Path) -> int:
    """By the files' real sizes: what the model claims is not to be trusted."""
    beside = (model.parent / name for name in files_beside(model))
    return sum(path.stat().st_size for path in (model, *beside))


def _tensors(message: Message) -> Iterator[TensorProto]:
    if isinstance(message, TensorProto):
        yield message
        return
    for field, value in message.ListFields():
        if field.message_type and field.message_type.name != "ValueInfoProto":
            for inner in [value] if isinstance(value, Message) else value:
                yield from _tensors(inner)
