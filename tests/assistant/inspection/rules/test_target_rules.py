"""The rules that rest on the support tables. `test_real.py` checks the tables themselves."""

import pytest

from corpus.target import parse_target
from tests.assistant.inspection.models import findings, model

CUBIC = 'Resize<mode = "cubic">(x, "", s)'
SCALES = "<float[4] s = {1, 1, 2, 2}>"
UPSCALE = f"g (float[1,3,8,8] x) => (float[1,3,16,16] y) {SCALES} {{ [up] y = {CUBIC} }}"
RELU = "g (float[1,4] x) => (float[1,4] y) { y = Relu(x) }"


def found(text, target, opset=17, severity="error", **options):
    every = findings(model(text, opset), target=parse_target(target), **options)
    return [f for f in every if f.rule.startswith("target-") and f.severity == severity]


def test_a_finding_says_what_was_seen_and_on_which_release():
    (finding,) = found(UPSCALE, "rknn")
    assert (finding.cause, finding.nodes) == ("unsupported_op_config", ("up",))
    wanted = {
        "traits": ["mode=cubic"],
        "verdict": "crashed",
        "basis": "measured",
        "version": "2.5.0",
    }
    assert wanted.items() <= finding.details.items()
    assert not found(UPSCALE.replace("cubic", "linear"), "rknn") and not found(UPSCALE, "qualcomm")


def test_a_fact_about_another_release_is_only_a_warning():
    assert not found(UPSCALE, "rknn@9.0")
    (finding,) = found(UPSCALE, "rknn@9.0", severity="warning")
    assert "may differ" in finding.message.en


def test_every_obstacle_is_named_at_once():
    text = UPSCALE.replace("[1,3", "[N,3")
    rules = {finding.rule for finding in found(text, "rknn", opset=20)}
    assert rules == {"target-opset", "target-shapes", "target-usage"}
    assert [f.rule for f in found(text, "rknn", input_shapes={"x": (1, 3, 8, 8)})] == [
        "target-usage"
    ]


def test_obstacles_inside_subgraphs_and_functions_are_found():
    branching = f"""g (float[1,3,8,8] x, bool c) => (float[1,3,16,16] y) {SCALES} {{
        y = If(c) <then_branch = a () => (float[1,3,16,16] p) {{ [inner] p = {CUBIC} }},
            else_branch = b () => (float[1,3,16,16] q) {{ q = Resize(x, "", s) }}> }}"""
    calling = f"""g (float[1,3,8,8] x) => (float[1,3,16,16] y) {SCALES} {{ y = local.Up(x, s) }}
        <domain: "local", opset_import: ["": 17]> Up (x, s) => (y) {{ [inner] y = {CUBIC} }}"""
    assert {f.rule for f in found(branching, "rknn")} == {"target-structure", "target-usage"}
    assert {f.rule for f in found(calling, "rknn")} == {"target-operator", "target-usage"}


def test_what_folding_removes_is_no_obstacle():
    text = "g (float[2] x) => (float[2] y) <float[2] c = {1, 2}> { e = Cosh(c) y = Mul(x, e) }"
    assert not found(text, "qualcomm")
    assert found(text.replace("Cosh(c)", "Cosh(x)"), "qualcomm")[0].operator == "Cosh"


def test_an_operator_can_be_supported_only_among_its_neighbours():
    gelu = """g (float[1,8] x) => (float[1,8] y) <float r = {1.4142135}, float one = {1}> {
        a = Div(x, r) e = Erf(a) b = Add(e, one) y = Mul(x, b) }"""
    assert not found(gelu, "qualcomm")
    assert found(RELU.replace("Relu", "Erf"), "qualcomm")[0].details["traits"] == ["outside a GELU"]


@pytest.mark.parametrize(("batch", "causes"), [(1, []), (2, ["rank_limit"])])
def test_a_six_dimensional_shuffle_is_judged_as_a_whole(batch, causes):
    text = f"""g (float[{batch},16,4,4] x) => (float[{batch},4,8,8] y)
        <int64[6] s = {{{batch}, 4, 2, 2, 4, 4}}, int64[4] t = {{{batch}, 4, 8, 8}}> {{
        a = Reshape(x, s) b = Transpose<perm = [0, 1, 4, 2, 5, 3]>(a) y = Reshape(b, t) }}"""
    assert [finding.cause for finding in found(text, "qualcomm")] == causes


@pytest.mark.parametrize(
    ("target", "opset", "wanted"),
    [
        ("rknn", 19, []),
        ("rknn", 20, [19]),
        ("rknn@1.5.2:rk3588", 13, [12]),
        ("rknn:rv1126", 7, [8]),
        ("ascend@7.0.0", 20, [18]),
        ("tvm", 20, []),
    ],
)
def test_the_opset_to_move_to(target, opset, wanted):
    assert [finding.details["wanted"] for finding in found(RELU, target, opset)] == wanted


