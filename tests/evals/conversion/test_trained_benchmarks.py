"""The benchmarks of convert, on a network that is small enough for a test."""

import numpy as np
import onnx
import pytest
from onnx import numpy_helper

from assistant.toolchains.installations import available
from assistant.toolchains.installing import install
from corpus.target import Target
from evals.conversion import faults, float_benchmark, peers, planted_slips, quantized_benchmark
from evals.conversion.catalogue import Entry, Pictures, Trained, prepared
from evals.conversion.judging import loaded, outputs_of, worst_db
from evals.conversion.layers import cpu_layers, share_in_8_bits
from evals.conversion.pictures import pages
from evals.conversion.planting import PLANTED
from evals.conversion.results import OURS, Results
from evals.conversion.running import Result
from tests.commands import graphmedic

NETWORK = """<ir_version: 8, opset_import: ["": 17]>
g (float[1,3,32,32] x) => (float[1,8,30,30] y) {
    a = Conv(x, w1, b1)
    b = Relu(a)
    c = Conv(b, w2, b2)
    d = Transpose<perm = [0, 2, 3, 1]>(c)
    e = LayerNormalization(d, gain, shift)
    f = Transpose<perm = [0, 3, 1, 2]>(e)
    g = Conv(f, w3)
    h = MaxPool<kernel_shape = [3, 3], pads = [1, 1, 1, 1]>(g)
    y = Softmax(h)
}"""
WEIGHTS = {"w1": (8, 3, 3, 3), "w2": (8, 8, 1, 1), "w3": (8, 8, 1, 1)}
WEIGHTS |= dict.fromkeys(("b1", "b2", "gain", "shift"), (8,))
TABLE = """Network Layer Information Table
D RKNN: [10:00:00.000] 0 InputOperator INT8 CPU \\ (1,3,8,8) 0/0/0 0 InputOperator:x
D RKNN: [10:00:00.000] 1 ConvRelu INT8 NPU (1,3,8,8),(4,3,3,3),(4) (1,4,8,8) 1/2/2 5 Conv:a
D RKNN: [10:00:00.000] 2 Conv FLOAT16 NPU (1,4,8,8),(1,4,3,3),(4) (1,4,8,8) 1/2/2 5 Conv:b
D RKNN: [10:00:00.000] 3 Transpose FLOAT16 CPU (1,4,8,8) (1,8,8,4) 0/0/0 1 Transpose:c
"""


def write_network(_downloads, _feed, path):
    network, random = onnx.parser.parse_model(NETWORK), np.random.default_rng(0)
    for name, shape in WEIGHTS.items():
        weights = random.normal(size=shape).astype(np.float32)
        network.graph.initializer.append(numpy_helper.from_array(weights, name))
    onnx.save(network, path)


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    entry = Entry("tiny", write_network, Pictures("x", pages, (32, 32)), samples=4)
    return prepared(entry, tmp_path_factory.mktemp("zoo"))


@pytest.mark.parametrize("fault", dict.fromkeys(planted.fault for planted in PLANTED))
def test_a_fault_keeps_the_float_function_and_names_real_nodes(fault, tiny):
    network, unseen = onnx.load(tiny.path), loaded(tiny.files("unseen"))
    guilty = faults.plant(network, fault, 0, loaded(tiny.files("tensors")))
    planted = network.SerializeToString()
    onnx.checker.check_model(network, full_check=True)
    assert network.graph.initializer != onnx.load(tiny.path).graph.initializer
    assert guilty and set(guilty) <= {node.name for node in network.graph.node}
    assert worst_db(outputs_of(tiny.path, unseen), outputs_of(planted, unseen), None) > 60


def test_the_edit_for_an_older_opset_keeps_the_function(tmp_path):
    text = """<ir_version: 9, opset_import: ["": 20]>
    g (float[9] x) => (float[9] y) <float zero = {0}> {
        a = Gelu(x)
        b = IsNaN(a)
        y = Where(b, zero, a)
    }"""
    model, feeds = Trained(tmp_path), [{"x": np.linspace(-3, 3, 9, dtype=np.float32)}]
    onnx.save(onnx.parser.parse_model(text), model.path)
    edited = peers.readable(model)
    assert onnx.load(edited).opset_import[0].version == 19
    assert "IsNaN" not in {node.op_type for node in onnx.load(edited).graph.node}
    assert worst_db(outputs_of(model.path, feeds), outputs_of(edited, feeds), None) > 100


def test_a_slip_among_the_alternatives_is_not_named():
    report = {"verdict": "slip", "slips": [{"id": "other"}], "alternatives": [["mean_missing"]]}
    row = planted_slips.Row("tiny", "mean_missing", Result(report=report))
    named, offered, *_ = planted_slips.report([row])
    assert "0/1" in named and "1/1" in offered


def test_dead_scores_are_not_hidden_by_right_boxes():
    right = np.concatenate([np.full((1, 4, 9), 300.0), np.full((1, 2, 9), 0.5)], 1)
    dead = right * (right > 1)
    assert worst_db([{"y": right}], [{"y": dead}], box_axis=None) > 50
    assert worst_db([{"y": right}], [{"y": dead}], box_axis=1) == 0


def test_the_table_of_layers_gives_placement_and_precision(tmp_path):
    assert cpu_layers("rknn", TABLE, tmp_path) == ["Transpose"]
    assert cpu_layers("rknn", "no table", tmp_path) is None
    assert share_in_8_bits(TABLE) == 0.75


def test_blame_in_third_place_and_a_costly_cure_are_misses(tiny):
    def row(blamed, in_8_bits):
        report = {"blamed": [{"node": node} for node in blamed]}
        ours = Result(snr_db=25, share_in_8_bits=in_8_bits, seconds=30, report=report)
        by = {"vendor": Result(snr_db=3, seconds=10), OURS: ours}
        return quantized_benchmark.Row(tiny, ["c"], by)

    said = "\n".join(quantized_benchmark.report([row("ac", 0.9), row("abc", 0.8)]))
    assert "first two blamed: 1/2" in said
    assert "Back to 17 dB: 1/2" in said


@pytest.mark.converters
def test_a_real_conversion_is_measured_once(tiny, tmp_path, capsys):
    if not available(Target("qualcomm")):
        install(Target("qualcomm"))
    results = Results(tmp_path, ["vendor", OURS])
    row = float_benchmark.measured(tiny, "qualcomm", results)
    assert (row.on_the_cpu("vendor"), row.on_the_cpu(OURS)) == (0, 0)
    assert row.time_ratio > 1
    assert capsys.readouterr().err.count("Measuring") == 2
    assert float_benchmark.measured(tiny, "qualcomm", results) == row
    assert not capsys.readouterr().err
    said = list(float_benchmark.report([row]))
    assert "| qualcomm | 1/1 (100%) | not run | 1/1 (100%) | not run |" in said


def test_an_unknown_model_gets_the_known_ones(tmp_path):
    status, _, errors = graphmedic("convert-benchmark", "yolo", "--cache", tmp_path)
    assert status == 2 and "Choose from yolov8n" in errors
