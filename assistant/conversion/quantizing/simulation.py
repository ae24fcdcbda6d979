"""Runs a model on ONNX Runtime with a toolkit's rounding, at any choice of its sites.

One session serves every choice: each activation passes through an If that rounds it or not, and
the weights are fed as inputs, rounded or not.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import cached_property
from typing import Any

import numpy as np
import onnx
import onnxruntime
from onnx import TensorProto, helper, numpy_helper

from assistant.conversion.quantizing import operators as ops
from assistant.conversion.quantizing.loading import keep
from assistant.conversion.quantizing.network import Network, Site, output_axis_of_weights
from assistant.numerics.samples import Feed
from assistant.toolchains.schemes import Scheme

Range = tuple[float, float]

_SWITCHES, _STEPS, _ZEROS = "rounding/switches", "rounding/steps", "rounding/zeros"
# Its quantising operators take 16 bits, whatever the model's own opset is.
_RUNTIME = "com.microsoft"


class Simulation:
    def __init__(self, network: Network, scheme: Scheme | None = None) -> None:
        """With a `scheme`, the network's sites are rounded in that way instead."""
        self._network, self._scheme = network, scheme or network.scheme
        self._activations = [site for site in network.sites if not site.is_weight]
        self._whole_numbers = np.uint16 if self._scheme.bits == 16 else np.uint8
        self._rounded: dict[Site, tuple[np.ndarray, np.ndarray]] = {}
        self._renamed = {
            s.name: f"{s.name}/exact" for s in self._activations if not s.value.producer
        }
        self.ranges: dict[Site, Range] = dict.fromkeys(self._activations, (0.0, 0.0))

    def outputs(self, feed: Feed, rounded: Collection[Site] = ()) -> dict[str, Any]:
        names = [value.name for value in self._network.graph.outputs]
        return dict(zip(names, self._quick.run(names, self._fed(feed, rounded)), strict=True))

    def activations(self, feed: Feed, rounded: Collection[Site] = ()) -> dict[str, np.ndarray]:
        names = [value.name for value in self._network.activations]
        return dict(zip(names, self._watching.run(names, self._fed(feed, rounded)), strict=True))

    @cached_property
    def _quick(self) -> Any:
        return self._session([])

    @cached_property
    def _watching(self) -> Any:
        """Apart, because a session that can return every tensor reuses no memory."""
        return self._session([value.name for value in self._network.activations])

    def _fed(self, feed: Feed, rounded: Collection[Site]) -> Feed:
        chosen = set(rounded)
        fed = {self._renamed.get(name, name): array for name, array in feed.items()}
        fed |= self._network.parameters
        fed |= {site.name: self._weights(site) for site in chosen if site.is_weight}
        branches = self._network.branches
        switched = (*self._activations, *(branch.site for branch in branches.values()))
        fed[_SWITCHES] = np.array([site in chosen for site in switched], bool)
        ranges = [self.ranges[site] for site in (*self._activations, *branches)]
        low, high = np.reshape(ranges, (-1, 2)).T
        steps, zeros = grid(low, high, self._scheme.bits or 8, self._scheme.symmetric)
        return fed | {_STEPS: steps.astype(np.float32), _ZEROS: zeros.astype(self._whole_numbers)}

    def _weights(self, site: Site) -> np.ndarray:
        exact = self._network.parameters[site.name]
        if site not in self._rounded or self._rounded[site][0] is not exact:
            self._rounded[site] = exact, self._round_weights(site, exact)
        return self._rounded[site][1]

    def _round_weights(self, site: Site, exact: np.ndarray) -> np.ndarray:
        scheme, learnt = self._scheme, ops.has_weights(site.node)
        bits = scheme.weight_bits if learnt else scheme.bits
        if bits is None:
            with np.errstate(over="ignore"):
                return exact.astype(np.float16).astype(np.float32)
        across = list(range(exact.ndim))
        if learnt and (site.node.op != "MatMul" or scheme.matrices_by_channel):
            del across[output_axis_of_weights(site.node)]
        finite = np.nan_to_num(exact, posinf=0, neginf=0)
        low, high = (bound(finite, tuple(across), keepdims=True) for bound in (np.min, np.max))
        steps, zeros = grid(low, high, bits, scheme.symmetric_weights and learnt)
        levels = np.clip(np.rint(finite / steps) + zeros, 0, 2**bits - 1)
        return ((levels - zeros) * steps).astype(np.float32)

    def _session(self, watched: Sequence[str]) -> Any:
        model = self._switchable()
        listed = {value.name for value in model.graph.output}
        model.graph.output.extend(onnx.ValueInfoProto(name=n) for n in watched if n not in listed)
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        options.log_severity_level = 4
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        return onnxruntime.InferenceSession(
            model.SerializeToString(), options, providers=["CPUExecutionProvider"]
        )

    def _switchable(self) -> onnx.ModelProto:
        source, parameters = self._network.model, self._network.parameters
        model = onnx.ModelProto(ir_version=source.ir_version, opset_import=source.opset_import)
        if not any(entry.domain == _RUNTIME for entry in model.opset_import):
            model.opset_import.append(helper.make_opsetid(_RUNTIME, 1))
        graph = model.graph
        graph.name = "simulation"
        graph.initializer.extend(t for t in source.graph.initializer if t.name not in parameters)
        graph.output.extend(source.graph.output)
        graph.input.extend(source.graph.input)
        for value in graph.input:
            value.name = self._renamed.get(value.name, value.name)
        whole = helper.np_dtype_to_tensor_dtype(np.dtype(self._whole_numbers))
        types = {_SWITCHES: TensorProto.BOOL, _STEPS: TensorProto.FLOAT, _ZEROS: whole}
        types |= dict.fromkeys(parameters, TensorProto.FLOAT)
        graph.input.extend(helper.make_tensor_value_info(n, t, None) for n, t in types.items())

        branches = {site.name: branch for site, branch in self._network.branches.items()}
        names = (*(site.name for site in self._activations), *(f"{n}/branch" for n in branches))
        places = {name: place for place, name in enumerate(names)}
        graph.initializer.extend(
            numpy_helper.from_array(np.array(place), f"{name}/place")
            for name, place in places.items()
        )
        graph.node.extend(source.graph.node)
        nodes = [step for name in self._renamed for step in self._switch(name, f"{name}/exact")]
        entries = {(node.name, name) for name, one in branches.items() for node in one.entries}
        for node in graph.node:
            node.input[:] = [f"{n}/branch" if (node.name, n) in entries else n for n in node.input]
            made = [name for name in node.output if name in places]
            node.output[:] = [f"{name}/exact" if name in places else name for name in node.output]
            nodes.append(node)
            for name in made:
                nodes += self._switch(name, f"{name}/exact")
                nodes += self._switch(f"{name}/branch", name) if name in branches else ()
        keep(graph.node, nodes)
        return model

    def _switch(self, name: str, exact: str) -> list[onnx.NodeProto]:
        """The nodes that make `name` of `exact`."""
        make = helper.make_node
        place, on, step, zero, coarse, result = (
            f"{name}/{part}" for part in ("place", "on", "step", "zero", "coarse", "result")
        )
        rounding = [
            make("Gather", [_STEPS, place], [step]),
            make("Gather", [_ZEROS, place], [zero]),
            make("QuantizeLinear", [exact, step, zero], [coarse], domain=_RUNTIME),
            make("DequantizeLinear", [coarse, step, zero], [result], domain=_RUNTIME),
        ]
        if self._scheme.is_float:
            down = make("Cast", [exact], [coarse], to=TensorProto.FLOAT16)
            rounding = [down, make("Cast", [coarse], [result], to=TensorProto.FLOAT)]
        gives = [helper.make_tensor_value_info(result, TensorProto.FLOAT, None)]
        branches = {"then_branch": rounding, "else_branch": [make("Identity", [exact], [result])]}
        graphs: dict[str, Any] = {
            key: helper.make_graph(nodes, key, [], gives) for key, nodes in branches.items()
        }
        return [make("Gather", [_SWITCHES, place], [on]), make("If", [on], [name], **graphs)]


def grid(low: Any, high: Any, bits: int, symmetric: bool) -> tuple[np.ndarray, np.ndarray]:
    """The step between levels, and the level that stands for zero, which is always among them."""
    low, high = np.minimum(low, 0).astype(np.float64), np.maximum(high, 0).astype(np.float64)
    if symmetric:
        steps = np.maximum(np.maximum(-low, high) / (2 ** (bits - 1) - 1), 1e-20)
        return steps, np.full_like(steps, 2 ** (bits - 1))
    steps = np.maximum((high - low) / (2**bits - 1), 1e-20)
    return steps, np.rint(-low / steps)