def test_what_is_unknown_is_said_and_is_no_error():
    text = RELU.replace("Relu", "Cosh")
    assert not found(text, "qualcomm@2.25")
    (finding,) = found(text, "qualcomm@2.25", severity="warning")
    assert (finding.rule, finding.details["uses"]) == ("target-untried", ["Cosh"])


def test_a_warning_that_the_converter_prints_is_passed_on():
    (finding,) = found(RELU.replace("Relu", "Cosh"), "rknn", severity="warning")
    assert "No lowering found" in finding.message.en


def test_tvm_follows_some_shape_arithmetic_and_not_other():
    text = """g (float[2,4,4] x) => (float[2,16] y)
        <int64 zero = {0}, int64[1] first = {0}, int64[1] rest = {-1}> {
        s = Shape(x) n = Gather(s, zero) u = Unsqueeze(n, first)
        t = Concat<axis = 0>(u, rest) y = Reshape(x, t) }"""
    assert not found(text, "tvm")
    direct = text.replace("n = Gather(s, zero) u = Unsqueeze(n, first)", "u = Gather(s, first)")
    (finding,) = found(direct, "tvm")
    assert (finding.rule, finding.details["tensor"]) == ("target-shape-arithmetic", "t")


def test_the_order_of_an_rms_norms_last_product_decides_on_qualcomm():
    text = """g (float[1,2,4] x) => (float[1,2,4] y)
        <float two = {2}, float tiny = {1e-6}, float[4] w = {1, 2, 3, 4}> {
        p = Pow(x, two) m = ReduceMean<axes = [-1]>(p) a = Add(m, tiny) s = Sqrt(a)
        [inverse] r = Reciprocal(s) n = Mul(x, r) y = Mul(w, n) }"""
    assert [finding.nodes for finding in found(text, "qualcomm")] == [("inverse",)]
    assert not found(text.replace("Mul(w, n)", "Mul(n, w)"), "qualcomm")
    assert not found(text, "rknn")


def test_tvm_cannot_prove_that_an_open_range_is_as_long_as_its_source():
    text = """g (int64[1,T] x) => (int64[1,T] y) <int64 zero = {0}, int64 one = {1}> {
        s = Shape(x) n = Gather(s, one) places = Range(zero, n, one) [add] y = Add(x, places) }"""
    assert [(f.rule, f.nodes) for f in found(text, "tvm")] == [("target-unproved-sizes", ("add",))]
    assert not found(text.replace("Add(x, places)", "Add(x, x)"), "tvm")
    assert not found(text, "tvm", input_shapes={"x": (1, 8)})
    assert not found(text, "openvino")


def test_rknn_fails_to_fuse_stored_zero_padding_and_no_other():
    text = """g (float[1,2,4,4] x, float[2,2,3,3] w) => (float[1,2,4,4] y)
        <int64[8] p = {0, 0, 1, 1, 0, 0, 1, 1}, float one = {1}> {
        [pad] a = Pad(x, p) y = Conv<kernel_shape = [3, 3]>(a, w) }"""
    assert ("pad",) in [finding.nodes for finding in found(text, "rknn")]
    others = (text.replace("(x, p)", "(x, p, one)"), text.replace("Pad(", 'Pad<mode = "edge">('))
    assert not [f for other in others for f in found(other, "rknn") if f.operator == "Pad"]


@pytest.mark.parametrize(("before", "verdicts"), [("LeakyRelu", ["wrong numbers"]), ("Relu", [])])
def test_rknn_forgets_the_zeros_before_a_max_pool(before, verdicts):
    text = f"""g (float[1,2,4,4] x) => (float[1,2,4,4] y) <int64[8] p = {{0,0,0,0,0,0,1,1}}> {{
        a = {before}(x) b = Pad(a, p) y = MaxPool<kernel_shape = [2, 2]>(b) }}"""
    assert [f.details["verdict"] for f in found(text, "rknn", severity="warning")] == verdicts


def test_weights_that_are_also_inputs_are_variable_for_qualcomm():
    text = """g (float[1,2,4,4] x, float[2] s) => (float[1,2,4,4] y) <float[2] s = {1, 2}> {
        [norm] y = BatchNormalization(x, s, s, s, s) }"""
    (finding,) = found(text, "qualcomm")
    assert (finding.nodes, finding.details["feature"]) == (("norm",), "weights listed as inputs")
    assert not found(text.replace(", float[2] s)", ")"), "qualcomm")
    assert not found(text, "rknn")


@pytest.mark.parametrize(
    ("scale", "fails"), [("Pow(f, half)", True), ("Sqrt(f)", True), ("Cast<to = 1>(f)", False)]
)
def test_tvm_cannot_scale_by_a_function_of_a_size(scale, fails):
    text = f"""g (float[2,8] x) => (float[2,8] y) <int64 one = {{1}}, float half = {{0.5}}> {{
        s = Shape(x) n = Gather(s, one) f = Cast<to = 1>(n) r = {scale} y = Div(x, r) }}"""
    assert bool(found(text, "tvm")) is fails
