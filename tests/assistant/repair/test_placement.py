"""Of the forms that convert, the one that stays on the accelerator is chosen."""

import onnx
import pytest

from assistant.inspection import inspect_loaded
from assistant.inspection.rules import target_transposed_stacks
from assistant.toolchains.layers import Layer
from assistant.toolchains.session import Session
from assistant.toolchains.trial import Trial
from corpus.target import Target
from tests.assistant.repair.harness import operators, parsed
from tests.assistant.repair.models import repaired, rewrites, saved
from tests.assistant.toolchains.models import installed

ALIGNED = """(float[1,8,16,16] x) => (float[1,8,32,32] y) <float[4] s = {1, 1, 2, 2}> { [up]
    y = Resize<mode = "linear", coordinate_transformation_mode = "align_corners">(x, "", s) }"""
GELU = """(float[1,4,8] x) => (float[1,4,8] y)
    <float root = {1.4142135}, float one = {1}, float half = {0.5}> {
    a = Div(x, root) e = Erf(a) b = Add(e, one) c = Mul(x, b) y = Mul(c, half) }"""


def on_cpu(model):
    findings = inspect_loaded(model, target=Target("rknn")).findings
    return [node for f in findings if f.rule == "target-cpu" for node in f.nodes]


def test_a_layer_that_falls_back_is_foretold_and_moved(tmp_path):
    assert on_cpu(parsed(ALIGNED, 18)) == ["up"]
    report, result = repaired(saved(tmp_path, ALIGNED, 18), "rknn")
    assert report.repaired and "Resize" not in operators(result) and not on_cpu(result)


def test_a_pattern_that_the_toolkit_fuses_is_left_whole(tmp_path):
    assert not on_cpu(parsed(GELU, 18))
    _, result = repaired(saved(tmp_path, GELU, 18), "rknn", opset=17)
    assert operators(result) == ["Div", "Erf", "Add", "Mul", "Mul"]


def test_what_a_real_build_left_to_the_cpu_gets_another_form(tmp_path):
    path = saved(tmp_path, ALIGNED.replace("align_corners", "half_pixel"), 18)
    assert not rewrites(repaired(path, "rknn")[0])
    added = (Layer("Reshape:y-rs", "Reshape", True),)
    assert "Resize" in operators(repaired(path, "rknn", on_cpu=added)[1])
    own = (Layer("Resize:up", "Resize", True),)
    assert "Resize" not in operators(repaired(path, "rknn", on_cpu=own)[1])


@pytest.mark.parametrize(
    ("body", "made"),
    [
        pytest.param("y = Max(x, one)", "Clip", id="Max"),
        pytest.param("t = Tanh(x) y = Min(x, t)", "Max", id="Min"),
        pytest.param("y = Reciprocal(x)", "Clip", id="Reciprocal"),
        pytest.param("y = Div(two, x)", "Clip", id="Div"),
        pytest.param("m = ReduceMax(x, plane) y = Sub(x, m)", "MaxPool", id="ReduceMax"),
    ],
)
def test_arithmetic_gets_a_form_that_the_npu_has(tmp_path, body, made):
    text = f"""(float[1,8,6,6] x) => (float[1,8,6,6] y)
        <float one = {{1}}, float two = {{2}}, int64[2] plane = {{2, 3}}> {{ {body} }}"""
    report, result = repaired(saved(tmp_path, text, 18), "rknn")
    assert report.passed("outputs") and not report.warnings and made in operators(result)


@pytest.mark.parametrize(("other", "kept"), [("converted", False), ("crashed", True)])
def test_the_converter_says_what_falls_back_and_whether_the_other_form_is_better(
    tmp_path, other, kept
):
    def convert(path, feed, seconds):
        if "Resize" not in operators(onnx.load(path)):
            return Trial(other, "converter", "1", error=0.0)
        layers = (Layer("Resize:up", "Resize", True),)
        return Trial("converted", "converter", "1", error=0.0, layers=layers)

    report, result = repaired(saved(tmp_path, ALIGNED, 18), "rknn", convert)
    assert report.proved and ("Resize" in operators(result)) == kept
    assert any("1 of 1 layers run on the CPU" in line for line in report.lines()) == kept


