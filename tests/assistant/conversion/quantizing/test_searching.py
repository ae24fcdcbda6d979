"""Blame and cure on the simulation."""

from dataclasses import replace

import numpy as np
import onnx
import pytest

from assistant.conversion.quantizing.findings import Case
from assistant.conversion.quantizing.original import repaired_away
from assistant.conversion.quantizing.searching import search
from assistant.numerics.accuracy import snr_db
from assistant.toolchains.qualcomm import delivered_quantized as htp
from assistant.toolchains.rknn import delivered_quantized as rknn
from assistant.toolchains.schemes import FLOAT16
from corpus.target import parse_target
from tests.faulty_models import NETWORK, faulty, in_float, samples, wide

RKNN = rknn.scheme(parse_target("rknn:rk3588"), "int8")
HTP = htp.scheme(parse_target("qualcomm"), "int8")
GOAL_DB = 22


def searched(folder, *faults, scheme=RKNN, scales=(1,) * 10, network=NETWORK, **options):
    model, data = faulty(folder, *faults, network=network), tuple(samples(folder, scales))
    (folder / "out").mkdir()
    case = Case(model, (), scheme, data[:-2], data[-2:], GOAL_DB, False, None, 600, folder / "out")
    return search(replace(case, **options))


def cures(found):
    return [step.cure for step in found.steps] + ["higher-precision"] * bool(found.lifts[0].nodes)


@pytest.mark.parametrize("scheme", [RKNN, HTP], ids=["rknn", "htp"])
@pytest.mark.parametrize(
    ("fault", "node", "kind", "cure"),
    [
        ("joined", "join", "joined-ranges", "split-output"),
        ("outlier", "first", "outlier-channel", "rescale-channels"),
        ("unread", "first", "outlier-channel", "rescale-channels"),
        ("faint", "first", "faint-channel", "rescale-channels"),
        ("dead", "second", "weight-outlier", "rescale-channels"),
        ("gated", "second", "outlier-channel", "rescale-across-activations"),
        ("stubborn", "third", "outlier-channel", "higher-precision"),
        ("offset", "third", "offset", "higher-precision"),
    ],
)
def test_a_fault_is_blamed_and_gets_the_cheapest_cure(tmp_path, scheme, fault, node, kind, cure):
    found = searched(tmp_path, fault, scheme=scheme)
    assert (found.suspects[0].node, found.suspects[0].kind) == (node, kind)
    assert found.suspects[0].gain_db > 6
    assert cures(found) == [cure]
    assert found.plain_db < GOAL_DB < found.lifts[0].simulated_db
    assert found.lifts[0].share < 0.15


def test_a_healthy_model_is_left_alone(tmp_path):
    found = searched(tmp_path)
    assert found.meets_goal
    assert not (found.suspects or found.graphs)


def test_a_fault_that_another_hides_is_blamed_and_their_heirs_are_not(tmp_path):
    found = searched(tmp_path, "joined", "outlier")
    assert [one.node for one in found.suspects if one.kind != "partner"] == ["join", "first"]
    assert cures(found) == ["split-output", "rescale-channels"]
    place = found.places.index("f")
    assert found.before[place] < GOAL_DB < min(found.own[place], found.lifts[0].curve[place])
    assert found.before[-1] < 5 < GOAL_DB < found.lifts[0].curve[-1]


@pytest.mark.parametrize(
    "activation",
    [
        "[swish] d = HardSwish(c)",
        "s = Sigmoid(c) \n d = Mul(c, s)",
        "s = HardSigmoid(c) \n d = Mul(s, c)",
        """three = Constant<value_float = 3.0>()
        low = Constant<value_float = 0.0>()
        six = Constant<value_float = 6.0>()
        p = Add(c, three) \n s = Clip(p, low, six) \n q = Mul(c, s) \n d = Div(q, six)""",
    ],
    ids=["operator", "silu", "hard sigmoid", "spelt out"],
)
def test_rescaling_across_an_activation_is_exact_in_float(tmp_path, activation):
    network = NETWORK.replace("[swish] d = HardSwish(c)", activation)
    found = searched(tmp_path, "gated", network=network)
    assert cures(found) == ["rescale-across-activations"]
    sample = tmp_path / "samples" / "09.npz"
    outputs = (in_float(model, sample) for model in (tmp_path / "tiny.onnx", found.graphs.graph))
    assert snr_db(*outputs) > 80


def test_a_node_that_only_feeds_a_spike_is_not_blamed(tmp_path):
    spiked = """level = Constant<value_float = 2.5>()
        steep = Constant<value_float = 3000.0>()
        above = Sub(c, level) \n [feeds] excess = Relu(above) \n spike = Mul(excess, steep)
        [makes] spiked = Add(c, spike) \n [reads] calm = Sub(spiked, spike)
        d = HardSwish(calm)"""
    found = searched(tmp_path, network=NETWORK.replace("[swish] d = HardSwish(c)", spiked))
    assert [one.node for one in found.suspects[:2]] == ["makes", "reads"]


def test_padding_with_a_large_value_is_blamed(tmp_path):
    padded = """pads = Constant<value_ints = [0, 0, 0, 0, 0, 0, 1, 0]>()
        cut = Constant<value_ints = [0, 0, 0, 0, 0, 0, -1, 0]>()
        far = Constant<value_float = -900.0>()
        [pad] p = Pad(c, pads, far) \n s = HardSwish(p) \n d = Pad(s, cut)"""
    found = searched(tmp_path, network=NETWORK.replace("[swish] d = HardSwish(c)", padded))
    assert found.suspects[0].node == "pad"


