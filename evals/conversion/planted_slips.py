"""Slips in feeding and reading a model, made on the vendors' simulators, for `compare` to name."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image
from scipy.special import expit, softmax

from corpus.errors import GraphmedicError
from evals.conversion.catalogue import ENTRIES, Pictures, Trained, prepared
from evals.conversion.judging import snr_db
from evals.conversion.peers import readable
from evals.conversion.results import OURS, Results, share
from evals.conversion.running import Result, graphmedic, run_by_vendor

NO_SLIP = "none"
Outputs = list[np.ndarray]

# Each takes the pixels, mean and deviation, as NCHW and in the model's order of channels.
_FEEDING: dict[str, Callable[[np.ndarray, np.ndarray, np.ndarray], np.ndarray]] = {
    NO_SLIP: lambda x, mean, std: (x - mean) / std,
    "channel_order": lambda x, mean, std: (x[:, ::-1] - mean) / std,
    "input_layout": lambda x, mean, std: (_read_as_nhwc(x) - mean) / std,
    "normalisation_missing": lambda x, mean, std: x,
    "mean_missing": lambda x, mean, std: x / std,
    "scale_missing": lambda x, mean, std: x - mean,
    "normalisation_twice": lambda x, mean, std: ((x - mean) / std - mean) / std,
    "mean_twice": lambda x, mean, std: (x - 2 * mean) / std,
    "scale_twice": lambda x, mean, std: (x - mean) / std / std,
    "only_divided": lambda x, mean, std: x / 255,
}
_READING: dict[str, Callable[[Outputs], Outputs]] = {
    "output_order": lambda outputs: [outputs[1], outputs[0], *outputs[2:]],
    "not_dequantised": lambda outputs: [_as_int8(y) for y in outputs],
    "sigmoid_twice": lambda outputs: [*map(expit, outputs)],
    "sigmoid_added": lambda outputs: [*map(expit, outputs)],
    "softmax_twice": lambda outputs: [softmax(y, -1) for y in outputs],
}
_UNCHANGED_DB = 30


@dataclass(frozen=True)
class Board:
    """A build that stands for the board, the sample that it is fed, and the slips that are made."""

    model: str
    precision: str
    sample: int
    slips: tuple[str, ...]
    toolchain: str = "rknn"

    @property
    def name(self) -> str:
        return f"{self.model}.{self.precision}"


_USUAL = (NO_SLIP, "channel_order", "input_layout")
_MISSING = ("normalisation_missing", "mean_missing", "scale_missing")
_BOARDS = (
    Board("deit_tiny", "float", 4, (*_USUAL, *_MISSING, "normalisation_twice")),
    Board("efficientnet_b0", "float", 5, (*_USUAL, *_MISSING, "mean_twice", "sigmoid_added")),
    Board("convnext_atto", "int8", 6, (*_USUAL, *_MISSING, "scale_twice", "not_dequantised")),
    Board(
        "deit_tiny", "int8", 2, (*_USUAL, "only_divided", "normalisation_twice", "not_dequantised")
    ),
    Board(
        "pplcnet_orientation",
        "int8",
        9,
        (NO_SLIP, "normalisation_missing", "normalisation_twice", "not_dequantised"),
    ),
    Board(
        "convnext_atto", "float", 1, (*_USUAL, "normalisation_twice", "mean_twice", "scale_twice")
    ),
    Board(
        "ppocr_rec",
        "float",
        5,
        (NO_SLIP, "input_layout", *_MISSING[::2], "softmax_twice"),
        "qualcomm",
    ),
    Board("basic_pitch", "float", 3, (NO_SLIP, "output_order", "sigmoid_twice"), "qualcomm"),
)
PLANTED = {board.name: board for board in _BOARDS}


@dataclass(frozen=True)
class Row:
    model: str
    slip: str
    result: Result

    @property
    def named(self) -> list[str]:
        return [slip["id"] for slip in self.result.report.get("slips", ())]

    @property
    def offered(self) -> list[str]:
        others = self.result.report.get("alternatives", ())
        return [*self.named, *(slip for slips in others for slip in slips)]

    @property
    def verdict(self) -> str:
        return str(self.result.report.get("verdict", self.result.failure))

    @property
    def right(self) -> bool:
        if self.slip == NO_SLIP:
            return self.verdict == "right"
        return self.verdict == "slip" and self.named == [self.slip]


def measured(name: str, results: Results) -> Iterator[Row]:
    board = PLANTED[name]
    model = prepared(ENTRIES[board.model], results.zoo)
    sample = sorted((model.folder / "data").iterdir())[board.sample]

    def measure(slip: str, folder: Path) -> Result:
        folder.mkdir()
        words: list[str | Path] = ["--input", sample, *model.flags]
        for number, output in enumerate(dumped(board, model, sample, slip)):
            output.tofile(folder / f"{number}.bin")
            words += ["--got", folder / f"{number}.bin"]
        return graphmedic("compare", model.path, *words)

    for slip in board.slips:
        if result := results.kept(f"{name}.{slip}", OURS, partial(measure, slip)):
            yield Row(name, slip, result)


def dumped(board: Board, model: Trained, sample: Path, slip: str) -> Outputs:
    """What the board's user saves. The simulator is run once, for all the slips in feeding."""
    folder = model.folder / f"board_{board.precision}"
    fed = [one for one in _FEEDING if one in (NO_SLIP, *board.slips)]
    if not (folder / f"{len(fed) - 1}.npz").exists():
        folder.mkdir(exist_ok=True)
        feeds = [_fed(board, sample, one, folder) for one in fed]
        graph = readable(model, board.toolchain)
        done = run_by_vendor(model, graph, board.toolchain, board.precision, feeds, folder)
        if done.status:
            raise GraphmedicError(f"The simulator could not run {board.name}: {done.last_words}")
    got = {one: list(np.load(folder / f"{n}.npz").values()) for n, one in enumerate(fed)}
    outputs = _READING[slip](got[NO_SLIP]) if slip in _READING else got[slip]
    if slip != NO_SLIP and min(map(snr_db, got[NO_SLIP], outputs)) > _UNCHANGED_DB:
        raise GraphmedicError(f"{slip} hardly changes the output of {board.name}.")
    return outputs


