"""`POST /api/convert`: a model and samples in, the folder out as a zip. Nothing is kept."""

from __future__ import annotations

import asyncio
import json
import os
import shutil
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from fastapi import Request
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from starlette.background import BackgroundTask
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import FormData, UploadFile
from starlette.requests import ClientDisconnect
from starlette.responses import FileResponse, Response

from assistant.conversation.packing import pack
from assistant.conversation.server_paths import path_cutter
from assistant.conversion import ConversionReport, convert_model
from assistant.conversion.request import parse_frozen, parse_numbers
from assistant.fronts.monitoring import watched
from assistant.fronts.web.desk import Desk
from assistant.fronts.web.forms import stored
from assistant.fronts.web.refusal import RefusalError
from assistant.fronts.web.settings import ServerSettings
from assistant.graph.file_kind import identify_file
from assistant.graph.tensors import parse_input_shapes
from assistant.reading.archives import opened
from assistant.toolchains.probing import complete_target
from corpus.errors import GraphmedicError
from corpus.language import Language, Phrase
from corpus.target import parse_target

GOAL_MISSED = 422
_USAGE = "Send a multipart form with `model` and `target`. /openapi.json lists the other fields."
_FILES = {
    "model": "The ONNX file and its external data, or an archive of them.",
    "data": "Samples: pictures, .npy or .npz files, or archives of them.",
}
_REPEATED = ("input_shape", "freeze", "cut_at")


class Ordered(BaseModel):
    """The flags of `graphmedic convert`. A misspelt one must not pass for the default."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    target: str = Field(description="NAME[@VERSION][:CHIP]", examples=["rknn:rk3588"])
    precision: str = "float"
    input_shape: list[str] = Field([], examples=[["images:1,3,640,640"]])
    freeze: list[str] = Field([], examples=[["sr=16000"]])
    mean: str = Field("", examples=["123.7,116.3,103.5"])
    std: str = Field("", examples=["58.4,57.1,57.4"])
    bgr: bool = False
    cut_at: list[str] = []
    cut_post_processing: bool = False
    split_outputs: bool = False
    keep_shapes: bool = False
    max_cpu_layers: int | None = Field(None, ge=0)
    min_snr: float | None = Field(None, ge=0)
    seconds: float | None = Field(None, ge=0)
    language: Language = "en"


def request_body() -> dict[str, Any]:
    schema = Ordered.model_json_schema()
    for name, description in _FILES.items():
        items = {"type": "string", "format": "binary"}
        schema["properties"][name] = {"type": "array", "items": items, "description": description}
    schema["required"].append("model")
    return {"required": True, "content": {"multipart/form-data": {"schema": schema}}}


async def convert(desk: Desk, request: Request) -> Response:
    """It waits in the line for repairs, and ends at its next stage if the caller has gone."""
    with desk.inbox.receiving(request.state.owner) as folder:
        async with request.form() as form:
            order = _order(form)
            for name in _FILES:
                (folder / name).mkdir()
                uploads = [each for each in form.getlist(name) if isinstance(each, UploadFile)]
                await run_in_threadpool(stored, uploads, folder / name)
        job = _Conversion(order, folder, desk.settings)
        work = asyncio.wrap_future(desk.workload.repairs.submit(job.run))
        try:
            while not (await asyncio.wait([work], timeout=1))[0]:
                if await request.is_disconnected():
                    job.unwanted.set()
        finally:
            job.unwanted.set()
        report, archive = work.result()
        return FileResponse(
            archive,
            200 if report.ok else GOAL_MISSED,
            filename=archive.name,
            media_type="application/zip",
            background=BackgroundTask(shutil.rmtree, folder, ignore_errors=True),
        )


def _order(form: FormData) -> Ordered:
    fields: dict[str, Any] = {}
    for given, part in form.multi_items():
        name = given.replace("-", "_")
        if isinstance(part, str) == (name in _FILES):
            wanted = "a file. With curl, write `@` before its path" if name in _FILES else "no file"
            raise RefusalError(400, f"`{name}` takes {wanted}. {_USAGE}")
        if isinstance(part, str) and part:
            fields[name] = [*fields.get(name, ()), part] if name in _REPEATED else part
    try:
        return Ordered.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        raise RefusalError(400, f"`{first['loc'][0]}`: {first['msg']}. {_USAGE}") from None


class _Conversion:
    def __init__(self, order: Ordered, folder: Path, settings: ServerSettings) -> None:
        self.unwanted = threading.Event()
        self._folder, self._settings = folder, settings
        # Read now, so that a slip is told before the wait.
        self._target = parse_target(order.target)
        self._options = order.model_dump(exclude={"target", "input_shape", "min_snr"})
        self._options |= {
            "input_shapes": parse_input_shapes(order.input_shape),
            "freeze": parse_frozen(order.freeze),
            "mean": parse_numbers([order.mean], "mean"),
            "std": parse_numbers([order.std], "std"),
            "min_snr_db": order.min_snr,
        }
        if settings.is_shared:
            asked = settings.convert_seconds if order.seconds is None else order.seconds
            self._options["seconds"] = min(asked, settings.convert_seconds)

    def run(self) -> tuple[ConversionReport, Path]:
        with watched("api", heavy=True) as work:
            self._go_on()
            # The chip of a shared server is not the asker's.
            target = self._target if self._settings.is_shared else complete_target(self._target)
            model, samples = self._inputs()
            result = self._folder / "converted"
            report = convert_model(
                model, result, target=target, data=samples, progress=self._go_on, **self._options
            )
            work.outcome = "done" if report.ok else "goal_missed"
            return report, _packed(report, result, f"{model.stem}-{target.toolchain}.zip")

    def _go_on(self, _: Phrase | None = None) -> None:
        if self.unwanted.is_set():
            raise ClientDisconnect

    def _inputs(self) -> tuple[Path, list[Path]]:
        sent = {name: sorted((self._folder / name).iterdir()) for name in _FILES}
        files, data = (opened(sent[name], self._folder, with_samples=True) for name in _FILES)
        # One file that is no model gets the conversion's own account of what it is.
        models = _of_kind(files, "onnx") or files
        if len(models) != 1:
            raise GraphmedicError(f"`model` must hold one ONNX file. {_USAGE}")
        samples = _of_kind(data or files, "image", "numpy")
        if data and not samples:
            raise GraphmedicError("`data` holds no sample. Send pictures, .npy or .npz files.")
        return models[0], samples


def _of_kind(files: Sequence[Path], *kinds: str) -> list[Path]:
    return [path for path in files if identify_file(path).id in kinds]


def _packed(report: ConversionReport, result: Path, name: str) -> Path:
    """A conversion that wrote nothing still has its report. No path of the server goes out."""
    result.mkdir(exist_ok=True)
    (result / "report.json").write_text(json.dumps(report.to_json()), "utf-8")
    cut, own = path_cutter(), f"{result}{os.sep}"
    return pack(result, result.with_name(name), result, lambda text: cut(text.replace(own, "")))
