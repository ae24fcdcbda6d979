"""The script that converts and quantises with the `qairt-` programs of Qualcomm's SDK."""

from __future__ import annotations

import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from assistant.toolchains.delivered import (
    COMMAND,
    GRAPH,
    RESULTS,
    calibration_samples,
    call,
    main,
    only_on_the_device,
)
from assistant.toolchains.qualcomm import delivered_quantized, delivered_sdk
from assistant.toolchains.schemes import Exceptions, Scheme
from corpus.target import Target

OFFER = delivered_sdk.OFFER | {"precisions": ("int8", "w8a16")}

ACT_BITWIDTH = 8
# By tensor: its bits, and the ends of its range.
OVERRIDES: dict[str, tuple[int, float, float]] = {}


def settings(target: Target, precision: str) -> dict[str, Any]:
    # The older snpe-onnx-to-dlc moves the channels last, and would need other samples.
    command = ["qairt-converter", "--input_network", GRAPH, "--output_path", "float.dlc"]
    return {"COMMAND": command, "ACT_BITWIDTH": 8 if precision == "int8" else 16}


def scheme(target: Target, precision: str) -> Scheme:
    own = delivered_quantized.scheme(target, precision)
    higher = own.higher if precision == "int8" else None
    return replace(
        own,
        higher=higher,
        higher_weights=False,
        rounds_for_each_reader=False,
        takes_ranges=bool(higher),
    )


def exceptions(chosen: Exceptions) -> dict[str, Any]:
    widths = ((8, chosen.ranges), (16, chosen.extremes))
    return {"OVERRIDES": {n: (bits, *ends) for bits, some in widths for n, ends in some.items()}}


def write_input_list() -> str:
    lines = []
    for number, feed in enumerate(calibration_samples()):
        files = {name: f"{number}_{position}.raw" for position, name in enumerate(feed)}
        for name, file in files.items():
            feed[name].astype("float32").tofile(file)
        lines.append(" ".join(f"{name}:={file}" for name, file in files.items()))
    Path("input_list.txt").write_text("\n".join(lines), encoding="utf-8")
    return "input_list.txt"


def build(verbose: bool) -> None:
    encodings = {
        name: [{"bitwidth": bits, "min": low, "max": high}]
        for name, (bits, low, high) in OVERRIDES.items()
    }
    overrides = {"activation_encodings": encodings, "param_encodings": {}}
    Path("overrides.json").write_text(json.dumps(overrides))
    call(COMMAND + ["--quantization_overrides", "overrides.json"] * bool(OVERRIDES))
    words = ["qairt-quantizer", "--input_dlc", "float.dlc", "--input_list", write_input_list()]
    words += ["--act_bitwidth", str(ACT_BITWIDTH), "--bias_bitwidth", "32"]
    call([*words, "--use_per_channel_quantization", "--output_dlc", RESULTS[0]])


if __name__ == "__main__":
    main(build, only_on_the_device)
