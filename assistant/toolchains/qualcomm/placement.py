"""Where each node runs: those that the HTP took are gone from the context model."""

from __future__ import annotations

from pathlib import Path

from assistant.graph.reader import read_model
from assistant.toolchains.layers import Layer


def layers(log: str, result: Path, graph: Path) -> list[Layer]:
    left = [n for n in read_model(result).graph.node if n.op_type not in ("EPContext", "Constant")]
    on_cpu = [Layer(str(node.name or node.output[0]), node.op_type, True) for node in left]
    made = {name for node in left for name in node.output}
    taken = (node for node in read_model(graph).graph.node if made.isdisjoint(node.output))
    if not result.with_name(f"{result.stem}_qnn.bin").exists():
        return on_cpu
    return on_cpu + [Layer(n.name, n.op_type, False) for n in taken if n.op_type != "Constant"]
