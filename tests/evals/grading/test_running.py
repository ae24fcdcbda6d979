import json
import re

import pytest

from assistant.answering.answer import Answer, Evidence, Step
from corpus.errors import GraphmedicError
from evals.case import SHIPPED_CASES, Case
from evals.grading.exchange import Awaited
from evals.grading.grader import grade
from evals.grading.models import ModelSource
from evals.grading.report import write_report
from evals.grading.running import GradedRun
from evals.grading.summary import summarise
from evals.grading.systems import Response, as_read
from tests import posts
from tests.assistant.agent.scripted import calls, says, status
from tests.commands import graphmedic

OUTCOME = "Reshaping the slope cured it."
CASE = {
    "id": "a",
    "toolchain": "tvm",
    "lang": "en",
    "question": posts.TVM_PRELU,
    "resolution": OUTCOME,
}
OFF_TOPIC = {"id": "b", "toolchain": "none", "lang": "en", "expect": "decline"}
OFF_TOPIC["question"] = "What is a good recipe for pancakes?"
LONE_ANSWER = "<b>Reshape</b> the slope."


def case(**changes):
    return Case(**CASE | changes, source=SHIPPED_CASES / "made-up.jsonl")


def files(folder):
    return ModelSource(f"files:{folder}", folder)


def grades_for(request):
    shown = re.findall(r"<answer_(\w)>(.*?)</answer_", request, re.DOTALL)
    return "\n".join(
        f"{letter}: {'solves' if LONE_ANSWER in text else 'no_use'} - Because of {letter}."
        for letter, text in shown
    )


def reply_to_all(run):
    for each in run.awaited:
        request, role = each.request.read_text("utf-8"), each.request.parent.name
        assert (OUTCOME in request) == (role == "grading")
        if role == "grading":
            assert not re.search("built-in|agent|alone", request + each.request.name)
            each.reply.write_text(grades_for(request))
        elif role == "alone":
            assert "pyramid" not in request
            each.reply.write_text(LONE_ANSWER)
        else:
            first = "TOOL RESULT" not in request
            each.reply.write_text('@call search\nquery = "PRelu"' if first else "I do not know.")


def test_an_earlier_runs_answers_are_graded_beside_the_new_ones(tmp_path):
    cases = [case(), case(id="c", question=posts.TVM_PRELU + " Thanks.")]
    first = GradedRun(cases, files(tmp_path / "first"))
    first.advance()
    first.trials[0].responses["built-in"] = Response((LONE_ANSWER,))
    report = write_report(summarise(first), tmp_path).with_name("report.json")

    run = GradedRun(cases, files(tmp_path), against=report)
    run.advance()
    reply_to_all(run)
    run.wait(lambda: None)
    paired = summarise(run)["built_in_against_earlier"]
    assert (paired["only_earlier_solves"], paired["same_grade"]) == (["a"], ["c"])
    with pytest.raises(GraphmedicError, match="on the same cases"):
        GradedRun([case(question="Another question")], files(tmp_path), against=report)


def test_three_systems_are_graded_blind_while_waiting(tmp_path):
    attached = case(id="c", lang="zh", kind="wrong_result", files=["files/pyramid.onnxtxt"])
    run = GradedRun([case(), attached, case(resolution=None)], files(tmp_path), files(tmp_path))
    run.advance()
    assert sorted(each.request.parent.name for each in run.awaited) == 2 * ["agent"] + 2 * ["alone"]
    reply_to_all(run)
    run.wait(lambda: reply_to_all(run))

    summary = summarise(run)
    solved = {name: row["solves"]["right"] for name, row in summary["systems"].items()}
    assert solved == {"built-in": 0, "agent": 0, "alone": 2}
    assert summary["agent_against_alone"]["only_alone_solves"] == ["a", "c"]
    assert set(summary["by_kind"]) == {"how_to", "wrong_result"} and summary["without_outcome"] == 1
    usage = {name: row["usage"] for name, row in summary["systems"].items()}
    assert usage["alone"]["calls"] == 1 < usage["agent"]["calls"] and usage["agent"]["estimated"]
    page = write_report(summary, tmp_path).read_text("utf-8")
    assert "&lt;b&gt;Reshape" in page and "Because of" in page


