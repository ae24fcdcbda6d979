"""What a conversion returns, as data, sentences and JSON. This loads neither onnx nor numpy."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from assistant.graph.tensors import Shape
from assistant.numerics.agreement import Agreement
from assistant.numerics.figures import Accuracy
from assistant.repair.report import Applied, Obstacle
from corpus.language import Language, Phrase
from corpus.target import Target

_MOST_LISTED = 6
_OUTPUT = Phrase(
    "Output `{output}`: {snr:z.1f} dB, cosine {cosine:.4f}{parts}.",
    "输出 `{output}`：{snr:z.1f} dB，余弦相似度 {cosine:.4f}{parts}。",
)
_PART = Phrase("; {part} {snr:z.1f} dB", "；{part} {snr:z.1f} dB")
_MORE = Phrase("... and {count} more, in report.html.", "……另有 {count} 项，见 report.html。")
_ALL_THERE = Phrase("All {count} layers run on the {unit}.", "全部 {count} 层都在 {unit} 上运行。")
_SOME_NOT = Phrase(
    "{cpu} of {count} layers run on the CPU, not the {unit}:",
    "{count} 层中有 {cpu} 层在 CPU 而不是 {unit} 上运行：",
)
_ON_CPU = Phrase(
    "On the CPU: {operator} `{node}`{module}", "在 CPU 上：{operator} `{node}`{module}"
)
_IN_MODULE = Phrase(", in `{module}`", "，位于 `{module}`")
_CYCLES = Phrase(
    "The toolkit estimates {millions:.3g} million {unit} cycles for one run.",
    "工具估计每次推理约 {millions:.3g} 百万个 {unit} 周期。",
)
_BLAMED = Phrase("At fault: `{node}`. {reason}", "问题节点：`{node}`。{reason}")
_MEASURED = Phrase("{said} Worst part: {snr:z.1f} dB.", "{said}最差部分：{snr:z.1f} dB。")
_SIMULATED = Phrase(
    "{said} Worst part, in simulation: {snr:z.1f} dB.", "{said}最差部分（模拟）：{snr:z.1f} dB。"
)
_REWRITE = Phrase("Rewrite: {text}", "改写：{text}")
_REMAINS = Phrase("Remains: {why} {remedy}", "仍存在：{why}{remedy}")
_WARNING = Phrase("Warning: {text}", "注意：{text}")
_WROTE = Phrase("Wrote {files} in {folder}.", "已在 {folder} 中写入 {files}。")
_NO_FILE = Phrase("No file was written.", "未写入任何文件。")


@dataclass(frozen=True)
class CpuLayer:
    layer: str
    """The toolkit's name for it."""
    operator: str
    node: str | None
    """In the user's own model."""
    module: str | None


@dataclass(frozen=True)
class Placement:
    unit: str
    """What the accelerator is called, such as NPU."""
    accelerator: int
    cpu_layers: tuple[CpuLayer, ...]
    cycles: int | None = None
    """The toolkit's estimate for the accelerator's layers."""
    costliest: tuple[tuple[str, int], ...] = ()
    """The user's nodes that take most of those cycles."""


@dataclass(frozen=True)
class Reshaped:
    """An input or output that has another shape in the vendor's file, with its values in order."""

    name: str
    role: str
    shape: Shape
    model_shape: Shape


@dataclass(frozen=True)
class Blame:
    node: str
    reason: Phrase
    kind: str
    own_db: float
    """What the simulated outputs reach with this fault alone."""
    gain_db: float
    """What they gain when it is cured."""


@dataclass(frozen=True)
class Stage:
    """The plain build, or one more cure on top of those before it."""

    cure: str
    said: Phrase
    nodes: tuple[str, ...]
    simulated_db: float
    measured_db: float | None = None
    """On the real toolkit. Both are of the worst part of any output."""


@dataclass(frozen=True)
class Cure:
    stages: tuple[Stage, ...]
    low_precision_share: float
    """Of the multiply-adds, those still at the precision that was asked for."""
    higher_layers: tuple[str, ...]
    """Under the toolkit's own names."""
    cost: Phrase