@pytest.mark.converters
def test_the_real_toolkit_keeps_a_repaired_attention_and_resize_on_the_npu(tmp_path):
    text = """(float[1,8,16,16] x) => (float[1,8,32,32] y)
        <float zero = {0}, float[4] s = {1, 1, 2, 2}> {
        q = MatMul(x, x) p = Softmax(q) n = IsNaN(p) g = Where(n, zero, p) a = MatMul(g, x)
        y = Resize<mode = "linear", coordinate_transformation_mode = "align_corners">(a, "", s) }"""
    path = saved(tmp_path, text, 18)
    with Session(installed("rknn")) as session:
        assert {"IsNaN", "Resize"} <= {one.operator for one in session.convert(path).cpu_layers}
        report, _ = repaired(path, "rknn", session.convert)
    assert report.proved and not report.warnings, report.lines()


def test_a_focus_layers_slices_are_joined_where_a_build_left_them_to_the_cpu(tmp_path):
    text = """(float[1,3,8,8] x) => (float[1,12,4,4] y)
        <int64[1] n0 = {0}, int64[1] n1 = {1}, int64[1] n2 = {2}, int64[1] n3 = {3},
         int64[1] end = {9223372036854775807}> {
        p = Slice(x, n0, end, n2, n2) a = Slice(p, n0, end, n3, n2)
        q = Slice(x, n1, end, n2, n2) b = Slice(q, n0, end, n3, n2)
        r = Slice(x, n0, end, n2, n2) c = Slice(r, n1, end, n3, n2)
        s = Slice(x, n1, end, n2, n2) d = Slice(s, n1, end, n3, n2)
        all = Concat<axis = 1>(a, b, c, d) y = Relu(all) }"""
    left = tuple(Layer(f"Slice:{name}", "Slice", True) for name in "pqrs")
    report, result = repaired(saved(tmp_path, text, 18), "rknn", on_cpu=left)
    assert report.repaired, report.lines()
    assert [node.input[0] for node in result.graph.node if node.op_type == "Slice"] == ["x"] * 4


HEADS = """(float[1,6,8,8] a, float[1,6,5,5] b) => (float[1,6,89] y)
    <int64[3] s = {1, 6, -1}> { p = Reshape(a, s) [small] q = Reshape(b, s)
    y = Concat<axis = 2>(p, q) }"""


@pytest.mark.parametrize(
    ("target", "eager", "pads"),
    [("rknn:rk3588", True, 1), ("rknn:rk3588", False, 0), ("rknn:rk3576", True, 0)],
)
def test_a_grid_that_fills_no_whole_blocks_is_padded_for_convert(tmp_path, target, eager, pads):
    report, result = repaired(saved(tmp_path, HEADS, 17), target, on_cpu=(), eager=eager)
    assert report.repaired and operators(result).count("Pad") == pads
    assert [one.nodes for one in report.rewrites] == [("small",)] * pads


@pytest.mark.converters
def test_the_real_toolkit_flattens_a_padded_grid_on_the_npu(tmp_path):
    text = HEADS.replace("89] y", "1,89] z").replace("-1}>", "-1}, int64[1] two = {2}>")
    path = saved(tmp_path, text.replace("q) }", "q) z = Unsqueeze(y, two) }"), 17)
    with Session(installed("rknn")) as session:
        assert session.convert(path).cpu_layers
        report, _ = repaired(path, "rknn", session.convert, eager=True)
    assert report.proved and not report.warnings, report.lines()


@pytest.mark.parametrize(
    ("total", "joined"),
    [
        pytest.param("t = ReduceSum(e, last)", True, id="kept axis"),
        pytest.param("s = ReduceSum<keepdims = 0>(e, last) t = Unsqueeze(s, last)", True, id="put"),
        pytest.param("t = ReduceSum<keepdims = 0>(e, last)", False, id="spread the other way"),
        pytest.param("a = Abs(x) t = ReduceSum(a, last)", False, id="another sum"),
    ],
)
def test_a_softmax_in_steps_becomes_one(tmp_path, total, joined):
    text = f"""(float[4,4] x) => (float[4,4] y) <int64[1] last = {{1}}> {{
        m = ReduceMax(x, last) d = Sub(x, m) e = Exp(d) {total} y = Div(e, t) }}"""
    report, result = repaired(saved(tmp_path, text, 18), "rknn")
    assert report.passed("outputs")
    assert operators(result) == ["Softmax"] if joined else "Softmax" not in operators(result)


