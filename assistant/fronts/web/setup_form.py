"""The form that starts a conversion: what it offers, and reading what was entered."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from pydantic import BaseModel

from assistant.conversation import Order, Setup
from assistant.conversion import precisions
from assistant.conversion.request import parse_numbers
from assistant.fronts.web.refusal import RefusalError
from assistant.graph.tensors import Tensor, parse_input_shapes
from assistant.toolchains.installations import adapters
from assistant.toolchains.scripts import offers
from corpus.errors import GraphmedicError
from corpus.language import Phrase
from corpus.target import Target, parse_target, require_real_chip
from corpus.toolchain import toolchains

_NOT_NUMBERS = Phrase(
    "“{text}” is not a list of numbers. Write one, or one for each channel: 123.7, 116.3, 103.5.",
    "“{text}”不是数字。请填一个数，或每个通道一个数，例如 123.7, 116.3, 103.5。",
)
_NOT_A_CHIP = Phrase(
    "“{text}” is not a chip's name. Write it as the converter does, such as rk3588.",
    "“{text}”不是芯片名称。请按转换工具的写法填写，例如 rk3588。",
)


class Upload(BaseModel):
    """One whose upload failed has no `id`."""

    name: str
    id: str | None = None


class Submitted(BaseModel):
    turn: int
    entries: dict[str, str]
    files: list[Upload] = []
    installs: bool = False


@dataclass(frozen=True)
class Choice:
    id: str
    name: str
    precisions: list[str]
    usual_chip: str
    takes_open_sizes: bool
    reshapes: bool


def converters() -> list[Choice]:
    chips = {adapter.toolchain: adapter.chip for adapter in adapters() if adapter.chip}
    flexible = {offer.toolchain for offer in offers() if offer.open_sizes}
    reshaping = {offer.toolchain for offer in offers() if offer.reshapes}
    every = (
        Choice(
            id, toolchain.name, precisions(id), chips.get(id, ""), id in flexible, id in reshaping
        )
        for id, toolchain in toolchains().items()
    )
    return sorted((each for each in every if each.precisions), key=lambda each: each.name.lower())


def read_order(setup: Setup, entries: Mapping[str, str]) -> Order:
    """An input's fields are named by its place, since its own name may hold anything."""
    shapes, frozen = dict(setup.order.input_shapes), {}
    for index, tensor in enumerate(setup.inputs):
        if value := entries.get(f"freeze {index}", "").strip():
            frozen[tensor.name] = value
        if (sizes := _sizes(index, tensor, entries)) is not None:
            shapes.pop(tensor.name, None)
            if sizes:
                shapes[tensor.name] = parse_input_shapes([f"input:{sizes}"]).get("input", ())
    names = entries.get("cut_at", "").replace("，", ",").split(",")
    return Order(
        target=_target(entries, setup.order.target),
        precision=entries.get("precision", "float"),
        input_shapes=shapes,
        freeze=frozen,
        mean=_numbers(entries.get("mean", "")),
        std=_numbers(entries.get("std", "")),
        bgr="bgr" in entries,
        cut_at=tuple(filter(None, map(str.strip, names))),
        cut_post_processing="cut" in entries,
        split_outputs="split" in entries,
        keep_shapes="keep_shapes" in entries,
        with_samples="with_samples" in entries or not setup.samples,
    )


def _sizes(index: int, tensor: Tensor, entries: Mapping[str, str]) -> str | None:
    """None for an input that has no such fields, and empty while one of them is."""
    if tensor.shape is None:
        return entries.get(f"sizes {index}", "").strip()
    if all(isinstance(dim, int) for dim in tensor.shape):
        return None
    sizes = [entries.get(f"size {index} {axis}", str(dim)) for axis, dim in enumerate(tensor.shape)]
    return ",".join(sizes) if all(sizes) else ""


def _target(entries: Mapping[str, str], before: Target | None) -> Target | None:
    if not (name := entries.get("toolchain")):
        return None
    version = before.version if before and before.toolchain == name else None
    chip = "".join(entries.get("chip", "").split())
    try:
        require_real_chip(target := parse_target(str(Target(name, version, chip or None))))
    except GraphmedicError:
        raise RefusalError(400, _NOT_A_CHIP.format(text=chip)) from None
    return target


def _numbers(text: str) -> tuple[float, ...]:
    try:
        return parse_numbers([text], "")
    except GraphmedicError:
        raise RefusalError(400, _NOT_NUMBERS.format(text=text)) from None
