import json

import numpy as np
import onnx
import pytest
from PIL import Image

from assistant.conversion.request import Preprocessing
from assistant.conversion.slips.catalogue import SLIPS, common_fault
from assistant.conversion.slips.dumps import read_dumps
from assistant.conversion.slips.readings import readings_of
from assistant.conversion.slips.result import NoRun, Request
from assistant.conversion.slips.searching import search
from assistant.conversion.slips.telling import told
from assistant.numerics.tasks.scores import sigmoid, softmax
from corpus.errors import GraphmedicError
from tests.assistant.conversion.boards import MEAN, STATED, STD, Case, normal
from tests.commands import graphmedic


@pytest.fixture(scope="module")
def case(tmp_path_factory):
    return Case(tmp_path_factory.mktemp("slips"))


def noisy(array):
    """About 23 dB, as after quantisation."""
    return array + np.random.default_rng(1).normal(0, 0.07 * array.std(), array.shape)


def codes(array):
    return np.round((array - array.min()) / np.ptp(array) * 255 - 128).astype(np.int8)


def named(found):
    return found.verdict, "+".join(slip.id for slip in found.slips)


FED = {
    "channel_order": lambda p: normal(p[..., ::-1]),
    "input_layout": lambda p: normal(p).reshape(1, 3, 24, 32),
    "only_divided": lambda p: p / 255,
    "mean_missing": lambda p: p / STD,
    "uint8_as_int8": lambda p: normal(p.astype("u1").view("i1")),
    "minus_one_to_one": lambda p: p / 127.5 - 1,
    "channel_order+only_divided": lambda p: p[..., ::-1] / 255,
}


@pytest.mark.parametrize("slip", FED)
def test_a_slip_in_the_input_is_named_through_noise(case, slip):
    got = case.saved(*map(noisy, case.run(FED[slip](case.pixels))))
    assert named(case.compare(got)) == ("slip", slip)


def test_a_layout_that_is_mistaken_before_the_normalisation_is_reproduced(case):
    scrambled = case.pixels.transpose(2, 0, 1).reshape(case.pixels.shape)
    found = case.compare(case.saved(*case.run(normal(scrambled))))
    assert named(found) == ("slip", "input_layout") and found.snr_db >= 60


def blocks(array):
    return np.pad(array, [(0, 0), (0, 2), (0, 0), (0, 0)]).reshape(1, 2, 4, -1).swapaxes(2, 3)


READ = {
    "output_layout": lambda *each: [one.transpose(0, 2, 3, 1) for one in each],
    "native_layout": lambda *each: map(blocks, each),
    "output_order": lambda a, b, c: [b, a, c],
    "not_dequantised": lambda *each: map(codes, each),
    "not_dequantised+output_sign": lambda *each: [codes(one).view("u1") for one in each],
    "output_scale": lambda a, b, c: [3 * a + 1, b, c],
    "sigmoid_twice": lambda a, b, c: [a, sigmoid(b), c],
    "softmax_twice": lambda a, b, c: [a, b, softmax(c, 1)],
    "sigmoid_missing": lambda a, b, c: [a, np.log(b / (1 - b)), c],
    "softmax_missing": lambda a, b, c: [a, b, np.log(c) + 2],
}


@pytest.mark.parametrize("slip", READ)
def test_a_slip_in_the_output_is_named(case, slip):
    assert named(case.compare(case.saved(*READ[slip](*case.right)))) == ("slip", slip)


def test_the_bytes_of_a_float_mask_are_not_taken_for_padded_codes(tmp_path):
    mask = np.random.default_rng(0).random((1, 1, 8, 8), np.float32)
    padded = np.pad(codes(mask)[..., None], [(0, 0)] * 4 + [(0, 3)], "edge")
    for array, expected in ((mask, False), (padded, True)):
        array.tofile(tmp_path / "0.bin")
        found = readings_of(*read_dumps(tmp_path / "0.bin"), mask)
        assert any("not_dequantised" in reading.slips for reading in found) == expected


