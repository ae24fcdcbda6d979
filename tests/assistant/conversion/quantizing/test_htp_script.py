"""What the HTP's script does to a graph before it is quantised."""

import numpy as np
import onnx
from onnx import numpy_helper
from onnxruntime import InferenceSession

from assistant.toolchains.qualcomm import delivered_quantized as script

GRAPH = """
<ir_version: 8, opset_import: ["": 17]>
g (float[1,2,1,2] x) => (float[1,2,1,2] y) <
    float[2] gain = {2, -1}, float[2] bias = {1, 0}, float[2] mean = {0.5, 3},
    float[2] var = {4, 0},
    float[2,1,1] up = {400, 1}, float[2,1,1] down = {1, 2}, float[2,2,1,1] w = {3, -1, 0.1, 0.2}
> {
    [norm] a = BatchNormalization<epsilon = 0.01>(x, gain, bias, mean, var)
    [wide] b = Mul(a, up)
    [conv] c = Conv(b, w)
    [narrow] y = Mul(c, down)
}"""


def test_a_batch_norm_becomes_a_conv_that_computes_the_same():
    model, feed = onnx.parser.parse_model(GRAPH), {"x": np.arange(4, dtype="f").reshape(1, 2, 1, 2)}
    wanted = InferenceSession(model.SerializeToString()).run(None, feed)
    script.restate_batch_norms(model.graph)
    assert (model.graph.node[0].name, model.graph.node[0].op_type) == ("norm", "Conv")
    got = InferenceSession(model.SerializeToString()).run(None, feed)
    np.testing.assert_allclose(got, wanted, rtol=1e-5)


def test_a_normalisation_without_a_gain_is_passed_over():
    text = GRAPH.replace("Mul(c, down)", "LpNormalization(c)")
    script.widen_weights(onnx.parser.parse_model(text).graph, overrides := {})
    assert list(overrides) == ["gain"]


def test_the_constants_of_lifted_nodes_get_16_bits_that_the_htp_can_take(monkeypatch):
    monkeypatch.setattr(script, "NODES_IN_16_BITS", ["wide", "conv"])
    graph, overrides = onnx.parser.parse_model(GRAPH).graph, {}
    script.widen_weights(graph, overrides)
    assert overrides["up"][0]["quant_type"].name == "QUInt16"
    assert "down" not in overrides
    peaks = np.abs(numpy_helper.to_array(graph.initializer[-1])).max((1, 2, 3))
    levels = [
        round(peak / one["rmax"] * 32767) for peak, one in zip(peaks, overrides["w"], strict=True)
    ]
    assert levels == [32639, 32639]
