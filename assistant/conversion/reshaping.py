"""Gives a graph's inputs and outputs the accelerator's own shapes. For a child process."""

from __future__ import annotations

from pathlib import Path

import numpy as np
import onnx_ir as ir

from assistant.conversion.report import Reshaped
from assistant.graph.building import build_graph
from assistant.graph.reader import read_model
from assistant.graph.storage import allow_new_weights
from assistant.repair.engine.splicing import Names
from assistant.toolchains import vendor_shapes
from corpus.target import Target


def reshape_ends(path: Path, target: Target, quantized: bool) -> tuple[Reshaped, ...]:
    """In place. Each keeps its name and the order of its values."""
    graph, vendor = build_graph(read_model(path), path.parent), vendor_shapes(target.toolchain)
    if not (vendor and (shapes := vendor.file_shapes(graph, target, quantized))):
        return ()
    model = ir.load(path, format="protobuf")
    allow_new_weights(model)
    names, done = Names(model), []
    for role, ends in (("input", model.graph.inputs), ("output", model.graph.outputs)):
        for position, inner in enumerate(ends):
            if (name := str(inner.name)) not in shapes:
                continue
            before = tuple(graph.values[name].shape or ())
            done.append(Reshaped(name, role, shapes[name], before))
            inner.name = names.fresh(f"{name}/flat")
            ends[position] = outer = ir.Value(
                name=name, type=inner.type, shape=ir.Shape(shapes[name])
            )
            source, result = (outer, inner) if role == "input" else (inner, outer)
            sizes = ir.tensor(np.array(before if role == "input" else shapes[name], np.int64))
            stored = ir.val(names.fresh(f"{name}/shape"), const_value=sizes)
            model.graph.register_initializer(stored)
            node = ir.node(
                "Reshape", [source, stored], outputs=[result], name=names.fresh(f"{name}/Reshape")
            )
            if role == "input":
                model.graph.insert_before(model.graph[0], node)
            else:
                model.graph.append(node)
    ir.save(model, path, "protobuf")
    return tuple(done)