def test_a_right_output_is_called_right(case):
    assert named(case.compare(case.saved(*map(noisy, case.right)))) == ("right", "")


def test_another_fault_is_not_blamed_on_a_slip(case):
    found = case.compare(case.saved(*case.run(normal(case.pixels[::-1]))))
    assert named(found) == ("unexplained", "")
    assert "graphmedic convert" in found.next_steps[-1].en


def test_slips_that_fit_alike_and_have_one_remedy_are_one_finding(case):
    found = case.compare(case.saved(*map(noisy, case.run(normal(normal(case.pixels))))))
    assert named(found) == ("slip", "normalisation_twice")
    assert ["divided_first"] in found.to_json()["alternatives"]
    assert "cannot show in which way" in found.summary.en


@pytest.mark.parametrize(
    ("tied", "common"),
    [
        ("scale_missing scale_inverted", "scale_missing"),
        ("scale_missing normalisation_missing", "not_scaled_down"),
        ("only_divided mean_missing", "normalisation_wrong"),
        ("output_order+only_divided output_order+mean_missing", "output_order+normalisation_wrong"),
        ("only_divided channel_order", ""),
        ("only_divided output_order+mean_missing", ""),
    ],
)
def test_only_what_is_true_of_all_tied_slips_is_named(tied, common):
    found = common_fault([tuple(one.split("+")) for one in tied.split()])
    assert "+".join(found or ()) == common


def test_a_slip_is_seen_through_an_input_that_quantisation_clips(case):
    clipped = np.minimum(case.pixels / STD, normal(255))
    assert named(case.compare(case.saved(*case.run(clipped)))) == ("slip", "mean_missing")


def test_a_slip_is_seen_through_one_calibrated_range_for_all_channels(case):
    low, high = normal(0).min(), normal(255).max()
    found = case.compare(case.saved(*case.run((case.pixels - MEAN).clip(low, high))))
    assert named(found) == ("slip", "scale_missing") and found.snr_db > 40


@pytest.mark.parametrize("slip", ["", "channel_order"], ids=["right", "channel_order"])
def test_an_output_that_rounding_shrinks_a_little_has_no_wrong_scale(case, slip):
    maps = case.run(FED.get(slip, normal)(case.pixels))[0]
    np.save(path := case.folder / "maps.npy", 0.9 * (noisy(maps) + maps) / 2)
    assert named(case.compare(path)) == ("slip" if slip else "right", slip)


def test_a_slightly_wrong_scale_is_named_if_it_explains_everything(case):
    np.save(path := case.folder / "maps.npy", case.right[0] * 0.9)
    assert named(case.compare(path)) == ("slip", "output_scale")


@pytest.mark.parametrize("error", [0.1, 0.2], ids=["close", "poor"])
def test_noise_that_leans_towards_a_slip_does_not_name_it(case, tmp_path, error):
    """The slip fits 2.5 dB better than none, and the top class is the same."""
    model = onnx.load(case.model)
    lead, make = np.eye(1, 990, dtype="f") * 16, onnx.helper.make_node
    model.graph.initializer.append(onnx.numpy_helper.from_array(lead, "lead"))
    model.graph.node.append(make("Flatten", ["maps"], ["flat"]))
    model.graph.node.append(make("Add", ["flat", "lead"], ["logits"]))
    del model.graph.output[1:]
    model.graph.output[0].CopyFrom(onnx.helper.make_tensor_value_info("logits", 1, [1, 990]))
    onnx.save(model, tmp_path / "classifier.onnx")
    # In a picture that is all but grey, exchanging the colours changes little.
    grey = case.pixels.mean(-1, keepdims=True)
    pixels = (grey + (case.pixels - grey) * error / 2).round()
    np.save(path := tmp_path / "pixels.npy", pixels[None].astype("u1"))
    right, slipped = (case.run(normal(p))[0].ravel() for p in (pixels, pixels[..., ::-1]))
    logits = slipped + np.random.default_rng(3).normal(0, 1.13 * (slipped - right).std(), 990)
    np.save(got := tmp_path / "logits.npy", logits + lead)
    found = search(Request(tmp_path / "classifier.onnx", path, (got,), STATED, {}, 60))
    assert (found.verdict, *found.explanations[:2]) == ("ambiguous", (), ("channel_order",))


