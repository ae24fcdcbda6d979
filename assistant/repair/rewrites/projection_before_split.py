"""GPT-2's joint projection of queries, keys and values as a MatMul and an Add.

Where it is a Gemm between two Reshapes, RKNN can crash as it reorders the bias for the heads.
"""

from __future__ import annotations

import onnx_ir as ir
from onnx_ir.passes.common import RemoveUnusedNodesPass

from assistant.repair.engine.patching import Patch, dims_of, maker
from assistant.repair.engine.splicing import Names
from assistant.repair.rewrite import Work
from corpus.language import Phrase

ORDER = 54
_NAME = "projection-before-split"
_RESTATED = Phrase(
    "Replaced a Gemm between Reshapes, whose result is split into heads, by a MatMul and an Add.",
    "把位于两个 Reshape 之间、结果被拆分为多头的 Gemm 替换为 MatMul 和 Add。",
)


def apply(work: Work) -> None:
    found = [(n, parts) for n in work.to_tune(_NAME, "Reshape") if (parts := _projection(n))]
    if not found:
        return
    names = Names(work.model)
    for node, (gemm, tokens) in found:
        patch, (_, weights, bias) = Patch(work.model, node, names), gemm.inputs
        if gemm.attributes.get_int("transB"):
            weights = patch.add("Transpose", weights, perm=[1, 0])
        result = patch.add("Add", patch.add("MatMul", tokens, weights), bias)
        patch.finish(result, work.journal, _NAME, _RESTATED)
    RemoveUnusedNodesPass()(work.model)


def _projection(reshape: ir.Node) -> tuple[ir.Node, ir.Value | None] | None:
    """The Gemm before a Reshape that a Split reads, and its input before that was flattened."""
    gemm, result = maker(reshape.inputs[0], "Gemm"), reshape.outputs[0]
    if not (gemm and len(gemm.inputs) == 3 and (flatten := maker(gemm.inputs[0], "Reshape"))):
        return None
    tokens, flat, bias = map(dims_of, (flatten.inputs[0], gemm.inputs[0], gemm.inputs[2]))
    is_plain = not gemm.attributes.get_int("transA") and len(bias) == 1
    is_plain &= all(gemm.attributes.get_float(name, 1.0) == 1 for name in ("alpha", "beta"))
    is_by_token = len(tokens) == 3 and tokens[-1:] == flat[-1:]
    is_by_token &= dims_of(result) == [*tokens[:-1], *bias]
    is_split = [reader.op_type for reader in result.consumers()] == ["Split"]
    return (gemm, flatten.inputs[0]) if is_plain and is_by_token and is_split else None
