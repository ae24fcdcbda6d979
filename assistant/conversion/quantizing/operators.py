"""Operators by what they mean for quantisation, and the ones that toolkits compute together."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from assistant.graph.model import Node, Value
from assistant.toolchains import schemes

PRODUCTS = schemes.PRODUCTS
ARITHMETIC = {"Add", "Sub", "Mul", "Div"}
RESHAPES = {"Reshape", "Flatten", "Squeeze", "Unsqueeze"}
# Each value that these give is one that they read, so it is rounded already.
MOVES = RESHAPES | {"Transpose", "Identity", "Dropout", "Split", "Slice", "Gather", "Expand"}
MOVES |= {"Tile", "Pad", "MaxPool", "GlobalMaxPool", "ReduceMax", "DepthToSpace", "SpaceToDepth"}
NORMS = {"LayerNormalization", "InstanceNormalization", "BatchNormalization"}
_CLAMPS = {"Relu", "Clip"}
ACTIVATIONS = _CLAMPS | {"LeakyRelu", "PRelu", "Sigmoid", "HardSigmoid", "HardSwish", "Tanh"}
ACTIVATIONS |= {"Gelu", "Elu", "Mish", "Softplus"}
# A spelt-out function is known by one of its steps.
_FUNCTIONS = {"ReduceMean": "LayerNormalization", "Erf": "Gelu", "Softplus": "Mish"}
_FUNCTIONS |= {"Tanh": "Gelu", "Sigmoid": "Swish", "Clip": "HardSwish", "HardSigmoid": "HardSwish"}
_STEPS = {*_FUNCTIONS, *ARITHMETIC, "Pow", "Sqrt"}
_LONGEST_FUNCTION = 12


def is_activation(value: Value | None) -> bool:
    return value is not None and value.dtype == "float32" and not value.foldable


def operands(node: Node) -> list[Value]:
    """The activations that it reads."""
    return list(dict.fromkeys(v for v in node.inputs if v and is_activation(v)))


def is_move(node: Node) -> bool:
    copies = node.op in MOVES or (
        node.op == "Resize" and node.attribute("mode", "nearest") == "nearest"
    )
    filling = node.input(2) if node.op == "Pad" else None
    if node.op == "Pad" and (node.attribute("value") or (filling and np.any(filling.data))):
        return False
    return copies and is_activation(node.input(0))


def has_weights(node: Node) -> bool:
    return node.op in PRODUCTS and (weights := node.input(1)) is not None and weights.stored


def is_depthwise(node: Node) -> bool:
    weights = node.input(1)
    grouped = node.op == "Conv" and node.attribute("group", 1) > 1
    return grouped and weights is not None and (weights.shape or (0, 0))[1] == 1


def folded_into_weights(nodes: list[Node], outputs: list[Value]) -> set[Node]:
    """The scalings and shifts that directly follow a Conv or MatMul."""
    folded: set[Node] = set()
    for node in nodes:
        if _is_affine(node) and (maker := (source := operands(node)[0]).producer):
            alone = len(source.consumers) == 1 and source not in outputs
            if alone and (has_weights(maker) or maker in folded):
                folded.add(node)
    return folded


def _is_affine(node: Node) -> bool:
    if len(operands(node)) != 1 or (node.op == "Div" and not is_activation(node.input(0))):
        return False
    others = [value for value in node.inputs if value and not is_activation(value)]
    by_channel = all(v.stored and sum(dim != 1 for dim in v.shape or ()) <= 1 for v in others)
    return node.op in {*ARITHMETIC, "BatchNormalization"} and bool(others) and by_channel


def inside_layers(nodes: list[Node], folded: set[Node], scheme: schemes.Scheme) -> set[Value]:
    """The tensors between nodes that the toolkit runs as one layer. They are never rounded."""
    inner = {operands(node)[0] for node in folded}
    for node in nodes:
        function, steps = (node.op, [node]) if node.op in ACTIVATIONS else _spelt_out(node)
        if not steps or not operands(steps[0]):
            continue
        if len(steps) > 1 and function not in scheme.whole:
            continue
        inner.update(step.outputs[0] for step in steps[:-1])
        source = operands(steps[0])[0]
        if not (maker := source.producer) or not set(source.consumers) <= set(steps):
            continue
        after_product = maker.op in PRODUCTS or maker in folded
        fuses = scheme.fuses_activations and after_product and function != "LayerNormalization"
        if fuses or (function in _CLAMPS and not is_move(maker)):
            inner.add(source)
    return inner


def _spelt_out(last: Node) -> tuple[str, list[Node]]:
    """The function whose two branches meet at this node, with its steps in order."""
    if last.op not in ("Mul", "Div") or len(operands(last)) != 2:
        return "", []
    steps, open_ends = [last], set(operands(last))
    while len(open_ends) > 1 or _is_centred(*open_ends):
        latest = max(open_ends, key=lambda value: value.producer.index if value.producer else -1)
        maker = latest.producer
        enclosed = set(latest.consumers) <= set(steps)
        if not maker or maker.op not in _STEPS or not enclosed or len(steps) > _LONGEST_FUNCTION:
            return "", []
        steps.insert(0, maker)
        open_ends = open_ends - {latest} | set(operands(maker))
    used = {step.op for step in steps}
    function = next((name for op, name in _FUNCTIONS.items() if op in used), "")
    return function, [*steps, *_closing(last, function == "LayerNormalization")]


def _is_centred(value: Value) -> bool:
    """It is `x - mean(x)`, with which a normalisation starts."""
    maker = value.producer
    mean = maker.input(1) if maker and maker.op == "Sub" else None
    return bool(mean and mean.producer and mean.producer.op == "ReduceMean")


def _closing(node: Node, is_norm: bool) -> Iterator[Node]:
    """The constant factor that ends an activation, or a normalisation's gain and bias."""
    for allowed in ({"Mul"}, {"Add"}) if is_norm else ({"Mul", "Div"},):
        readers = node.outputs[0].consumers
        if len(readers) != 1 or readers[0].op not in allowed or not _is_affine(readers[0]):
            return
        node = readers[0]
        factors = [v.data for v in node.inputs if v and v.stored and v.data is not None]
        if is_norm or any(one.size == 1 and one.item() in (0.5, 6) for one in factors):
            yield node
