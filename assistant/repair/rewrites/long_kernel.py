"""A filter of hundreds of taps as two short Convs: one makes shifted copies, one weighs them.

RKNN would cut it into a sum of many slices. With a Transpose near those, it never finishes.
"""

from __future__ import annotations

import math

import numpy as np
import onnx_ir as ir
from onnx_ir.passes.common import RemoveUnusedNodesPass

from assistant.repair.engine.patching import Patch, dims_of
from assistant.repair.engine.splicing import Names
from assistant.repair.rewrite import Work
from corpus.language import Phrase

ORDER = 53
_NAME = "long-kernel"
_SHORTENED = Phrase(
    "Replaced a Conv with a very long kernel by two with short ones.",
    "把卷积核很长的 Conv 替换为两个卷积核较短的 Conv。",
)
_PIECE, _LEAST_TAPS, _MOST_CHANNELS = 16, 128, 8


def apply(work: Work) -> None:
    found = [(n, kernel) for n in work.to_tune(_NAME, "Conv") if (kernel := _long_kernel(n))]
    if not found:
        return
    names = Names(work.model)
    for node, kernel in found:
        patch = Patch(work.model, node, names)
        patch.finish(_in_two(patch, node, kernel.numpy()), work.journal, _NAME, _SHORTENED)
    RemoveUnusedNodesPass()(work.model)


def _long_kernel(conv: ir.Node) -> ir.TensorProtocol | None:
    """Of a plain Conv that filters a few channels along its last axis."""
    settings, weights = conv.attributes, conv.inputs[1]
    dims = dims_of(weights)
    if not (weights and dims and dims[-1] >= _LEAST_TAPS and dims[1] <= _MOST_CHANNELS):
        return None
    is_plain = (
        settings.get_int("group", 1) == 1
        and settings.get_string("auto_pad", "NOTSET") in ("NOTSET", "VALID")
        and {*dims[2:-1], *settings.get_ints("dilations", [1])} == {1}
    )
    return ir.convenience.get_const_tensor(weights) if is_plain else None


def _in_two(patch: Patch, conv: ir.Node, kernel: np.ndarray) -> ir.Value:
    """The taps keep their order, so that a sum which nearly cancels is rounded as before."""
    (filters, channels, *ones, taps), axes = kernel.shape, kernel.ndim - 2
    pieces, spare = math.ceil(taps / _PIECE), -taps % _PIECE
    picking = np.eye(channels * pieces, dtype=kernel.dtype).reshape(-1, channels, *ones, pieces)
    filled = np.pad(kernel.reshape(filters, channels, taps), [(0, 0), (0, 0), (0, spare)])
    folded = filled.reshape(filters, -1, *ones, _PIECE)
    *pads, end = conv.attributes.get_ints("pads", [0] * 2 * axes)
    strides = list(conv.attributes.get_ints("strides", [1] * axes))
    first = {"strides": [1] * axes, "pads": [*pads, end + spare], "dilations": [*ones, _PIECE]}
    second = {"strides": strides, "pads": [0] * 2 * axes, "dilations": [1] * axes}
    x, _, *bias = conv.inputs
    shifted = patch.add("Conv", x, picking, kernel_shape=picking.shape[2:], **first)
    return patch.add("Conv", shifted, folded, *bias, kernel_shape=folded.shape[2:], **second)
