"""The hazards of float16: found, restated with equal numbers, and right on the real toolkits."""

from unittest.mock import Mock

import numpy as np
import onnx
import pytest

from assistant.conversion import convert_model, converting
from assistant.conversion.cares import EVERY_CARE
from assistant.graph.building import build_graph
from assistant.inspection import inspect_loaded
from assistant.inspection.hazards import hazards
from assistant.repair.candidates import make_candidate
from assistant.repair.request import Lessons, RepairRequest
from assistant.system.isolation import IsolationError
from corpus.target import Target
from tests.assistant.repair.harness import operators, parsed, run
from tests.assistant.toolchains.models import installed

HTP, RKNN = Target("qualcomm"), Target("rknn")
CONSTANTS = """<float two = {2}, float one = {1}, float half = {0.5}, float zero = {0},
    float eps = {1e-6}, float tiny = {1e-10}, float share = {0.0625}, float root2 = {1.4142135},
    float minus_half = {-0.5}, int64 classes = {80}, int64[1] last = {-1},
    float lowest = {-1e38}, int64[3] kept = {1, 8, 1}>"""
# By name: the kind of hazard, the steps from `x` to `y`, and the spread and mean of a hard `x`.
CASES = {
    "norm of channels": (
        "spelt-norm",
        "m = ReduceMean<axes=[1]>(x); d = Sub(x, m); q = Pow(d, two); v = ReduceMean<axes=[1]>(q);"
        "a = Add(v, eps); r = Sqrt(a); y = Div(d, r)",
        (400, 0),
    ),
    "Llama's RMS norm": (
        "spelt-norm",
        "q = Pow(x, two); v = ReduceMean<axes=[-1]>(q); a = Add(v, eps); r = Sqrt(a);"
        "i = Div(one, r); y = Mul(x, i)",
        (400, 0),
    ),
    "Flax's norm": (
        "unusual-norm",
        "q = Mul(x, x); s = ReduceSum<keepdims=0>(q, last); u = Mul(s, share);"
        "t = ReduceSum<keepdims=0>(x, last); m = Mul(t, share); mm = Mul(m, m); v = Sub(u, mm);"
        "p = Max(zero, v); k = Reshape(p, kept); a = Add(k, eps); i = Pow(a, minus_half);"
        "y = Mul(x, i)",
        (400, 100),
    ),
    "a root with two readers": (
        "unusual-norm",
        "q = Pow(x, two); v = ReduceMean<axes=[-1]>(q); a = Add(v, eps); r = Sqrt(a);"
        "d = Div(x, r); y = Mul(d, r)",
        (400, 0),
    ),
    "unit length": (
        "unusual-norm",
        "n = ReduceL2<axes=[-1]>(x); c = Clip(n, tiny); y = Div(x, c)",
        (400, 0),
    ),
    "magnitude": (
        "magnitude",
        "i = Relu(x); a = Pow(x, two); b = Mul(i, i); s = Add(a, b); y = Sqrt(s)",
        (400, 0),
    ),
    "sum for a mean": (
        "spelt-mean",
        "s = ReduceSum(x, last); m = Mul(s, share); y = Add(x, m)",
        (400, 10000),
    ),
    "class of an index": (
        "remainder",
        "i = Cast<to=7>(x); k = Mul(i, classes); n = Add(k, i); r = Mod(n, classes);"
        "y = Cast<to=1>(r)",
        (0, 101),
    ),
    "spelt softmax": (
        "exp-of-differences",
        "m = ReduceMax<axes=[-1]>(x); d = Sub(x, m); e = Exp(d); s = ReduceSum(e, last);"
        "y = Div(e, s)",
        (40, 0),
    ),
    "log of a softmax": ("log-of-softmax", "s = Softmax(x); y = Log(s)", (8, 0)),
    "log of silence": ("false-log-of-zero", "p = Relu(x); a = Add(p, tiny); y = Log(a)", (1, 0)),
    "far exponent": ("exp", "n = Abs(x); m = Neg(n); y = Exp(m)", (50, 0)),
    "low scores": ("scores", "s = Sigmoid(x); y = Identity(s)", (0.5, -8)),
    "tail of a SiLU": ("sigmoid", "s = Sigmoid(x); y = Mul(x, s)", (0.5, -8)),
    "softplus": ("softplus", "y = Softplus(x)", (1, -2)),
    "spelt GELU": (
        "gelu",
        "d = Div(x, root2); e = Erf(d); g = Add(e, one); p = Mul(x, g); y = Mul(p, half)",
        (0.3, -3),
    ),
    "steep log-softmax": ("log-softmax", "y = LogSoftmax(x)", (150, 0)),
}
LAYER_NORM = (
    "m = ReduceMean<axes=[-1]>(x); d = Sub(x, m); q = Pow(d, two); v = ReduceMean<axes=[-1]>(q);"
    "a = Add(v, eps); r = Sqrt(a); n = Div(d, r); w = Mul(n, two); y = Add(w, one)"
)


def model_of(steps, opset=17):
    body = steps.replace(";", "\n")
    return parsed(f"(float[1,8,16] x) => (float[1,8,16] y) {CONSTANTS} {{ {body} }}", opset)


def drawn(spread, mean):
    return np.random.default_rng(0).normal(mean, spread, (1, 8, 16)).astype(np.float32)


def kinds(model, target=HTP):
    return [hazard.kind for hazard in hazards(build_graph(model), target)]


