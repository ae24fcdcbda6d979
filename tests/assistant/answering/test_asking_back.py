"""A post that names no fault and no task gets a question, and a precise one never does."""

import pytest

from assistant import ask
from assistant.diagnosis.scope import judge_scope
from assistant.diagnosis.situation import look_into
from assistant.question import Question

VAGUE = {
    "story": "I keep bees, and my niece talked me into an RK3588 for the hives. A whole winter "
    "has gone by and I am none the wiser. Could somebody lend a hand?",
    "story in Chinese": "转行半年，组里就我一个人碰 TensorRT，天天被催，实在扛不住了，求前辈指条路",
    "aimless": "昇腾的板子刚寄到，接下来呢？",
    "no product": "My boss wants the AI on our new chip this month. What should I set?",
    "form with hints": "**Describe the bug**\nA clear and concise description of the bug.\n"
    "**Environment**\n - CANN version [e.g. 7.0.RC1]\n - OS:\n**Error log**\n",
}
PRECISE = {
    "starter app": "Can RKNN-Toolkit2 write a starter C++ app for my converted model so I don't "
    "begin from scratch?",
    "fork": "Why should I export YOLOv8 with the airockchip fork instead of stock ultralytics for "
    "my RK3588? What's different in the graph?",
    "warm-up": "msit benchmark 测 om 耗时之前会先预热吗？我想看冷启动那一次该怎么设？",
    "story with a task": "I keep bees, and my niece talked me into an RK3588. How do I quantize "
    "my detector to INT8?",
    "filled form": "### Describe the bug\nRKNN does not support GridSample\n### OS\n### Log\n",
}


@pytest.mark.parametrize("post", VAGUE.values(), ids=VAGUE)
def test_a_post_without_particulars_gets_a_question(post):
    assert ask(post).status == "ask"


@pytest.mark.parametrize("post", PRECISE.values(), ids=PRECISE)
def test_a_precise_post_is_neither_vague_nor_off_topic(post):
    scope = judge_scope(look_into(Question(post, shared=True)))
    assert scope.is_ours and not scope.says_too_little


def test_one_who_reports_no_trouble_is_asked_for_the_aim_first():
    assert "Which model" in ask("My RK3588 is here. What next?").questions[0]
    assert "Which model" not in ask("RKNN fails, please help").questions[0]
