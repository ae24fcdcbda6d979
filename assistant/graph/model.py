"""A model as the rules see it: nodes and values, with what inference learnt about each."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import numpy as np
import onnx

from assistant.graph.protos import attribute_value, module_of, text
from assistant.graph.tensors import Shape, Tensor, is_static
from corpus.language import Phrase


@dataclass(eq=False, slots=True, repr=False)
class Value:
    """A tensor (or, where `kind` says so, a sequence, map or optional) on an edge."""

    name: str
    dtype: str | None = None
    """In NumPy's spelling (`float32`, `int64`, `bool`), or `string`, `bfloat16` and the like."""
    shape: Shape | None = None
    """With `--input-shape` applied. None where even the rank is unknown."""
    kind: str = "tensor"
    producer: Node | None = None
    consumers: list[Node] = field(default_factory=list)
    stored: bool = False
    """Written in the file, as an initializer or a Constant node."""
    constant: bool = False
    """Stored, or computed from stored values and sizes that are known now."""
    foldable: bool = False
    """Constant, or will be once every input has a fixed shape."""
    data: np.ndarray | None = None
    """The value of a small constant. Large ones are never read."""
    dims: np.ndarray | None = None
    """The value of a shape-like tensor that is known only in part, as an array of `Dim`."""
    data_dependent: bool = False
    """Its shape depends on run-time values, so that no input shape would fix it."""
    tainted: bool = False
    """It comes after a node that inference could not pass: its shape says nothing."""
    type_proto: onnx.TypeProto | None = None
    """The full type of what is not a tensor."""
    stated: onnx.TypeProto | None = None
    """What the file's inputs, outputs or value_info say of it, which may be stale."""
    exported_shape: Shape | None = None
    """Its inferred shape without `--input-shape`."""

    @property
    def rank(self) -> int | None:
        return None if self.shape is None else len(self.shape)

    @property
    def static(self) -> bool:
        return is_static(self.shape)

    def describe(self, declared: Shape | None = None) -> Tensor:
        dtype = self.dtype if self.kind == "tensor" else self.kind
        return Tensor(self.name, dtype, self.shape, declared)


@dataclass(eq=False, slots=True, repr=False)
class Body:
    """A graph, a subgraph, or one call's copy of a local function."""

    inputs: list[Value]
    nodes: list[Node]
    outputs: list[Value]


@dataclass(eq=False, slots=True, repr=False)
class Node:
    proto: onnx.NodeProto
    name: str
    """Its own name or, where it has none, its first output's."""
    op: str
    domain: str
    """Empty for the standard operators."""
    opset: int | None
    """The version at which its domain is imported."""
    index: int
    """Its position in its own graph or function."""
    inputs: list[Value | None]
    """None stands for an optional input that is left out."""
    outputs: list[Value] = field(default_factory=list)
    schema: onnx.defs.OpSchema | None = None
    """None for an operator that ONNX does not define at this opset."""
    parent: Node | None = None
    """The If, Loop, Scan or function call whose body holds it."""
    is_call: bool = False
    """It calls a local function, whose nodes are in the graph too."""
    bodies: dict[str, Body] = field(default_factory=dict)
    """Its subgraphs by attribute name, or the function that it calls under the empty name."""
    defect: Defect | None = None
    """Why inference could not pass it."""
    live: bool = True
    """A requested output depends on it."""
    taken: bool = True
    """False inside an If branch that these input shapes never take."""

    def input(self, position: int) -> Value | None:
        return self.inputs[position] if position < len(self.inputs) else None

    def attribute(self, name: str, default: Any = None) -> Any:
        """As a number, string, list or small array. The schema's default is not filled in."""
        for attribute in self.proto.attribute:
            if attribute.name == name:
                return attribute_value(attribute)
        return default

    @property
    def attributes(self) -> dict[str, Any]:
        return {text(item.name): attribute_value(item) for item in self.proto.attribute}

    @property
    def operator(self) -> str:
        return f"{self.domain}::{self.op}" if self.domain else self.op

    @property
    def constant(self) -> bool:
        """Constant folding removes it."""
        return bool(self.outputs) and all(value.constant for value in self.outputs)

    @property
    def foldable(self) -> bool:
        """Constant folding removes it once every input has a fixed shape."""
        return bool(self.outputs) and all(value.foldable for value in self.outputs)

    @property
    def module(self) -> str | None:
        return module_of(self.proto) or (self.parent.module if self.parent else None)


def maker(value: Value | None, *operators: str) -> Node | None:
    """The node that makes the value, if it is one of these operators."""
    node = value.producer if value else None
    return node if node and node.operator in operators else None


@dataclass(frozen=True)
class Defect:
    """Something that breaks the ONNX specification, in the wiring or at one node."""

    kind: Literal["structure", "shape", "dtype"]
    text: Phrase
    node: Node | None = None
    operands: tuple[int, ...] = ()
    """The positions of the inputs that clash."""
    details: Mapping[str, Any] = field(default_factory=dict)
    tolerated: bool = False
    """Many readers accept it."""


@dataclass(eq=False, repr=False)
class Graph:
    proto: onnx.ModelProto
    """Read from a file, its large tensors have their shapes but no bytes."""
    opsets: dict[str, int]
    folder: Path | None = None
    """Where external data lies; None for a model in memory."""
    inputs: list[Value] = field(default_factory=list)
    """What must be fed: initializers that are also listed as inputs are left out."""
    outputs: list[Value] = field(default_factory=list)
    """The file's own outputs."""
    declared: dict[str, Shape | None] = field(default_factory=dict)
    """The shapes that the file states for its inputs and outputs; -1 reads as None."""
    values: dict[str, Value] = field(default_factory=dict)
    """The top-level graph's values by name."""
    every_node: list[Node] = field(default_factory=list)
    """In order of execution, with those in subgraphs and called functions, dead ones included."""
    tensors: list[onnx.TensorProto] = field(default_factory=list)
    """Every stored tensor."""
    defects: list[Defect] = field(default_factory=list)
    """Faults of wiring. What inference finds is on each node."""
    requested: list[Value] = field(default_factory=list)
    """The outputs asked for by name that exist, else the file's own."""
    resized: bool = False
    """`--input-shape` gave some input another shape than the file states."""

    @property
    def opset(self) -> int | None:
        return self.opsets.get("")

    @property
    def is_cut(self) -> bool:
        """Other outputs than the file's own were asked for."""
        return set(self.requested) != set(self.outputs)

    @cached_property
    def nodes(self) -> list[Node]:
        """The nodes that the requested outputs depend on, at any depth."""
        return [node for node in self.every_node if node.live]

    def find(self, *operators: str) -> list[Node]:
        """Those of `nodes` that are one of the given operators, in order of execution."""
        found = [entry for operator in operators for entry in self._by_operator.get(operator, ())]
        return [self.nodes[position] for position in sorted(found)]

    @cached_property
    def _by_operator(self) -> dict[str, list[int]]:
        positions = defaultdict(list)
        for position, node in enumerate(self.nodes):
            positions[node.operator].append(position)
        return positions