def test_the_command_says_what_is_awaited_and_resumes(tmp_path):
    (tmp_path / "c.jsonl").write_text(f"{json.dumps(CASE)}\n{json.dumps(OFF_TOPIC)}")
    command = ("eval", tmp_path / "c.jsonl", "--grader", f"files:{tmp_path}", "--out", tmp_path)
    code, printed, error = graphmedic(*command, "--json")
    assert code == 3 and f"Replies awaited in {tmp_path / 'grading'}: 1" in error
    (awaited,) = json.loads(printed)["awaited"]
    (tmp_path / awaited["reply"]).write_text("**A**: Misleads. It blames the opset.")
    code, printed, _ = graphmedic(*command)
    assert code == 0 and "right declines: 100% 1/1" in printed
    answer = json.loads((tmp_path / "report.json").read_bytes())["cases"][0]["answers"]["built-in"]
    assert (answer["grade"], answer["reason"]) == ("misleads", "It blames the opset.")


def grading_request(folder, responses, seed=0, **changes):
    with pytest.raises(Awaited) as stop:
        grade(case(**changes), responses, files(folder), seed)
    return stop.value


def test_the_seed_shuffles_and_equal_answers_are_shown_once(tmp_path):
    responses = {"x": Response(("apple",)), "y": Response(("melon",)), "z": Response(("apple",))}
    texts = [grading_request(tmp_path, responses, seed).request.read_text() for seed in range(8)]
    assert {text.index("apple") < text.index("melon") for text in texts} == {True, False}
    assert texts[0].count("apple") == 1


def test_a_conversation_shows_its_earlier_turns_and_a_partial_grade_is_refused(tmp_path):
    responses = {"x": Response(("x1", "x2")), "y": Response(("y1", "y2"))}
    awaited = grading_request(tmp_path, responses, follow_ups=["Then?"])
    said = " ".join(re.findall(r"^(?:[xy]\d|Then\?)$", awaited.request.read_text(), re.MULTILINE))
    assert "x1 Then? x2" in said and "y1 Then? y2" in said
    awaited.reply.write_text("A: solves - Yes.")
    assert "each of A, B" in grading_request(tmp_path, responses, follow_ups=["Then?"]).problem


def test_marks_that_would_name_the_system_are_left_out():
    answer = Answer(
        status="answer",
        language="en",
        confidence=0.9,
        summary="It is open [K1].",
        steps=[Step(text="Use `x[1]`.", sources=["K1"])],
        evidence=[Evidence(id="K1", kind="card", text="A card")],
        notices=["This is the built-in answer"],
    )
    assert as_read(answer) == "It is open.\n\n1. Use `x[1]`."


def test_an_endpoints_answers_are_kept_so_that_grades_through_files_fit(server, tmp_path):
    server.replies = [calls("search", query="PRelu"), says("One."), says("Two."), says("Three.")]
    answerer = ModelSource("openai:scripted", tmp_path / "kept")
    first, second = (GradedRun([case()], files(tmp_path), answerer) for _ in range(2))
    first.advance()
    asked = len(server.requests)
    reply_to_all(first)
    second.advance()
    assert len(server.requests) == asked and second.trials[0].grades


def test_an_endpoint_that_grades_gets_one_chance_to_mend_its_form(server, tmp_path):
    server.replies = [says("Good."), says("A: helps - Near."), says("Good."), says("Fine.")]
    cases = [case(), case(id="b", resolution="Another.")]
    run = GradedRun(cases, ModelSource("openai:scripted", tmp_path))
    run.advance()
    summary = summarise(run)
    assert summary["systems"]["built-in"]["helps"]["of"] == 1
    assert summary["unreadable_grades"] == ["b"]


def test_a_failing_endpoint_is_named(server, tmp_path):
    server.replies = [status(401)]
    with pytest.raises(GraphmedicError, match="openai:scripted refused the key"):
        GradedRun([case()], ModelSource("openai:scripted", tmp_path)).advance()
