"""When the bot speaks, and when it keeps quiet."""

import pytest

from assistant.conversation import Conversations, NoSuchConversationError
from assistant.conversation.exchange import Exchange
from assistant.feedback.reports import all_reports
from assistant.fronts.slack.layout import answer_messages
from tests.assistant.fronts.slack.stand_in import (
    BOT,
    new_ts,
    words,
)
from tests.assistant.fronts.slack.workspace import (
    CALL,
    ELSEWHERE,
    FORUM,
    GRID_SAMPLE,
    OPSET,
    VAGUE,
    both_modes,
    buttons,
    wait_until,
)


def conversation_of(post):
    key = f"{post['channel']}:{post['ts']}"
    return Conversations(shared=True).open(f"slack:{post['user']}", key)


def outcome_of(post):
    id = conversation_of(post).id
    return next(report.outcome for report in all_reports(print) if report.conversation.id == id)


@both_modes
def test_a_mention_is_answered_in_its_thread(workspace, slack):
    post = workspace.post(f"{CALL} {GRID_SAMPLE}", channel=ELSEWHERE, type="app_mention")
    [reply] = workspace.replies(post)
    assert "GridSample" in words(reply)
    assert set(buttons(reply)) == {"solved", "unhelpful"}
    assert len(slack.times("reactions.add")) == len(slack.times("reactions.remove")) == 1


@both_modes
def test_a_direct_message_needs_no_mention_and_goes_on_outside_threads(workspace):
    first = workspace.post(VAGUE, channel="DANN")
    second = workspace.post(GRID_SAMPLE, channel="DANN")
    stranger = workspace.post(OPSET, channel="DBOB", user="UBOB")
    assert len(workspace.replies(first)) == 1
    assert "GridSample" in words(workspace.replies(second)[0])
    assert "GridSample" not in words(workspace.replies(stranger)[0])
    assert [turn.text for turn in conversation_of(first).turns] == [VAGUE, GRID_SAMPLE]


@both_modes
def test_unprompted_it_answers_only_in_chosen_channels(workspace):
    assert len(workspace.replies(workspace.post(GRID_SAMPLE))) == 1
    assert not workspace.replies(workspace.post(GRID_SAMPLE, channel=ELSEWHERE))


def test_small_talk_gets_no_sign_and_is_not_kept(workspace, slack):
    post = workspace.post("Who is coming to lunch?")
    assert not workspace.replies(post)
    assert {method for method, _ in slack.calls} == {"auth.test"}
    with pytest.raises(NoSuchConversationError):
        conversation_of(post)


def test_a_vague_post_is_left_for_people_until_its_log_follows(workspace):
    post = workspace.post(VAGUE)
    assert not workspace.replies(post)
    assert outcome_of(post) == "unanswered"
    workspace.post(GRID_SAMPLE, under=post)
    assert "GridSample" in words(workspace.replies(post)[0])


@pytest.mark.parametrize(
    ("change", "unprompted"),
    [({"confidence": 0.8}, 1), ({"confidence": 0.79}, 0), ({"confidence": 1, "cause": None}, 0)],
)
@pytest.mark.parametrize("call", [CALL, f"{CALL} any idea?", f"{CALL} {GRID_SAMPLE}"], ids=len)
def test_an_unsure_answer_waits_for_a_mention(workspace, monkeypatch, change, unprompted, call):
    def adjusted(exchange, kind, answer):
        return real_turn(exchange, kind, answer.model_copy(update=change))

    real_turn = Exchange.turn
    monkeypatch.setattr(Exchange, "turn", adjusted)
    post = workspace.post(GRID_SAMPLE)
    assert len(workspace.replies(post)) == unprompted
    assert outcome_of(post) == ("unrated" if unprompted else "unanswered")
    if not unprompted:
        workspace.post(call, under=post)
        [reply] = workspace.replies(post)
        unseen = conversation_of(post).turns[0].answer
        assert words(reply) == words(answer_messages(unseen, 0)[0].model_dump())


