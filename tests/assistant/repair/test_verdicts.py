"""The report claims no more than was shown."""

import numpy as np
import onnx
import pytest

from assistant.inspection.rules import mixed_ranges
from assistant.toolchains.session import Session
from assistant.toolchains.trial import Trial
from tests.assistant.repair.models import GELU, repaired, saved
from tests.assistant.toolchains.models import installed


def giving(verdict, reason, **facts):
    def convert(path, feed, seconds):
        convert.calls += 1
        return Trial(verdict, "converter", "1", reason, **facts)

    convert.calls = 0
    return convert


def test_an_output_that_mixes_ranges_remains_until_it_is_split(tmp_path):
    onnx.save(onnx.parser.parse_model(mixed_ranges.EXAMPLE.model), path := tmp_path / "m.onnx")
    convert = giving("converted", "", error=0.0)
    report, result = repaired(path, "rknn", convert, opset=17)
    assert result and "a fault remains" in report.lines()[0]
    assert report.to_json()["unmended"][0]["nodes"] == ["join"]
    assert any(line.startswith("Remains") and "--split-outputs" in line for line in report.lines())
    report, _ = repaired(path, "rknn", convert, split_outputs=True)
    assert report.lines()[0].startswith("Repaired") and not report.unmended


def test_an_operator_of_a_vendors_domain_remains_where_no_converter_can_be_asked(tmp_path):
    model = onnx.parser.parse_model("""<ir_version: 8, opset_import: ["": 13, "com.microsoft": 1]>
        g (float[1,8] x) => (float[1,8] y) { [act] y = com.microsoft.FastGelu(x) }""")
    onnx.save(model, path := tmp_path / "m.onnx")
    report, _ = repaired(path, "rknn")
    assert not report.repaired and report.remaining[0].nodes == ("act",)
    assert repaired(path, "onnxruntime")[0].repaired


def test_a_crash_of_the_run_is_told_apart_from_a_refusal(tmp_path):
    report, _ = repaired(saved(tmp_path, GELU), "rknn", giving("crashed", "IndexError", built=True))
    assert report.passed("converter") and not report.repaired
    assert "simulator crashed" in report.proofs[3].detail.en


def test_a_near_miss_on_random_input_gives_the_file_and_asks_for_a_sample(tmp_path):
    path = saved(tmp_path, GELU)
    convert = giving("wrong numbers", "error 0.06, limit 0.05", error=0.06, near_miss=True)
    report, _ = repaired(path, "rknn", convert)
    assert report.repaired and not report.proved and convert.calls == 1
    assert "not confirmed" in report.lines()[0] and "--sample" in report.warnings[0].remedy.en
    np.save(sample := tmp_path / "real.npy", np.linspace(-1, 1, 144).reshape(1, 4, 6, 6))
    assert not repaired(path, "rknn", convert, samples=(sample,))[0].repaired


@pytest.mark.converters
def test_the_simulators_crash_on_a_scalar_is_called_a_crash(tmp_path):
    path = saved(tmp_path, "(float[1,8] x, float gain) => (float[1,8] y) { y = Mul(x, gain) }", 13)
    with Session(installed("rknn")) as session:
        report, _ = repaired(path, "rknn", session.convert)
    assert "not confirmed" in report.lines()[0]
    assert "simulator crashed" in report.proofs[3].detail.en
