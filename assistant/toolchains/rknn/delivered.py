"""The script for rknn-toolkit2."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from assistant.toolchains.delivered import CHIP, GRAPH, INPUTS, RESULTS, main
from assistant.toolchains.schemes import FLOAT16, SPELT_OUT_FUNCTIONS, Scheme
from corpus.errors import GraphmedicError
from corpus.target import Target

OFFER = {
    "toolchain": "rknn",
    "results": ("{}.rknn",),
    "accelerator": "NPU",
    "takes_pixels": True,
    "reshapes": True,
    "preload": ("rknn.api", "torch", "onnx", "onnxruntime"),
}

WITHOUT_FLOAT = ("rv1103", "rv1106")
# With these, the .rknn takes pixels from 0 to 255 and computes (pixel - MEAN) / STD itself.
MEAN: list[float] | None = None
STD: list[float] | None = None
# In graph.onnx and the .rknn these have the NPU's own shapes, with their values in the same order.
RESHAPED: dict[str, list[int]] = {}


def settings(target: Target, precision: str) -> dict[str, Any]:
    chip = str(target.chip).lower()
    if chip.startswith(WITHOUT_FLOAT):
        raise GraphmedicError(
            f"The {chip} has no float arithmetic. Add --precision int8 and --data with samples."
        )
    return {"CHIP": chip}


def scheme(target: Target, precision: str) -> Scheme:
    return replace(FLOAT16, whole=SPELT_OUT_FUNCTIONS, fuses_activations=True)


def check(status: int, step: str) -> None:
    if status:
        raise RuntimeError(f"{step} failed")


def as_the_rknn_takes(feed: dict[str, Any]) -> list[Any]:
    import numpy as np

    arrays = [feed[name].reshape(RESHAPED.get(name, feed[name].shape)) for name in INPUTS]
    if MEAN and STD:
        arrays[0] = arrays[0] * np.reshape(STD, (-1, 1, 1)) + np.reshape(MEAN, (-1, 1, 1))
    return [array.astype(np.float32) if array.dtype == np.float64 else array for array in arrays]


def loaded(verbose: bool, **options: Any) -> Any:
    from rknn.api import RKNN

    rknn = RKNN(verbose=verbose)
    scaling = {"mean_values": [MEAN], "std_values": [STD]} if MEAN else {}
    check(rknn.config(target_platform=CHIP, **scaling, **options), "config")
    check(rknn.load_onnx(model=GRAPH), "load_onnx")
    return rknn


def exported(rknn: Any) -> Any:
    check(rknn.export_rknn(RESULTS[0]), "export_rknn")
    return {"rknn": rknn, "started": False}


def build(verbose: bool) -> Any:
    rknn = loaded(verbose)
    check(rknn.build(do_quantization=False), "build")
    return exported(rknn)


def run(built: Any, feed: dict[str, Any]) -> list[Any]:
    """On the toolkit's simulator, which runs the graph that it built and not the exported file."""
    if not built["started"]:
        check(built["rknn"].init_runtime(), "init_runtime")
        built["started"] = True
    outputs = built["rknn"].inference(as_the_rknn_takes(feed), data_format=["nchw"] * len(feed))
    check(outputs is None, "inference")
    return list(outputs)


if __name__ == "__main__":
    main(build, run)
