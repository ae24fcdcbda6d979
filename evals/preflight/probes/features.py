"""Traits of whole models: opset and IR version, open shapes, control flow, unusual inputs."""

from __future__ import annotations

from collections.abc import Iterator

import onnx
from onnx.parser import parse_model

from evals.preflight.probes.building import OPSET, Probe, ir_version

_X = "float[1,4,8,8] x"
_PLAIN = f"({_X}) => (float[1,4,8,8] y)"
_BRANCHES = """r = If(c) <then_branch = a () => (float[1,4,8,8] p) { p = Relu(x) },
    else_branch = b () => (float[1,4,8,8] q) { q = Sigmoid(x) }> y = Add(r, x)"""
_BODY = """<body = b (int64 i, bool on, float[1,4,8,8] h) => (bool more, float[1,4,8,8] k) {
    more = Identity(on) f = Cast<to = 1>(i) k = Add(h, f) }>"""
_FEATURES = {
    "open batch": "(float[N,4,8,8] x) => (float[N,4,8,8] y) { y = Relu(x) }",
    "open size": "(float[1,4,H,W] x) => (float[1,4,H,W] y) { y = Relu(x) }",
    "negative dimension": "(float[-1,4,8,8] x) => (float[-1,4,8,8] y) { y = Relu(x) }",
    "data-dependent shape": f"""({_X}) => (float[4,K] y) <float z = {{0}}> {{
        m = Greater(x, z) i = NonZero(m) f = Cast<to = 1>(i) y = Sqrt(f) }}""",
    "If on data": f"""{_PLAIN} <float z = {{0}}> {{
        m = ReduceMax<keepdims = 0>(x) c = Greater(m, z) {_BRANCHES} }}""",
    "If on a shape": f"""{_PLAIN} <int64 one = {{1}}, int64 four = {{4}}> {{
        s = Shape(x) d = Gather(s, one) c = Equal(d, four) {_BRANCHES} }}""",
    "Loop": f"{_PLAIN} <int64 n = {{3}}, bool go = {{1}}> {{ y = Loop(n, go, x) {_BODY} }}",
    "Scan": """(float[8] h, float[4,8] x) => (float[8] y) { y = Scan(h, x) <num_scan_inputs = 1,
        body = b (float[8] s, float[8] e) => (float[8] t) { t = Add(s, e) }> }""",
    "sequence": f"""({_X}) => (float[1,1,8,8] y) <int64 one = {{1}}> {{
        s = SplitToSequence<axis = 1>(x) p = SequenceAt(s, one) y = Relu(p) }}""",
    "local function": f"""{_PLAIN} {{ y = local.Act(x) }}
        <domain: "local", opset_import: ["": {OPSET}]> Act (a) => (b) {{ b = Sigmoid(a) }}""",
    "custom operator": f"{_PLAIN} {{ y = local.Unheard(x) }}",
    "scalar input": f"({_X}, float s) => (float[1,4,8,8] y) {{ y = Mul(x, s) }}",
    "weights listed as inputs": f"""({_X}, float[4] s, float[4] b) => (float[1,4,8,8] y)
        <float[4] s = {{1, 2, 3, 4}}, float[4] b = {{0, 1, 0, 1}}> {{
        r = Relu(x) y = BatchNormalization(r, s, b, b, s) }}""",
    "unused input": f"({_X}, float[1,4] u) => (float[1,4,8,8] y) {{ y = Relu(x) }}",
    "constant output": f"""({_X}) => (float[1,4,8,8] y, float[2] c) <float[2] w = {{1, 2}}> {{
        y = Relu(x) c = Neg(w) }}""",
    "ConstantOfShape with no value": f"""{_PLAIN} <int64[4] s = {{1, 4, 8, 8}}> {{
        z = ConstantOfShape(s) y = Max(x, z) }}""",
    "shape arithmetic": f"""({_X}) => (float[1,256] y) <int64[1] z = {{0}}, int64[1] r = {{-1}}> {{
        s = Shape(x) n = Gather(s, z) t = Concat<axis = 0>(n, r)
        f = Reshape(x, t) y = Relu(f) }}""",
    "open shape arithmetic": """(float[N,4,8,8] x) => (float[N,256] y)
        <int64[1] z = {0}, int64[1] r = {-1}> {
        s = Shape(x) n = Gather(s, z) t = Concat<axis = 0>(n, r)
        f = Reshape(x, t) y = Relu(f) }""",
}


def probes() -> Iterator[Probe]:
    relu = f"{_PLAIN} {{ y = Relu(x) }}"
    newest = onnx.defs.onnx_opset_version()
    for opset in range(6, newest + 1):
        yield _feature(f"opset {opset}", relu, opset, min(max(ir_version(opset), 4), 10))
    yield _feature(f"opset {newest + 1}", relu, newest + 1, 10)
    for version in range(7, onnx.IR_VERSION + 2):
        yield _feature(f"IR {version}", relu, 13, version)
    for name, text in _FEATURES.items():
        yield _feature(name, text, OPSET, ir_version(OPSET))


def _feature(name: str, text: str, opset: int, ir: int) -> Probe:
    imports = f'"": {opset}' + (', "local": 1' if "local." in text else "")
    model = parse_model(f"<ir_version: {ir}, opset_import: [{imports}]> probe {text}")
    return Probe(name, model)
