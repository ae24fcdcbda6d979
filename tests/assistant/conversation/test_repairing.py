import onnx
import pytest

from assistant.conversation import RepairPutOff
from tests.assistant.conversation.posts import model


def test_a_repair_asks_for_what_it_lacks_and_then_runs(store, chat, tmp_path):
    assert "attach" in chat.repair().answer.questions[0]
    assert "converter" in chat.say("", [model(tmp_path, "open_batch")]).answer.questions[0]
    events = []
    turn = chat.say("ascend:Ascend310P3 with images:2,3,32,32", on_event=events.append)
    assert (turn.kind, str(turn.report.target)) == ("repair", "ascend:Ascend310P3")
    assert turn.report.passed("outputs")
    assert "repair" in {event.tool for event in events}
    dims = onnx.load(turn.repaired_files[0]).graph.input[0].type.tensor_type.shape.dim
    assert [dim.dim_value for dim in dims] == [2, 3, 32, 32]
    assert str(tmp_path) not in turn.answer.model_dump_json()
    assert store.open("ann", chat.id).turns[-1] == turn

    store.expire(0)
    assert not turn.repaired_files[0].exists()
    assert (chat.turns[-1].repaired_files, chat.turns[-1].expired) == (
        (),
        ("open_batch.fixed.onnx",),
    )
    assert chat.say("fix it").answer.status == "ask"


def test_a_repair_that_is_put_off_keeps_nothing(chat, tmp_path):
    path = model(tmp_path, "open_batch")
    with pytest.raises(RepairPutOff):
        chat.say("fix it with 1x3x32x32", [path], target="ascend", may_repair=False)
    assert (chat.turns, chat.uploads([path.name])) == ([], [])
