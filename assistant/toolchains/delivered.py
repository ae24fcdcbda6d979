"""What every delivered `convert.py` shares. `scripts.py` copies it in and fills in the settings.

It runs in the vendor's Python, so it keeps to Python 3.8 and NumPy.
"""

from __future__ import annotations

import argparse
import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).resolve().parent
GRAPH = "graph.onnx"
# The vendor's files.
RESULTS: list[str] = []
# The type and shape of each tensor that the graph takes and gives. None is an open size.
INPUTS: dict[str, Any] = {}
OUTPUTS: dict[str, Any] = {}
# The last steps of the original model, where they are left to the host.
TAIL: str | None = None
COMMAND: list[str] = []
CHIP = ""
# One .npz for each sample, as the original model takes them.
CALIBRATION = "calibration"


def load(path: Path) -> dict[str, Any]:
    import numpy as np

    with np.load(path) as saved:
        if missing := [name for name in INPUTS if name not in saved.files]:
            sys.exit(f"{path} has no array named {missing[0]!r}. Save one for each input.")
        return {name: saved[name].astype(dtype) for name, (dtype, _) in INPUTS.items()}


def arrays_in(path: Path) -> dict[str, Any]:
    import numpy as np

    with np.load(path) as saved:
        return dict(saved)


def save(path: Path, arrays: dict[str, Any]) -> None:
    import numpy as np

    with zipfile.ZipFile(path, "w") as archive:  # numpy.savez cannot store every name.
        for name, array in arrays.items():
            with archive.open(name + ".npy", "w", force_zip64=True) as file:
                np.save(file, array, allow_pickle=False)


def calibration_samples() -> Any:
    return map(load, sorted((FOLDER / CALIBRATION).glob("*.npz")))


def run_tail(tensors: dict[str, Any]) -> dict[str, Any]:
    import onnxruntime

    tail = onnxruntime.InferenceSession(str(FOLDER / str(TAIL)), providers=["CPUExecutionProvider"])
    results = tail.run(None, {one.name: tensors[one.name] for one in tail.get_inputs()})
    return {one.name: results[n] for n, one in enumerate(tail.get_outputs())}


def named(results: list[Any]) -> dict[str, Any]:
    """Toolkits drop axes of size 1 and narrow types. This undoes both."""
    import numpy as np

    arrays = {}
    for position, (name, (dtype, shape)) in enumerate(OUTPUTS.items()):
        array = np.asarray(results[position], dtype)
        fits = shape is not None and None not in shape and np.prod(shape) == array.size
        arrays[name] = array.reshape(shape) if fits else array
    return arrays


def call(command: list[str]) -> None:
    if not shutil.which(command[0]):
        sys.exit(f"{command[0]} is not on PATH. Set up the vendor's environment first.")
    status = subprocess.run(command, stdin=subprocess.DEVNULL, check=False).returncode
    if status < 0:
        sys.exit(128 - status)  # As a shell reports a crash.
    if status:
        raise RuntimeError(f"{Path(command[0]).name} ended with status {status}")


@contextlib.contextmanager
def workshop(verbose: bool) -> Any:
    """Toolkits print much and litter their folder, so they get a log and a folder of their own."""
    screen = os.dup(1), os.dup(2)
    if not verbose:
        log = os.open(FOLDER / "convert.log", os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o666)
        print(f"Converting. The toolkit's log goes to {FOLDER / 'convert.log'}.", flush=True)
        os.dup2(log, 1)
        os.dup2(log, 2)
    with tempfile.TemporaryDirectory() as scratch:
        for file in FOLDER.glob(GRAPH + "*"):
            shutil.copy(file, scratch)
        os.chdir(scratch)
        try:
            yield
        finally:
            os.chdir(FOLDER)
            sys.stdout.flush()
            os.dup2(screen[0], 1)
            os.dup2(screen[1], 2)


def main(build: Any, run: Any, tail: Any = run_tail) -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--run", nargs=2, action="append", default=[], metavar=("IN", "OUT"))
    parser.add_argument("--verbose", action="store_true", help="show the toolkit's log")
    parser.add_argument("--seconds", type=float, default=1e9, help="then start no further --run")
    arguments = parser.parse_args()
    runs = [(load(Path(source)), Path(target).resolve()) for source, target in arguments.run]
    with workshop(arguments.verbose):
        built = build(arguments.verbose)
        if not Path(RESULTS[0]).exists():
            raise RuntimeError("the converter wrote no result")
        for name in filter(os.path.exists, RESULTS):
            shutil.copy(name, FOLDER)
        written, deadline = [], time.monotonic() + arguments.seconds
        for feed, target in runs:
            outputs = named(run(built, feed))
            save(target, tail({**feed, **outputs}) if TAIL else outputs)
            written.append(target)
            if time.monotonic() > deadline:
                break
    print("Wrote", FOLDER / RESULTS[0], *written)


def build_by_command(verbose: bool) -> None:
    call(COMMAND)


def only_on_the_device(built: None, feed: dict[str, Any]) -> None:
    sys.exit(f"{RESULTS[0]} was built. It runs only on the device, so --run cannot try it.")
