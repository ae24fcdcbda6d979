"""Operators among their usual neighbours, which converters may fuse with them."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from math import prod

import numpy as np
import onnx

from evals.preflight.probes import layers
from evals.preflight.probes.building import Probe, ints, parsed, weights

_SHUFFLES = (
    *("014253", "013245", "013524", "041352", "024135", "034152", "051324", "012435"),
    *("301425", "0142536", "01425367"),
)


def probes() -> Iterator[Probe]:
    families = (_gelus, _shuffles, _blocks, _paddings, _heads, _recurrent_layers, _noises, _focus)
    for family in families:
        yield from family()
    for probe in {p.model.graph.node[0].op_type: p for p in [*layers.probes()][::-1]}.values():
        yield _with_defaults_stated(probe)


def _gelus() -> Iterator[Probe]:
    constants = """<float root = {1.4142135}, float inverse = {0.70710678},
        float one = {1}, float half = {0.5}>"""
    for scale in ("Div(x, root)", "Mul(x, inverse)"):
        body = f"a = {scale} [subject] e = Erf(a) b = Add(e, one) c = Mul(x, b) y = Mul(c, half)"
        yield parsed(
            f"GELU by {scale}", f"(float[1,12,32] x) => (float[1,12,32] y) {constants} {{ {body} }}"
        )


def _shuffles() -> Iterator[Probe]:
    for order in _SHUFFLES:
        for batch in (1, 2):
            shape = (batch, 4, 2, 3, 4, 2, 2, 2)[: len(order)]
            flat = f"{batch},4,2,{prod(shape[3:])}"
            sizes = f"<int64[{len(shape)}] s = {{{str(shape)[1:-1]}}}, int64[4] t = {{{flat}}}>"
            body = f"""a = Reshape(x, s) [subject] b = Transpose<perm = [{",".join(order)}]>(a)
                y = Reshape(b, t)"""
            yield parsed(
                f"shuffle {order} of {shape}",
                f"(float[{flat}] x) => (float[{flat}] y) {sizes} {{ {body} }}",
            )


def _blocks() -> Iterator[Probe]:
    for last in ("Mul(w, n)", "Mul(n, w)"):
        text = f"""(float[1,12,32] x) => (float[1,12,32] y)
            <float two = {{2}}, float tiny = {{0.000001}}, int64[1] last = {{-1}}> {{
            p = Pow(x, two) m = ReduceMean(p, last) a = Add(m, tiny) s = Sqrt(a)
            [subject] r = Reciprocal(s) n = Mul(x, r) y = {last} }}"""
        yield parsed(f"RMS norm ending in {last}", text, w=weights(32) + 1)
    text = """(float[1,4,8,12] k, float[1,4,12,8] v) => (float[5,1,4,8] y) {
        s = MatMul(q, k) [subject] p = Softmax<axis = -1>(s) o = MatMul(p, v)
        y = Transpose<perm = [2, 0, 1, 3]>(o) }"""
    yield parsed("attention with learned queries", text, q=weights(1, 4, 5, 8))
    text = """(float[1,4,8,12] k, float[1,4,12,8] v) => (float[1,4,5,8] y) {
        s = MatMul(q, k) [subject] p = Softmax<axis = -1>(s) y = MatMul(p, v) }"""
    yield parsed("attention with learned queries at the end", text, q=weights(1, 4, 5, 8))
    text = """(float[4,8,12] k, float[4,12,8] v) => (float[5,4,8] y) {
        s = MatMul(q, k) [subject] p = Softmax<axis = -1>(s) o = MatMul(p, v)
        y = Transpose<perm = [1, 0, 2]>(o) }"""
    yield parsed("attention with learned queries and no batch", text, q=weights(4, 5, 8))
    text = """(float[1,320,1] x) => (float[1,33,17,2] y) <int64 hop = {16}, int64 size = {64}> {
        [subject] s = STFT<onesided = 1>(x, hop, window, size)
        y = Transpose<perm = [0,2,1,3]>(s) }"""
    yield parsed("spectrogram", text, window=np.hanning(64).astype(np.float32))


def _paddings() -> Iterator[Probe]:
    for mode, axes in product(("edge", "reflect", "constant"), (1, 2)):
        before, after = (f"float[1,8{f',{size}' * axes}]" for size in (16, 14))
        ones, zeros = [1] * axes, [0] * 2 * axes
        conv = f"""Conv<kernel_shape = {[3] * axes}, strides = {ones}, dilations = {ones},
            pads = {zeros}>"""
        body = f'a = {conv}(x, w) [subject] p = Pad<mode = "{mode}">(a, pads) y = {conv}(p, w)'
        stored = {"pads": ints(*[0, 0, *[1] * axes] * 2), "w": weights(8, 8, *[3] * axes)}
        name = f"Pad by {mode} between {axes}-D Convs"
        yield parsed(name, f"({before} x) => ({after} y) {{ {body} }}", **stored)
    ends = "(float[1,8,16,16] x) => (float[1,8,16,16] y)"
    stored = {"half": ints(0, 0, 1, 1), "w": weights(8, 8, 3, 3)}
    body = """pads = Concat<axis = 0>(half, half) [subject] p = Pad<mode = "constant">(x, pads)
        y = Conv<kernel_shape = [3, 3], pads = [0, 0, 0, 0]>(p, w)"""
    yield parsed("Pad by computed amounts before a Conv", f"{ends} {{ {body} }}", **stored)
    body = """[subject] p = Pad<mode = "constant">(x, pads)
        y = MaxPool<kernel_shape = [2, 2], strides = [1, 1], pads = [0, 0, 0, 0]>(p)"""
    yield parsed("Pad before a MaxPool", f"{ends} {{ {body} }}", pads=ints(*[0] * 6, 1, 1))


def _heads() -> Iterator[Probe]:
    text = """(float[1,32] x) => (float[1,10] y) { [subject] a = Gemm<transB = 1>(x, w, b)
        c = Gemm<transB = 1>(x, v, b) y = Add(a, c) }"""
    yield parsed("twin heads", text, w=weights(10, 32), v=weights(10, 32) / 2, b=weights(10))
    for lead in ("1,8", "1,8,5"):
        text = f"""(float[{lead},32] x) => (float[{lead},10] y) {{ m = MatMul(x, w) a = Add(b, m)
            [subject] y = LogSoftmax<axis = -1>(a) }}"""
        yield parsed(f"log-probabilities of [{lead}]", text, w=weights(32, 10), b=weights(10))


def _recurrent_layers() -> Iterator[Probe]:
    """Exporters drop the axis of the one direction."""
    for op, gates in (("LSTM", 4), ("GRU", 3), ("RNN", 1)):
        reset = ", linear_before_reset = 1" if op == "GRU" else ""
        text = f"""(float[6,1,8] x) => (float[6,1,16] y) <int64[1] second = {{1}}> {{
            [subject] all = {op}<hidden_size = 16{reset}>(x, w, r, b) y = Squeeze(all, second) }}"""
        sizes = {"w": (1, gates * 16, 8), "r": (1, gates * 16, 16), "b": (1, gates * 32)}
        yield parsed(f"{op} layer", text, **{name: weights(*size) for name, size in sizes.items()})


def _noises() -> Iterator[Probe]:
    for op in ("RandomNormal", "RandomUniform"):
        for call in (f"{op}<shape = [1, 8, 12]>()", f"{op}Like(x)", f"{op}Like(w)"):
            text = (
                f"(float[1,8,12] x) => (float[1,8,12] y) {{ [subject] r = {call} y = Add(x, r) }}"
            )
            yield parsed(call, text, **({"w": weights(1, 8, 12)} if "(w)" in call else {}))


def _focus() -> Iterator[Probe]:
    stored = {"at0": ints(0), "at1": ints(1), "end": ints(2**62), "two": ints(2), "three": ints(3)}
    body = """[subject] r0 = Slice(x, at0, end, two, two) r1 = Slice(x, at1, end, two, two)
        a = Slice(r0, at0, end, three, two) b = Slice(r1, at0, end, three, two)
        c = Slice(r0, at1, end, three, two) d = Slice(r1, at1, end, three, two)
        j = Concat<axis = 1>(a, b, c, d) y = Conv<kernel_shape = [3, 3]>(j, w)"""
    text = f"(float[1,3,32,32] x) => (float[1,8,14,14] y) {{ {body} }}"
    yield parsed("Focus", text, w=weights(8, 12, 3, 3), **stored)


def _with_defaults_stated(probe: Probe) -> Probe:
    """As PyTorch's newer exporter writes them."""
    node = probe.model.graph.node[0]
    schema = onnx.defs.get_schema(node.op_type, probe.model.opset_import[0].version)
    stated = {attribute.name for attribute in node.attribute}
    defaults = (attribute.default_value for _, attribute in sorted(schema.attributes.items()))
    node.attribute.extend(value for value in defaults if value.name and value.name not in stated)
    return Probe(f"{probe.name} with its defaults", probe.model, probe.feed)
