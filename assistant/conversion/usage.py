"""What the program on the device must know about the converted file."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from assistant.conversion.bench import Build
from assistant.conversion.materials import Intake
from assistant.conversion.request import ConversionRequest
from assistant.conversion.route import Route
from assistant.graph.tensors import Shape, format_shape
from corpus.language import Phrase

_MOST_NAMED = 8
_INTERFACE = Phrase(
    "It takes {inputs} and gives {outputs}.", "它的输入为 {inputs}，输出为 {outputs}。"
)
_RESHAPED = Phrase(
    "To spare a Reshape on the CPU, the file has four axes where your model has {tensors}. "
    "The values are in the same order, so `reshape` turns one into the other. "
    "--keep-shapes keeps your model's shapes.",
    "为省去 CPU 上的 Reshape，原模型的 {tensors} 在该文件中改为四维。数值的顺序不变，"
    "用 `reshape` 即可互相转换。加上 --keep-shapes 可保留原 shape。",
)
_CHANNELS_FIRST = Phrase(
    "Those input shapes are NCHW. In Python, call `inference` with data_format='nchw' for each.",
    "上述输入 shape 为 NCHW。在 Python 中调用 `inference` 时，请为各输入指定 data_format='nchw'。",
)
_BUILT_IN = Phrase(
    "Feed it {order} pixels from 0 to 255: the mean {mean} and the std {std} are built in.",
    "请直接输入 0 到 255 的 {order} 像素：mean {mean} 和 std {std} 已内置。",
)
_BY_THE_CALLER = Phrase(
    "Feed it (pixel - {mean}) / {std}, of {order} pixels from 0 to 255.",
    "请输入 (像素 - {mean}) / {std}，像素为 0 到 255 的 {order} 值。",
)
_ASSUMED = Phrase(
    "No --mean or --std was given, so pictures were scaled to 0 to 1. Check that against training.",
    "未给出 --mean 和 --std，因此图片按 0 到 1 缩放。请确认与训练时一致。",
)
_TAIL = Phrase(
    "Your program must compute the model's last steps from those outputs: {steps}. "
    "They are in tail.onnx, which `convert.py --run` applies.",
    "你的程序需要根据这些输出完成模型最后的步骤：{steps}。这些步骤保存在 tail.onnx 中，"
    "`convert.py --run` 会自动执行。",
)


def usage(
    request: ConversionRequest, route: Route, intake: Intake, build: Build
) -> Iterator[Phrase]:
    graphs, shapes = build.graphs, {one.name: one.shape for one in build.reshaped}
    inputs, outputs = (
        _tensors((tensor.name, shapes.get(tensor.name, tensor.shape)) for tensor in side)
        for side in (graphs.inputs, graphs.outputs)
    )
    yield _INTERFACE.format(inputs=inputs, outputs=outputs)
    if shapes:
        yield _RESHAPED.format(tensors=_tensors((r.name, r.model_shape) for r in build.reshaped))
    if any(one.role == "input" for one in build.reshaped):
        yield _CHANNELS_FIRST
    if route.offer.note:
        yield route.offer.note
    if pixels := intake.pixels:
        wording = _BUILT_IN if route.offer.takes_pixels and pixels.planar else _BY_THE_CALLER
        order = "BGR" if pixels.bgr else "RGB"
        mean, std = (f"[{', '.join(f'{n:g}' for n in one)}]" for one in (pixels.mean, pixels.std))
        yield wording.format(order=order if len(pixels.mean) > 1 else "8-bit", mean=mean, std=std)
        if not request.preprocessing.given:
            yield _ASSUMED
    if graphs.tail:
        origins = ((name, intake.nodes.get(name)) for name in graphs.tail)
        steps = [
            f"{origin.operator} `{name}`" if origin else f"`{name}`" for name, origin in origins
        ]
        yield _TAIL.format(steps=_listed(steps))


def _tensors(tensors: Iterable[tuple[str, Shape | None]]) -> str:
    return _listed([f"`{name}` {format_shape(shape)}" for name, shape in tensors])


def _listed(items: Sequence[str]) -> str:
    return ", ".join([*items[:_MOST_NAMED], *["..."] * (len(items) > _MOST_NAMED)])
