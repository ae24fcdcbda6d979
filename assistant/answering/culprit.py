"""The operator, node, tensor, package, flag or file at fault."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from assistant.answering.plan import Basis
from corpus.causes import Cause
from corpus.slots import fill

_ANY = ("op", "node", "tensor", "package", "flag", "file")
_BY_CAUSE: dict[Cause, tuple[str, ...]] = {
    "shape_mismatch": ("node", "op", "tensor"),
    "rank_limit": ("node", "op", "tensor"),
    "dynamic_shape": ("tensor", "node", "op"),
    "io_names": ("tensor", "node"),
    "bad_argument": ("flag", "file"),
    "invalid_model": ("file", "tensor"),
    "dependency_version": ("package", "flag", "file"),
    "environment": ("file", "package"),
    "runtime_mismatch": ("file", "package"),
    "preprocessing": (),
    "quantization": ("node", "op", "tensor"),
    "dtype": ("op", "node", "tensor"),
    "converter_bug": ("op", "node", "package"),
}


def culprit_of(basis: Basis, values: Mapping[str, str]) -> str | None:
    return next(filter(None, _candidates(_BY_CAUSE.get(basis.cause, _ANY), basis, values)), None)


def _candidates(
    kinds: tuple[str, ...], basis: Basis, values: Mapping[str, str]
) -> Iterator[str | None]:
    """The matching card knows best, then the model, then whatever the error names."""
    if basis.match and basis.match.lines:
        yield fill(basis.match.card.culprit or "", values)
        yield from (basis.match.groups.get(kind) for kind in (*kinds, *_ANY))
    for finding in basis.findings[:1]:
        yield finding.operator if kinds[:1] == ("op",) else None
        yield from finding.nodes[:1]
        yield finding.details.get("name") or next(iter(finding.details.get("inputs", ())), None)
    named = (values.get(kind) for kind in kinds)
    if basis.cause == "opset_version":
        # It is a fault of the whole model, whatever nodes the log's other lines mention.
        named = (name for name in named if name and any(name in line for line in basis.lines))
    yield from named
    yield from (fact.culprit for fact in basis.facts)
