"""Faults that keep a float model's function and ruin its plain INT8 build at known nodes.

Each returns the nodes that are rightly blamed: those that make, pass on or read the ruined tensor.
Most change only weights, as training might have, so nothing in the graph gives them away.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
import onnx

from evals.conversion.sources import Feed
from evals.conversion.surgery import Link, Network, along, grouped, input_axis, settings

Fault = Callable[[Network], list[str]]

_KEEP_A_GAIN = ("Relu", "LeakyRelu", "MaxPool", "Transpose")
_ACTIVATIONS = ("Sigmoid", "Mul", "HardSwish", "Gelu", "Relu", "LeakyRelu", "Max")
_BY_CHANNEL = (*_ACTIVATIONS, "BatchNormalization", "Add", "Identity", "MaxPool")


def plant(model: onnx.ModelProto, fault: Fault, depth: float, feeds: Sequence[Feed]) -> list[str]:
    for number, node in enumerate(model.graph.node):
        node.name = node.name or f"{node.op_type}_{number}"
    guilty = fault(network := Network(model, feeds, depth))
    network.tidy()
    return guilty


def norm_outliers(network: Network) -> list[str]:
    """A LayerNorm lifts three features far above the rest, as in large transformers."""
    link = network.link(network.nodes("LayerNormalization"), _KEEP_A_GAIN, dense=True)
    return _rescaled(network, link, lambda count: np.where(np.arange(count) % (count // 3), 1, 300))


def uneven_channels(network: Network) -> list[str]:
    """The channels' ranges spread over five decades, as after folding a batch norm."""
    link = network.link(network.nodes("Conv"), _KEEP_A_GAIN, dense=False)
    return _rescaled(
        network, link, lambda count: 10 ** np.random.default_rng(0).uniform(-3, 2, count)
    )


def faint_channels(network: Network) -> list[str]:
    """Every fourth channel is tiny, and the next layer's weights for it are huge."""
    link = network.link(network.nodes("Conv"), _KEEP_A_GAIN, dense=True)
    return _rescaled(network, link, lambda count: np.where(np.arange(count) % 4, 1, 1e-3))


def _rescaled(network: Network, link: Link, gains_of: Callable[[int], np.ndarray]) -> list[str]:
    first = link.makers[0]
    gains = gains_of(len(network.constant(first.input[1])))
    for index in range(1, len(first.input)):
        network.change(first, index, along(gains, 0))
    for reader in link.readers:
        network.change(reader, 1, along(1 / gains, input_axis(reader)))
    return link.names


def dead_channel(network: Network) -> list[str]:
    """A channel that nothing uses any more has blown up."""
    link = _widened(network)
    conv = link.makers[0]
    gains = np.append(np.ones(len(network.constant(conv.input[1])) - 1), 1000)
    network.change(conv, 1, along(gains, 0))
    return link.names


def negative_tail(network: Network) -> list[str]:
    """A channel lies far below zero, where the activation that follows hides it."""
    link = _widened(network)
    conv = link.makers[0]
    level = -2000 * network.spread(conv.output[0])
    network.change(conv, 2, lambda bias: np.append(bias[:-1], level))
    return [node.name for node in link.makers]


def _widened(network: Network) -> Link:
    """Repeats a convolution's first channel as its last, which the next layer ignores."""
    convs = (conv for conv in network.nodes("Conv") if not grouped(conv))
    link, constants = network.link(convs, _BY_CHANNEL, dense=True), network.constants()
    count = constants[link.makers[0].input[1]].dims[0]
    for node in link.makers:
        for index, name in enumerate(node.input):
            if name in constants and count in (sizes := list(constants[name].dims)):
                repeat = partial(np.take, indices=[*range(count), 0], axis=sizes.index(count))
                network.change(node, index, repeat)
    for reader in link.readers:
        network.change(reader, 1, lambda weights: np.insert(weights, count, 0, axis=1))
    return link


def bias_before_norm(network: Network) -> list[str]:
    """A large bias on every feature, which the LayerNorm after it takes off."""
    norms = network.nodes("LayerNormalization")
    turns = [(network.maker(norm.input[0]), norm) for norm in norms]
    chains = [(network.maker(turn.input[0]), turn, norm) for turn, norm in turns]
    conv, turn, norm = network.pick(chain for chain in chains if chain[0].op_type == "Conv")
    level = 1000 * network.spread(conv.output[0])
    network.change(conv, 2, lambda bias: bias + level)
    return [conv.name, turn.name, norm.name]