def with_head(case, folder, head, **constants):
    """The model with `y` as its only output, and a way to judge a board's values for that."""
    model = onnx.load(case.model)
    graph = onnx.parser.parse_graph(f"g () => (float[1,?] y) {{ f = Flatten(maps) {head} }}")
    model.graph.node.extend(graph.node)
    for name, values in constants.items():
        model.graph.initializer.append(onnx.numpy_helper.from_array(np.float32(values), name))
    del model.graph.output[:]
    model.graph.output.extend(graph.output)
    onnx.save(model, path := folder / "head.onnx")

    def judged(values):
        np.save(got := folder / "y.npy", np.float32(values))
        return told(search(Request(path, case.picture, (got,), STATED, {}, 60)), None)

    return judged


def flat_maps(case, slip=""):
    return case.run(FED.get(slip, normal)(case.pixels))[0].ravel()


def test_one_unsteady_number_among_many_names_no_slip(case, tmp_path):
    """Rounding has moved it most of the way to where a slip puts it."""
    right, slipped = flat_maps(case), flat_maps(case, "channel_order")
    gain = np.full(990, 1e-3)
    gain[np.abs(right - slipped).argmax()] = 0.3
    levels = np.random.default_rng(0).normal(size=990)
    judged = with_head(case, tmp_path, "g = Mul(f, gain) y = Add(g, bias)", gain=gain, bias=levels)
    got = levels + gain * np.where(gain > 0.1, 0.8 * slipped + 0.2 * right, right)
    assert named(judged(got)) == ("right", "")


def test_a_few_numbers_that_are_right_name_no_slip_that_comes_closer(case, tmp_path):
    picks, levels = np.eye(990, 3) * 0.02, [8, 0, 1]
    judged = with_head(
        case, tmp_path, "g = MatMul(f, gain) y = Add(g, bias)", gain=picks, bias=levels
    )
    found = judged(flat_maps(case, "channel_order") @ picks + levels + [1e-3, 0, 0])
    assert named(found) == ("right", "")
    assert ["channel_order"] in found.to_json()["alternatives"]


@pytest.mark.parametrize(("noise", "verdict"), [(0.3, "right"), (1, "unexplained")])
def test_an_output_that_convert_passes_is_right_unless_only_its_offset_is_left(
    case, tmp_path, noise, verdict
):
    right = flat_maps(case)
    judged = with_head(case, tmp_path, "y = Add(f, bias)", bias=20 * right.std())
    error = np.random.default_rng(0).normal(0, noise, 990)
    assert named(judged(right + (20 + error) * right.std())) == (verdict, "")


def test_one_probability_throughout_is_not_put_down_to_a_last_slip(case, tmp_path):
    judged = with_head(case, tmp_path, "g = Mul(f, gain) y = Softmax(g)", gain=10)
    found = judged(np.full(990, 0.999 / 990))
    assert found.verdict != "slip" and all(slip.is_in_the_input for slip in found.slips)
    assert "one value throughout" in found.notes[0].en


def all_nan(case, folder, gain):
    model = onnx.load(case.model)
    stem = model.graph.initializer[0]
    stem.CopyFrom(onnx.numpy_helper.from_array(onnx.numpy_helper.to_array(stem) * gain, "w"))
    onnx.save(model, folder / "loud.onnx")
    got = case.saved(*(one * np.nan for one in case.right))
    return told(search(Request(folder / "loud.onnx", case.picture, (got,), STATED, {}, 60)), None)


