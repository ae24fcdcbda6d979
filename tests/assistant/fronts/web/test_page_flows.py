"""Longer visits: targets and models, a conversion, and a server that goes away."""

import zipfile

import onnx
import pytest
from playwright.sync_api import expect

from assistant.conversation import converting, delivering
from assistant.fronts.web.examples import face_model
from corpus.sources import fetching
from tests.assistant.conversation.posts import BROADCAST, model, photographs, yolo_head
from tests.assistant.fronts.web.browsing import EN, ZH, answer, pick_target, send
from tests.assistant.fronts.web.serving import ALICE, TEAM, client, serving
from tests.assistant.reading.test_pictures import LOG, screenshot

BOX, PICKER, FILES = "#text textarea", "#target input", "#controls input[type=file]"


@pytest.fixture
def no_fetching(monkeypatch):
    """The choice is kept as it really is, and the process that would fetch is only counted."""
    started = []
    monkeypatch.setattr(fetching, "_FACT", "chosen in a test")
    monkeypatch.setattr(fetching, "resume", lambda: started.append(fetching.choice()) or started)
    return started


def test_the_target_the_model_and_the_manuals_are_the_users_to_choose(
    visit, local, no_fetching, tmp_path
):
    page = visit(local)
    page.locator("#manuals").get_by_role("button", name="Fetch", exact=True).click()
    expect(page.locator("#manuals")).to_contain_text("for Rockchip RKNN")
    expect(page.get_by_role("button", name="Not now")).to_be_hidden()
    assert [choice.toolchains for choice in no_fetching] == [("rknn",)]

    (tmp_path / "weights").mkdir()
    apart = {"save_as_external_data": True, "location": "weights/net.data"}
    onnx.save(onnx.load(face_model(tmp_path)), net := tmp_path / "net.onnx", **apart)
    send(page, "", [net])
    expect(answer(page, 1)).to_contain_text("weights/net.data")
    send(page, "", [tmp_path / "weights/net.data"])
    expect(answer(page, 2)).not_to_contain_text("is not beside the model")
    pick_target(page, "Rockchip RKNN")
    expect(answer(page, 3).locator(".facts").first).to_contain_text("net.onnxRockchip RKNN")

    send(page, "", [model(tmp_path, "open_batch")])
    expect(answer(page, 4).locator(".model")).to_have_text("open_batch.onnx")
    expect(page.locator("[data-action=repair]")).to_have_text(
        ["Repair net.onnx", "Repair open_batch.onnx"]
    )
    page.get_by_role("button", name="Convert net.onnx").click()
    expect(page.locator("article:has(.setup) h2")).to_contain_text("net.onnx")

    page.click("#new")
    expect(page.locator(PICKER)).to_have_value(EN["any_target"])
    page.locator("[data-action=open]").first.click()
    expect(page.locator(PICKER)).to_have_value("Rockchip RKNN")
    send(page, BROADCAST)
    expect(page.locator("article").last).to_contain_text("this log was printed by Huawei Ascend")
    expect(page.locator(PICKER)).to_have_value(EN["any_target"])


