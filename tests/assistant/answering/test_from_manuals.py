"""Answers that quote what was ingested. The manuals are made up."""

from dataclasses import replace

import pytest

from assistant.answering.compose import answer_question
from assistant.diagnosis.passages import only_shares_the_topic
from assistant.diagnosis.situation import look_into
from assistant.question import Question
from corpus.recipe import recipe_by_id
from corpus.store import KnowledgeBase, built_in
from corpus.store.excerpting import beyond
from corpus.store.keywords import KeywordQuery
from corpus.store.progress import silent
from corpus.store.records import Document, Passage
from corpus.store.senses import literal_senses
from ingest.files import File, read_file
from ingest.labels import labelled
from tests.corpus.store.support import keep

FILLER = " ".join(f"Release {n} reworked the installer's wording." for n in range(24))
COMMAND = "quuxflash --slot=2 \\\n  --image=firmware.img"
GUIDE = f"""# Board guide
## Notes
{FILLER} The watchdog timeout is 45 seconds by default. {FILLER}

## Compatibility
Models for the RK3566 and the RK3568 are compatible with each other.

## Can an older toolkit's model be used on the RK3566?
Can't. The RK3566 and the RK3568 need a model that the newer toolkit exported.

## Flashing
Upgrade the firmware of the spare slot with:

```
{COMMAND}
```

## Fans
| Fan | Voltage | Noise |
| --- | --- | --- |
| Zephyr | 5 V | quiet |
| Mistral | 12 V | loud |

## Operators
| Operator | Limits |
| --- | --- |
| AveragePool | `dilations` must be all ones |

## Speed of the spare slot
To measure the inference time of a model on the spare slot, set `quux_stopwatch`.

## The zorblax probe blinks red
### Analysis
The zorblax probe blinks red when its cable is longer than two metres.

### Solution
Fit a repeater.

## Gaskets
The gasket kit needs preparing before use.

### Steps
Warm it with `quux_heat`.

## 日志
日志文件最多保留 7 个，更早的日志会被自动删除。
"""
FAQ = """# FAQ
## Problem 7
`E quux: lane table overran while packing slot 3`

Solution: set `lane_rows` to 64.
"""
OLD_GUIDE = "# RKNN Toolkit V1.7.5 guide\n## Ballast\nThe default ballast weight is 9 grams."
CODES = {
    "E11001": "Caffe Model Data Error: the atc conversion fails.",
    "E30004": "The scheduler was reset. Start the job again.",
}


@pytest.fixture(scope="module", autouse=True, params=["by words", "reranked"])
def manuals(request, tmp_path_factory):
    notes = "\n".join(
        f"## Board QX{board}, error F{code}\nSet `lane_delay` to {board}{code}."
        for board in range(410, 416)
        for code in range(7100, 7106)
    )
    texts = {"a.md": GUIDE, "b.md": notes, "c.md": FAQ, "d.md": OLD_GUIDE}
    files = [File(name, name, None, t.encode()) for name, t in texts.items()]
    entries = tuple(Passage(f"{code}: {text}", code, (text,)) for code, text in CODES.items())
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GRAPHMEDIC_HOME", str(tmp_path_factory.mktemp("home")))
        if request.param == "reranked":
            patch.delenv("GRAPHMEDIC_RERANKER")
            KnowledgeBase.open().library.reranker.prepare(silent)
        patch.setattr(built_in, "built_in_documents", list)
        keep(
            KnowledgeBase.open(),
            *(labelled(d, {"toolchain": "rknn"}) for file in files for d in read_file(file)),
            Document("codes", "doc", "Error codes", entries, toolchain="ascend"),
        )
        yield


def quotes(question):
    answer = answer_question(Question(question, shared=True))
    return [step.text for step in answer.steps if step.sources[0].startswith("P")], answer


@pytest.mark.parametrize(
    ("question", "said", "unsaid"),
    [
        ("What is the default watchdog timeout in RKNN?", "45 seconds", FILLER),
        ("Can a model converted for RK3566 run on RK3568?", "with each other", "Can't"),
        ("rknn 怎么升级备用 slot 的固件？", f"```\n{COMMAND}\n```", "Zephyr"),
        ("How many log files does RKNN keep at most?", "最多保留 7 个", "Zephyr"),
        (
            "What voltage does the Mistral fan of the RKNN board need?",
            "Noise |\n| --- | --- | --- |\n| Mistral",
            "Zephyr",
        ),
        ("Why does the zorblax probe of my RKNN board blink red?", "Fit a repeater", "日志"),
        ("How is the RKNN board's gasket kit prepared before use?", "quux_heat", "日志"),
        ("atc 报错 E30004 是什么意思", "scheduler was reset", "E11001"),
        ("Which lane_delay does RKNN board QX412 need for error F7103?", "4127103", "4127104"),
    ],
)
def test_the_sentences_that_answer_come_first(question, said, unsaid):
    found, answer = quotes(question)
    assert said in answer.steps[0].text and unsaid not in found[0]
    assert len(found[0]) < 1900 and found[0].index(said) < 400


