import json
import zipfile

import onnx
import pytest

from assistant import GraphmedicError, ask
from assistant.answering.compose import answer_question
from assistant.question import ALL_TOOLS, Question
from tests import posts

PYRAMID = """<ir_version: 8, opset_import: ["" : 13]>
pyramid (float[1,4,16,16] x) => (float[1,4,16,16] y) <int64[4] sizes = {1, 4, 16, 16}> {
    [down] small = MaxPool <kernel_shape = [2, 2], strides = [2, 2]> (x)
    [up] large = Resize (small, , , sizes)
    [fpn_add] y = Add (x, large)
}"""


@pytest.fixture
def model(tmp_path):
    onnx.save(onnx.parser.parse_model(PYRAMID), tmp_path / "net.onnx")
    return tmp_path / "net.onnx"


def steps(answer):
    return "\n".join(step.text for step in answer.steps)


@pytest.mark.parametrize(
    ("post", "toolchain", "cause", "needles"),
    [
        (
            posts.ASCEND_BROADCAST,
            "ascend",
            "shape_mismatch",
            ["--input_shape", "fpn_add", "8.2.RC1", "version.cfg"],
        ),
        (posts.RKNN_RESHAPE, "rknn", "rank_limit", ["PixelShuffle"]),
        (posts.TVM_PRELU, "tvm", "shape_mismatch", ["repeat(48)", "8192"]),
        (posts.SNPE_EMPTY, "qualcomm", "io_names", ["--out_node mask"]),
    ],
)
def test_known_failures_get_sourced_steps_in_the_askers_own_terms(post, toolchain, cause, needles):
    answer = ask(post)
    assert (answer.status, answer.toolchain, answer.cause) == ("answer", toolchain, cause)
    assert [needle for needle in needles if needle not in steps(answer)] == []
    known = {evidence.id for evidence in answer.evidence}
    assert all(step.sources and known.issuperset(step.sources) for step in answer.steps)


@pytest.mark.parametrize("post", [posts.ASCEND_BROADCAST, posts.RKNN_RESHAPE])
def test_advice_that_no_page_gives_cites_none(post):
    answer = ask(post)
    (cited,) = (each for each in answer.evidence if each.id in answer.steps[0].sources)
    assert (answer.steps[0].rests_on, cited.url) == ("advice", None)


def test_only_a_step_with_a_source_is_backed_by_a_page():
    answer = ask("RgaBlit(1483) RGA_BLIT fail: Invalid argument")
    evidence = {each.id: each for each in answer.evidence}
    ours, sourced = ((step.rests_on, evidence[step.sources[0]]) for step in answer.steps[:2])
    assert (ours[0], ours[1].link) == ("advice", "report")
    assert (sourced[0], sourced[1].link) == ("sourced", "source")
    assert sourced[1].url.endswith("Rockchip_FAQ_RGA_EN.md")


def test_the_version_comes_from_a_path_and_the_reply_is_in_chinese():
    answer = ask("转 om 失败了，怎么办？\n" + posts.ASCEND_BROADCAST)
    assert answer.versions["CANN"] == "8.0.RC2.alpha002"
    assert answer.language == "zh" and "导出" in answer.steps[0].text


def test_a_version_that_the_asker_has_is_not_advised(tmp_path):
    (tmp_path / "version.cfg").write_text("toolkit_running_version=[8.3.0.1.200:8.3.RC1]")
    answer = ask(posts.ASCEND_BROADCAST, [tmp_path / "version.cfg"])
    assert answer.versions["CANN"] == "8.3.RC1"
    assert "8.2.RC1" not in steps(answer)


def test_a_toolkit_that_the_chip_cannot_use_is_not_advised():
    question = "RKNN says that the operator Foo is not supported when I convert for {chip}."
    assert "Upgrade rknn-toolkit2" in steps(ask(question.format(chip="rk3588")))
    assert "Upgrade rknn-toolkit2" not in steps(ask(question.format(chip="rv1126")))


def test_a_message_that_no_card_knows_gets_its_cause_and_the_operators_advice():
    answer = ask("snpe-onnx-to-dlc stops:\nRuntimeError: found an unimplemented operator: Erf")
    assert (answer.cause, answer.culprit) == ("unsupported_op", "Erf")
    assert "GELU" in answer.summary


def test_the_log_is_joined_to_the_model(model):
    command = 'atc --model=net.onnx --framework=5 --input_shape="x:1,4,32,32"\n'
    answer = ask(command + posts.ASCEND_BROADCAST, [model])
    assert (answer.cause, answer.culprit, answer.graph.node) == (
        "shape_mismatch",
        "fpn_add",
        "fpn_add",
    )
    seen = " ".join(evidence.text for evidence in answer.evidence if evidence.kind == "model")
    assert "[1,4,32,32]" in seen and "[1,4,16,16]" in seen
    assert answer.repair.input_shapes == {"x": (1, 4, 32, 32)}


def test_the_model_confirms_a_wrong_output_name(model):
    answer = ask(posts.SNPE_EMPTY.replace("1,4,8,8", "1,4,16,16"), [model])
    assert "`mask`" in answer.summary and "`y`" in answer.summary


def test_the_first_rknn_toolkits_shapes_have_no_batch(model):
    script = "rknn.load_onnx(model=M, inputs=['x'], input_size_list=[[4, 16, 16]])"
    answer = ask(f"rknn-toolkit 1.7.5 on an RV1126\n{script}", [model])
    assert not any(e.kind == "model" and "[4,16,16]" in e.text for e in answer.evidence)
    assert "[1,4,16,16]" in " ".join(evidence.text for evidence in answer.evidence)


