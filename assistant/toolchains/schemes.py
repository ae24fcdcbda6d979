"""How a toolkit rounds a model, and what it can be told to do otherwise. Plain data.

A vendor's `delivered*.py` that rounds has these functions, which are no part of the script:

- `scheme(target, precision)`, which returns a `Scheme`;
- `exceptions(chosen)`, which turns `Exceptions` into constants of the script, if it takes any;
- `optimised_graph()`, where the toolkit renames layers: it runs in the vendor's Python, and returns
  the path of an ONNX file that has the toolkit's own names.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Scheme:
    """Each activation has one range, and each output channel of a Conv's weights has its own."""

    bits: int | None = 8
    """Of activations. None stands for float16, which needs no ranges."""
    weight_bits: int | None = 8
    symmetric: bool = False
    symmetric_weights: bool = True
    matrices_by_channel: bool = True
    """A MatMul's weights too have a range for each output channel."""
    operators: frozenset[str] | None = None
    """Those whose inputs it quantises. None means all."""
    needs_weights: bool = False
    """It leaves a MatMul of two activations alone."""
    rounds_results: bool = True
    """It also quantises the outputs of those operators."""
    whole: frozenset[str] = frozenset()
    """Functions that it computes in one step although the model spells them out, such as `Gelu`."""
    fuses_activations: bool = False
    """Any activation joins the Conv or MatMul before it. Relu and Clip always do."""
    higher: str | None = None
    """The precision at which it can keep single layers, in its own word."""
    finer: str | None = None
    """Its word for 16-bit whole numbers, if it has those as well as a `higher` of float16."""
    higher_weights: bool = True
    """Such a layer's weights are kept at that precision too."""
    rounds_for_each_reader: bool = False
    """Between such layers a tensor keeps that precision, though another reader gets it rounded."""
    takes_ranges: bool = False
    """It can be given the range of a tensor."""

    @property
    def is_float(self) -> bool:
        return self.bits is None


@dataclass(frozen=True)
class Wiring:
    """One node, in our graph or in the one that a toolkit makes of it."""

    name: str
    op: str
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]


@dataclass(frozen=True)
class Exceptions:
    """Where the toolkit should depart from its usual rounding, under its own names."""

    precision: str | None = None
    higher: tuple[Wiring, ...] = ()
    """The layers to keep at that precision."""
    ranges: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    """In place of the calibrated ones."""
    extremes: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    """The calibrated range of each activation of `higher`, for a toolkit that must be told it."""
    finer: tuple[Wiring, ...] = ()
    """Those of `higher` that get `Scheme.finer` instead."""

    @property
    def nodes(self) -> list[str]:
        return [layer.name for layer in self.higher]

    @property
    def tensors(self) -> list[str]:
        return [name for layer in self.higher for name in layer.outputs]


PRODUCTS = frozenset({"Conv", "ConvTranspose", "Gemm", "MatMul"})
FLOAT16 = Scheme(bits=None, weight_bits=None)
SPELT_OUT_FUNCTIONS = frozenset({"Gelu", "HardSwish", "LayerNormalization", "Mish", "Swish"})
