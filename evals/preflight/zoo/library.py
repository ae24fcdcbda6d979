"""Builds an architecture from a `transformers` class and its configuration."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from torch import Tensor, nn

from evals.preflight.zoo.blocks import Net
from evals.preflight.zoo.catalogue import Architecture, Tokens

SMALL: dict[str, Any] = {
    "hidden_size": 32,
    "num_hidden_layers": 1,
    "num_attention_heads": 2,
    "intermediate_size": 48,
}
TEXT: dict[str, Any] = SMALL | {"vocab_size": 50, "max_position_embeddings": 32}
PATCHES: dict[str, Any] = SMALL | {"image_size": 32, "patch_size": 8}


def _first_output(net: Any, x: Any, mask: Any = None) -> Any:
    return (net.model(x) if mask is None else net.model(x, attention_mask=mask))[0]


def from_transformers(
    class_name: str,
    inputs: tuple[tuple[int, ...] | Tokens, ...],
    open_axes: Mapping[int, str] | None = None,
    *,
    wiring: Callable[..., Any] = _first_output,
    redraw: bool = False,
    **config: Any,
) -> Architecture:
    """The architecture is named after the class, less `Model` or a task such as `ForCTC`.

    `wiring` is as for `Net`, and finds the model at `.model`. `redraw` is for models whose own
    starting weights make the output vanish or ignore the input.
    """

    def build() -> nn.Module:
        import transformers

        kind = getattr(transformers, class_name)
        model = kind(kind.config_class(**config))
        if redraw:
            model.apply(_redraw)
        # Of an encoder and a decoder, users export each by itself.
        return Net(wiring, model=model.encoder if class_name == "WhisperModel" else model)

    stem, _, task = class_name.rpartition("For")
    name = stem if stem and task[:1].isupper() else class_name.removesuffix("Model")
    return Architecture(name.lower(), build, inputs, open_axes or {})


def _redraw(layer: nn.Module) -> None:
    if isinstance(codebook := getattr(layer, "embed_sum", None), Tensor):  # It starts as zeros.
        nn.init.normal_(codebook)
    if isinstance(layer, nn.Linear | nn.Conv1d | nn.Conv2d | nn.ConvTranspose2d):
        nn.init.kaiming_normal_(layer.weight, nonlinearity="linear")
    elif isinstance(layer, nn.BatchNorm2d):
        nn.init.ones_(layer.weight)
    else:
        return
    if layer.bias is not None:
        nn.init.normal_(layer.bias, std=0.1)
