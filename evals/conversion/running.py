"""Runs one tool on one model, as its user would, and measures what comes out."""

from __future__ import annotations

import json
import os
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import onnx
import psutil

import app
from assistant.toolchains.installations import require
from corpus.printable import without_colour
from corpus.target import Target
from evals.conversion import vendor_side
from evals.conversion.catalogue import Trained
from evals.conversion.judging import judged
from evals.conversion.layers import cpu_layers, share_in_8_bits

TARGETS = {
    "rknn": "rknn:rk3588",
    "qualcomm": "qualcomm:sm8650",
    "openvino": "openvino",
    "onnxruntime": "onnxruntime",
}
_LIMIT_SECONDS = 1200
_GLANCE_SECONDS = 0.1


@dataclass
class Result:
    """Times are CPU seconds, of a process and its descendants."""

    snr_db: float | None = None
    """Of the worst part, on samples that the tool has not seen. None where nothing ran."""
    same_classes: bool = False
    cpu_layers: list[str] | None = None
    share_in_8_bits: float | None = None
    seconds: float = 0
    rebuild_seconds: float | None = None
    """What the vendor's tool takes for the graph that we delivered."""
    simulation_seconds: float | None = None
    """What it then takes to simulate that build on the unseen samples."""
    failure: str = ""
    report: dict[str, Any] = field(default_factory=dict)
    """What graphmedic printed with `--json`."""


@dataclass(frozen=True)
class Finished:
    status: int
    output: str
    errors: str
    seconds: float
    seconds_to_file: float | None

    @property
    def last_words(self) -> str:
        lines = without_colour(self.errors or self.output).strip().splitlines() or [""]
        telling = [line for line in lines if "Error" in line and "Traceback" not in line]
        return f"exit {self.status}: {(telling or lines)[-1][:300]}"


def timed(*command: str | Path, folder: Path | None = None, file: Path | None = None) -> Finished:
    """Also notes the time at which `file` appears, so that one run can both build and simulate."""
    before, deadline, to_file = sum(os.times()[2:4]), time.monotonic() + _LIMIT_SECONDS, None
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        process = psutil.Popen(command, cwd=folder, stdout=output, stderr=errors)
        try:
            while process.poll() is None and time.monotonic() < deadline:
                time.sleep(_GLANCE_SECONDS)
                if file and to_file is None and file.exists():
                    to_file = round(sum(process.cpu_times()[:4]), 1)
        finally:
            with suppress(psutil.NoSuchProcess):
                process.terminate()
            status = process.wait()
        output.seek(0)
        errors.seek(0)
        said, complained = (stream.read().decode(errors="replace") for stream in (output, errors))
    return Finished(status, said, complained, round(sum(os.times()[2:4]) - before, 1), to_file)


def graphmedic(*arguments: str | Path) -> Result:
    done = timed(sys.executable, app.__file__, *arguments, "--json")
    if done.output.startswith("{"):
        return Result(seconds=done.seconds, report=json.loads(done.output))
    return Result(seconds=done.seconds, failure=done.last_words)


def run_by_vendor(
    model: Trained, graph: Path, toolchain: str, precision: str, feeds: Sequence[Path], folder: Path
) -> Finished:
    """`graph` is the model itself, or what another tool made of it. Writes `folder/N.npz`."""
    calibration = [] if precision == "float" else model.files("tensors")
    outputs = [value.name for value in onnx.load(graph, load_external_data=False).graph.output]
    return timed(
        *(_python(toolchain), "-I", vendor_side.__file__, toolchain, precision, graph, folder),
        *("--outputs", *outputs, "--frozen", *model.frozen),
        *("--calibrate", *map(str, calibration), "--run", *map(str, feeds)),
        file=folder / vendor_side.BUILT,
    )


def by_vendor(
    model: Trained, graph: Path, toolchain: str, precision: str, unseen: Sequence[Path]
) -> Result:
    with tempfile.TemporaryDirectory() as name:
        done = run_by_vendor(model, graph, toolchain, precision, unseen, Path(name))
        result = Result(seconds=done.seconds_to_file or done.seconds)
        if done.seconds_to_file and precision == "float":
            result.cpu_layers = cpu_layers(toolchain, done.output + done.errors, Path(name))
        if done.status:
            result.failure = done.last_words
        else:
            got = [Path(name, f"{number}.npz") for number in range(len(unseen))]
            result.snr_db, result.same_classes = judged(model, unseen, got)
    return result


def by_us(
    model: Trained, toolchain: str, precision: str, unseen: Sequence[Path], folder: Path
) -> Result:
    """The report's word does not count: the delivered script is run without graphmedic."""
    samples = sorted((model.folder / "data").iterdir())
    data = samples[: len(unseen)] if precision == "float" else [model.folder / "data"]
    result = graphmedic(
        *("convert", model.path, "--target", TARGETS[toolchain], "-o", folder),
        *model.flags,
        *("--precision", precision, *(word for path in data for word in ("--data", str(path)))),
    )
    if not result.report.get("converted"):
        result.failure = result.failure or result.report["verdict"]
        return result
    artifact = Path(result.report["artifact"])
    for built in folder.glob(f"{artifact.stem}*"):
        built.unlink()
    got = [folder / f"unseen_{number}.npz" for number in range(len(unseen))]
    runs = [word for pair in zip(unseen, got, strict=True) for word in ("--run", *map(str, pair))]
    done = timed(
        _python(toolchain), "-I", "convert.py", "--verbose", *runs, folder=folder, file=artifact
    )
    log = done.output + done.errors
    (folder / "rebuild.log").write_text(log, encoding="utf-8")
    if done.status:
        result.failure = f"convert.py: {done.last_words}"
        return result
    result.rebuild_seconds = done.seconds_to_file or done.seconds
    result.simulation_seconds = round(done.seconds - result.rebuild_seconds, 1)
    result.cpu_layers = cpu_layers(toolchain, log, folder)
    result.share_in_8_bits = share_in_8_bits(log)
    result.snr_db, result.same_classes = judged(model, unseen, got)
    return result


def _python(toolchain: str) -> Path:
    return require(Target(toolchain)).python
