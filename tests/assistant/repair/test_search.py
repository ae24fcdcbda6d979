"""Learning from refusals. The converters here are rules on the file; test_real.py has real ones."""

import onnx

from assistant.toolchains.trial import Trial
from tests.assistant.repair.harness import operators
from tests.assistant.repair.models import CUBIC, repaired, rewrites, saved

# No support table knows this target, so only the converter can tell what is wrong.
TARGET = "coreml"


def failing_on(op, verdict, reason=""):
    def convert(path, feed, seconds):
        convert.calls += 1
        if op in operators(onnx.load(path)):
            return Trial(verdict, "converter", "1", reason)
        return Trial("converted", "converter", "1", error=0.0)

    convert.calls = 0
    return convert


def test_an_operator_that_the_log_names_is_lowered_without_a_search(tmp_path):
    convert = failing_on("Resize", "refused", "Unsupported op: Resize")
    report, _ = repaired(saved(tmp_path, CUBIC, 13), TARGET, convert)
    assert report.proved and "resize-by-matrices" in rewrites(report) and convert.calls <= 3


def test_a_crash_without_a_message_is_traced_to_its_node(tmp_path):
    report, result = repaired(saved(tmp_path, CUBIC, 13), TARGET, failing_on("Resize", "crashed"))
    assert report.proved and {"Relu", "Tanh", "Sigmoid", "Neg"} <= set(operators(result))


def test_a_lowering_that_is_refused_in_turn_is_lowered_further(tmp_path):
    def convert(path, feed, seconds):
        lacking = {"Gelu", "Erf", "Tanh"} & set(operators(onnx.load(path)))
        return Trial("refused" if lacking else "converted", "converter", "1", " ".join(lacking))

    path = saved(tmp_path, "(float[1,9] x) => (float[1,9] y) { y = Gelu(x) }")
    report, result = repaired(path, TARGET, convert)
    assert report.repaired and "Sigmoid" in operators(result)
    assert report.proofs[3].status == "not done" and not report.proved


def test_what_remains_is_named_with_the_converters_words(tmp_path):
    text = "(float[1,9] x) => (float[1,9] y) { a = Neg(x) [grow] b = Exp(a) y = Abs(b) }"
    convert = failing_on("Exp", "wrong numbers", "the outputs differ by 0.5 of their range")
    report, _ = repaired(saved(tmp_path, text), TARGET, convert)
    assert not report.repaired and report.remaining[0].nodes == ("grow",)
    assert [proof.status for proof in report.proofs] == ["passed", "passed", "passed", "failed"]
    assert any("differ by 0.5" in line for line in report.lines("zh"))


def test_the_real_converter_outranks_the_table(tmp_path):
    text = "(float[4,4] x) => (int64[2,?] y) { y = NonZero(x) }"
    assert repaired(saved(tmp_path, text, 13), "rknn", failing_on("", "refused"))[0].repaired


def waits(tmp_path, verdict, **options):
    """The limits given to a converter that fails on the first model, and hangs on all others."""
    limits = []

    def convert(path, feed, seconds):
        limits.append((path.name.startswith("start-of"), seconds))
        if len(limits) == 1:
            return Trial(verdict, "converter", "1", "its first words")
        return Trial("crashed", "converter", "1", "no result in time", timed_out=True)

    report, _ = repaired(saved(tmp_path, CUBIC, 13), TARGET, convert, **options)
    assert any("its first words" in line for line in report.lines())
    assert {seconds for is_a_part, seconds in limits if is_a_part} == {60}
    return [seconds for is_a_part, seconds in limits if not is_a_part]


def test_only_a_complete_build_shortens_the_wait_for_the_next(tmp_path):
    assert waits(tmp_path, "refused") == [600, 600]
    assert waits(tmp_path, "wrong numbers") == [600, 60]
    assert waits(tmp_path, "refused", build_seconds=30) == [150, 150]
    assert waits(tmp_path, "refused", build_seconds=500) == [600, 600]
