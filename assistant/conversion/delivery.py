"""Fills the user's folder, replacing only what an earlier conversion left there."""

from __future__ import annotations

import json
import os
import tempfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Self

from assistant.conversion.bench import Build
from assistant.conversion.report import ConversionReport
from assistant.conversion.report_page import report_page
from assistant.conversion.request import ConversionRequest
from assistant.conversion.route import Route
from assistant.system.writing import unwritable
from corpus.errors import GraphmedicError
from corpus.language import Language

_RECORD = "report.json"
_ALWAYS = ("graph.onnx", "convert.py", "convert.log", "report.html", _RECORD)


class Delivery:
    """Work is done in `scratch`, on the folder's file system, and moved in at the end."""

    def __init__(self, folder: Path, request: ConversionRequest, route: Route) -> None:
        self._folder, self._request = folder, request
        if folder.exists() and not folder.is_dir():
            raise GraphmedicError(f"{folder} is a file. Give `-o` the name of a folder.")
        self.earlier = _recorded_in(folder)
        results = [pattern.format(request.name) for pattern in route.offer.results]
        self._require_free([*_ALWAYS, *results, *["calibration"] * request.quantized])
        for given in (request.model, *request.data):
            if any(given.resolve().is_relative_to(old.resolve()) for old in self.earlier):
                raise GraphmedicError(f"{given} would be replaced. Give `-o` another folder.")

    def __enter__(self) -> Self:
        self._made = not self._folder.exists()
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._scratch = tempfile.TemporaryDirectory(
                prefix=".graphmedic-", dir=self._folder.absolute()
            )
        except OSError as error:
            raise unwritable(self._folder, error) from None
        self.scratch = Path(self._scratch.name)
        return self

    def __exit__(self, *_: object) -> None:
        self._scratch.cleanup()
        if self._made:
            with suppress(OSError):
                self._folder.rmdir()

    def hand_over(
        self, report: ConversionReport, build: Build, language: Language
    ) -> ConversionReport:
        """All that lies in the build's folder, with the log and the reports."""
        if build.trial:
            (build.folder / "convert.log").write_text(build.trial.log, encoding="utf-8")
        names = {*(path.name for path in build.folder.iterdir()), "report.html", _RECORD}
        self._require_free(sorted(names))
        main = build.artifact.name if build.artifact else None
        report = replace(
            report,
            folder=self._folder,
            artifact=self._folder / main if main else None,
            files=tuple(self._folder / n for n in sorted(names, key=lambda n: (n != main, n))),
        )
        page = report_page(report, self._request.model.name, language)
        (build.folder / "report.html").write_text(page, encoding="utf-8")
        record = json.dumps(report.to_json(), indent=2, ensure_ascii=False)
        (build.folder / _RECORD).write_text(record + "\n", encoding="utf-8")
        (aside := self.scratch / "earlier").mkdir()
        for old in self.earlier:
            with suppress(FileNotFoundError):
                old.replace(aside / old.name)
        # The record comes first, so that a folder which is left half filled can be used again.
        for name in sorted(names, key=lambda name: name != _RECORD):
            (build.folder / name).replace(self._folder / name)
        picture = report.picture and self._folder / report.picture.name
        return replace(report, picture=picture)

    def _require_free(self, names: list[str]) -> None:
        for path in (self._folder / name for name in names):
            if os.path.lexists(path) and path not in self.earlier:
                raise GraphmedicError(
                    f"{path} exists, and no earlier conversion wrote it. "
                    "Give `-o` an empty or new folder."
                )


def _recorded_in(folder: Path) -> list[Path]:
    try:
        record = json.loads((folder / _RECORD).read_bytes())
        names = {Path(file).name for file in record["files"]} if "converted" in record else set()
    except (OSError, ValueError, LookupError, TypeError):
        return []
    # The script writes its log whenever the user runs it.
    return [folder / name for name in {*names, "convert.log"} - {"", ".."}] if names else []
