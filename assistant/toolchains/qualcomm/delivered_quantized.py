"""The script that quantises for Qualcomm's HTP, and compiles it through onnxruntime-qnn."""

from __future__ import annotations

from typing import Any

from assistant.toolchains.delivered import RESULTS, main
from assistant.toolchains.onnxruntime.delivered_quantized import (
    Samples,
    prepared_graph,
    range_overrides,
)
from assistant.toolchains.qualcomm import delivered
from assistant.toolchains.qualcomm.delivered import compile_context, run
from assistant.toolchains.schemes import Exceptions, Scheme
from corpus.target import Target

OFFER = delivered.OFFER | {
    "results": ("{}_ctx.onnx", "{}_ctx_qnn.bin", "{}_qdq.onnx"),
    "precisions": ("int8", "w8a16"),
    "needs": ("onnx",),
}

ACTIVATION_TYPE = "QUInt8"
# Their activations and their weights have 16 bits.
NODES_IN_16_BITS: list[str] = []


def settings(target: Target, precision: str) -> dict[str, Any]:
    # Otherwise the CPU would quantise the inputs and outputs.
    options = delivered.settings(target, precision)["SOC"] | {"offload_graph_io_quantization": "0"}
    return {"SOC": options, "ACTIVATION_TYPE": "QUInt8" if precision == "int8" else "QUInt16"}


def scheme(target: Target, precision: str) -> Scheme:
    return Scheme(
        bits=8 if precision == "int8" else 16,
        matrices_by_channel=False,
        whole=frozenset({"Gelu", "LayerNormalization"}),
        higher="16 bits",
        rounds_for_each_reader=True,
        takes_ranges=True,
    )


def exceptions(chosen: Exceptions) -> dict[str, Any]:
    return {"NODES_IN_16_BITS": chosen.nodes, "RANGES": dict(chosen.ranges)}


def optimised_graph() -> str:
    graph = prepared_graph()
    import onnx
    from onnxruntime.quantization.execution_providers.qnn import qnn_preprocess_model

    model = onnx.load(graph)
    model.ClearField("metadata_props")  # The next step fails on any.
    qnn_preprocess_model(model, graph, fuse_layernorm=True)
    return graph


def widen_weights(graph: Any, overrides: dict[str, Any]) -> None:
    from onnxruntime.quantization import QuantType

    stored = {tensor.name for tensor in graph.initializer}
    for node in graph.node:
        is_product = node.op_type in ("Conv", "ConvTranspose", "Gemm", "MatMul")
        if is_product and node.name in NODES_IN_16_BITS and node.input[1] in stored:
            by_channel = {"axis": 0} if node.op_type == "Conv" else {}
            overrides[node.input[1]] = [
                {"quant_type": QuantType.QInt16, "symmetric": True, **by_channel}
            ]


def widen_activations(graph: Any, overrides: dict[str, Any]) -> None:
    """ONNX Runtime's own way of adding the conversions would widen the next layers too."""
    from onnxruntime.quantization import QuantType

    types = {True: QuantType.QUInt16, False: QuantType.QUInt8}
    stored = {tensor.name for tensor in graph.initializer}
    made_wide = {name: n.name in NODES_IN_16_BITS for n in graph.node for name in n.output}
    for value in (*graph.input, *graph.value_info, *graph.output):
        if value.type.tensor_type.elem_type != 1 or value.name in stored:
            continue
        readers = {n.name: n.name in NODES_IN_16_BITS for n in graph.node if value.name in n.input}
        is_wide = made_wide.get(value.name, any(readers.values()))
        others = {name for name, reads_wide in readers.items() if reads_wide != is_wide}
        if is_wide or others:
            own = overrides.setdefault(value.name, [{}])[0]
            if others:
                own["convert"] = {**own, "quant_type": types[not is_wide], "recv_nodes": others}
            own["quant_type"] = types[is_wide]


def quantised_graph() -> str:
    graph = optimised_graph()
    import onnx
    from onnxruntime.quantization import QuantType, quantize
    from onnxruntime.quantization.execution_providers.qnn import get_qnn_qdq_config

    model, overrides = onnx.shape_inference.infer_shapes(onnx.load(graph)), range_overrides()
    widen_weights(model.graph, overrides)
    if ACTIVATION_TYPE == "QUInt8":
        widen_activations(model.graph, overrides)
    for node in model.graph.node:
        if node.op_type.endswith("Normalization"):  # The HTP refuses a signed gain.
            overrides[node.input[1]] = [{"quant_type": QuantType.QUInt8, "symmetric": False}]
    config = get_qnn_qdq_config(
        graph,
        Samples(),
        activation_type=QuantType[ACTIVATION_TYPE],
        weight_type=QuantType.QInt8,
        per_channel=True,
        init_overrides=overrides,
        add_qtype_converts=False,
    )
    quantize(graph, RESULTS[2], config)
    return RESULTS[2]


def build(verbose: bool) -> dict[str, Any]:
    compile_context(quantised_graph())
    return {}


if __name__ == "__main__":
    main(build, run)