def test_nan_is_traced_to_the_slips_that_overflow_float16(case, tmp_path):
    found = all_nan(case, tmp_path, 1000)
    assert named(found) == ("slip", "not_scaled_down")
    others = found.to_json()["alternatives"]
    assert others[:2] == [["normalisation_missing"], ["scale_missing"]]
    assert "overflows float16" in found.summary.en


def test_no_slip_is_blamed_if_the_right_input_overflows_too(case, tmp_path):
    found = all_nan(case, tmp_path, 100_000)
    assert named(found) == ("unexplained", "")
    assert "the tensor a exceeds" in found.notes[-1].en


def test_whole_numbers_are_named_although_nothing_fits_them(case):
    found = case.compare(case.saved(*map(codes, case.run(normal(case.pixels[::-1])))))
    assert named(found) == ("slip", "not_dequantised")
    assert "another fault" in found.notes[0].en


def test_samples_of_the_input_are_no_output(case):
    samples = tuple(case.folder / f"{name}.npy" for name in "ab")
    for path in samples:
        np.save(path, np.zeros((1, 3, 24, 32), "f"))
    with pytest.raises(NoRun):
        search(Request(case.model, None, samples, STATED, {}, 60))


def test_scores_that_one_scale_flattens_are_told_and_hide_no_slip(case, tmp_path):
    model = onnx.load(case.model)
    model.graph.initializer.append(onnx.numpy_helper.from_array(np.float32(40), "stride"))
    make = onnx.helper.make_node
    model.graph.node.append(make("Mul", ["maps", "stride"], ["boxes"]))
    model.graph.node.append(make("Concat", ["boxes", "scores"], ["y"], axis=1))
    del model.graph.output[1:]
    model.graph.output[0].CopyFrom(onnx.helper.make_tensor_value_info("y", 1, [1, 12, 11, 15]))
    onnx.save(model, tmp_path / "joined.onnx")
    maps, scores, _ = case.run(normal(case.pixels[..., ::-1]))
    got = case.saved((np.concatenate([maps * 40, scores], 1) / 3).round() * 3.01)
    found = search(Request(tmp_path / "joined.onnx", case.picture, (got,), STATED, {}, 60))
    assert found.explanations == (("channel_order",),) and found.snr_db > 30
    assert "--split-outputs" in found.notes[0].en


def test_bytes_that_are_mostly_zero_are_not_taken_for_text(tmp_path):
    (path := tmp_path / "mask.bin").write_bytes(bytes(40) + b"1" + bytes(23))
    assert read_dumps(path)[0].readings[0].nbytes == 64


def test_pixels_that_are_stored_as_floats_are_still_pixels(case):
    np.save(path := case.folder / "pixels.npy", case.pixels[None])
    assert named(case.compare(case.saved(*case.right), input=path)) == ("right", "")


def test_a_file_that_only_has_the_size_of_a_padded_layout_is_not_called_one(case):
    np.save(path := case.folder / "maps.npy", np.random.default_rng(2).normal(size=8 * 11 * 15))
    assert named(case.compare(path)) == ("unexplained", "")


def test_nan_is_never_right(case):
    maps = case.right[0].copy()
    maps[0, 0, 0] = np.nan
    found = case.compare(case.saved(maps, *case.right[1:]))
    assert found.verdict == "unexplained"
    assert "NaN" in found.notes[0].en


def test_without_a_mean_it_says_what_was_fed_and_judges_nothing(case):
    found = case.compare(case.saved(*case.run(case.pixels / 255)), stated=Preprocessing())
    assert named(found) == ("ambiguous", "")
    assert "mean 0 and std 255" in found.summary.en


