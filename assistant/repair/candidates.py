"""Plans one rewritten model from the findings, makes it and proves it. For a child process."""

from __future__ import annotations

import hashlib
from copy import deepcopy
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import onnx

from assistant.graph import storage
from assistant.graph.building import build_graph
from assistant.graph.external_data import extent_of
from assistant.graph.reader import read_model
from assistant.graph.tensors import is_static
from assistant.inspection import Finding, inspect_loaded
from assistant.repair.cures import can_repair
from assistant.repair.engine.capabilities import Capabilities
from assistant.repair.engine.sweep import Stuck
from assistant.repair.obstacles import REPLACE, as_obstacle, is_a_doubt, is_obstacle
from assistant.repair.proof import Comparison, Side, compare, wording
from assistant.repair.report import Journal, Obstacle, Proof
from assistant.repair.request import Candidate, Lessons, RepairRequest
from assistant.repair.rewrite import Work, rewrites
from corpus.errors import GraphmedicError
from corpus.language import Phrase
from corpus.support import support_for

_MOST_WITHDRAWN = 6
_STUCK = Phrase(
    "{op} `{node}` has no equal at opset {opset}: {reason}.",
    "{op} 节点 `{node}` 在 opset {opset} 中没有等价写法：{reason}。",
)
_WITHDRAWN = Phrase(
    "The rewrite `{rewrite}` of {op} changed this model's numbers, so it was not applied.",
    "对 {op} 的改写 `{rewrite}` 会改变该模型的数值，因此没有采用。",
)
_REAL_INPUT = Phrase(
    "If random inputs lie outside what the model is meant for, give a real one with --sample.",
    "如果随机输入超出了模型的适用范围，请用 --sample 提供真实输入。",
)


def make_candidate(request: RepairRequest, lessons: Lessons, path: Path, output: Path) -> Candidate:
    """Write it to `path`, whose name is that of `output`, where it will be moved."""
    original = Original(request, output)
    if fatal := original.beyond_repair():
        proofs = [
            Proof(kind, "not done", wording.NOT_REWRITTEN) for kind in ("onnx-check", "outputs")
        ]
        return Candidate((), "", 0, (), tuple(proofs), tuple(map(as_obstacle, fatal)))
    work = original.work(lessons)
    candidate, work = _proved(original, work, path)
    # Most lowerings need fixed shapes, even where the target does not.
    if work.journal.unmet and not work.pin_batch and original.has_open_inputs:
        pinned, again = _proved(original, replace(original.work(lessons), pin_batch=True), path)
        if len(again.journal.unmet) < len(work.journal.unmet):
            return pinned
        candidate, _ = _proved(original, original.work(lessons), path)
    return candidate


def _proved(original: Original, work: Work, path: Path) -> tuple[Candidate, Work]:
    """A lowering that changes the numbers is withdrawn, and the next one gets its turn."""
    left: list[Obstacle] = []
    while True:
        try:
            for rewrite in rewrites():
                rewrite.apply(work)
        except Stuck as stuck:
            why = _STUCK.format(opset=work.target.opset, **vars(stuck))
            left.append(Obstacle(why, REPLACE, (stuck.node,)))
            work = original.afresh(work)
            work.target = replace(work.target, opset=original.opset)
            continue
        files = storage.save(work.model, path, original.has_external_data)
        comparison = _compare(original, work, path)
        blamed = work.journal.changed.get(comparison.differs_at or "", [])
        if not set(blamed) - set(work.withdrawn) or len(work.withdrawn) >= _MOST_WITHDRAWN:
            break
        work = replace(original.afresh(work), withdrawn=(*work.withdrawn, *blamed))
    proto = read_model(path)
    findings = inspect_loaded(proto, target=work.request.target, folder=path.parent).findings
    obstacles = [finding for finding in findings if is_obstacle(finding, work.request.target)]
    for name, op in work.withdrawn:
        remedy = REPLACE if work.request.samples else _REAL_INPUT
        left.append(Obstacle(_WITHDRAWN.format(rewrite=name, op=op), remedy))
    with path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    candidate = Candidate(
        files,
        digest,
        sum(node.op_type != "Constant" for node in proto.graph.node),
        work.journal.applied,
        (_check(path), comparison.proof),
        remaining=tuple(map(as_obstacle, obstacles)),
        declined=tuple(left),
        unmended=tuple(as_obstacle(f) for f in findings if f.rule == "mixed-ranges"),
        doubts=tuple(as_obstacle(f) for f in findings if is_a_doubt(f) and f not in obstacles),
        final=any("inputs" in f.details or f.details.get("custom") for f in obstacles),
        as_asked=work.request.opset in (None, work.target.opset),
        feed=_saved_feed(work.request, comparison, path.parent.parent / "feed.npz"),
    )
    return candidate, work


def _check(path: Path) -> Proof:
    try:
        onnx.checker.check_model(path, full_check=True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError) as error:
        said = " ".join(str(error).split())[:300]
        return Proof("onnx-check", "failed", wording.INVALID.format(error=said))
    return Proof("onnx-check", "passed", wording.CHECKED)