def test_convert_moves_what_the_table_foretells_before_any_build(tmp_path):
    path = saved(tmp_path, ALIGNED, 18)
    assert "Resize" in operators(repaired(path, "rknn", on_cpu=())[1])
    assert "Resize" not in operators(repaired(path, "rknn", on_cpu=(), eager=True)[1])


@pytest.mark.parametrize("masking", ["Add(s, mask)", "Add(mask, s)", "Mul(s, mask)"])
def test_constant_queries_no_longer_start_an_attention(tmp_path, masking):
    text = f"""(float[1,1,2,3] k, float[1,1,3,2] v) => (float[1,1,2,2] y)
        <float[1,1,2,2] q = {{1, 2, -1, 0}}, float[1,1,1,3] mask = {{1, 2, -3}}> {{
        s = MatMul(q, k) m = {masking} p = Softmax(m) o = MatMul(p, v) y = Relu(o) }}"""
    report, result = repaired(saved(tmp_path, text, 17), "rknn")
    assert report.repaired and report.passed("outputs") and "constant-queries" in rewrites(report)
    assert operators(result)[:3] == ["MatMul", "MatMul", "Concat"]


def attention(ending):
    return f"""(float[1,1,2,4] k, float[1,1,4,2] v) => (float[1,1,1,2] y)
        <float[1,1,1,2] q = {{1, -2}}, float[1,1,1,4] mask = {{0, 0, 1, -3}}> {{
        s = MatMul(q, k) m = Add(s, mask) p = Softmax(m) {ending} }}"""


@pytest.mark.converters
def test_one_constant_query_is_said_to_fail_only_where_it_does_and_is_repaired(tmp_path):
    with Session(installed("rknn")) as session:
        for ending, fails in (("y = MatMul(p, v)", False), ("o = MatMul(p, v) y = Abs(o)", True)):
            path = saved(tmp_path, attention(ending), 17)
            assert bool(inspect_loaded(onnx.load(path), target=Target("rknn")).errors) == fails
            assert session.convert(path).ok != fails
        onnx.save(repaired(path, "rknn")[1], path)
        assert session.convert(path).ok


@pytest.mark.converters
def test_a_slice_of_transposed_stacks_crashes_the_toolkit_until_repaired(tmp_path):
    path = tmp_path / "model.onnx"
    onnx.save(onnx.parser.parse_model(target_transposed_stacks.EXAMPLE.model), path)
    with Session(installed("rknn")) as session:
        assert "remove_concat_slice" in session.convert(path).log
        onnx.save(repaired(path, "rknn")[1], path)
        assert session.convert(path).ok


@pytest.mark.parametrize(
    ("order", "joined"), [("0, 2, 3, 1", True), ("0, 2, 1, 3", False)], ids=["alike", "unlike"]
)
def test_stacks_are_joined_before_they_are_transposed(tmp_path, order, joined):
    stacked = "{0}t = Transpose<perm = [{1}]>({0}) {0}u = Reshape({0}t, column)"
    parts = [stacked.format(name, "0, 2, 3, 1") for name in "abc"] + [stacked.format("d", order)]
    text = f"""({", ".join(f"float[1,3,1,3] {name}" for name in "abcd")}) => (float[1,3,5,2] y)
        <int64[4] column = {{1, 3, 3, 1}}, int64[1] begin = {{1}}, int64[1] end = {{6}},
        int64[1] axis = {{2}}> {{ {" ".join(parts)}
        low = Concat<axis = -1>(au, bu) high = Concat<axis = 3>(cu, du)
        all = Concat<axis = 2>(low, high) y = Slice(all, begin, end, axis) }}"""
    report, result = repaired(saved(tmp_path, text, 17), "rknn")
    assert report.passed("outputs") and not report.remaining
    assert (operators(result).count("Transpose") == 1) == joined
