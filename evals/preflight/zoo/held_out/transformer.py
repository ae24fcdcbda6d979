"""Transformers and hybrids with attention, for text, images and tables."""

from __future__ import annotations

from typing import Any

import torch
from torch import nn
from torch.nn import functional as F

from evals.preflight.zoo.blocks import Net, conv, head, residual
from evals.preflight.zoo.catalogue import Architecture, Tokens
from evals.preflight.zoo.library import PATCHES, TEXT, from_transformers


def _mobilevit_v2() -> nn.Module:
    def separable_attention(m: Any, x: Any) -> Any:
        query, key, value = m.project(x).split([1, 32, 32], 1)
        context = (key * F.softmax(query, -1)).sum(-1, keepdim=True)
        return m.out(F.relu(value) * context.expand_as(value))

    def in_patches(m: Any, x: Any) -> Any:
        batch, width, rows, columns = x.shape
        x = x.reshape(batch, width, rows // 2, 2, columns // 2, 2).permute(0, 1, 3, 5, 2, 4)
        x = m.body(x.reshape(batch, width, 4, -1))
        x = x.reshape(batch, width, 2, 2, rows // 2, columns // 2).permute(0, 1, 4, 2, 5, 3)
        return x.reshape(batch, width, rows, columns)

    attention = Net(separable_attention, project=nn.Conv2d(32, 65, 1), out=nn.Conv2d(32, 32, 1))
    body = nn.Sequential(
        residual(nn.GroupNorm(1, 32), attention),
        residual(nn.GroupNorm(1, 32), nn.Conv2d(32, 64, 1), nn.SiLU(), nn.Conv2d(64, 32, 1)),
        nn.GroupNorm(1, 32),
    )
    inverted = conv(16, 32, 1, act=nn.SiLU), conv(32, 32, 3, 2, nn.SiLU, 32)
    stem = conv(3, 16, 3, 2, nn.SiLU), *inverted, conv(32, 48, 1, act=nn.Identity)
    local = conv(48, 48, 3, 1, nn.SiLU, 48), nn.Conv2d(48, 32, 1, bias=False)
    back = conv(32, 48, 1, act=nn.Identity)
    return nn.Sequential(*stem, *local, Net(in_patches, body=body), back, head(48))


def _ft_transformer() -> nn.Module:
    def attend(m: Any, x: Any) -> Any:
        batch, count, _ = x.shape
        q, k, v = (layer(x).reshape(batch, count, 4, 8).transpose(1, 2) for layer in m.qkv)
        weights = F.softmax(q @ k.transpose(-1, -2) / 8**0.5, -1)
        return m.out((weights @ v).transpose(1, 2).reshape(batch, count, 32))

    def reglu(m: Any, x: Any) -> Any:
        value, gate = m.widen(x).chunk(2, -1)
        return m.out(value * F.relu(gate))

    def wiring(m: Any, numbers: Any, categories: Any) -> Any:
        columns = [table(categories[:, n]) for n, table in enumerate(m.tables)]
        summary = m.summary.expand(numbers.shape[0], 1, -1)
        tokens = summary, numbers[..., None] * m.slopes + m.offsets, torch.stack(columns, 1)
        return m.predict(m.body(torch.cat(tokens, 1))[:, 0])

    qkv = nn.ModuleList(nn.Linear(32, 32) for _ in range(3))
    feed = Net(reglu, widen=nn.Linear(32, 84), out=nn.Linear(42, 32))
    attention = Net(attend, qkv=qkv, out=nn.Linear(32, 32))
    return Net(
        wiring,
        tables=nn.ModuleList(nn.Embedding(10, 32) for _ in range(3)),
        summary=torch.randn(32),
        slopes=torch.randn(6, 32),
        offsets=torch.randn(6, 32),
        body=nn.Sequential(residual(attention), residual(nn.LayerNorm(32), feed)),
        predict=nn.Sequential(nn.LayerNorm(32), nn.ReLU(), nn.Linear(32, 1)),
    )


def _rtmpose() -> nn.Module:
    def scale_norm() -> nn.Module:
        def wiring(m: Any, x: Any) -> Any:
            norm = torch.linalg.norm(x, dim=-1, keepdim=True) * x.shape[-1] ** -0.5
            return x / norm.clamp(min=1e-5) * m.gain

        return Net(wiring, gain=torch.rand(1) + 0.5)

    def gated_attention(m: Any, x: Any) -> Any:
        u, v, base = F.silu(m.widen(x)).split([64, 64, 16], 2)
        q, k = (base.unsqueeze(2) * m.gamma + m.beta).unbind(2)
        kernel = torch.square(F.relu(torch.bmm(q, k.permute(0, 2, 1)) / 4))
        return u * torch.bmm(kernel, v)

    def wiring(m: Any, x: Any) -> Any:
        x = m.joints(m.backbone(x).flatten(2))
        x = x * m.skip + m.attend(x)
        return m.across(x), m.down(x)

    stem = (conv(a, b, 3, 2, nn.SiLU) for a, b in ((3, 16), (16, 16), (16, 32)))
    depthwise = conv(32, 32, 5, 1, nn.SiLU, 32), conv(32, 32, 1, act=nn.SiLU)
    block = residual(conv(32, 32, act=nn.SiLU), *depthwise)
    widen = nn.Linear(32, 144, bias=False)
    unit = Net(gated_attention, widen=widen, gamma=torch.rand(2, 16), beta=torch.rand(2, 16))
    return Net(
        wiring,
        backbone=nn.Sequential(*stem, block, nn.Conv2d(32, 17, 7, 1, 3)),
        joints=nn.Sequential(scale_norm(), nn.Linear(48, 32, bias=False)),
        attend=nn.Sequential(scale_norm(), unit, nn.Linear(64, 32, bias=False)),
        skip=torch.rand(32) + 0.5,
        across=nn.Linear(32, 96, bias=False),
        down=nn.Linear(32, 128, bias=False),
    )


def _translate(net: Any, source: Any, target: Any) -> Any:
    return net.model(source, decoder_input_ids=target).logits


_CAUSAL: dict[str, Any] = TEXT | {"use_cache": False, "bos_token_id": 1, "eos_token_id": 2}
_GROUPED: dict[str, Any] = _CAUSAL | {"num_key_value_heads": 1, "head_dim": 16}
_WORDS = (Tokens((1, 12)),)
_MASKED = (Tokens((1, 12)), Tokens((1, 12), 2))
_IMAGE = ((1, 3, 32, 32),)
_MARIAN: dict[str, Any] = {
    "vocab_size": 50,
    "d_model": 32,
    "max_position_embeddings": 32,
    "encoder_layers": 1,
    "decoder_layers": 1,
    "encoder_ffn_dim": 48,
    "decoder_ffn_dim": 48,
    "encoder_attention_heads": 2,
    "decoder_attention_heads": 2,
    "activation_function": "swish",
    "scale_embedding": True,
    "pad_token_id": 49,
    "decoder_start_token_id": 49,
    "use_cache": False,
}
_DPT: dict[str, Any] = PATCHES | {
    "num_hidden_layers": 2,
    "backbone_out_indices": [0, 1],
    "reassemble_factors": [2, 1],
    "neck_hidden_sizes": [16, 32],
    "fusion_hidden_size": 16,
}
_LEVIT: dict[str, Any] = {
    "image_size": 64,
    "hidden_sizes": [32, 48, 64],
    "num_attention_heads": [2, 2, 2],
    "depths": [1, 1, 1],
    "key_dim": [8, 8, 8],
}

ALL = (
    from_transformers(
        "MobileBertForQuestionAnswering",
        _MASKED,
        wiring=lambda net, x, mask: net.model(x, attention_mask=mask)[:2],
        redraw=True,
        embedding_size=16,
        intra_bottleneck_size=16,
        num_feedforward_networks=2,
        **TEXT,
    ),
    from_transformers("CLIPVisionModel", _IMAGE, **PATCHES),
    from_transformers("Qwen3ForCausalLM", _MASKED, **_GROUPED),
    Architecture("mobilevit_v2", _mobilevit_v2),
    from_transformers("XLMRobertaModel", _MASKED, {0: "batch", 1: "length"}, **TEXT),
    from_transformers("DPTForDepthEstimation", _IMAGE, redraw=True, **_DPT),
    from_transformers("Gemma3TextModel", _MASKED, sliding_window=8, **_GROUPED),
    from_transformers("DINOv3ViTModel", _IMAGE, num_register_tokens=4, **PATCHES),
    from_transformers("ElectraForTokenClassification", _MASKED, embedding_size=16, **TEXT),
    from_transformers("LevitForImageClassification", ((1, 3, 64, 64),), redraw=True, **_LEVIT),
    from_transformers("MarianMTModel", (*_WORDS, Tokens((1, 6))), wiring=_translate, **_MARIAN),
    from_transformers("PhiForCausalLM", _MASKED, **_CAUSAL),
    Architecture("ft_transformer", _ft_transformer, ((1, 6), Tokens((1, 3), 10))),
    Architecture("rtmpose", _rtmpose, ((1, 3, 64, 48),), {0: "batch"}),
)