def _compare(original: Original, work: Work, path: Path) -> Comparison:
    request, folder = work.request, work.request.model.parent
    before = Side(original.graph, partial(storage.read_proto, request.model), folder)
    graph = build_graph(read_model(path), folder=path.parent)
    after = Side(graph, partial(storage.read_proto, path), path.parent)
    if work.resizable is None:
        return compare(before, after, work.journal.changed, request.samples)
    freed = Side(build_graph(work.resizable), partial(deepcopy, work.resizable), folder)
    if (at_the_old_size := compare(before, freed, ())).proof.status != "passed":
        return replace(at_the_old_size, feed=None)
    result = compare(freed, after, work.journal.changed, request.samples)
    detail = wording.AT_THE_OLD_SIZE.format(detail=result.proof.detail)
    return replace(result, proof=replace(result.proof, detail=detail))


def _saved_feed(
    request: RepairRequest, comparison: Comparison, path: Path
) -> tuple[Path, tuple[str, ...]] | None:
    """Left to itself, the converter's trial draws whole numbers from 0 and 1 only."""
    feed = comparison.feed or {}
    kinds = {array.dtype.kind for array in feed.values()}
    if not feed or not kinds <= set("fiub") or not (request.samples or kinds & set("iu")):
        return None
    np.savez(path, *feed.values())
    return path, tuple(feed)


# Lowerings need at least the first; every current converter reads all of them best.
_USUAL_OPSETS = (11, 13, 17)
_LOWEST_WRITTEN = 7
_OF_THE_REQUEST = ("io-names", "input-shape")


class Original:
    def __init__(self, request: RepairRequest, output: Path) -> None:
        self._request, folder = request, request.model.parent
        proto = read_model(request.model)
        self.graph = build_graph(proto, folder=folder)
        self.opset = self.graph.opset or _USUAL_OPSETS[1]
        self._inspection = inspect_loaded(
            proto,
            target=request.target,
            input_shapes=request.input_shapes,
            output_names=request.cut_at,
            folder=folder,
        )
        self.has_open_inputs = not all(is_static(t.shape) for t in self._inspection.inputs)
        data = {folder / e.location for e in map(extent_of, self.graph.tensors) if e}
        self.has_external_data = bool(data)
        self._check_request(data, output)

    def beyond_repair(self) -> list[Finding]:
        """Faults that make the model meaningless, so that no rewrite could be right."""
        findings = self._inspection.findings
        resized = any(f.rule == "baked-size" and can_repair(f) for f in findings)
        broken = [f for f in findings if f.rule == "missing-weights"]
        broken += (
            f
            for f in self._inspection.errors
            if not f.rule.startswith(("target-", "missing-"))
            and not can_repair(f)
            and not (resized and f.rule == "shape-conflict")
        )
        return broken

    def work(self, lessons: Lessons) -> Work:
        request = self._request
        asked = (
            request.input_shapes or request.opset or request.cut_at or request.cut_post_processing
        )
        findings = (f for f in self._inspection.findings if f.severity != "note" and can_repair(f))
        foresees = request.eager or lessons.on_cpu is None
        found = any(f.rule != "target-cpu" or foresees for f in findings)
        learnt = lessons.troubled or lessons.cautious or lessons.refused or lessons.on_cpu
        thorough = bool(asked or request.split_outputs or found or learnt)
        opset = self._opset(lessons) if thorough else self.opset
        support = support_for(request.target)
        target = Capabilities(opset, support, lessons.refused, lessons.cautious)
        model = storage.load(request.model)
        pin_batch = not target.has("open batch")
        return Work(model, request, self._inspection, target, thorough, pin_batch, lessons.on_cpu)

    def afresh(self, work: Work) -> Work:
        return replace(
            work, model=storage.load(self._request.model), journal=Journal(), resizable=None
        )

    def _opset(self, lessons: Lessons) -> int:
        if self._request.opset:
            return self._request.opset
        lowest, usual, highest = _USUAL_OPSETS
        wanted = usual if self.opset < lowest else self.opset
        wanted = min(max(wanted, usual), highest) if lessons.cautious else wanted
        # Pre-flight knows each release's limits, and says which opset it wants instead.
        empty = onnx.helper.make_model(
            onnx.GraphProto(), opset_imports=[onnx.helper.make_opsetid("", wanted)]
        )
        findings = inspect_loaded(empty, target=self._request.target).findings
        limits = (f.details.get("wanted") for f in findings if f.rule == "target-opset")
        return int(next(filter(None, limits), wanted))

    def _check_request(self, data: set[Path], output: Path) -> None:
        request, newest = self._request, onnx.defs.onnx_opset_version()
        if request.opset is not None and not _LOWEST_WRITTEN <= request.opset <= newest:
            raise GraphmedicError(f"Give --opset a number from {_LOWEST_WRITTEN} to {newest}.")
        for finding in self._inspection.findings:
            if finding.rule in _OF_THE_REQUEST and (
                finding.severity == "error" or finding.details.get("role") == "input"
            ):
                raise GraphmedicError(f"{finding.message.en} {finding.remedy.en}")
        for written in filter(Path.exists, (output, storage.data_path(output))):
            if any(
                path.exists() and written.samefile(path)
                for path in (request.model, *data, *request.samples)
            ):
                raise GraphmedicError(f"{written} is part of the input. Give `-o` another name.")
