"""Architectures as the `transformers` library implements them, cut to a layer or two."""

from __future__ import annotations

from typing import Any

from evals.preflight.zoo.catalogue import Tokens
from evals.preflight.zoo.library import PATCHES, SMALL, TEXT, from_transformers

_CAUSAL: dict[str, Any] = {"use_cache": False, "bos_token_id": 1, "eos_token_id": 2}
_OTHER_SIZE: dict[str, Any] = PATCHES | {"image_size": [48, 48]}
_WORDS = (Tokens((1, 8)),)
_MASKED = (Tokens((1, 8)), Tokens((1, 8), 2))
_IMAGE = ((1, 3, 32, 32),)


_SWIN: dict[str, Any] = {
    "image_size": 32,
    "embed_dim": 16,
    "depths": [2],
    "num_heads": [2],
    "window_size": 4,
}
_STAGES: dict[str, Any] = {"depths": [1, 1], "hidden_sizes": [16, 32]}
_WHISPER: dict[str, Any] = {
    "d_model": 32,
    "encoder_layers": 1,
    "decoder_layers": 1,
    "encoder_ffn_dim": 48,
    "encoder_attention_heads": 2,
    "decoder_attention_heads": 2,
    "num_mel_bins": 16,
    "max_source_positions": 10,
}
_WAVE: dict[str, Any] = {
    "conv_dim": [16, 16],
    "conv_stride": [5, 4],
    "conv_kernel": [10, 4],
    "num_conv_pos_embeddings": 8,
    "num_conv_pos_embedding_groups": 2,
}
_PYRAMID: dict[str, Any] = _STAGES | {
    "num_encoder_blocks": 2,
    "patch_sizes": [7, 3],
    "strides": [4, 2],
}

ALL = (
    from_transformers("BertModel", _MASKED, **TEXT),
    from_transformers("RobertaModel", _MASKED, **TEXT),
    from_transformers(
        "DistilBertModel",
        _WORDS,
        {1: "length"},
        vocab_size=50,
        dim=32,
        n_layers=1,
        n_heads=2,
        hidden_dim=48,
    ),
    from_transformers("AlbertModel", _WORDS, {1: "length"}, embedding_size=16, **TEXT),
    from_transformers(
        "GPT2Model", _WORDS, vocab_size=50, n_embd=32, n_layer=1, n_head=2, **_CAUSAL
    ),
    from_transformers("LlamaModel", _WORDS, num_key_value_heads=1, **TEXT, **_CAUSAL),
    from_transformers("Qwen2Model", _MASKED, num_key_value_heads=1, **TEXT, **_CAUSAL),
    from_transformers(
        "T5EncoderModel",
        _MASKED,
        vocab_size=50,
        d_model=32,
        d_kv=16,
        d_ff=48,
        num_layers=1,
        num_heads=2,
    ),
    from_transformers(
        "DebertaV2Model", _MASKED, relative_attention=True, pos_att_type=["c2p", "p2c"], **TEXT
    ),
    from_transformers("CLIPTextModel", _WORDS, bos_token_id=1, eos_token_id=2, **TEXT),
    from_transformers("ViTModel", _IMAGE, **PATCHES),
    from_transformers("Dinov2Model", _IMAGE, **PATCHES),
    from_transformers("SwinModel", _IMAGE, **_SWIN),
    from_transformers("Swinv2Model", _IMAGE, **_SWIN),
    from_transformers("ConvNextModel", _IMAGE, num_stages=2, **_STAGES),
    from_transformers("ConvNextV2Model", _IMAGE, num_stages=2, **_STAGES),
    from_transformers(
        "SegformerModel",
        _IMAGE,
        num_attention_heads=[1, 2],
        sr_ratios=[2, 1],
        mlp_ratios=[2, 2],
        **_PYRAMID,
    ),
    from_transformers("PoolFormerModel", _IMAGE, padding=[2, 1], **_PYRAMID),
    from_transformers("YolosModel", _IMAGE, num_detection_tokens=4, **_OTHER_SIZE),
    from_transformers("BeitModel", _IMAGE, use_relative_position_bias=True, **PATCHES),
    from_transformers("Wav2Vec2Model", ((1, 400),), **SMALL, **_WAVE),
    from_transformers("WhisperModel", ((1, 16, 20),), **_WHISPER),
)
