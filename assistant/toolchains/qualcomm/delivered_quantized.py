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


def restate_batch_norms(graph: Any) -> None:
    """As depthwise Convs. A quantised BatchNormalization can be far off on the HTP."""
    from onnx import helper, numpy_helper

    stored = {tensor.name: tensor for tensor in graph.initializer}
    ranks = {v.name: len(v.type.tensor_type.shape.dim) for v in (*graph.input, *graph.value_info)}
    for node in graph.node:
        if node.op_type != "BatchNormalization" or not set(node.input[1:]) <= stored.keys():
            continue
        if (rank := ranks.get(node.input[0], 0)) > 2:
            gain, bias, mean, variance = (numpy_helper.to_array(stored[n]) for n in node.input[1:])
            epsilon = next((one.f for one in node.attribute if one.name == "epsilon"), 1e-5)
            gain = gain / (variance + epsilon) ** 0.5
            arrays = gain.reshape(-1, *[1] * (rank - 1)), bias - mean * gain
            names = [f"{node.name}/gain", f"{node.name}/bias"]
            graph.initializer.extend(map(numpy_helper.from_array, arrays, names))
            reads = [node.input[0], *names]
            node.CopyFrom(helper.make_node("Conv", reads, node.output, node.name, group=len(gain)))


def optimised_graph() -> str:
    graph = prepared_graph()
    import onnx
    from onnxruntime.quantization.execution_providers.qnn import qnn_preprocess_model

    model = onnx.load(graph)
    model.ClearField("metadata_props")  # The next step fails on any.
    restate_batch_norms(model.graph)
    onnx.save(model, graph)
    qnn_preprocess_model(model, graph, fuse_layernorm=True)
    return graph


def in_16_bits(weights: Any, by_channel: bool) -> list[dict[str, Any]]:
    """The HTP computes wrongly with a weight above 32,639, so each range is a little wider."""
    from onnx import numpy_helper
    from onnxruntime.quantization import QuantType

    sizes = abs(numpy_helper.to_array(weights)).reshape(weights.dims[0] if by_channel else 1, -1)
    kind = {
        "quant_type": QuantType.QInt16,
        "symmetric": True,
        **({"axis": 0} if by_channel else {}),
    }
    ends = (sizes.max(1) * (32767 / 32639)).astype("float32")
    return [{**kind, "rmin": -end, "rmax": end} for end in ends]


def widen_weights(graph: Any, overrides: dict[str, Any]) -> None:
    from onnxruntime.quantization import QuantType

    stored = {tensor.name: tensor for tensor in graph.initializer if tensor.data_type == 1}
    narrow = {name for n in graph.node if n.name not in NODES_IN_16_BITS for name in n.input}
    for node in graph.node:
        if node.op_type in ("Conv", "ConvTranspose", "Gemm", "MatMul"):
            if node.name in NODES_IN_16_BITS and node.input[1] in stored:
                overrides[node.input[1]] = in_16_bits(stored[node.input[1]], node.op_type == "Conv")
        elif node.op_type.endswith("Normalization") and len(node.input) > 1:
            # The HTP refuses a signed or wide gain.
            overrides[node.input[1]] = [{"quant_type": QuantType.QUInt8, "symmetric": False}]
        elif node.op_type in ("Add", "Sub", "Mul", "Div", "Max", "Min", "Where", "Gather"):
            for name in (stored.keys() & node.input) - narrow:
                overrides[name] = [{"quant_type": QuantType.QUInt16, "symmetric": False}]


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
            if others and is_wide:  # A narrowed range is for the readers in 8 bits alone.
                own.pop("rmin", None)
                own.pop("rmax", None)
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