@pytest.mark.parametrize(
    ("layer", "fault"),
    [("conv", "cancelling"), ("conv", "gains"), ("matmul", "massive"), ("gemm", "gains")],
)
def test_a_large_layer_keeps_8_bits_when_its_odd_channels_are_split_off(tmp_path, layer, fault):
    model, data = wide(tmp_path, layer, fault)
    found = search(Case(model, (), RKNN, data[:-2], data[-2:], GOAL_DB, False, None, 600, tmp_path))
    assert "split-channels" in cures(found)
    assert found.plain_db < 15 < GOAL_DB < found.lifts[0].simulated_db
    assert found.lifts[0].share < 0.15
    whole = tmp_path / "whole" / "graph.onnx"
    assert snr_db(in_float(model, data[-1]), in_float(whole, data[-1])) > 70


def test_a_cure_keeps_an_open_size_open(tmp_path):
    model, data = wide(tmp_path, "matmul", "massive")
    proto = onnx.load(model)
    proto.graph.input[0].type.tensor_type.shape.dim[1].dim_param = "tokens"
    onnx.save(proto, model)
    search(Case(model, (), RKNN, data[:-2], data[-2:], GOAL_DB, False, None, 600, tmp_path))
    np.savez(shorter := tmp_path / "shorter.npz", x=np.load(data[0])["x"][:, :5])
    whole = tmp_path / "whole" / "graph.onnx"
    assert snr_db(in_float(model, shorter), in_float(whole, shorter)) > 70


def test_without_new_layers_the_large_one_is_lifted(tmp_path):
    model, data = wide(tmp_path, "gemm", "cancelling")
    case = Case(model, (), RKNN, data[:-2], data[-2:], GOAL_DB, False, None, 600, tmp_path)
    found = search(replace(case, may_add_layers=False))
    assert not found.added_layers
    assert "large" in found.lifts[0].nodes


def test_an_offset_too_large_for_float16_gets_whole_numbers(tmp_path):
    moved = """far = Constant<value_float = 3000.0>() \n s = HardSwish(c)
        [raises] p = Add(s, far) \n [lowers] d = Sub(p, far)"""
    network = NETWORK.replace("[swish] d = HardSwish(c)", moved)
    lift = searched(tmp_path, "stubborn", network=network).lifts[0]
    assert {"raises", "lowers", "third"} <= set(lift.nodes)
    assert lift.finer == ("lowers", "raises")


def test_a_build_that_passes_by_its_task_gets_no_costly_cure(tmp_path):
    found = searched(tmp_path, "outlier", goal_db=60, cheap_only=True)
    assert found.suspects[0].node == "first"
    assert found.lifts[0].simulated_db > GOAL_DB
    assert max(lift.share for lift in found.lifts) <= 0.15


def test_a_fault_beside_a_rewritten_node_is_blamed_in_the_original(tmp_path):
    marked = """far = Constant<value_float = 900.0>()
        [raises] p = Add(c, far) \n [floor] q = Max(p, far) \n r = Sub(q, far) \n d = Elu(r)"""
    model = faulty(tmp_path, network=NETWORK.replace("[swish] d = HardSwish(c)", marked))
    data = tuple(samples(tmp_path))
    case = Case(model, (), RKNN, data[:-2], data[-2:], GOAL_DB, False, None, 0, tmp_path)
    assert repaired_away(case, {"floor"}, examined=())[0].node == "raises"
    assert not repaired_away(case, {"floor"}, examined=("p", "q"))
    assert not repaired_away(case, {"first"}, examined=())


def test_a_mask_is_blamed_where_it_is_made_and_softened(tmp_path):
    attention = """zero = Constant<value_float = 0.0>()
        lowest = Constant<value_float = -3.4e38>()
        one = Constant<value_float = 1.5>()
        peak = ReduceMax<axes = [1]>(x)
        shown = Less(peak, one)
        [mask] m = Where(shown, zero, lowest)
        [masked] s = Add(c, m)
        weights = Softmax(s)
        d = Mul(weights, b)"""
    found = searched(
        tmp_path, network=NETWORK.replace("[swish] d = HardSwish(c)", attention), goal_db=30
    )
    assert (found.suspects[0].node, found.suspects[0].kind) == ("mask", "mask")
    assert found.steps[0].cure == "soften-masks"
    assert found.steps[0].simulated_db > found.plain_db + 6


def test_float16_overflow_is_rescaled_away(tmp_path):
    found = searched(tmp_path, "overflow", scheme=FLOAT16)
    assert (found.suspects[0].node, found.suspects[0].kind) == ("first", "overflow")
    assert found.lifts[0].simulated_db > 50


def test_a_sample_that_was_never_scaled_is_left_out(tmp_path):
    found = searched(tmp_path, scales=(1, 1, 255, *[1] * 7))
    assert found.suspects[0].kind == "unlike-samples"
    assert [path.name for path in found.left_out] == ["02.npz"]
    assert cures(found) == ["leave-out-samples"]


def test_samples_too_tame_to_calibrate_on_are_named(tmp_path):
    found = searched(tmp_path, scales=(0.2,) * 8 + (1, 1))
    assert found.suspects[0].kind == "clipped"
    assert "like those that it will meet" in found.suspects[0].reason.en
    assert "check it on new ones" in found.steps[-1].said.en


def test_the_worst_faults_are_named_and_cured_with_no_time_left(tmp_path):
    found = searched(tmp_path, "joined", "outlier", seconds=0)
    assert found.out_of_time
    assert [one.node for one in found.suspects[:2]] == ["join", "first"]
    assert found.lifts[0].meets_goal