def test_a_letterbox_is_no_slip(case):
    case.large.save(case.folder / "large.png")
    boxed = np.full((24, 32, 3), 114, "f")
    boxed[:, 4:28] = case.large.resize((24, 24), Image.Resampling.BILINEAR)
    found = case.compare(case.saved(*case.run(normal(boxed))), input=case.folder / "large.png")
    assert found.verdict == "right"
    assert "letterboxes" in found.notes[0].en


WRITERS = {
    "float32 bytes": ("maps.raw", lambda path, y: y.tofile(path)),
    "float16 bytes": ("maps.bin", lambda path, y: y.astype("f2").tofile(path)),
    "float64 bytes": ("maps.bin", lambda path, y: y.astype("f8").tofile(path)),
    "one a line": ("maps.txt", lambda path, y: np.savetxt(path, y.ravel(), header="maps 990")),
    "a list": ("maps.txt", lambda path, y: path.write_text(str(y.tolist()), "utf-16")),
    "JSON": ("maps.json", lambda path, y: path.write_text(json.dumps({"out 0": y.tolist()}))),
    "decimal commas": (
        "maps.csv",
        lambda path, y: path.write_text(";".join(f'"{n:f}"' for n in y.flat).replace(".", ",")),
    ),
    "the first values": (
        "maps.txt",
        lambda path, y: path.write_text("".join(f"y[{n}] = {y.flat[n]}\n" for n in range(99))),
    ),
}


@pytest.mark.parametrize("form", WRITERS)
def test_outputs_as_boards_write_them(case, form):
    name, write = WRITERS[form]
    write(case.folder / name, case.run(normal(case.pixels[..., ::-1]))[0])
    assert named(case.compare(case.folder / name)) == ("slip", "channel_order")


@pytest.mark.parametrize("form", ["tensor", "float bytes, channels last", "pixel bytes"])
def test_inputs_as_arrays(case, form):
    path = case.folder / ("x.npy" if form == "tensor" else "x.raw")
    if form == "tensor":
        np.save(path, normal(case.pixels).transpose(2, 0, 1)[None])
    else:
        (case.pixels.astype("u1") if form == "pixel bytes" else normal(case.pixels)).tofile(path)
    stated = STATED if form == "pixel bytes" else Preprocessing()
    found = case.compare(case.saved(*case.run(case.pixels / 255)), input=path, stated=stated)
    assert named(found) == ("slip", "only_divided")


@pytest.mark.parametrize(
    ("name", "content", "remedy"),
    [
        ("short.bin", bytes(range(100)), "before any decoding"),
        ("empty.bin", b"", "is empty"),
        ("print.txt", b"[0.1 0.2 ... 0.3]", "numpy.save"),
        ("boxes.txt", b"person @ (1 2 3 4) 0.9", "holds no tensor"),
        ("hole.txt", b"0.1\nn/a\n0.3", "Line 2"),
        ("cut.npy", b"\x93NUMPY\x01\x00", "damaged"),
    ],
    ids=["wrong size", "empty", "shortened", "decoded", "a hole", "damaged"],
)
def test_a_bad_file_names_its_remedy(case, name, content, remedy):
    (case.folder / name).write_bytes(content)
    with pytest.raises(GraphmedicError, match=remedy):
        case.compare(case.folder / name)


def test_the_command_gives_the_remedy_in_the_toolchains_terms(case):
    got = case.saved(*map(codes, case.right))
    flags = ["--mean", "0.485,0.456,0.406", "--std", "0.229,0.224,0.225", "--target", "rknn"]
    status, printed, _ = graphmedic(
        "compare", case.model, "--input", case.picture, "--got", got, *flags, "--json"
    )
    (slip,) = json.loads(printed)["slips"]
    assert (status, slip["id"]) == (1, "not_dequantised")
    assert "want_float" in slip["remedy"]


def test_the_manual_lists_every_slip(request):
    manual = (request.config.rootpath / "docs/wrong-results.md").read_text()
    assert [id for id in SLIPS if f"`{id}`" not in manual] == []
