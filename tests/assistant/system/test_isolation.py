import resource
from pathlib import Path

import psutil
import pytest

from assistant.system.isolation import Child, IsolationError, run_isolated
from corpus.errors import GraphmedicError


def run(function, *arguments, **limits):
    return run_isolated(function, *arguments, doing="The test", **limits)


def test_a_result_comes_back_though_the_child_writes_to_standard_output():
    assert run("os:write", 1, b"noise") == 5


def test_a_module_in_the_working_folder_is_not_imported(tmp_path, monkeypatch):
    (tmp_path / "colorsys.py").write_text("raise SystemExit(9)")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    assert run("colorsys:rgb_to_hsv", 0, 0, 0) == (0, 0, 0)


def test_the_childs_own_error_keeps_its_words():
    with pytest.raises(GraphmedicError, match=r"^'\?' is not a target"):
        run("corpus.target:parse_target", "?")


@pytest.mark.parametrize(
    ("call", "limits", "words"),
    [
        (("os:abort",), {}, r"The test crashed \(Abort"),
        (("builtins:int", "x"), {}, r"crashed \(ValueError: invalid literal"),
        (("time:sleep", 60), {"seconds": 0.5}, "more than 0.5 seconds.*GRAPHMEDIC_MODEL_SECONDS"),
        (("builtins:bytearray", 1 << 29), {"megabytes": 200}, "more than 200 MB"),
    ],
)
def test_a_crash_or_a_passed_limit_becomes_a_clear_error(call, limits, words):
    with pytest.raises(IsolationError, match=words):
        run(*call, **limits)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_not_blamed_on_the_model():
    with pytest.raises(IsolationError, match=r"No space left.*TMPDIR"):
        run("shutil:copyfile", __file__, "/dev/full")


def test_the_limits_are_settings(monkeypatch):
    monkeypatch.setenv("GRAPHMEDIC_MODEL_SECONDS", "0.3")
    with pytest.raises(IsolationError, match=r"0\.3 seconds"):
        run("time:sleep", 60)


def test_one_child_answers_many_calls_and_a_crash_costs_only_its_own():
    with Child("The test") as child:
        first = child.call("os:getpid")
        with pytest.raises(GraphmedicError, match="not a target"):
            child.call("corpus.target:parse_target", "?")
        assert child.call("os:getpid") == first
        with pytest.raises(IsolationError, match="crashed"):
            child.call("os:abort")
        second = child.call("os:getpid")
    assert second != first
    assert not psutil.pid_exists(second)


def test_a_kept_childs_memory_limit_can_be_raised():
    with Child("The test", megabytes=200) as child:
        assert child.call("resource:getrlimit", resource.RLIMIT_DATA)[0] == 200 << 20
        child.megabytes = 900
        assert child.call("resource:getrlimit", resource.RLIMIT_DATA)[0] == 900 << 20


def test_what_earlier_calls_left_in_cycles_does_not_count_against_the_limit():
    litter = "cycle = [bytes(100 << 20)]; cycle.append(cycle)"
    with Child("The test", megabytes=250) as child:
        assert [child.call("builtins:exec", litter, {}) for _ in range(4)] == [None] * 4


def test_what_an_earlier_call_printed_does_not_explain_a_later_crash():
    with Child("The test") as child:
        child.call("os:write", 2, b"std::bad_alloc\n")
        with pytest.raises(IsolationError, match=r"crashed \(Abort"):
            child.call("os:abort")
