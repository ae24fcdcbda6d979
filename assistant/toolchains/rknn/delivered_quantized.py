"""The script that quantises with rknn-toolkit2."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from assistant.toolchains.delivered import calibration_samples, main
from assistant.toolchains.rknn import delivered
from assistant.toolchains.rknn.delivered import as_the_rknn_takes, check, exported, loaded, run
from assistant.toolchains.schemes import SPELT_OUT_FUNCTIONS, Exceptions, Scheme
from corpus.errors import GraphmedicError
from corpus.target import Target

_BITS = {"int8": (8, 8), "w8a16": (8, 16), "w4a16": (4, 16), "w16a16i_dfp": (16, 16)}
# Release 2.5.0 refuses these on its other chips.
_ONLY_ON = {"w8a16": ("rk3562",), "w4a16": ("rk3576", "rv1126b")}
OFFER = delivered.OFFER | {"precisions": tuple(_BITS)}

QUANTIZED_DTYPE = "w8a8"
# Layers at another precision, each by the toolkit's name for the tensor that it gives.
CUSTOM_QUANTIZE_LAYERS: dict[str, str] = {}
# Tensors whose range is not the calibrated one.
RANGES: dict[str, tuple[float, float]] = {}


def settings(target: Target, precision: str) -> dict[str, Any]:
    chip = str(target.chip).lower()
    taken = [name for name in _BITS if chip in _ONLY_ON.get(name, (chip,))]
    if precision not in taken:
        raise GraphmedicError(
            f"rknn-toolkit2 has {precision} only for the {' and '.join(_ONLY_ON[precision])}. "
            f"For the {chip}, use one of: {', '.join(taken)}."
        )
    return {"CHIP": chip, "QUANTIZED_DTYPE": "w8a8" if precision == "int8" else precision}


def scheme(target: Target, precision: str) -> Scheme:
    weight_bits, bits = _BITS[precision]
    has_float = not str(target.chip).lower().startswith(delivered.WITHOUT_FLOAT)
    return Scheme(
        bits,
        weight_bits,
        symmetric=bits == 16,
        symmetric_weights=bits == 16,
        whole=SPELT_OUT_FUNCTIONS,
        fuses_activations=True,
        higher="float16" if has_float else "int16",
        finer="int16" if has_float and bits == 8 else None,
        rounds_for_each_reader=True,
        takes_ranges=True,
    )


def exceptions(chosen: Exceptions) -> dict[str, Any]:
    layers = dict.fromkeys(chosen.tensors, chosen.precision)
    layers |= {name: "int16" for layer in chosen.finer for name in layer.outputs}
    return {"CUSTOM_QUANTIZE_LAYERS": layers, "RANGES": dict(chosen.ranges)}


def write_dataset() -> str:
    import numpy as np

    lines = []
    for number, feed in enumerate(calibration_samples()):
        for position, array in enumerate(as_the_rknn_takes(feed)):
            np.save(f"{number}_{position}.npy", array)
        lines.append(" ".join(f"{number}_{position}.npy" for position in range(len(feed))))
    Path("dataset.txt").write_text("\n".join(lines))
    return "dataset.txt"


def optimised_graph(verbose: bool = False) -> str:
    """The first step of hybrid quantisation. It also writes graph.data and the settings to edit."""
    rknn = loaded(verbose, quantized_dtype=QUANTIZED_DTYPE)
    check(rknn.hybrid_quantization_step1(write_dataset()), "hybrid_quantization_step1")
    return "graph.model"


def build_hybrid(verbose: bool) -> Any:
    from rknn.api import RKNN
    from ruamel.yaml import YAML

    model, path = optimised_graph(verbose), Path("graph.quantization.cfg")
    # The default mode changes the last digit of small scales, which the toolkit refuses.
    yaml = YAML(typ="safe")
    yaml.default_flow_style = False
    config = yaml.load(path)
    config["custom_quantize_layers"] = CUSTOM_QUANTIZE_LAYERS
    for name in RANGES.keys() & config["quantize_parameters"].keys():
        config["quantize_parameters"][name].update(min=[RANGES[name][0]], max=[RANGES[name][1]])
    yaml.dump(config, path)
    rknn = RKNN(verbose=verbose)
    status = rknn.hybrid_quantization_step2(model, "graph.data", str(path))
    check(status, "hybrid_quantization_step2")
    return exported(rknn)


def build(verbose: bool) -> Any:
    if CUSTOM_QUANTIZE_LAYERS or RANGES:
        return build_hybrid(verbose)
    rknn = loaded(verbose, quantized_dtype=QUANTIZED_DTYPE)
    check(rknn.build(do_quantization=True, dataset=write_dataset()), "build")
    return exported(rknn)


if __name__ == "__main__":
    main(build, run)
