"""A cure under a toolkit's own names. The layers are as rknn-toolkit2 2.5.0 writes them."""

from assistant.conversion.quantizing.naming import Naming
from assistant.toolchains.schemes import Wiring


def wired(*rows):
    return [Wiring(name, op, (read,), (made,)) for name, op, read, made in map(str.split, rows)]


OURS = wired("conv Conv x a", "norm BatchNormalization a b", "relu Relu b c", "last Conv c y")
THEIRS = wired(
    "in exDataConvert x x_int8",
    "conv Conv x_int8 b",
    "relu Relu b c",
    "last Conv c y_int8",
    "out exDataConvert y_int8 y",
)


def test_nodes_that_were_fused_or_renamed_lead_to_their_layers():
    layers = Naming(OURS, THEIRS).layers(["conv", "last"])
    assert [layer.outputs for layer in layers] == [("b",), ("y_int8",)]


def test_a_conv_that_became_a_sum_of_convs_leads_to_them_all():
    ours = [
        *wired("left Relu x a", "right Tanh x b"),
        Wiring("join", "Concat", ("a", "b"), ("c",)),
        *wired("conv Conv c y"),
    ]
    theirs = [
        *wired("left Relu x a", "right Tanh x b", "a_conv Conv a a_conv", "b_conv Conv b b_conv"),
        Wiring("a_conv_add", "Add", ("a_conv", "b_conv"), ("y",)),
    ]
    layers = Naming(ours, theirs).layers(["conv"])
    assert [layer.name for layer in layers] == ["a_conv", "b_conv", "a_conv_add"]


def test_a_range_reaches_each_tensor_that_would_still_clip():
    ranges = Naming(OURS, THEIRS).ranges({"x": (-2, 2), "c": (0, 4)})
    assert ranges == {"x": (-2, 2), "x_int8": (-2, 2), "b": (0, 4), "c": (0, 4)}
