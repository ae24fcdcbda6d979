"""Opens the files, and tries slips from the likeliest on until one fits. For a child process."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from assistant.conversion.request import QUANTIZED_GOAL_DB
from assistant.conversion.slips import notes
from assistant.conversion.slips.dumps import read_dumps
from assistant.conversion.slips.feeding import (
    fed,
    other_resizings,
    pairs_of_slips,
    single_slips,
    through_a_quantised_input,
)
from assistant.conversion.slips.intake import (
    inputs_among,
    is_picture,
    read_sample,
    settle_sizes,
)
from assistant.conversion.slips.judging import concluded
from assistant.conversion.slips.matching import Board
from assistant.conversion.slips.overflow import with_overflow
from assistant.conversion.slips.replaying import replayed
from assistant.conversion.slips.result import Findings, NoRun, Request
from assistant.conversion.slips.tries import SETTLED_DB, Tries
from assistant.graph import storage
from assistant.graph.building import build_graph
from assistant.graph.external_data import places_of_weights
from assistant.graph.reader import read_model
from assistant.graph.tensors import format_shape
from assistant.numerics.reference import DoesNotRun, Runner
from corpus.errors import GraphmedicError


def search(request: Request) -> Findings:
    folder = request.model.parent
    graph = build_graph(read_model(request.model), folder, request.input_shapes)
    weights = places_of_weights(graph.proto, folder)
    if lost := [name for name, place in weights.items() if place != "inside"]:
        raise GraphmedicError(f"Put the model's weights, {lost[0]}, in its folder.")
    if not graph.inputs or any(
        v.kind != "tensor" or v.dtype in (None, "string") for v in graph.inputs
    ):
        raise GraphmedicError("The model's inputs are not tensors of numbers. Export it so.")
    inputs, files = graph.inputs, list(request.got)
    shown = [request.input] if request.input else files
    assumed = settle_sizes(inputs, request.likely_shape, shown)
    if request.input:
        source, spare = request.input, []
    else:
        own = {Path(name).name for name in weights}
        files = [path for path in files if path.name not in own]
        _require_outputs([path for path in files if not is_picture(path)])
        source, *spare = inputs_among(files, inputs)
        files = [path for path in files if path != source and not is_picture(path)]
    _require_outputs(files)
    sample = read_sample(source, inputs, request.preprocessing)
    try:
        names = [value.name for value in graph.outputs]
        runner = Runner(storage.read_proto(request.model), folder, names, any_size=True)
        tries = Tries(request, sample, runner)
        right = tries.run(fed(sample, next(single_slips(sample))))
    except DoesNotRun as error:
        raise GraphmedicError(
            f"ONNX Runtime cannot run {request.model.name} on {source.name}: {error} "
            "Check the input's shape, and the model with `graphmedic inspect`."
        ) from None
    if not right or not all(np.isfinite(output).all() for output in right.values()):
        raise GraphmedicError(
            f"The model itself gives no finite numbers for {source.name}. Check that input."
        )
    # Further samples of the input are no outputs, unless the model's outputs look like its input.
    if sample.feed[sample.name].size not in {output.size for output in right.values()}:
        files = [path for path in files if path not in spare]
    _require_outputs(files)
    with np.errstate(all="ignore"):
        dumps = [dump for path in files for dump in read_dumps(path)]
        remarks = [notes.OWN_SIZE.format(shape=format_shape(assumed))] if assumed else []
        try:
            board = Board(dumps, right)
        except GraphmedicError as error:
            raise GraphmedicError(" ".join([str(error), *(r.en for r in remarks)])) from None
        tries.try_all(single_slips(sample), board, right)
        # Many inputs give one and the same dead output, so a close fit to that settles nothing.
        best = tries.ranked()[0][0].fit if tries.found else None
        if best and (best.db < SETTLED_DB or best.freedom <= 1):
            tries.try_all(through_a_quantised_input(sample), board, right)
        closest = tries.ranked()[0][:3] if tries.found else []
        if closest and closest[0].fit.db < SETTLED_DB:
            feedings = other_resizings(sample, [one.feeding for one in closest])
            pairs = () if closest[0].fit.is_scant else pairs_of_slips(sample)
            tries.try_all([*feedings, *pairs], board, right)
        replay = replayed(request.model, tries, board)
        found = concluded(tries, board, right, (source, *files), replay)
        fits_the_rest = any(one.fit.db >= QUANTIZED_GOAL_DB for one in tries.found if not one.slips)
        if found.verdict == "unexplained" and notes.NOT_FINITE in found.notes and not fits_the_rest:
            found = with_overflow(found, request, sample, tries.deadline)
    return replace(found, notes=(*found.notes, *remarks))


def _require_outputs(files: Sequence[Path]) -> None:
    if not files:
        raise NoRun("Give the output that the board gave for this input too.")
