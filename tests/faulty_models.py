"""Tiny networks with faults that only low precision shows, and samples for them."""

from pathlib import Path

import numpy as np
import onnx
from onnx import numpy_helper
from onnxruntime import InferenceSession

NETWORK = """
<ir_version: 8, opset_import: ["": 17]>
tiny (float[1,3,8,8] x) => (float[1,12,8,8] y) {
    [first] a = Conv<pads = [1, 1, 1, 1]>(x, w1, b1)
    [relu] b = Relu(a)
    [second] c = Conv(b, w2, b2)
    [swish] d = HardSwish(c)
    [third] e = Conv(d, w3, b3)
    [elu] f = Elu(e)
    [fourth] g = Conv(f, w4, b4)
    [tanh] h = Tanh(g)
    [box] i = Conv<pads = [1, 1, 1, 1]>(h, w5, b5)
    [stride] boxes = Mul(i, k)
    [class] j = Conv<pads = [1, 1, 1, 1]>(h, w6, b6)
    [sigmoid] scores = Sigmoid(j)
    [join] y = Concat<axis = 1>(boxes, scores)
}"""
_SHAPES = [(8, 3, 3, 3), (8, 8, 1, 1), (8, 8, 1, 1), (8, 8, 1, 1), (4, 8, 3, 3), (8, 8, 3, 3)]
# The layer, and by how much one of its channels grows. The next layer undoes it.
_SCALED = {
    "outlier": (1, 600),
    "faint": (1, 1 / 600),
    "overflow": (1, 5e4),
    "gated": (2, 600),
    "stubborn": (3, 600),
}


def faulty(folder: Path, *faults: str, network: str = NETWORK) -> Path:
    random, found = np.random.default_rng(1), {"k": np.array(300 if "joined" in faults else 0.5)}
    for number, shape in enumerate(_SHAPES, 1):
        found[f"w{number}"] = random.normal(size=shape) / np.sqrt(np.prod(shape[1:]))
        found[f"b{number}"] = random.normal(size=shape[0]) / 10
    for layer, factor in (_SCALED[fault] for fault in faults if fault in _SCALED):
        found[f"w{layer}"][0] *= factor
        found[f"b{layer}"][0] *= factor
        found[f"w{layer + 1}"][:, 0] /= factor
    if "unread" in faults:
        found["w1"][0] *= 600
        found["w2"][:, 0] = 0
    if "dead" in faults:
        found["b1"][0] = -100
        found["w2"][:, 0] = 300
    if "offset" in faults:
        found["b3"] += 200
        found["b4"] -= 200 * found["w4"].sum((1, 2, 3))
    model = onnx.parser.parse_model(network)
    for name, array in found.items():
        model.graph.initializer.append(numpy_helper.from_array(np.asarray(array, "f"), name))
    onnx.save(model, folder / "tiny.onnx")
    return folder / "tiny.onnx"


# The input's shape, the operator of the small layers, and the large one.
_WIDE = {
    "conv": (
        (1, 8, 6, 6),
        "Conv",
        "Conv<pads = [1, 1, 1, 1]>(c, w2, bias) \n e = BatchNormalization(d, k, bias, bias, k)",
    ),
    "matmul": ((1, 12, 8), "MatMul", "MatMul(c, w2) \n e = Sub(bias, d)"),
    "gemm": ((12, 8), "Gemm", "Gemm(c, w2, bias) \n e = Neg(d)"),
}


def wide(folder: Path, layer: str, fault: str) -> tuple[Path, tuple[Path, ...]]:
    """One layer does most of the work, between steps that no factor can pass. With its samples."""
    random, (shape, small, large) = np.random.default_rng(3), _WIDE[layer]
    w1, w2, w3 = (random.normal(size=(a, b)) / a**0.5 for a, b in ((8, 96), (96, 96), (96, 4)))
    up, down = np.ones(96), np.ones(96)
    if fault == "cancelling":
        w1[:, 1] = w1[:, 0]
        w2[0], w2[1] = w2[0] + 60, w2[1] - 60
    if fault == "gains":
        up[3], down[5] = 300, 1 / 300
        w2 = w2 / up[:, None] / down
    if fault == "massive":  # As in a transformer: one neuron drives one channel far out.
        w2[3, 5], down[5] = 200, 1 / 200
    found = {"w1": w1, "w2": w2, "w3": w3, "up": up, "down": down}
    if layer == "conv":
        found = {n: a.T[..., None, None] for n, a in found.items()}
        found |= {"w2": found["w2"] * np.eye(3) / 3, "k": np.full(96, 0.5)}
    found |= {"bias": random.normal(size=96) / 10, "floor": np.array(-1e4)}
    sizes = ",".join(map(str, shape))
    model = onnx.parser.parse_model(
        f"""<ir_version: 8, opset_import: ["": 17]>
        wide (float[{sizes}] x) => (float[{",".join("?" * len(shape))}] y) {{
        a = {small}(x, w1) \n b = Elu(a) \n raised = Mul(b, up) \n c = Max(raised, floor)
        [large] d = {large}
        f = Max(e, floor) \n lowered = Mul(f, down) \n g = Tanh(lowered) \n y = {small}(g, w3) }}"""
    )
    for name, array in found.items():
        model.graph.initializer.append(numpy_helper.from_array(np.asarray(array, "f"), name))
    onnx.save(model, folder / "wide.onnx")
    return folder / "wide.onnx", tuple(samples(folder, shape=shape))


def samples(folder: Path, scales=(1,) * 10, shape=(1, 3, 8, 8)) -> list[Path]:
    (folder / "samples").mkdir()
    random, paths = np.random.default_rng(2), []
    for number, scale in enumerate(scales):
        paths.append(folder / "samples" / f"{number:02}.npz")
        np.savez(paths[-1], x=(random.uniform(-2, 2, shape) * scale).astype("f"))
    return paths


def in_float(model: Path, sample: Path) -> np.ndarray:
    return InferenceSession(model).run(None, dict(np.load(sample)))[0]
