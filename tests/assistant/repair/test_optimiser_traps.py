"""Forms that `convert` avoids before its first build, as RKNN's optimiser can founder on them."""

import numpy as np
import onnx
import pytest

from evals.preflight.probes.building import ints, parsed, probe, weights
from tests.assistant.repair.harness import operators
from tests.assistant.repair.models import repaired


def first_graph(tmp_path, model):
    onnx.save(model, tmp_path / "model.onnx")
    report, result = repaired(tmp_path / "model.onnx", "rknn", on_cpu=(), eager=True)
    assert report.passed("outputs")
    return result


@pytest.mark.parametrize(
    ("signal", "kernel", "settings"),
    [
        ((1, 1, 1, 900), (4, 1, 1, 256), {"strides": [1, 64]}),
        ((2, 2, 500), (3, 2, 131), {"pads": [7, 20]}),
        ((1, 1, 5, 300), (2, 1, 1, 128), {"strides": [2, 3], "pads": [1, 0, 0, 2]}),
    ],
    ids=["strided", "uneven", "several rows"],
)
def test_a_long_kernel_becomes_two_short_ones(tmp_path, signal, kernel, settings):
    model = probe("Conv", signal, weights(*kernel), weights(kernel[0]), **settings).model
    result = first_graph(tmp_path, model)
    assert operators(result) == ["Conv", "Conv"]
    assert max(stored.dims[-1] for stored in result.graph.initializer) == 16


@pytest.mark.parametrize(
    ("settings", "kept"),
    [("transB = 0", False), ("transB = 1", False), ("alpha = 2.0", True)],
    ids=["plain", "transposed", "scaled"],
)
def test_a_projection_that_is_split_is_no_gemm(tmp_path, settings, kept):
    text = f"""(float[1,6,8] x) => (float[1,6,4] y) {{
        f = Reshape(x, rows) g = Gemm<{settings}>(f, w, b) r = Reshape(g, tokens)
        q, k = Split<axis = 2, num_outputs = 2>(r) y = Mul(q, k) }}"""
    stored = {"rows": ints(6, 8), "tokens": ints(1, 6, 8), "b": np.arange(8, dtype=np.float32)}
    result = first_graph(tmp_path, parsed("", text, w=weights(8, 8), **stored).model)
    assert ("Gemm" in operators(result)) == kept