@dataclass(frozen=True)
class ConversionReport:
    target: Target
    precision: str
    verdict: Phrase
    converted: bool
    """The vendor's tool wrote its file, and a float build was not shown to be wrong."""
    ok: bool
    """Nothing failed and every goal was met. That holds too where the vendor's SDK is absent."""
    converter: str | None = None
    rewrites: tuple[Applied, ...] = ()
    remaining: tuple[Obstacle, ...] = ()
    reshaped: tuple[Reshaped, ...] = ()
    placement: Placement | None = None
    accuracy: tuple[Accuracy, ...] = ()
    agreement: Agreement | None = None
    judged: int = 0
    """How many of the user's samples `accuracy` rests on. With none, it is of a random input."""
    calibrated: int = 0
    blamed: tuple[Blame, ...] = ()
    cure: Cure | None = None
    """None: the plain build is delivered."""
    warnings: tuple[Phrase, ...] = ()
    usage: tuple[Phrase, ...] = ()
    """What the program on the device must know: what to feed, and what is left for it to do."""
    folder: Path | None = None
    artifact: Path | None = None
    files: tuple[Path, ...] = ()
    picture: Path | None = None
    """A PNG of the error along the network."""

    def lines(self, language: Language = "en") -> list[str]:
        return [phrase[language] for phrase in _sentences(self)]

    def topics(self) -> dict[str, list[Phrase]]:
        """What `lines` says between the verdict and the files, for a page that has headings."""
        found: dict[str, Iterable[Phrase]] = {
            "doubts": _doubts(self),
            "accuracy": _accuracy(self),
            "placement": _placement(self),
            "blame": _blame(self),
            "rewrites": (applied.description for applied in self.rewrites),
            "usage": self.usage,
        }
        return {topic: list(said) for topic, said in found.items()}

    def to_json(self) -> dict[str, Any]:
        placement, agreement, cure = self.placement, self.agreement, self.cure
        stages = cure.stages if cure else ()
        rewrites = (*self.rewrites, *(Applied(s.cure, s.said, s.nodes) for s in stages[1:]))
        return {
            "target": str(self.target),
            "precision": self.precision,
            "converter": self.converter,
            "converted": self.converted,
            "ok": self.ok,
            "verdict": self.verdict.en,
            "artifact": str(self.artifact) if self.artifact else None,
            "rewrites": [
                {"rewrite": a.rewrite, "description": a.description.en, "nodes": list(a.nodes)}
                for a in rewrites
            ],
            "remaining": [
                {"why": left.why.en, "remedy": left.remedy.en, "nodes": list(left.nodes)}
                for left in self.remaining
            ],
            "reshaped": [asdict(one) for one in self.reshaped],
            "placement": {
                "accelerator": placement and placement.accelerator,
                "cpu": placement and len(placement.cpu_layers),
                "cpu_layers": [asdict(one) for one in placement.cpu_layers] if placement else [],
                "cycles": placement and placement.cycles,
            },
            "accuracy": [
                asdict(one) | {"worst_part": asdict(one.worst_part)} for one in self.accuracy
            ],
            "task": agreement and asdict(agreement) | {"said": agreement.said.en},
            "samples": {"judged": self.judged, "calibrated": self.calibrated},
            "blamed": [asdict(one) | {"reason": one.reason.en} for one in self.blamed],
            "cure": cure
            and {
                "stages": [asdict(one) | {"said": one.said.en} for one in stages],
                "low_precision_share": cure.low_precision_share,
                "higher_layers": list(cure.higher_layers),
                "cost": cure.cost.en,
            },
            "warnings": [phrase.en for phrase in self.warnings],
            "usage": [phrase.en for phrase in self.usage],
            "files": [str(path) for path in self.files],
        }


def _sentences(report: ConversionReport) -> Iterator[Phrase]:
    yield report.verdict
    yield from _accuracy(report)
    yield from _placement(report)
    yield from _blame(report)
    yield from (_REWRITE.format(text=applied.description) for applied in report.rewrites)
    yield from _doubts(report)
    yield from report.usage
    names = ", ".join(path.name for path in report.files)
    yield _WROTE.format(files=names, folder=report.folder) if names else _NO_FILE


def _accuracy(report: ConversionReport) -> Iterator[Phrase]:
    worst_first = sorted(report.accuracy, key=lambda one: one.worst_part.snr_db)
    yield from _first([_output(one) for one in worst_first])
    if report.agreement:
        yield report.agreement.said


def _placement(report: ConversionReport) -> Iterator[Phrase]:
    if placement := report.placement:
        yield placement_in_brief(placement)
        yield from _first([_on_cpu(layer) for layer in placement.cpu_layers])
        if placement.cycles:
            yield _CYCLES.format(millions=placement.cycles / 1e6, unit=placement.unit)


def _blame(report: ConversionReport) -> Iterator[Phrase]:
    yield from _first([_BLAMED.format(node=one.node, reason=one.reason) for one in report.blamed])
    if report.cure:
        yield from (_stage(one, report.cure.stages[0]) for one in report.cure.stages)
        yield report.cure.cost


def _doubts(report: ConversionReport) -> Iterator[Phrase]:
    yield from (_REMAINS.format(why=left.why, remedy=left.remedy) for left in report.remaining)
    yield from (_WARNING.format(text=text) for text in report.warnings)


def placement_in_brief(placement: Placement) -> Phrase:
    cpu = len(placement.cpu_layers)
    wording = _SOME_NOT if cpu else _ALL_THERE
    return wording.format(cpu=cpu, count=cpu + placement.accelerator, unit=placement.unit)


def _first(phrases: list[Phrase]) -> list[Phrase]:
    rest = len(phrases) - _MOST_LISTED
    return [*phrases[:_MOST_LISTED], _MORE.format(count=rest)] if rest > 1 else phrases


def _output(one: Accuracy) -> Phrase:
    parts = [_PART.format(part=p.part, snr=p.snr_db) for p in one.parts if len(one.parts) > 1]
    joined = Phrase("".join(part.en for part in parts), "".join(part.zh for part in parts))
    return _OUTPUT.format(output=one.output, snr=one.snr_db, cosine=one.cosine, parts=joined)


def _stage(stage: Stage, plain: Stage) -> Phrase:
    if stage.measured_db is None:
        if stage is not plain and stage.simulated_db < plain.simulated_db + 2:
            return stage.said  # Another fault still hides its gain.
        return _SIMULATED.format(said=stage.said, snr=stage.simulated_db)
    return _MEASURED.format(said=stage.said, snr=stage.measured_db)


def _on_cpu(layer: CpuLayer) -> Phrase:
    module = _IN_MODULE.format(module=layer.module) if layer.module else ""
    return _ON_CPU.format(operator=layer.operator, node=layer.node or layer.layer, module=module)
