"""Settles a model's sizes and samples, and records what it should give. For a child process."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import onnx_ir as ir

from assistant.conversion import data, pictures
from assistant.conversion.materials import Intake, Origin, Pixels
from assistant.conversion.request import ConversionRequest, OpenSizes
from assistant.graph import storage
from assistant.graph.building import build_graph
from assistant.graph.external_data import places_of_weights
from assistant.graph.model import Graph, Value
from assistant.graph.reader import read_model
from assistant.graph.tensors import format_shape
from assistant.numerics.reference import DoesNotRun, Runner
from assistant.numerics.samples import Feed, arrays_for, drawn, dtype_of
from assistant.repair.rewrites.pin_shapes import is_batch
from assistant.toolchains.delivered import arrays_in, save
from assistant.toolchains.layers import node_names
from corpus.errors import GraphmedicError

# Simulators take seconds for each sample.
_MOST_JUDGED_IN_FLOAT = 4
_MOST_JUDGED, _MOST_CALIBRATING = 10, 100
_JUDGED_ONE_IN = 5


def take_in(request: ConversionRequest, open_sizes: bool, scratch: Path) -> Intake:
    graph = build_graph(read_model(request.model), request.model.parent, request.input_shapes)
    _check_names(request, graph)
    frozen = {
        v.name: _frozen(v, request.freeze[v.name]) for v in graph.inputs if v.name in request.freeze
    }
    inputs = [value for value in graph.inputs if value.name not in frozen]
    files = data.sample_files(request.data)
    if not open_sizes:
        inputs = _sized(inputs, graph, files, frozen)
    most = _MOST_JUDGED + _MOST_CALIBRATING if request.quantized else _MOST_JUDGED_IN_FLOAT
    saved = _saved(data.read_feeds(files, inputs, request.preprocessing, most, frozen), scratch)
    judged = saved
    if request.quantized:
        data.require_enough_to_quantize(len(saved), len(files))
        data.require_varied(saved)
        count = min(max(len(saved) // _JUDGED_ONE_IN, 1), _MOST_JUDGED)
        judged = data.spread(saved[::-1], count)[::-1]
    shapes = {v.name: v.shape for v in inputs if v.static and v.shape != graph.declared[v.name]}
    intake = Intake(
        _with_frozen(graph, request.model, frozen, scratch),
        {**request.input_shapes, **shapes},  # type: ignore[dict-item]
        tuple(value.describe() for value in inputs),
        tuple(judged),
        tuple(path for path in saved if path not in judged),
        real=bool(files),
        pixels=_pixels(request, inputs, files),
        nodes={node.name: Origin(node.op, node.module) for node in graph.nodes},
        layer_names=node_names(graph),
    )
    if request.cut_at or request.cut_post_processing:
        return intake
    return with_expected(intake, request.model, scratch, frozen)


def with_expected(intake: Intake, model: Path, scratch: Path, frozen: Feed | None = None) -> Intake:
    """Where the original does not run, or is cut, this is called again with the repaired graph."""
    proto = storage.read_proto(model)
    if set(places_of_weights(proto, model.parent).values()) - {"inside"}:
        return intake
    names, failure = [value.name for value in proto.graph.output], ""
    values = [Value(one.name, one.dtype, one.shape) for one in intake.inputs]
    given: list[Iterable[Feed]] = [[arrays_in(path)] for path in intake.judged]
    guesses = given or [islice(drawn(values, 1, True), 12)]
    judged, expected = [], []
    try:
        runner = Runner(proto, model.parent, names, any_size=True)
    except DoesNotRun as error:
        return replace(intake, not_run=str(error))
    for number, attempts in enumerate(guesses):
        for feed in attempts:
            try:
                outputs = runner.run(feed | (frozen or {}))
            except DoesNotRun as error:
                failure = str(error)
                continue
            if not all(
                isinstance(one, np.ndarray) and one.dtype != object for one in outputs.values()
            ):
                return replace(intake, not_run="its outputs are not all tensors of numbers")
            judged.append(intake.judged[number] if intake.real else _saved([feed], scratch)[0])
            expected.append(scratch / f"expected-{number}.npz")
            save(expected[-1], outputs)
            break
        else:
            return replace(intake, not_run=failure)
    return replace(intake, judged=tuple(judged), expected=tuple(expected))


def _check_names(request: ConversionRequest, graph: Graph) -> None:
    inputs = {value.name: value for value in graph.inputs}
    for name in (*request.input_shapes, *request.freeze):
        if name not in inputs:
            raise GraphmedicError(
                f"{request.model.name} has no input {name!r}. Its inputs are: {', '.join(inputs)}."
            )
    for name, shape in request.input_shapes.items():
        if inputs[name].rank not in (None, len(shape)):
            raise GraphmedicError(
                f"The input {name!r} is {format_shape(inputs[name].shape)}. "
                f"Give --input-shape {inputs[name].rank} sizes for it."
            )
    if odd := [v for v in graph.inputs if v.kind != "tensor" or v.dtype in (None, "string")]:
        raise GraphmedicError(
            f"The input {odd[0].name!r} is no tensor of numbers, so no converter takes it. "
            "Export the model without the step that reads it."
        )
    if not inputs.keys() - request.freeze.keys():
        raise GraphmedicError("The model has no input left to feed. Freeze fewer of them.")


def _frozen(value: Value, given: Any) -> np.ndarray:
    shape = [dim if isinstance(dim, int) else 1 for dim in value.shape or ()]
    try:
        numbers = np.asarray(given, np.float64)
        array = np.full(shape, numbers.item()) if numbers.size == 1 else numbers.reshape(shape)
        if dtype_of(value).kind == "f" or (array.astype(dtype_of(value)) == array).all():
            return array.astype(dtype_of(value))
    except (ValueError, TypeError):
        pass
    raise GraphmedicError(
        f"The input {value.name!r} takes {value.dtype} {format_shape(shape)}. "
        "Give --freeze one such number, or one for each element."
    )


def _with_frozen(graph: Graph, path: Path, frozen: Feed, scratch: Path) -> Path:
    places = set(places_of_weights(graph.proto, path.parent).values())
    if not frozen or places - {"inside"}:  # The repair says what is wrong with the weights.
        return path
    model = storage.load(path)
    for value in [value for value in model.graph.inputs if value.name in frozen]:
        model.graph.inputs.remove(value)
        value.const_value = ir.tensor(frozen[str(value.name)], name=value.name)
        value.shape = ir.Shape(frozen[str(value.name)].shape)
        model.graph.register_initializer(value)
    storage.allow_new_weights(model)
    (scratch / "frozen").mkdir()
    return storage.save(model, scratch / "frozen" / path.name, bool(places))[0]


def _sized(
    inputs: Sequence[Value], graph: Graph, files: Sequence[Path], frozen: Feed
) -> list[Value]:
    """Open sizes come from another input with that symbol, a batch of 1, or the first array."""
    symbols = {
        symbol: size
        for value in graph.inputs
        for symbol, size in zip(graph.declared[value.name] or (), value.shape or (), strict=False)
        if isinstance(symbol, str) and isinstance(size, int) and symbol != "?"
    }
    batches = {v.shape[0] for v in inputs if v.shape and len(v.shape) > 1}
    sample: Mapping[str, np.ndarray] = {}
    if files and not data.is_picture(files[0]):
        sample = arrays_for(files[0], inputs, frozen)

    def size(value: Value, axis: int, dim: Any) -> Any:
        dim = symbols.get(dim, dim)
        if isinstance(dim, int):
            return dim
        if len(value.shape or ()) > 1 and is_batch(dim, axis, batches):
            return 1
        from_the_end = axis - len(value.shape or ())
        seen = sample[value.name].shape if sample else ()
        return seen[from_the_end] if len(seen) >= -from_the_end else dim

    sized = [
        replace(v, shape=tuple(size(v, *pair) for pair in enumerate(v.shape)))
        if v.shape is not None
        else replace(v, shape=sample[v.name].shape if sample else None)
        for v in inputs
    ]
    if still_open := [value.describe() for value in sized if not value.static]:
        raise OpenSizes(still_open)
    return sized


def _pixels(
    request: ConversionRequest, inputs: Sequence[Value], files: Sequence[Path]
) -> Pixels | None:
    preprocessing = request.preprocessing
    if not (preprocessing.given or any(map(data.is_picture, files))):
        return None
    layout = pictures.layout_of(inputs[0].describe()) if len(inputs) == 1 else None
    if not layout or "float" not in str(inputs[0].dtype):
        if not preprocessing.given:
            return None
        raise GraphmedicError(
            "--mean and --std are for a model whose one input is a picture in floats. Leave them "
            "out, and give .npy or .npz samples as the model takes them."
        )
    planar = inputs[0].rank == 4 and not layout.channels_last
    return Pixels(*preprocessing.in_pixels(layout.channels), preprocessing.bgr, planar)


def _saved(feeds: Iterable[Feed], scratch: Path) -> list[Path]:
    (scratch / "samples").mkdir(exist_ok=True)
    paths = []
    for number, feed in enumerate(feeds):
        paths.append(scratch / "samples" / f"{number:03}.npz")
        save(paths[-1], feed)
    return paths