def repaired(model, x, folder, target=HTP, **options):
    onnx.save(model, folder / "model.onnx")
    np.save(folder / "x.npy", x)
    request = RepairRequest(folder / "model.onnx", target, samples=(folder / "x.npy",), **options)
    candidate = make_candidate(request, Lessons(), folder / "safe.onnx", folder / "out.onnx")
    assert candidate.sound and not candidate.declined, candidate
    return onnx.load(folder / "safe.onnx")


@pytest.mark.parametrize("name", CASES)
def test_a_hazard_is_found_and_restated_with_equal_numbers(name, tmp_path):
    kind, steps, hard = CASES[name]
    model = model_of(steps)
    assert kind in kinds(model)
    safe = repaired(model, drawn(*hard), tmp_path, cares=EVERY_CARE)
    assert kind not in kinds(safe)
    for x in (drawn(*hard), drawn(1, 0), drawn(1e-3, 0), drawn(0, 0)):
        np.testing.assert_allclose(run(safe, {"x": x}), run(model, {"x": x}), 2e-5, 3e-6)


@pytest.mark.parametrize("approximate", ["none", "tanh"])
def test_each_kind_of_gelu_keeps_its_own_curve(approximate, tmp_path):
    model, x = model_of(f'y = Gelu<approximate="{approximate}">(x)', 20), drawn(3, 0)
    safe = repaired(model, x, tmp_path, cares=EVERY_CARE)
    assert "Gelu" not in operators(safe)
    np.testing.assert_allclose(run(safe, {"x": x}), run(model, {"x": x}), 1e-6, 2e-6)


@pytest.mark.parametrize(
    ("steps", "target"),
    [
        (LAYER_NORM, HTP),
        (CASES["norm of channels"][1], RKNN),
        (CASES["spelt softmax"][1], RKNN),
        (CASES["Flax's norm"][1], Target("openvino")),
        ("p = Abs(x); a = Add(p, eps); y = Log(a)", HTP),
    ],
    ids=["fused on the HTP", "fused by RKNN", "a sound Exp", "float32", "a guard that survives"],
)
def test_what_the_target_computes_well_is_left_alone(steps, target):
    assert kinds(model_of(steps), target) == []


def test_inspect_warns_only_of_ruin_and_fix_adds_no_layers_for_less(tmp_path):
    def warned(name):
        findings = inspect_loaded(model_of(CASES[name][1]), target=HTP).findings
        return [(f.severity, f.nodes) for f in findings if f.rule == "target-float16"]

    assert (warned("unit length"), warned("low scores")) == ([("warning", ("n",))], [])
    model = model_of(CASES["low scores"][1])
    assert "Sigmoid" in operators(repaired(model, drawn(1, 0), tmp_path))


def test_the_weights_of_an_old_model_do_not_become_inputs(tmp_path):
    text = "(float[1,8,16] x, float[1] k = {2}) => (float[1,8,16] y) { m = Mul(x, k) y = Exp(m) }"
    model = parsed(text, 8)
    model.ir_version = 3
    safe = repaired(model, drawn(1, 0), tmp_path, cares=EVERY_CARE)
    assert "Clip" in operators(safe) and [one.name for one in safe.graph.input] == ["x"]


def converted(names, target, folder, **options):
    """One model with an input and an output for each case, as every build costs seconds."""
    parts = [onnx.compose.add_prefix(model_of(CASES[name][1]), f"{name}/") for name in names]
    for part in parts[1:]:
        for field in ("node", "input", "output", "initializer"):
            getattr(parts[0].graph, field).extend(getattr(part.graph, field))
    onnx.save(parts[0], folder / "model.onnx")
    np.savez(folder / "x.npz", **{f"{name}/x": drawn(*CASES[name][2]) for name in names})
    report = convert_model(
        folder / "model.onnx", folder / "out", target=target, data=[folder / "x.npz"], **options
    )
    assert report.ok, report.lines()
    return {one.output: one.snr_db for one in report.accuracy}


@pytest.mark.converters
def test_the_htp_computes_every_safe_form_well(tmp_path):
    figures = converted(CASES, installed("qualcomm"), tmp_path, max_cpu_layers=0)
    assert len(figures) == len(CASES) and min(figures.values()) > 36, figures


@pytest.mark.converters
def test_rknn_computes_its_safe_forms_well(tmp_path):
    names = ["Flax's norm", "unit length", "magnitude", "sum for a mean"]
    names += ["log of a softmax", "log of silence"]
    figures = converted(names, installed("rknn"), tmp_path)
    assert min(figures.values()) > 45, figures


@pytest.mark.converters
def test_a_loss_that_has_no_cure_is_put_down_to_its_node(tmp_path, monkeypatch):
    steps = (
        "p = Greater(x, zero); k = Where(p, zero, lowest); s = Softmax(k); f = Floor(x);"
        "a = Mul(f, two); [wave] c = Cos(a); t = Tanh(c); y = Add(t, s)"
    )
    onnx.save(model_of(steps), tmp_path / "model.onnx")
    np.save(tmp_path / "x.npy", drawn(150, 0).round())
    options = {"target": installed("qualcomm"), "data": [tmp_path / "x.npy"]}
    report = convert_model(tmp_path / "model.onnx", tmp_path / "out", **options)
    assert not report.ok
    assert [(one.node, one.kind) for one in report.blamed] == [("wave", "miscomputed")]

    monkeypatch.setattr(converting, "miscomputed", Mock(side_effect=IsolationError("No memory.")))
    report = convert_model(tmp_path / "model.onnx", tmp_path / "unblamed", **options)
    assert report.artifact.exists() and not report.blamed