def _fed(board: Board, sample: Path, slip: str, folder: Path) -> Path:
    if not isinstance(inputs := ENTRIES[board.model].inputs, Pictures):
        return sample
    given, path = inputs.preprocessing, folder / f"{slip}.npz"
    pixels = np.asarray(Image.open(sample), np.float32)[..., :: -1 if given.bgr else 1]
    figures = [np.reshape(values, (3, 1, 1)) for values in (given.mean, given.std)]
    tensor = _FEEDING[slip](pixels.transpose(2, 0, 1)[None], *figures)
    np.savez(path, **{inputs.input_name: tensor.astype(np.float32)})  # type: ignore[arg-type]
    return path


def _read_as_nhwc(pixels: np.ndarray) -> np.ndarray:
    return pixels.reshape(1, *pixels.shape[2:], 3).transpose(0, 3, 1, 2)


def _as_int8(values: np.ndarray) -> np.ndarray:
    low, high = min(values.min(), 0), max(values.max(), 0)
    return np.round((values - low) / (high - low) * 255 - 128).astype(np.int8)


def report(rows: Sequence[Row]) -> Iterator[str]:
    yield f"Slips named, and nothing else: {share(r.right for r in rows if r.slip != NO_SLIP)}"
    offered = share(r.slip in r.offered for r in rows if r.slip != NO_SLIP)
    yield f"Slips named, or offered beside others: {offered}"
    yield f"Right outputs called right: {share(r.right for r in rows if r.slip == NO_SLIP)}"
    for row in rows:
        if not row.right:
            yield f"Missed: {row.model}, {row.slip}: {row.verdict} {', '.join(row.named)}"
