import json

import pytest

from tests import posts
from tests.commands import graphmedic

PROMISED = {"status", "language", "toolchain", "cause", "culprit", "confidence", "summary"} | {
    "steps",
    "evidence",
    "questions",
}


def test_gbk_on_standard_input_gives_json_alone():
    status, out, _ = graphmedic(
        "ask", "--json", stdin=("导入模型失败，求助：\n" + posts.TVM_PRELU).encode("gbk")
    )
    answer = json.loads(out)
    assert status == 0 and set(answer) >= PROMISED
    assert (answer["language"], answer["cause"]) == ("zh", "shape_mismatch")


def test_markup_and_control_codes_in_a_log_stay_text():
    status, out, _ = graphmedic("ask", posts.TVM_PRELU.replace("%v9", "[red]v\x1b]0;x"))
    assert status == 0 and "[red]v" in out and "\x1b" not in out


@pytest.mark.parametrize(("options", "remedy"), [((), "Paste"), (("--batch", "-"), "Write one")])
def test_empty_input_says_what_to_do(options, remedy):
    status, out, error = graphmedic("ask", *options)
    assert (status, out) == (2, "") and remedy in error and "Traceback" not in error


def test_a_bad_line_in_a_batch_does_not_stop_the_rest(tmp_path):
    good = [json.dumps({"id": name, "question": posts.TVM_PRELU}) for name in ("a", 7)]
    (tmp_path / "in.jsonl").write_text(f"{good[0]}\r\n\r\nnot json\r\n{good[1]}", "utf-8-sig")
    status, out, error = graphmedic("ask", "--batch", tmp_path / "in.jsonl")
    lines = [json.loads(line) for line in out.splitlines()]
    assert [(line["id"], "error" in line) for line in lines] == [
        ("a", False),
        (None, True),
        (7, False),
    ]
    assert status == 2 and "Line 3" in error