def test_in_its_thread_it_answers_questions_and_lets_remarks_pass(workspace):
    post = workspace.post(GRID_SAMPLE)
    for text, count in [("Hmm, I will look at it tomorrow.", 1), ("Why?", 2), ("Thanks!", 2)]:
        workspace.post(text, under=post)
        assert len(workspace.replies(post)) == count


@both_modes
def test_it_follows_up_until_a_person_helps(workspace):
    post = workspace.post(f"{CALL} {VAGUE}", channel=ELSEWHERE)
    here = {"channel": ELSEWHERE, "under": post}
    workspace.post(GRID_SAMPLE, **here)
    assert len(workspace.replies(post)) == 2
    workspace.post("Let me look.", user="UBOB", **here)
    workspace.post(OPSET, **here)
    assert len(workspace.replies(post)) == 2
    workspace.post(f"{CALL} {OPSET}", **here)
    assert len(workspace.replies(post)) == 3


def test_it_steps_back_when_the_asker_turns_to_a_person(workspace):
    post = workspace.post(GRID_SAMPLE)
    assert len(workspace.replies(post)) == 1
    workspace.post(f"<@UBOB> and this? {OPSET}", under=post)
    assert len(workspace.replies(post)) == 1


def test_it_steps_back_for_a_person_who_was_quicker(workspace, slack):
    slack.downloads_open.clear()
    post = workspace.post("It fails.", files=[slack.host("atc.log", GRID_SAMPLE.encode())])
    wait_until(lambda: slack.requests)
    workspace.post("I know this one.", user="UBOB", under=post)
    slack.downloads_open.set()
    assert not workspace.replies(post)


def test_called_into_a_thread_it_reads_the_first_post(workspace, slack):
    post = workspace.write("", channel=ELSEWHERE, files=[slack.host("a", GRID_SAMPLE.encode())])
    workspace.post(f"{CALL} any idea?", channel=ELSEWHERE, user="UBOB", under=post)
    assert "GridSample" in words(workspace.replies(post)[0])
    assert conversation_of(post).turns


def test_it_says_so_if_slack_withholds_the_first_post(workspace, slack):
    slack.faults["conversations.replies"] = ["not_allowed_token_type"]
    post = workspace.write(GRID_SAMPLE, channel=ELSEWHERE)
    workspace.post(CALL, channel=ELSEWHERE, under=post)
    assert "first post" in words(workspace.replies(post)[0])


def test_bots_edits_and_joins_are_not_questions(workspace):
    for more in ({"bot_id": "B2"}, {"user": BOT}, {"subtype": "channel_join"}):
        assert not workspace.replies(workspace.post(f"{CALL} {GRID_SAMPLE}", **more))
    post = workspace.post(GRID_SAMPLE)
    edit = {"type": "message", "subtype": "message_changed", "channel": FORUM, "ts": new_ts()}
    workspace.deliver(edit | {"message": post})
    assert len(workspace.replies(post)) == 1


def test_a_mention_edited_into_an_unanswered_post_is_answered(workspace):
    post = workspace.post(VAGUE)
    assert not workspace.replies(post)
    workspace.deliver(post | {"type": "app_mention", "text": f"{CALL} {VAGUE}"})
    assert len(workspace.replies(post)) == 1


@both_modes
def test_the_asker_alone_rates_the_answer(workspace, slack):
    post = workspace.post(GRID_SAMPLE)
    [reply] = workspace.replies(post)
    for action, user, outcome in [
        ("solved", "UBOB", "unrated"),
        ("unhelpful", "UANN", "unhelpful"),
        ("solved", "UANN", "solved"),
    ]:
        workspace.click(reply, action, user)
        assert len(workspace.replies(post)) == 1
        assert (slack.private[-1]["user"], outcome_of(post)) == (user, outcome)


def test_a_chinese_post_gets_chinese_buttons_and_thanks(workspace, slack):
    post = workspace.post(f"模型转换失败了，请问怎么解决？\n{GRID_SAMPLE}")
    workspace.click(workspace.replies(post)[0], "solved")
    workspace.replies(post)
    assert "谢谢" in words(slack.private[0])