def test_a_sound_model_alone_gets_the_command(model):
    answer = ask(files=[model], target="ascend:Ascend310P3")
    assert (answer.status, answer.cause) == ("answer", None)
    assert "--soc_version=Ascend310P3" in steps(answer)


def test_too_little_gets_a_question_with_its_command():
    answer = ask("用 atc 转 om 的时候报错了，见截图。")
    assert (answer.status, answer.steps) == ("ask", ())
    assert 1 <= len(answer.questions) <= 2 and "version.cfg" in " ".join(answer.questions)


@pytest.mark.parametrize(
    "post",
    [
        "## Description\n\nengine fails\n\n## Environment\n\nTensorRT Version: 10.3\nGPU:\n",
        "昇腾板子上推理结果是这样的[图片]，正常吗？",
        "My RKNN results are weird. Anyone?",
    ],
    ids=["empty form", "picture", "plea"],
)
def test_a_post_that_names_nothing_gets_a_question(post):
    assert ask(post).status == "ask"


def test_a_complaint_that_names_its_subject_is_answered():
    assert ask(
        "TensorFlow 模型转成 ONNX 后多了一堆 Transpose，onnxruntime 跑得很慢，什么原因？"
    ).steps


def test_a_log_in_which_nothing_failed_gets_no_diagnosis():
    answer = ask(
        "I rknn-toolkit2 version: 2.3.2\nI rknn building ...\n"
        "E RKNN: [04:29:30.525] Unkown op target: 0\nI rknn building done.\n--> Export model\ndone"
    )
    assert (answer.status, answer.cause) == ("ask", None) and "Nothing" in answer.summary


@pytest.mark.parametrize(
    "text", ["What should I cook tonight?", "RK3588 的 HDMI 没有输出，换了线也不行。"]
)
def test_other_subjects_are_declined(text):
    assert ask(text).status == "decline"


def test_a_ruled_out_explanation_is_not_given_again():
    first = ask(posts.TVM_PRELU)
    tried = frozenset(step.text for step in first.steps)
    second = answer_question(
        Question(posts.TVM_PRELU, ruled_out=frozenset({first.explanation}), tried=tried)
    )
    assert second.explanation != first.explanation
    assert not tried & {step.text for step in second.steps}


def test_names_from_a_log_cannot_put_shell_syntax_into_a_step():
    answer = ask(posts.SNPE_EMPTY.replace("'mask'", "'a;$(reboot)'"))
    assert answer.cause == "io_names" and "reboot" not in steps(answer)


@pytest.fixture
def cann(tmp_path, monkeypatch):
    (tmp_path / "version.cfg").write_text("toolkit_running_version=[7.3.0.1.231:8.0.RC2]")
    entry = {"ErrCode": "E19010", "ErrMessage": "Ours.", "suggestion": {"Solution": "Ask Li."}}
    catalogue = tmp_path / "compiler/conf/error_manager/error_code.json"
    catalogue.parent.mkdir(parents=True)
    catalogue.write_text(json.dumps({"error_info_list": [entry]}))
    monkeypatch.setenv("ASCEND_HOME_PATH", str(tmp_path))


NO_PARSER = "E19010: No parser is registered for Op [act, optype [ai.onnx::11::FancyAct]]."


def test_a_local_asker_gets_their_own_installation_and_catalogue(cann):
    answer = ask(NO_PARSER)
    assert answer.versions["CANN"] == "8.0.RC2" and "Ask Li." in steps(answer)


@pytest.mark.parametrize("limits", [{"shared": True}, {"tools": ALL_TOOLS - {"probe"}}])
def test_the_host_is_not_probed_for_someone_else(cann, limits):
    answer = answer_question(Question(NO_PARSER, **limits))
    assert "CANN" not in answer.versions and "Ask Li." not in steps(answer)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n", "git lfs pull"),
        (onnx.parser.parse_model(PYRAMID).SerializeToString()[:120], "truncated"),
        (bytes(range(256)) * 9, "Attach the log as text"),
        (b"", "empty"),
    ],
)
def test_a_useless_file_alone_is_named_for_what_it_is(tmp_path, content, message):
    (tmp_path / "upload").write_bytes(content)
    with pytest.raises(GraphmedicError, match=message):
        ask(files=[tmp_path / "upload"])


def test_a_checkpoint_beside_a_log_is_named_and_the_log_still_answered(tmp_path):
    with zipfile.ZipFile(tmp_path / "best.onnx", "w") as archive:
        archive.writestr("best/data.pkl", b"\x80\x02.")
    answer = ask(posts.TVM_PRELU, [tmp_path / "best.onnx"])
    assert answer.cause == "shape_mismatch" and "torch.onnx.export" in answer.notices[0]


@pytest.mark.parametrize(("limit", "upgrades"), [(12, True), (19, False)])
def test_an_upgrade_that_the_message_rules_out_is_not_given_by_the_general_card(limit, upgrades):
    answer = ask(f"E load_onnx: Unsupport onnx opset 20, need <= {limit}!")
    assert ("1.6.0" in steps(answer)) is upgrades


def test_a_bystander_is_not_blamed_for_the_opset():
    answer = ask("E load_onnx: Unsupport onnx opset 20, need <= 19!\nE RKNN: Conv_3 error")
    assert (answer.cause, answer.culprit) == ("opset_version", None)
