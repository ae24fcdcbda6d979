"""Random uses of network layers, by the lowering that they test."""

import numpy as np

from tests.assistant.repair.harness import Fixed, node_case


def _window(d, rank, dilated=True):
    kernel = d.ints(rank, 2, 3)
    settings = {
        "kernel_shape": kernel,
        "strides": d.ints(rank, 1, 2),
        "pads": d.ints(2 * rank, 0, 1),
    }
    return settings | ({"dilations": d.ints(rank, 1, 2)} if dilated else {})


def _convolution(d, op, rank, wrap=Fixed, **changes):
    settings, (groups, inner, outer) = _window(d, rank) | changes, d.ints(3, 1, 2)
    groups = settings.setdefault("group", groups)
    channels = [groups * outer, inner] if op == "Conv" else [groups * inner, outer]
    x = d.floats([d.int(1, 2), groups * inner, *d.ints(rank, 5, 7)])
    bias = d.of(None, Fixed(d.floats([groups * outer])))
    return node_case(
        op, x, wrap(d.floats([*channels, *settings["kernel_shape"]])), bias, **settings
    )


def convolution_in_2d(d):
    return d.of(
        lambda: _convolution(d, "Conv", 3),
        lambda: _convolution(d, d.of("Conv", "ConvTranspose"), 1),
        lambda: node_case(d.of("MaxPool", "AveragePool"), d.floats([1, 2, 9]), **_window(d, 1)),
    )()


def plain_kernel(d):
    rank = d.int(1, 3)
    changes = d.of({"dilations": [2] * rank}, {"group": 3, "dilations": None})
    return _convolution(d, d.of("Conv", "ConvTranspose"), rank, **changes)


def transposed_convolution(d):
    rank = d.int(1, 3)
    same = {"auto_pad": d.of("SAME_UPPER", "SAME_LOWER"), "pads": None}
    changes = d.of({}, same, {"strides": [3] * rank, "output_padding": d.ints(rank, 0, 2)})
    return _convolution(d, "ConvTranspose", rank, **changes)


def convolution_by_product(d):
    return _convolution(d, "Conv", d.int(1, 3), np.asarray)


def explicit_padding(d):
    same = {"auto_pad": d.of("SAME_UPPER", "SAME_LOWER"), "pads": None, "dilations": None}
    if d.flag():
        return _convolution(d, "Conv", 2, **d.of(same, {"pads": [1, 0, 2, 1]}))
    settings = _window(d, 2, False) | {"ceil_mode": 1, "count_include_pad": d.flag()}
    return node_case("AveragePool", d.floats([1, 2, *d.ints(2, 5, 8)]), opset=22, **settings)


def pooling_by_axis(d):
    rank = d.int(1, 3)
    x, settings = d.floats([d.int(1, 2), 2, *d.ints(rank, 5, 8)]), _window(d, rank)
    settings |= {"ceil_mode": d.flag(), "opset": 22}
    return d.of(
        lambda: node_case("MaxPool", x, **settings),
        lambda: node_case("MaxPool", x.round(), outputs=2, **settings),
        lambda: node_case("AveragePool", x, count_include_pad=d.flag(), **settings),
        lambda: node_case("LpPool", x, p=d.int(1, 3), **settings | {"ceil_mode": 0}),
    )()


def resize_by_matrices(d):
    mode, shape = d.of("nearest", "linear", "cubic"), [1, 2, *d.ints(2, 3, 9)]
    settings = {
        "mode": mode,
        "coordinate_transformation_mode": d.of(
            "half_pixel", "pytorch_half_pixel", "align_corners", "asymmetric"
        ),
        "nearest_mode": d.of("floor", "ceil", "round_prefer_floor", "round_prefer_ceil"),
        "exclude_outside": d.flag() * (mode == "cubic"),
        "antialias": d.flag() * (mode == "linear"),
    }
    if d.flag():
        return node_case(
            "Resize", d.floats(shape), None, Fixed([1, 1, d.of(0.7, 2.0), 1.5]), **settings
        )
    return node_case(
        "Resize", d.floats(shape), None, None, Fixed([d.int(2, 12), 11]), axes=[2, 3], **settings
    )