def test_a_screenshot_is_read_and_a_model_is_converted_from_the_form(
    visit, local, tmp_path, monkeypatch
):
    page = visit(local)
    head = onnx.load(path := yolo_head(tmp_path))
    for value in (*head.graph.input, *head.graph.output):
        value.type.tensor_type.shape.dim[2].dim_param = "height"
    onnx.save(head, path)
    shot = screenshot(tmp_path / "error.png", zip((10, 45), LOG, strict=True))
    send(page, "With a sample", [path, shot, *photographs(tmp_path, 1)])
    expect(answer(page, 1)).to_contain_text("error.png was read from a picture")
    expect(page.locator(".evidence")).to_contain_text("opset 22")
    expect(page.locator(".asked .file")).to_have_text(["head.onnx", "error.png", "samples: 1"])

    installed = []
    monkeypatch.setattr(converting, "available", lambda target: installed)
    monkeypatch.setattr(converting, "install", installed.append)
    page.get_by_role("button", name="Convert head.onnx").click()
    form = page.locator(".setup")
    form.get_by_label(EN["converter"]).select_option("rknn")
    form.get_by_label(EN["keep_shapes"]).check()
    form.get_by_label(EN["converter"]).select_option("onnxruntime")
    expect(form.get_by_label(EN["keep_shapes"])).to_be_hidden()
    form.get_by_label("images height").fill("6")
    form.get_by_label(EN["mean"]).fill("ten")
    form.get_by_label(EN["bgr"]).check()
    form.get_by_label(EN["split"]).check()
    page.set_input_files(FILES, photographs(tmp_path, 2))
    form.get_by_role("button", name=EN["install_and_convert"]).click()
    expect(page.get_by_role("alert")).to_contain_text("“ten” is not a list of numbers")
    expect(form.get_by_label("images height")).to_have_value("6")

    asked, convert_model = [], delivering.convert_model
    monkeypatch.setattr(
        delivering, "convert_model", lambda *a, **k: asked.append(k) or convert_model(*a, **k)
    )
    form.get_by_label(EN["mean"]).fill("10, 20, 30")
    form.get_by_role("button", name=EN["install_and_convert"]).click()
    expect(page.locator(".working .done").first).to_contain_text("Installing")
    page.fill(BOX, "typed meanwhile")
    with page.expect_download() as download:
        page.click("a[download]")
    expect(page.locator("article").last.locator("h2")).to_contain_text("on 2 of your samples")
    expect(page.locator(BOX)).to_have_value("typed meanwhile")
    expect(page.locator("#composer .file")).to_have_count(0)
    wanted = {"input_shapes": {"images": (1, 3, 6, 8)}, "mean": (10, 20, 30), "bgr": True}
    assert (wanted | {"split_outputs": True, "keep_shapes": True}).items() <= asked[0].items()
    with zipfile.ZipFile(download.value.path()) as folder:
        assert {"convert.py", "report.html"} <= {name.split("/")[1] for name in folder.namelist()}


def test_an_int8_conversion_shows_the_blamed_node_and_the_plot(visit, shared):
    page = visit(shared, TEAM, locale="zh-CN")
    page.click("[data-argument=int8]")
    blame = answer(page, 1).locator(".blame")
    expect(blame.locator("h3")).to_have_text(ZH["blame"])
    expect(blame.locator("li").first).to_contain_text("Concat_head")
    page.wait_for_function("document.querySelector('.blame img').naturalWidth > 0")
    assert client(shared, ALICE).get(blame.locator("img").get_attribute("src")).status_code == 404


def test_nothing_typed_is_lost_to_an_upload_a_restart_or_a_sign_in(visit, held_repair, tmp_path):
    (log := tmp_path / "build.log").write_text(BROADCAST)
    with serving(shared=True, token=TEAM) as url:
        page, held = visit(url, TEAM), []
        page.route("**/page/uploads*", lambda route: held.append(route))
        send(page, "Why?", [log])
        page.locator(BOX).press_sequentially(" fix it")
        held.pop().abort()
        expect(page.get_by_role("alert")).to_contain_text("build.log did not upload")
        expect(page.locator(BOX)).to_have_value("Why? fix it")

        page.get_by_role("button", name=EN["retry"]).click()
        send(page, "Why?")
        page.locator(BOX).press_sequentially(" fix it")
        held.pop().continue_()
        expect(answer(page, 1)).to_contain_text("Ascend")
        expect(page.locator(BOX)).to_have_value("fix it")
        page.unroute("**/page/uploads*")
        send(page, "fix it", [face_model(tmp_path)])
        expect(page.locator(BOX)).to_have_value("")
        page.fill(BOX, "and then?")

    expect(page.get_by_role("alert")).to_have_text(EN["offline"])
    with serving(int(url.rpartition(":")[2]), shared=True, token=TEAM):
        expect(page.get_by_role("alert")).to_have_text(EN["unanswered"])
        expect(page.locator(BOX)).to_have_value("fix it\nand then?")
        expect(page.locator("#composer .file span")).to_have_text(["face.onnx"])
        assert client(url, TEAM).get("/gradio_api/app_id").status_code == 200

        warnings = []
        page.once("dialog", lambda dialog: warnings.append(dialog.message) or dialog.dismiss())
        page.get_by_role("button", name=EN["sign_out"]).click()
        assert warnings == [EN["confirm_sign_out"]]
        page.context.clear_cookies()
        page.click("#send")
        expect(page.get_by_role("alert")).to_have_text(EN["signed_out"])
        page.get_by_label(EN["token"]).fill(TEAM)
        page.keyboard.press("Enter")
        expect(page.locator(BOX)).to_have_value("fix it\nand then?")
