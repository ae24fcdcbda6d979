"""The board is a real INT8 build, by ONNX Runtime's quantiser, of a model that saturates."""

import numpy as np
import onnx
import onnxruntime
import pytest
from onnxruntime.quantization import quantize_static
from PIL import Image

from assistant.conversion.slips.contest import Contest
from assistant.conversion.slips.fitting import View
from assistant.conversion.slips.result import Request
from assistant.conversion.slips.searching import search
from tests.assistant.conversion.boards import MEAN, STATED, STD, normal

MODEL = """<ir_version: 8, opset_import: ["": 17]>
m (float[1,3,24,32] x) => (float[1,8,22,30] y) {
    a = Conv(x, w)
    r = Relu(a)
    s = Conv(r, v)
    t = Mul(s, s)
    y = Conv(t, u)
}"""
# Without the mean, nearly every pixel saturates the input, as it does under other slips.
FED = {
    "": normal,
    "channel_order": lambda p: normal(p[..., ::-1]),
    "normalisation_wrong": lambda p: p / STD,
    "scale_missing": lambda p: p - MEAN,
}


def tensor(picture):
    return {"x": picture.transpose(2, 0, 1)[None].astype("f")}


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    return built(tmp_path_factory.mktemp("build"), MODEL)


def built(folder, text):
    model, random = onnx.parser.parse_model(text), np.random.default_rng(0)
    for name, shape in {"w": (16, 3, 3, 3), "v": (16, 16, 1, 1), "u": (8, 16, 1, 1)}.items():
        weights = random.normal(0, 0.3, shape).astype("f")
        model.graph.initializer.append(onnx.numpy_helper.from_array(weights, name))
    onnx.save(model, folder / "m.onnx")
    # Dull pictures with one black and one white pixel: the input's range is full, and no other is.
    small = random.integers(90, 160, (5, 6, 8, 3), np.uint8)
    pictures = np.array([Image.fromarray(one).resize((32, 24)) for one in small])
    pictures[:, 0, 0], pictures[:, -1, -1] = 0, 255
    Image.fromarray(pictures[0]).save(folder / "cat.png")

    class Reader:
        feeds = (tensor(normal(one)) for one in pictures[1:])

        def get_next(self):
            return next(self.feeds, None)

    quantize_static(folder / "m.onnx", folder / "q.onnx", Reader(), per_channel=True)
    return folder, onnxruntime.InferenceSession(folder / "q.onnx"), pictures[0].astype("f")


def compared(build, fed):
    folder, session, pixels = build
    np.save(got := folder / "y.npy", session.run(None, tensor(fed(pixels)))[0])
    return search(Request(folder / "m.onnx", folder / "cat.png", (got,), STATED, {}, 60))


@pytest.mark.parametrize("slip", FED, ids=lambda slip: slip or "none")
def test_a_slip_is_named_although_inner_tensors_are_clipped(build, slip):
    found = compared(build, FED[slip])
    named = "+".join(found.common or found.explanations[0])
    assert (found.verdict, named) == ("slip" if slip else "right", slip)


def test_another_picture_is_not_blamed_on_a_slip(build):
    assert compared(build, lambda p: normal(p[::-1])).verdict == "unexplained"


def test_a_slip_is_named_in_a_build_that_is_noisy_by_itself(tmp_path):
    """A large offset that is added and taken away again leaves few steps for the values."""
    coarse = "k = Constant<value_float=1200.0>() p = Add(t, k) q = Sub(p, k) y = Conv(q, u)"
    build = built(tmp_path, MODEL.replace("y = Conv(t, u)", coarse))
    found = compared(build, FED["scale_missing"])
    assert (found.verdict, found.common or found.explanations[0]) == ("slip", ("scale_missing",))
    assert found.snr_db < 10
    assert compared(build, lambda p: normal(p[::-1])).verdict != "slip"


def contest(results, board, noise):
    random = np.random.default_rng(0)
    runs = [[[View(one + noise(random), 1, 1)] for _ in range(6)] for one in results]
    return Contest(runs, [View(board, 1, 1)])


def test_an_error_that_the_builds_make_too_counts_for_less():
    drift, detail = np.ones(200), np.resize([0.1, -0.1], 200)
    # The board has drifted towards the second result, but has the first one's detail.
    found = contest(
        [detail, drift], detail + drift, lambda r: drift * r.normal() + r.normal(0, 0.01, 200)
    )
    plain = contest([detail, drift], detail + drift, lambda r: r.normal(0, 0.01, 200))
    assert found.db[0] - found.db[1] > plain.db[0] - plain.db[1] + 10


@pytest.mark.parametrize(("size", "is_sure"), [(2, False), (2000, True)], ids=["few", "many"])
def test_a_lead_among_few_numbers_may_be_luck(size, is_sure):
    board = np.random.default_rng(1).normal(0, 1, size)
    found = contest([np.zeros(size), np.ones(size)], board, lambda r: r.normal(0, 1, size))
    assert (found.db[0] - found.db[1] > found.lead_by_luck(0, 1)) == is_sure
