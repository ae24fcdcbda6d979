import json
import zipfile

import numpy as np
import onnx
import pytest
from onnx.reference import ReferenceEvaluator
from PIL import Image

from assistant.conversation import Order, RepairPutOff, converting
from assistant.conversation.message import read_message
from assistant.conversation.order import Delivery
from assistant.conversation.order_words import stated_options
from assistant.graph.tensors import Tensor
from assistant.inspection import Finding
from corpus.errors import GraphmedicError
from corpus.language import Phrase
from tests.assistant.conversation.posts import DYNAMIC, model, photographs, yolo_head

INPUTS = (Tensor("images", "float", ("batch", 3, "height", "width")), Tensor("sr", "int64", ()))


@pytest.mark.parametrize(
    ("text", "is_one"),
    [
        ("Convert it for RK3588 in INT8", True),
        ("can you convert this to rknn?", True),
        ("OK, please quantize the model", True),
        ("convert net.onnx", True),
        ("give me the .rknn file", True),
        ("把它转成 RK3588 的 INT8 模型", True),
        ("帮我转换一下", True),
        ("转成rknn，去掉后处理", True),
        ("How do I convert it for RK3588?", False),
        ("Will this convert to RKNN?", False),
        ("I tried to convert it and it hangs", False),
        ("When I convert it, the scores are zero", False),
        ("It does not convert", False),
        ("怎么转成 rknn", False),
        ("把模型转成 rknn 之后结果全是 0", False),
        ("能转成 rknn 吗", False),
        ("转换失败了", False),
        (f"convert it\n{DYNAMIC}", False),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_request_is_told_from_a_question_and_a_complaint(text, is_one):
    assert converting.is_a_request(read_message(text, ())) == is_one


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("convert int8.onnx for RK3588", {}),
        ("in INT8, BGR", {"precision": "int8", "bgr": True}),
        ("不要量化", {"precision": "float"}),
        ("quantize it to W8A16", {"precision": "w8a16"}),
        ("mean 0,0,0 std 255,255,255", {"mean": (0, 0, 0), "std": (255, 255, 255)}),
        ("均值127.5，标准差：128", {"mean": (127.5,), "std": (128,)}),
        ("mean=[0.5, 0.5, 0.5] 1x3x48x320", {"mean": (0.5,) * 3, "input_shapes": (1, 3, 48, 320)}),
        ("images：[2, 3, 64, 96]", {"input_shapes": (2, 3, 64, 96)}),
        ("at 640x640", {"input_shapes": (1, 3, 640, 640)}),
        ("batch 1, height=48, width 320", {"input_shapes": (1, 3, 48, 320)}),
        ("with sr=16000", {"freeze": {"sr": "16000"}}),
        ("cut at /a/Conv_0 and b, in int8", {"cut_at": ("/a/Conv_0", "b"), "precision": "int8"}),
        ("去掉后处理，拆分输出", {"cut_post_processing": True, "split_outputs": True}),
        ("again with --keep-shapes", {"keep_shapes": True}),
        ("保留原 shape", {"keep_shapes": True}),
        ("don't keep the model's shapes", {"keep_shapes": False}),
    ],
)
def test_options_are_read_by_the_models_own_names(text, options):
    if "input_shapes" in options:
        options = options | {"input_shapes": {"images": options["input_shapes"]}}
    assert stated_options(text, INPUTS) == options


def test_a_float_build_settles_the_hazards_of_float16_but_not_those_of_int8():
    made = Delivery(order=Order(), ok=True, verdict="", report={})
    rules = ("target-float16", "mixed-ranges")
    findings = (Finding(rule, "quantization", "warning", *[Phrase("", "")] * 2) for rule in rules)
    assert list(map(made.settles, findings)) == [True, False]


def test_a_conversion_asks_for_what_it_lacks_and_hands_back_the_folder(
    store, chat, tmp_path, monkeypatch
):
    # Only ONNX Runtime is run, so the other converters need not be installed.
    monkeypatch.setattr(converting, "available", lambda target: True)
    assert "attach" in chat.say("Convert it for OpenVINO").answer.questions[0]
    path = model(tmp_path, "open_batch")
    with pytest.raises(RepairPutOff):
        chat.say("", [path], may_repair=False)
    asked = chat.say("把它转成 RK3588 的 INT8 模型", [path], may_repair=False)
    sizes, samples = asked.answer.questions
    assert "images:1,3,32,32" in sizes and "样本" in samples and str(chat.target) == "rknn:RK3588"

    np.save(sample := tmp_path / "one.npy", np.ones((2, 3, 32, 32), np.float32))
    with zipfile.ZipFile(tmp_path / "samples.zip", "w") as archive:
        archive.write(sample, "set/one.npy")
    turn = chat.say("Please convert it for onnxruntime in float", [tmp_path / "samples.zip"])
    assert (turn.samples, turn.files, turn.conversion.ok) == (1, (), True)
    assert "your samples" in turn.answer.headline
    [download] = turn.downloads
    with zipfile.ZipFile(download) as archive:
        report = archive.read(f"{download.stem}/report.json").decode()
        assert f"{download.stem}/convert.py" in archive.namelist()
    assert json.loads(report)["converted"]
    assert str(tmp_path) not in report + turn.answer.model_dump_json()
    assert store.open("ann", chat.id).turns[-1] == turn
    with pytest.raises(RepairPutOff):
        chat.say("now for OpenVINO", may_repair=False)

    store.expire(0)
    assert (chat.turns[-1].downloads, chat.turns[-1].expired) == ((), (download.name,))


