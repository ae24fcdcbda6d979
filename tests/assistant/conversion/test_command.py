"""The `convert` command: its folder, its JSON, and what it says to bad input."""

import ast
import json
import subprocess
import sys
import venv

import numpy as np
import onnx
import pytest

from assistant.conversion import OpenSizes, convert_model
from assistant.toolchains.installations import COMPLETE
from assistant.toolchains.scripts import offers
from corpus.errors import GraphmedicError
from corpus.target import Target
from tests.assistant.conversion.models import CLASSIFIER, outputs_of, pictures, random_feed, saved
from tests.assistant.toolchains.models import put_on_path
from tests.commands import graphmedic

RUNTIME = Target("onnxruntime")
ASCEND = Target("ascend", chip="Ascend310B4")


def test_the_folder_and_the_json_are_as_documented(tmp_path):
    model, out = saved(tmp_path, name="我的 模型.v2.onnx"), tmp_path / "out"
    before = model.read_bytes()
    status, printed, progress = graphmedic(
        "convert", model, "--target", "ort", "-o", out, "--data", pictures(tmp_path), "--json"
    )
    result = json.loads(printed)
    assert (status, result["converted"], result["blamed"]) == (0, True, [])
    assert result["accuracy"][0].keys() >= {"output", "snr_db", "cosine", "worst_part"}
    assert result["placement"].keys() >= {"accelerator", "cpu", "cpu_layers"}
    assert sorted(map(str, out.iterdir())) == sorted(result["files"])
    assert {"graph.onnx", "convert.py", "report.html"} < {path.name for path in out.iterdir()}
    assert "Converting" in progress and model.read_bytes() == before


def test_a_second_run_replaces_only_what_the_first_wrote(tmp_path, monkeypatch):
    model, out = saved(tmp_path), tmp_path / "out"
    first = convert_model(model, out, target=RUNTIME)
    (out / "notes.txt").write_text("mine")
    put_on_path(monkeypatch, tmp_path, "atc", 'echo "$*" > graph.om')
    second = convert_model(model, out, target=ASCEND)
    assert not first.artifact.exists() and (out / "notes.txt").read_text() == "mine"
    assert "--soc_version=Ascend310B4" in second.artifact.read_text()
    assert second.converted and "were not compared" in second.verdict.en
    with pytest.raises(GraphmedicError, match="would be replaced"):
        convert_model(out / "graph.onnx", out, target=RUNTIME)


def test_a_model_beyond_repair_says_whose_files_the_folder_holds(tmp_path):
    first = convert_model(saved(tmp_path), tmp_path / "out", target=RUNTIME)
    model = saved(tmp_path, save_as_external_data=True, location="w.bin", size_threshold=0)
    (tmp_path / "w.bin").unlink()
    second = convert_model(model, tmp_path / "out", target=RUNTIME)
    assert not second.converted and first.artifact.exists()
    assert "those of an earlier conversion" in second.warnings[0].en
    assert not convert_model(model, tmp_path / "new", target=RUNTIME).warnings


def test_a_slow_simulator_gets_fewer_samples_unless_a_limit_is_set(tmp_path, monkeypatch):
    monkeypatch.setattr("assistant.conversion.bench._SECONDS_TO_JUDGE_FLOAT", 0)
    model, options = saved(tmp_path), {"target": RUNTIME, "data": pictures(tmp_path)}
    hasty = convert_model(model, tmp_path / "out", **options)
    assert (hasty.ok, hasty.judged) == (True, 1) and "1 of 4 samples" in hasty.warnings[0].en
    thorough = convert_model(model, tmp_path / "out", min_snr_db=30, **options)
    assert (thorough.judged, thorough.warnings) == (4, ())


def test_a_file_of_the_users_is_never_overwritten(tmp_path):
    (tmp_path / "convert.py").write_text("mine")
    with pytest.raises(GraphmedicError, match="empty or new folder"):
        convert_model(saved(tmp_path), tmp_path, target=RUNTIME)
    assert (tmp_path / "convert.py").read_text() == "mine"


def test_without_the_sdk_the_script_is_delivered_and_said_not_to_be_run(tmp_path, monkeypatch):
    report = convert_model(saved(tmp_path), tmp_path / "out", target=Target("tensorrt"))
    assert (report.converted, report.artifact) == (False, None)
    assert "was not run" in report.verdict.en
    command = [sys.executable, "-I", report.folder / "convert.py"]
    assert b"trtexec is not on PATH" in subprocess.run(command, capture_output=True).stderr
    put_on_path(monkeypatch, tmp_path, "trtexec", "test -s graph.onnx && echo ok > graph.engine")
    subprocess.run(command, check=True)
    assert (report.folder / "graph.engine").exists()


