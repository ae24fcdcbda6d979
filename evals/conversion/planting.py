"""Trained models on small inputs, and the faults put into them."""

from __future__ import annotations

import json
import shutil
from dataclasses import dataclass, replace
from pathlib import Path

import onnx

from corpus.errors import GraphmedicError
from evals.conversion import faults
from evals.conversion.catalogue import ENTRIES, Entry, Pictures, Trained, prepared
from evals.conversion.judging import loaded, outputs_of, worst_db

_UNCHANGED_DB = 50


def _smaller(name: str, side: int) -> Entry:
    inputs = ENTRIES[name].inputs
    assert isinstance(inputs, Pictures)
    inputs = replace(inputs, size=(side, side))
    return replace(ENTRIES[name], name=f"{name}_{side}", inputs=inputs, held_out=True)


@dataclass(frozen=True)
class Planted:
    host: Entry
    fault: faults.Fault
    depth: float
    precision: str = "int8"
    """Of the build that it breaks."""

    @property
    def name(self) -> str:
        return f"{self.host.name}+{self.fault.__name__}"


_RESNET, _CONVNEXT = _smaller("resnet18", 96), _smaller("convnext_atto", 96)
_DETECTOR, _DEIT = _smaller("ppocr_det", 128), ENTRIES["deit_tiny"]
_WAKE_WORD, _YOLOX = ENTRIES["wake_word_embedding"], ENTRIES["ddddocr_det"]
_AECMOS, _DNSMOS = ENTRIES["aecmos"], ENTRIES["dnsmos_p808"]
_LCNET = ENTRIES["pplcnet_orientation"]
PLANTED = (
    Planted(_RESNET, faults.uneven_channels, 0.3),
    Planted(_RESNET, faults.faint_channels, 0.85),
    Planted(_RESNET, faults.padded_pool, 0),
    Planted(_RESNET, faults.cubed, 0.4),
    Planted(_RESNET, faults.cancelling_branches, 0.2),
    Planted(_WAKE_WORD, faults.dead_channel, 0.6),
    Planted(_WAKE_WORD, faults.negative_tail, 0.25),
    Planted(_WAKE_WORD, faults.log_of_energies, 0.1),
    Planted(_WAKE_WORD, faults.float16_overflow, 0.7, "float"),
    Planted(_DETECTOR, faults.dead_channel, 0),
    Planted(_DETECTOR, faults.log_of_energies, 0.05),
    Planted(_DETECTOR, faults.joined_ranges, 1),
    Planted(_YOLOX, faults.dead_channel, 0),
    Planted(_AECMOS, faults.dead_channel, 0.5),
    Planted(_AECMOS, faults.log_of_energies, 0),
    Planted(_DNSMOS, faults.uneven_channels, 0.3),
    Planted(_DNSMOS, faults.faint_channels, 0.7),
    Planted(_DNSMOS, faults.cubed, 0),
    Planted(_LCNET, faults.dead_channel, 1),
    Planted(_LCNET, faults.masked_softmax, 0),
    Planted(_CONVNEXT, faults.bias_before_norm, 0.1),
    Planted(_CONVNEXT, faults.norm_outliers, 0.15),
    Planted(_DEIT, faults.norm_outliers, 0.1),
    Planted(_DEIT, faults.masked_softmax, 0.1),
)
HOSTS = (*{one.host.name: one.host for one in PLANTED}.values(), _smaller("efficientnet_b0", 96))


def with_fault(planted: Planted, zoo: Path) -> tuple[Trained, list[str]]:
    """The faulty model, and the nodes that are rightly blamed."""
    host = prepared(planted.host, zoo)
    model = replace(host, folder=host.folder.with_name(planted.name))
    guilty = model.folder / "guilty.json"
    if not guilty.exists():
        skipped = shutil.ignore_patterns("model.onnx*", "peers")
        shutil.copytree(host.folder, model.folder, ignore=skipped, dirs_exist_ok=True)
        graph, unseen = onnx.load(host.path), loaded(host.files("unseen"))
        nodes = faults.plant(graph, planted.fault, planted.depth, loaded(host.files("tensors")))
        onnx.save(graph, model.path)
        before, after = (outputs_of(one.path, unseen) for one in (host, model))
        if (figure := worst_db(before, after, host.box_axis)) < _UNCHANGED_DB:
            raise GraphmedicError(f"{planted.name} changes the float model: {figure} dB.")
        guilty.write_text(json.dumps(nodes), encoding="utf-8")
    return model, json.loads(guilty.read_bytes())