def test_what_follows_a_conversion_is_about_its_result(chat, tmp_path):
    [picture] = photographs(tmp_path, 1)
    asked = "Convert it for onnxruntime with images:1,3,32,32, mean 100 and std 50"
    path = model(tmp_path, "open_batch")
    assert chat.say(asked, [path]).conversion.ok
    with pytest.raises(RepairPutOff):
        chat.say("images:2,3,32,32", may_repair=False)
    assert "Output `scores`" in chat.say("how large is the error?").answer.summary
    assert "把输入 `images` 固定为" in chat.say("模型结构有变化吗").answer.summary
    assert "[100, 100, 100]" in chat.say("which preprocessing does it need?").answer.summary
    assert "attach one input" in chat.say("That did not help.").answer.questions[0]

    swapped = (np.asarray(Image.open(picture), "f")[None, ..., ::-1] - 100) / 50
    feed = {"images": swapped.transpose(0, 3, 1, 2)}
    np.save(got := tmp_path / "got.npy", ReferenceEvaluator(str(path)).run(None, feed)[0])
    answer = chat.say("The results are wrong on my board", [picture, got]).answer
    assert "BGR" in answer.summary and not answer.questions

    turn = chat.say("what about OpenVINO?", may_repair=False)
    assert (turn.setup.order.target.toolchain, turn.setup.order.mean) == ("openvino", (100,))


def test_on_a_shared_server_only_the_operator_installs(chat, tmp_path):
    turn = chat.say("convert it for rknn@0.9.9", [model(tmp_path)])
    assert "Whoever runs it" in turn.answer.questions[-1] and turn.setup.missing == "rknn@0.9.9"
    with pytest.raises(GraphmedicError, match="converters install rknn"):
        chat.convert(start="after installing")


def test_pictures_and_a_data_set_are_kept_as_samples(chat, tmp_path):
    turn = chat.say("Convert it", [model(tmp_path), *photographs(tmp_path, 2)])
    assert (turn.samples, turn.files) == (2, ("pyramid.onnx",))

    with zipfile.ZipFile(tmp_path / "set.zip", "w") as archive:
        for picture in photographs(tmp_path, 25):
            archive.write(picture, f"images/{picture.name}")
            archive.writestr(f"labels/{picture.stem}.txt", "0 0.5 0.5 0.1 0.1")
    turn = chat.say("", [tmp_path / "set.zip"])
    assert (turn.samples, turn.files) == (25, ())
    assert turn.setup.samples == 25, "two were sent twice"

    assert chat.say("only these", photographs(tmp_path, 3)).setup.samples == 3
    assert chat.convert(Order(with_samples=False), photographs(tmp_path, 1)).setup.samples == 1

    (listed := tmp_path / "dataset.txt").write_text("图片/0.JPG\n图片/1.JPG\n", "utf-8")
    assert "No sample could be read from dataset.txt" in chat.say("", [listed]).answer.notices[0]


def test_a_repair_cures_the_blamed_node_and_claims_nothing_else(store, tmp_path):
    chat = store.start("ann")
    asked = "After INT8 quantization all the scores are zero, but float is fine."
    diagnosis = chat.say(asked, [yolo_head(tmp_path)], target="ascend").answer
    assert (diagnosis.culprit, diagnosis.repair.target) == ("join", "ascend")
    repaired = chat.say("fix it")
    outputs = onnx.load(repaired.repaired_files[0]).graph.output
    assert repaired.report.repaired and [each.name for each in outputs] == ["boxes", "scores"]
    assert chat.convert(start="after asking").setup.order.split_outputs

    chat = store.start("ann")
    chat.say(asked, [model(tmp_path, "open_batch")], target="onnxruntime")
    turn = chat.say("fix it for ascend with 1x3x32x32")
    assert turn.answer.headline.startswith("Not repaired") and "in INT8" in turn.answer.summary
