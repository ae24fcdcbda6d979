"""Inputs and outputs take the NPU's own shapes where that spares a Reshape on the CPU."""

import numpy as np
import onnx
import pytest

from assistant.conversion import convert_model
from assistant.conversion.reshaping import reshape_ends
from corpus.target import Target
from tests.assistant.conversion.models import outputs_of, random_feed, saved
from tests.assistant.conversion.test_real_converters import assert_alike, run_script
from tests.assistant.toolchains.models import installed

GRID = "(float[1,6,5,7] x) => (float{} y) <int64[3] s = {{1, 6, 35}}> {{ f = Reshape(x, s) {} }}"
CLASSES = "(float[1,{0},1,1] x) => (float[1,{0}] y) {{ f = Flatten(x) y = Softmax(f) }}"
SIGNAL = """(float[1,12,15] x) => (float[1,10] y, float[1,10] odds)
    <int64[1] one = {1}, float[10,1,1,1] k = {1, 2, 3, 4, 5, -1, -2, -3, -4, -5}> {
    u = Unsqueeze(x, one) c = Conv(u, k) p = GlobalAveragePool(c) y = Flatten(p)
    odds = Sigmoid(y) }"""
TOKENS = """(int64[1,3] ids, int64[1,3] mask) => (float[1,3] y) <float[2] table = {1, 2}> {
    e = Gather(table, ids) m = Cast<to = 1>(mask) y = Mul(e, m) }"""
FEATURES = """(float[1,2] x) => (float[1,8] y) <float[2,8] k = {1,2,3,4,5,6,7,8,1,2,3,4,5,6,7,8}> {
    y = MatMul(x, k) }"""
DOUBLED = "(float[1,3,1,1] x) => (float[1,3] y, float[1,3] z) { y = Flatten(x) z = Add(y, y) }"
CASES = {
    "what would hang the toolkit": (DOUBLED, "rk3588", False, {"z": (1, 3, 1, 1)}),
    "classes": (CLASSES.format(10), "rk3588", False, {"y": (1, 10, 1, 1)}),
    "whole blocks": (CLASSES.format(24), "rk3588", False, {}),
    "wider blocks in int8": (CLASSES.format(24), "rk3588", True, {"y": (1, 24, 1, 1)}),
    "a chip that never can": (CLASSES.format(32), "rk3568", False, {"y": (1, 32, 1, 1)}),
    "a chip that always can": (CLASSES.format(10), "rk3576", False, {}),
    "grid": (GRID.format("[1,6,35]", "y = Sigmoid(f)"), "rk3588", False, {"y": (1, 6, 5, 7)}),
    "turned grid": (
        GRID.format("[1,35,6]", "y = Transpose<perm = [0,2,1]>(f)"),
        "rk3588",
        False,
        {"y": (1, 5, 7, 6)},
    ),
    "signal": (
        SIGNAL,
        "rk3588",
        False,
        {"x": (1, 1, 12, 15), "y": (1, 10, 1, 1), "odds": (1, 10, 1, 1)},
    ),
    "mask but not tokens": (TOKENS, "rk3588", False, {"mask": (1, 1, 1, 3), "y": (1, 3, 1, 1)}),
    "features": (FEATURES, "rk3588", False, {}),
}


@pytest.mark.parametrize("case", CASES)
def test_only_what_would_fall_back_is_reshaped_and_its_values_keep_their_order(tmp_path, case):
    text, chip, quantized, wanted = CASES[case]
    path = saved(tmp_path, text)
    feed = random_feed(path)
    if text is TOKENS:
        feed = {name: np.array([[1, 0, 1]]) for name in feed}
    expected = outputs_of(path, feed)
    done = reshape_ends(path, Target("rknn", chip=chip), quantized)
    assert {one.name: one.shape for one in done} == wanted
    onnx.checker.check_model(path, full_check=True)
    actual = outputs_of(path, {n: x.reshape(wanted.get(n, x.shape)) for n, x in feed.items()})
    assert list(actual) == list(expected)
    for name, array in expected.items():
        assert np.array_equal(actual[name], array.reshape(wanted.get(name, array.shape)))


@pytest.mark.converters
def test_rknn_has_no_layer_on_the_cpu_and_the_script_keeps_the_models_shapes(tmp_path):
    installed("rknn")
    model, target = saved(tmp_path, SIGNAL), Target("rknn", chip="rk3588")
    kept = convert_model(model, tmp_path / "kept", target=target, keep_shapes=True)
    assert kept.placement.cpu_layers and not kept.reshaped
    report = convert_model(model, tmp_path / "out", target=target, max_cpu_layers=0)
    assert report.ok, report.lines()
    first = {"name": "x", "role": "input", "shape": (1, 1, 12, 15), "model_shape": (1, 12, 15)}
    assert report.to_json()["reshaped"][0] == first
    assert "`y` [1,10,1,1]" in report.usage[0].en and "`y` [1,10]" in report.usage[1].en
    feed = random_feed(model)
    assert_alike(outputs_of(model, feed), run_script(report, feed, tmp_path))