@pytest.mark.parametrize(
    "question",
    [
        "Which lane_delay does RKNN board QX499 need for error F7103?",
        "Which lane_delay does RKNN board QX412 need for error F7999?",
        "atc 报错 E30005 是什么意思",
    ],
)
def test_another_board_or_code_is_not_quoted(question):
    assert quotes(question)[0] == []


def test_a_manual_does_not_answer_a_vague_post():
    question = Question("My atc conversion fails. Can anyone help?", shared=True)
    answer = answer_question(replace(question, tools=question.tools - {"recipes"}))
    assert answer.status == "ask" and not answer.evidence


def test_the_manual_leads_only_where_it_holds_more_than_the_recipe():
    _, narrow = quotes("How do I measure an RKNN model's inference time on the spare slot?")
    _, broad = quotes("How do I measure an RKNN model's inference time, layer by layer?")
    assert "quux_stopwatch" in narrow.steps[0].text
    assert broad.explanation == "recipe/rknn/measure-speed"
    assert "quux_stopwatch" not in broad.steps[0].text


@pytest.mark.parametrize(
    ("question", "is_narrow"),
    [
        ("What is the default watchdog timeout in RKNN?", True),
        ("How do I measure the inference time of an RKNN model?", False),
    ],
)
def test_a_recipe_that_does_not_take_up_the_question_only_shares_its_topic(question, is_narrow):
    situation = look_into(Question(question, shared=True))
    is_reranked = KnowledgeBase.open().judge_for(question) is not None
    found = only_shares_the_topic(recipe_by_id("recipe/rknn/measure-speed"), situation)
    assert found == (is_narrow and is_reranked)


def test_of_a_quotation_that_overlaps_an_earlier_one_only_the_new_stretch_is_kept():
    known = f"Flash it with:\n```\n{COMMAND}\n```\nThen reboot."
    assert beyond(f"It needs root.\n{known}", known) == "It needs root."
    assert beyond(known, known) == ""
    head, quiet, loud = (
        "| Fan | Noise |\n| --- | --- |\n",
        "| Zephyr | quiet |",
        "| Mistral | loud |",
    )
    assert beyond(f"{head}{quiet}\n{loud}", head + quiet) == head + loud


def test_a_post_keeps_its_recipe_beside_the_quotation():
    post = "RKNN speed of the spare slot\n\nHow do I measure the inference time on the spare slot?"
    found, answer = quotes(post)
    assert answer.explanation == "recipe/rknn/measure-speed" and "quux_stopwatch" in found[0]


def test_the_entry_for_the_error_line_of_a_post_leads():
    post = (
        "rknn build error\n\nE quux: lane table overran while packing slot 11\n\nIt is an RK3588."
    )
    assert "lane_rows" in quotes(post)[1].steps[0].text


def test_a_post_that_only_shares_names_is_answered_as_without_manuals():
    post = "RKNN results are wrong after quantization\n\nMy RK3566 board has a Zephyr fan."
    question = Question(post, shared=True)
    without = answer_question(replace(question, tools=question.tools - {"search"}))
    assert quotes(post)[1].steps == without.steps


def test_a_passage_that_adds_nothing_is_not_quoted_beside_a_recipe():
    found, answer = quotes("How do I quantize an ONNX model to INT8 for the RK3566 with RKNN?")
    assert answer.explanation.startswith("recipe/") and found == []


def test_manuals_do_not_change_how_rare_a_word_is_among_cards():
    base = KnowledgeBase.open()
    with base.library.catalog.reading() as sql:
        senses = literal_senses("zorblax lane_delay")
        built_in_only = KeywordQuery(sql, senses, ["card"]).weights
        assert len(set(built_in_only.values())) == 1
        assert len(set(KeywordQuery(sql, senses).weights.values())) > 1


def test_the_old_converters_manual_is_only_for_its_users():
    assert "9 grams" in quotes("What is the default ballast weight in RKNN on the RK1808?")[0][0]
    assert quotes("What is the default ballast weight in RKNN?")[0] == []


def test_a_limit_on_the_named_attribute_comes_before_the_support_table():
    _, dilated = quotes("Does RKNN support dilated AveragePool?")
    _, plain = quotes("Does RKNN support AveragePool?")
    assert "must be all ones" in dilated.summary.splitlines()[0]
    assert "must be all ones" not in plain.summary
