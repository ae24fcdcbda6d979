import onnx

from assistant.toolchains.trial import Trial
from corpus.target import Target
from evals.preflight.zoo.exporting import ZooModel
from evals.repair import benchmark, written
from evals.repair.peers import opset_of
from tests.assistant.repair.harness import parsed


class Verdicts:
    """Refuses what rknn-toolkit2 refuses first: an opset above 19."""

    target = Target("rknn")

    def of(self, path, feed=None, seconds=None):
        if opset_of(onnx.load(path)) > 19:
            return Trial("refused", "converter", "1")
        return Trial("converted", "converter", "1", error=0.0)


def model(folder, op, opset):
    path = folder / f"{op}{opset}.onnx"
    onnx.save(parsed(f"(float[1,9] x) => (float[1,9] y) {{ y = {op}(x) }}", opset), path)
    return ZooModel(path, op, "unusual", "tuning", {})


def test_only_valid_models_that_fail_are_scored(tmp_path):
    models = [model(tmp_path, *one) for one in (("Relu", 13), ("Gelu", 20), ("Unheard", 20))]
    assert benchmark.failing(models, Verdicts()) == [models[1]]


def test_the_version_converter_cures_a_relu_but_not_a_gelu(tmp_path):
    models = [model(tmp_path, op, 20) for op in ("Relu", "Gelu")]
    table = list(benchmark.report([benchmark.outcome(m, Verdicts(), tmp_path) for m in models]))
    assert "| all | 2/2 (100%) | 1/2 (50%) | 1/2 (50%) |" in table


def test_a_result_that_converts_but_computes_otherwise_is_no_cure(tmp_path):
    original, other = model(tmp_path, "Gelu", 20), model(tmp_path, "Relu", 13)
    assert not benchmark._cures(original, other.path, Verdicts())


def test_the_written_models_are_valid_and_come_in_pairs():
    names = [name for name, _ in written.models()]
    assert len(set(names)) == len(names) and len(names) % 2 == 0
