"""Flattens a detector's grids on the NPU, which can do so only where they fill whole blocks."""

from __future__ import annotations

import math

import onnx_ir as ir

from assistant.repair.engine.patching import Patch, dims_of
from assistant.repair.engine.splicing import Names
from assistant.repair.rewrite import Work
from assistant.toolchains import vendor_shapes
from corpus.language import Phrase

ORDER = 56
_NAME = "padded-flatten"
_PADDED = Phrase(
    "Added rows to a grid before it is flattened, and cut them off after, to keep that on the NPU.",
    "在展平特征图之前补齐若干行、展平后再裁掉，使该步骤留在 NPU 上。",
)


def apply(work: Work) -> None:
    if not (vendor := vendor_shapes(work.request.target.toolchain)):
        return
    block = vendor.block(work.request.target, work.request.quantized)
    flattening = [node for node in work.to_tune(_NAME, "Reshape") if _falls_back(node, block)]
    names = Names(work.model)
    for node in flattening:
        batch, channels, height, width = dims_of(node.inputs[0])
        rows, patch = -height % (block // math.gcd(width, block)), Patch(work.model, node, names)
        padded = patch.add("Pad", node.inputs[0], [0, 0, 0, 0, 0, 0, rows, 0])
        flat = patch.add("Reshape", padded, [batch, channels, (height + rows) * width])
        result = patch.add("Slice", flat, [0], [height * width], [2])
        patch.finish(result, work.journal, _NAME, _PADDED)


def _falls_back(node: ir.Node, block: int) -> bool:
    """Where no Concat reads the result, the toolkit mostly does without the Reshape."""
    grid, flat = dims_of(node.inputs[0]), dims_of(node.outputs[0])
    if len(grid) != 4 or flat != [*grid[:2], grid[2] * grid[3]] or 1 in grid[2:]:
        return False
    is_joined = any(
        reader.op_type == "Concat" and reader.attributes.get_int("axis") in (2, -1)
        for reader in node.outputs[0].consumers()
    )
    is_float = node.outputs[0].dtype in (ir.DataType.FLOAT, ir.DataType.FLOAT16)
    return bool(is_joined and is_float and flat[1] % block and flat[2] % block)