def test_an_older_environment_without_the_quantiser_names_the_remedy(tmp_path, monkeypatch):
    venv.create(old := tmp_path / "converters" / "openvino", symlinks=True)
    (next(old.glob("lib/*/site-packages")) / "openvino-2020.1.dist-info").mkdir()
    (old / COMPLETE).touch()
    monkeypatch.setenv("GRAPHMEDIC_CONVERTERS_DIR", str(old.parent))
    target, data = Target("openvino", "2020.1"), pictures(tmp_path)
    with pytest.raises(GraphmedicError, match=r"needs nncf.*converters install openvino` again"):
        convert_model(saved(tmp_path), tmp_path / "out", target=target, precision="int8", data=data)


def test_a_crash_is_called_a_crash(tmp_path, monkeypatch):
    put_on_path(monkeypatch, tmp_path, "atc", "kill -SEGV $$")
    report = convert_model(saved(tmp_path), tmp_path / "out", target=ASCEND, seconds=0)
    assert not report.ok and "crashed" in report.verdict.en and "SIGSEGV" in report.verdict.en


def test_a_frozen_input_is_built_in_and_outer_weights_come_along(tmp_path):
    text = """(float[1,3,16,16] x, int64 rate) => (float[1,8,16,16] y) {
        c = Conv<pads = [1,1,1,1]>(x, w) f = Cast<to = 1>(rate) y = Mul(c, f) }"""
    model = saved(tmp_path, text, save_as_external_data=True, location="w.bin", size_threshold=0)
    report = convert_model(model, tmp_path / "out", target=RUNTIME, freeze={"rate": 3})
    feed = random_feed(report.folder / "graph.onnx")
    assert report.ok and list(feed) == ["x"]
    expected = outputs_of(model, feed | {"rate": np.array(3)})["y"]
    np.testing.assert_allclose(outputs_of(report.artifact, feed)["y"], expected, atol=1e-4)


def test_a_comparison_with_the_repaired_graph_does_not_pass_for_one_with_the_original(tmp_path):
    text = """(float[1,2,4,4] a, float[1,2,8,8] b) => (float[1,2,8,8] y)
        <int64[4] baked = {1, 2, 8, 8}> { p = Resize(a, "", "", baked) y = Add(p, b) }"""
    model, halved = saved(tmp_path, text), {"a": (1, 2, 2, 2), "b": (1, 2, 4, 4)}
    report = convert_model(model, tmp_path / "out", target=RUNTIME, input_shapes=halved)
    assert report.ok and "compared with those of the repaired graph" in report.warnings[0].en


def test_a_models_names_stay_text_in_the_script_and_the_page(tmp_path):
    name = "a'\"\n<script>"
    model = onnx.load(saved(tmp_path))
    model.graph.input[0].name = model.graph.node[0].input[0] = name
    onnx.save(model, tmp_path / "net.onnx")
    report = convert_model(tmp_path / "net.onnx", tmp_path / "out", target=RUNTIME, language="zh")
    page = (report.folder / "report.html").read_text()
    assert report.ok and "&lt;script&gt;" in page and "<script>" not in page and "精度" in page


def test_a_target_stays_text_in_the_script():
    title = 'For chip"""\nprint(1)\n"""\\N.'
    script = offers()[0].script(title, {})
    assert "print_1_" in ast.get_docstring(ast.parse(script)).splitlines()[0]


def test_open_sizes_are_asked_for_by_the_inputs_name(tmp_path):
    model = saved(tmp_path, CLASSIFIER.replace("16,16", "H,W"))
    with pytest.raises(OpenSizes, match="--input-shape x:1,3,SIZE,SIZE"):
        convert_model(model, tmp_path / "out", target=ASCEND)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("options", "remedy"),
    [
        ({"target": Target("hailo")}, "only for ascend"),
        ({"precision": "int3"}, "Use one of: float"),
        ({"precision": "int8"}, "needs samples"),
        ({"freeze": {"sr": 1}}, "Its inputs are: x"),
        ({"input_shapes": {"x": [1, 3]}}, "4 sizes"),
        ({"mean": [1, 2]}, "one for each channel"),
        ({"data": "nowhere"}, "does not exist"),
        ({"max_cpu_layers": 0}, "Leave --max-cpu-layers out"),
    ],
    ids=lambda value: next(iter(value)) if isinstance(value, dict) else None,
)
def test_bad_options_name_their_remedy(tmp_path, options, remedy):
    with pytest.raises(GraphmedicError, match=remedy):
        convert_model(saved(tmp_path), tmp_path / "out", **{"target": RUNTIME} | options)
