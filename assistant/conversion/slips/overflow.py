"""Finds the slips that overflow float16 inside the model, where NaN leaves no numbers to fit."""

from __future__ import annotations

import time
from dataclasses import replace

import onnx

from assistant.conversion.slips import notes
from assistant.conversion.slips.catalogue import common_fault
from assistant.conversion.slips.feeding import Feeding, fed, single_slips
from assistant.conversion.slips.fitting import LARGEST_FLOAT16
from assistant.conversion.slips.intake import Sample
from assistant.conversion.slips.result import Findings, Request, Verdict
from assistant.graph import storage
from assistant.graph.building import build_graph
from assistant.numerics.reference import DoesNotRun, Runner


def with_overflow(found: Findings, request: Request, sample: Sample, deadline: float) -> Findings:
    """No slip is blamed if the right input overflows as well."""
    runner, tensors = _peak_runner(request)

    def first_too_large(feeding: Feeding) -> str | None:
        peaks = runner.run(sample.feed | {sample.name: fed(sample, feeding)})
        return next((tensors[n] for n, peak in peaks.items() if peak > LARGEST_FLOAT16), None)

    right, *others = single_slips(sample)
    blamed: dict[tuple[str, ...], bytes] = {}
    try:
        if tensor := first_too_large(right):
            return replace(found, notes=(*found.notes, notes.OVERFLOWS.format(tensor=tensor)))
        for feeding in others:
            made = fed(sample, feeding).tobytes()
            is_new = feeding.slips and feeding.slips not in blamed and made not in blamed.values()
            if is_new and time.monotonic() < deadline and first_too_large(feeding):
                blamed[feeding.slips] = made
    except DoesNotRun:
        return found
    if not blamed:
        return found
    # NaN looks the same whatever caused it.
    common = common_fault(list(blamed)) if len(blamed) > 1 else None
    verdict: Verdict = "slip" if common else "ambiguous"
    return replace(
        found, verdict=verdict, explanations=tuple(blamed), overflows=True, common=common
    )


def _peak_runner(request: Request) -> tuple[Runner, dict[str, str]]:
    """It gives the largest size in each float tensor. With it comes the tensor of each peak."""
    model, folder = storage.read_proto(request.model), request.model.parent
    values = build_graph(model, folder).values.values()
    floats = {v.name for v in values if v.dtype == "float32" and not v.foldable}
    tensors, nodes, make = {}, [], onnx.helper.make_node
    for node in model.graph.node:
        nodes.append(node)
        for name in (name for name in node.output if name in floats):
            size, peak = f"{name}/size", f"{name}/peak"
            nodes += [make("Abs", [name], [size]), make("ReduceMax", [size], [peak], keepdims=0)]
            tensors[peak] = name
    model.graph.ClearField("node")
    model.graph.node.extend(nodes)
    return Runner(model, folder, list(tensors), any_size=True), tensors