def float16_overflow(network: Network) -> list[str]:
    """An RMS norm that is written out squares values in the thousands, beyond float16's 65,504."""
    conv = network.pick(network.convolutions())
    add, gain = partial(network.add, conv), 1000 / network.spread(conv.input[0])
    large = add("Mul", conv.input[0], gain)
    squares = add("Pow", large, 2.0)
    mean = add("ReduceMean", squares, axes=[1])
    root = add("Sqrt", add("Add", mean, 1e-6))
    conv.input[0] = add("Mul", add("Div", large, root), root)
    network.change(conv, 1, lambda weights: weights / gain)
    return [squares, mean]


def masked_softmax(network: Network) -> list[str]:
    """A padded position is masked with -10,000, as attention masks are written."""
    softmax = network.pick(network.nodes("Softmax"))
    add, shape = partial(network.add, softmax), network.seen(softmax.input[0]).shape
    padded = add("Pad", softmax.input[0], np.array([0] * (2 * len(shape) - 1) + [1]))
    masked = add("Add", padded, np.append(np.zeros(shape[-1]), -1e4))
    weights = add("Softmax", masked, axis=-1)
    kept = add("Slice", weights, np.array([0]), np.array(shape[-1:]), np.array([-1]))
    network.maker(kept).output[0] = softmax.output[0]
    network.model.graph.node.remove(softmax)
    return [masked, weights]


def padded_pool(network: Network) -> list[str]:
    """A MaxPool's padding is a Pad with a very low value, as TensorFlow's SAME is exported."""
    pool = network.pick(n for n in network.nodes("MaxPool") if any(settings(n).get("pads", ())))
    pads = next(one for one in pool.attribute if one.name == "pads")
    sides = np.array([0, 0, *pads.ints[:2], 0, 0, *pads.ints[2:]])
    pool.input[0] = network.add(pool, "Pad", pool.input[0], sides, -1e4)
    pads.ints[:] = [0] * 4
    return [pool.input[0], pool.name]


def cubed(network: Network) -> list[str]:
    """A cube and its root, as in generalised mean pooling."""
    convs = network.convolutions()
    conv = network.pick(c for c in convs if network.maker(c.input[0]).op_type == "Relu")
    cube = network.add(conv, "Pow", conv.input[0], 3.0)
    conv.input[0] = network.add(conv, "Pow", cube, 1 / 3)
    return [cube, conv.input[0]]


def log_of_energies(network: Network) -> list[str]:
    """Values pass as energies before their logarithm is taken, as in a spectrogram."""
    conv = network.pick(network.convolutions())
    add, gain = partial(network.add, conv), 10 / float(np.abs(network.seen(conv.input[0])).max())
    energies = add("Exp", add("Mul", conv.input[0], gain))
    conv.input[0] = add("Log", energies)
    network.change(conv, 1, lambda weights: weights / gain)
    return [energies, conv.input[0]]


def cancelling_branches(network: Network) -> list[str]:
    """Two parallel convolutions give large results, whose sum is small."""
    conv = network.pick(network.convolutions())
    weights = network.constant(conv.input[1])
    large = np.random.default_rng(0).normal(0, 100 * weights.std(), weights.shape)
    one = network.add(
        conv, "Conv", conv.input[0], weights + large, *conv.input[2:], **settings(conv)
    )
    other = network.add(conv, "Conv", conv.input[0], -large, **settings(conv))
    conv.CopyFrom(onnx.helper.make_node("Add", [one, other], conv.output, f"{one}_sum"))
    return [one, other, conv.name]


def joined_ranges(network: Network) -> list[str]:
    """A Concat joins pixel coordinates to the features, as CoordConv does."""
    conv = network.pick(network.convolutions())
    features = network.seen(conv.input[0])
    grid = np.indices(features.shape[2:])[None] / max(features.shape[2:]) * 1000 * features.std()
    conv.input[0] = network.add(conv, "Concat", conv.input[0], grid, axis=1)
    network.change(conv, 1, lambda weights: np.concatenate([weights, weights[:, :2] * 1e-7], 1))
    return [conv.input[0], conv.name]
