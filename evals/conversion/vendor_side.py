"""What a user writes with the vendor's toolkit alone. It runs in the vendor's own Python.

    python vendor_side.py rknn|qualcomm|openvino|onnxruntime float|int8|hybrid MODEL OUT
        --outputs NAME... [--frozen NAME...] [--calibrate IN.npz...] --run IN.npz...

It imports nothing of graphmedic. Input sizes are those of the first input file. `OUT/N.npz` gets
the outputs for the Nth, and `OUT/built` appears when the build has ended.
"""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

Feed = dict[str, Any]
Runner = Callable[[Feed], list[Any]]

BUILT = "built"


def rknn(job: argparse.Namespace, example: Feed) -> Runner:
    import onnx
    from rknn.api import RKNN

    graph = onnx.load(job.model, load_external_data=False).graph
    names = [value.name for value in graph.input if value.name in example]
    fed = [name for name in names if name not in job.frozen]
    sizes: dict[str, Any] = {}
    declared = (value.type.tensor_type.shape.dim for value in graph.input)
    if job.frozen or any(dim.dim_value < 1 for dims in declared for dim in dims):
        sizes = {"inputs": names, "input_size_list": [list(example[n].shape) for n in names]}
    if job.frozen:
        sizes["input_initial_val"] = [None if name in fed else example[name] for name in names]
    rows = []
    for number, path in enumerate(job.calibrate):
        for index, name in enumerate(fed):
            np.save(f"{number}_{index}.npy", np.load(path)[name])
        rows.append(" ".join(f"{number}_{index}.npy" for index in range(len(fed))))
    Path("dataset.txt").write_text("\n".join(rows), encoding="utf-8")

    toolkit = RKNN(verbose=job.precision == "float")
    toolkit.config(target_platform="rk3588")
    assert toolkit.load_onnx(model=job.model, **sizes) == 0
    options = {"dataset": "dataset.txt", "auto_hybrid": job.precision == "hybrid"} if rows else {}
    assert toolkit.build(do_quantization=bool(rows), **options) == 0
    assert toolkit.export_rknn("model.rknn") == 0
    Path(BUILT).touch()
    assert toolkit.init_runtime() == 0
    return lambda feed: toolkit.inference([feed[n] for n in fed], ["nchw"] * len(fed))


class _Samples:
    """As ONNX Runtime's quantiser reads them."""

    def __init__(self, paths: list[str]) -> None:
        self.feeds = (dict(np.load(path)) for path in paths)

    def get_next(self) -> Feed | None:
        return next(self.feeds, None)


def _with_fixed_sizes(job: argparse.Namespace, example: Feed) -> str:
    import onnx

    model = onnx.load(job.model)
    for value in model.graph.input:
        sizes = example[value.name].shape if value.name in example else ()
        for dim, size in zip(value.type.tensor_type.shape.dim, sizes, strict=False):
            dim.dim_value = size
    onnx.save(model, "fixed.onnx")
    return "fixed.onnx"


def qualcomm(job: argparse.Namespace, example: Feed) -> Runner:
    """What the HTP refuses falls back to the CPU, as it does by default."""
    import onnxruntime
    import onnxruntime_qnn as qnn

    path = _with_fixed_sizes(job, example)
    if job.calibrate:
        from onnxruntime.quantization import quantize
        from onnxruntime.quantization.execution_providers.qnn import get_qnn_qdq_config

        quantize(path, path, get_qnn_qdq_config(path, _Samples(job.calibrate), per_channel=True))
    onnxruntime.register_execution_provider_library(qnn.EP_NAME, qnn.get_library_path())
    devices = [device for device in onnxruntime.get_ep_devices() if device.ep_name == qnn.EP_NAME]
    options = onnxruntime.SessionOptions()
    options.add_session_config_entry("ep.context_enable", "1")
    options.add_session_config_entry("ep.context_file_path", "model_ctx.onnx")
    chip = {"backend_path": qnn.get_qnn_htp_path(), "soc_model": "57", "htp_arch": "75"}
    options.add_provider_for_devices(devices, chip)
    session = onnxruntime.InferenceSession(path, options, enable_fallback=0)
    Path(BUILT).touch()
    return lambda feed: session.run(None, {v.name: feed[v.name] for v in session.get_inputs()})


def onnxruntime_cpu(job: argparse.Namespace, example: Feed) -> Runner:
    from onnxruntime import InferenceSession
    from onnxruntime.quantization import quantize_static
    from onnxruntime.quantization.shape_inference import quant_pre_process

    path = _with_fixed_sizes(job, example)
    if job.calibrate:
        quant_pre_process(path, path, skip_symbolic_shape=True)
        quantize_static(path, path, _Samples(job.calibrate), per_channel=True)
    session = InferenceSession(path)
    Path(BUILT).touch()
    return lambda feed: session.run(None, feed)


def openvino(job: argparse.Namespace, example: Feed) -> Runner:
    """`hybrid` is NNCF's accuracy-aware quantisation, told to keep the outputs at 17 dB."""
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    import nncf
    import openvino as ov

    def compiled(model: Any) -> Any:
        return ov.compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})

    model = ov.convert_model(job.model, input={name: x.shape for name, x in example.items()})
    samples = [dict(np.load(path)) for path in job.calibrate]
    if job.precision == "hybrid":
        reference = compiled(model)
        pairs = [(feed, reference(feed)[0]) for feed in samples]

        def closeness(candidate: Any, items: Any) -> tuple[float, list[float]]:
            errors = [np.linalg.norm(candidate(x)[0] - y) / np.linalg.norm(y) for x, y in items]
            return 1 - float(np.mean(errors)), [1 - float(error) for error in errors]

        data = nncf.Dataset(pairs, lambda pair: pair[0])
        model = nncf.quantize_with_accuracy_control(
            model, data, data, closeness, max_drop=10 ** (-17 / 20)
        )
    elif samples:
        model = nncf.quantize(model, nncf.Dataset(samples))
    ov.save_model(model, "model.xml")
    Path(BUILT).touch()
    runner = compiled("model.xml")
    return lambda feed: list(runner(feed).values())


def main() -> None:
    parser = argparse.ArgumentParser()
    for name in ("toolchain", "precision", "model", "out"):
        parser.add_argument(name)
    for name in ("--outputs", "--frozen", "--calibrate", "--run"):
        parser.add_argument(name, nargs="*", default=[])
    job = parser.parse_args()
    os.chdir(job.out)
    feeds = [dict(np.load(path)) for path in job.run]
    builds = {
        "rknn": rknn,
        "qualcomm": qualcomm,
        "openvino": openvino,
        "onnxruntime": onnxruntime_cpu,
    }
    run = builds[job.toolchain](job, feeds[0])
    for number, feed in enumerate(feeds):
        np.savez(f"{number}.npz", **dict(zip(job.outputs, run(feed), strict=True)))


if __name__ == "__main__":
    main()