def normalization(d):
    shape = [d.int(1, 2), 4, *d.shape(1, 3, 2, 4)]
    x, axis = d.floats(shape), d.axis(shape[2:]) % len(shape[2:]) + 1
    scale, bias, variance = d.floats([4]), Fixed(d.floats([4])), Fixed(d.between(0.5, 2, [4]))
    return d.of(
        lambda: node_case("BatchNormalization", x, scale, bias, bias, variance, epsilon=0.01),
        lambda: node_case(
            "BatchNormalization", x, scale, bias, bias, variance, training_mode=1, outputs=3
        ),
        lambda: node_case("InstanceNormalization", x, scale, bias, epsilon=0.01),
        lambda: node_case("GroupNormalization", x, scale, bias, num_groups=2),
        lambda: node_case(
            "LayerNormalization", x, d.floats(shape[axis:]), d.floats(shape[axis:]), axis=axis
        ),
        lambda: node_case("MeanVarianceNormalization", x, axes=[1, 2]),
        lambda: node_case("LpNormalization", x.round(), axis=axis, p=d.int(1, 2)),
        lambda: node_case("LRN", d.floats([1, 6, 2, 2]), size=d.of(3, 5), alpha=0.5),
        lambda: node_case(d.of("Softmax", "LogSoftmax"), x * 50, axis=axis),
    )()


def prelu_per_channel(d):
    return node_case("PRelu", d.floats(d.shape(2, 5, 2)), Fixed(d.floats(d.of([], [1], [1, 1]))))


def stated_defaults(d):
    shape = d.shape(2, 4, 2)
    return node_case("LayerNormalization", d.floats(shape), Fixed(d.floats(shape[-1:])))


def grid_sample(d):
    rank = d.int(2, 3)
    batch, mode = d.int(1, 2), d.of("linear", "nearest", *["cubic"] * (rank == 2))
    x, grid = (
        d.floats([batch, 2, *d.ints(rank, 2, 5)]),
        d.between(-1.8, 1.8, [batch, *d.ints(rank, 2, 4), rank]),
    )
    padding = d.of("zeros", "border", "reflection")
    return node_case("GridSample", x, grid, mode=mode, padding_mode=padding, align_corners=d.flag())


def sampled_layers(d):
    if d.flag():
        corners = d.between(-4, 9, [3, 2])
        boxes = np.hstack([corners, corners + d.between(0.5, 9, [3, 2])])
        shift = d.of("half_pixel", "output_half_pixel")
        settings = {"output_height": 2, "output_width": 3, "sampling_ratio": d.int(1, 2)}
        settings |= {"spatial_scale": 0.5, "coordinate_transformation_mode": shift}
        return node_case(
            "RoiAlign", d.floats([1, 2, 6, 7]), boxes, np.zeros(3, np.int64), **settings
        )
    window, (batch, groups, sets) = _window(d, 2), d.ints(3, 1, 2)
    x, kernel = (
        d.floats([batch, 4, 6, 7]),
        Fixed(d.floats([2, 4 // groups, *window["kernel_shape"]])),
    )
    counts = node_case("Conv", x, kernel, group=groups, **window).model.graph.output[0]
    places = [dim.dim_value for dim in counts.type.tensor_type.shape.dim[2:]]
    taps = sets * np.prod(window["kernel_shape"])
    operands = (
        d.floats([batch, 2 * taps, *places]),
        d.floats([2]),
        d.of(None, d.floats([batch, taps, *places])),
    )
    return node_case("DeformConv", x, kernel, *operands, group=groups, offset_group=sets, **window)


def unrolled_recurrence(d):
    op, gates = d.of(("RNN", 1), ("GRU", 3), ("LSTM", 4))
    direction = d.of("forward", "reverse", "bidirectional")
    ways, (steps, batch, features, hidden) = 1 + (direction == "bidirectional"), d.ints(4, 1, 4)
    operands = [
        d.floats([steps, batch, features]),
        Fixed(d.floats([ways, gates * hidden, features])),
        Fixed(d.floats([ways, gates * hidden, hidden])),
        d.of(None, Fixed(d.floats([ways, 2 * gates * hidden]))),
        d.of(None, d.whole(1, steps, [batch], np.int32)),
        d.of(None, d.floats([ways, batch, hidden])),
    ]
    if op == "LSTM":
        operands += [
            d.floats([ways, batch, hidden]),
            d.of(None, Fixed(d.floats([ways, 3 * hidden]))),
        ]
    settings = {"linear_before_reset": d.flag()} if op == "GRU" else {}
    return node_case(
        op,
        *operands,
        hidden_size=hidden,
        direction=direction,
        outputs=2 + (op == "LSTM"),
        **settings,
    )
