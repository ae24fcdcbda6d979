"""Networks that recognise, tag, clean or produce sound."""

from __future__ import annotations

from typing import Any

import torch
from torch import nn
from torch.nn import functional as F

from evals.preflight.zoo.blocks import Net, conv, residual
from evals.preflight.zoo.catalogue import Architecture, Tokens
from evals.preflight.zoo.library import from_transformers


def _ecapa_tdnn() -> nn.Module:
    def tdnn(before: int, after: int, size: int = 1, dilation: int = 1) -> nn.Module:
        layer = nn.Conv1d(before, after, size, 1, size // 2 * dilation, dilation)
        return nn.Sequential(layer, nn.ReLU(), nn.BatchNorm1d(after))

    def scales(m: Any, x: Any) -> Any:
        untouched, first, *others = x.chunk(4, 1)
        outputs = [untouched, m.layers[0](first)]
        for layer, group in zip(m.layers[1:], others, strict=True):
            outputs.append(layer(group + outputs[-1]))
        return torch.cat(outputs, 1)

    def block(dilation: int) -> nn.Module:
        middle = Net(scales, layers=nn.ModuleList(tdnn(8, 8, 3, dilation) for _ in range(3)))
        gate = nn.Sequential(nn.Conv1d(32, 8, 1), nn.ReLU(), nn.Conv1d(8, 32, 1), nn.Sigmoid())
        excite = Net(lambda m, x: x * m.gate(x.mean(2, keepdim=True)), gate=gate)
        return residual(tdnn(32, 32), middle, tdnn(32, 32), excite)

    def wiring(m: Any, x: Any) -> Any:
        first = m.first(x.transpose(1, 2))
        x = m.merge(torch.cat([first, m.second(first)], 1))
        overall = x.mean(2, keepdim=True), x.var(2, keepdim=True).clamp(min=1e-4).sqrt()
        weights = m.attention(torch.cat([x, *(part.expand_as(x) for part in overall)], 1))
        mean = (weights * x).sum(2)
        spread = ((weights * x**2).sum(2) - mean**2).clamp(min=1e-4).sqrt()
        return m.embed(torch.cat([mean, spread], 1))

    return Net(
        wiring,
        first=nn.Sequential(tdnn(40, 32, 5), block(2)),
        second=block(3),
        merge=tdnn(64, 64),
        attention=nn.Sequential(tdnn(192, 16), nn.Tanh(), nn.Conv1d(16, 64, 1), nn.Softmax(2)),
        embed=nn.Sequential(nn.BatchNorm1d(128), nn.Linear(128, 32)),
    )


def _fourier(size: int, hop: int) -> nn.Module:
    """A windowed transform as a convolution: the real parts, then the imaginary ones."""
    angles = torch.arange(size // 2 + 1)[:, None] * torch.arange(size) * (2 * torch.pi / size)
    basis = torch.cat([angles.cos(), -angles.sin()]) * torch.hann_window(size)
    return Net(lambda m, x: F.conv1d(x.unsqueeze(1), m.basis, stride=hop), basis=basis[:, None])


def _silero_vad() -> nn.Module:
    def wiring(m: Any, samples: Any, state: Any) -> Any:
        real, imaginary = m.fourier(F.pad(samples, (0, 16), mode="reflect")).chunk(2, 1)
        x = m.encoder(torch.sqrt(real**2 + imaginary**2))
        hidden, cell = m.cell(x.view(1, 32), state.unbind())
        return m.speech(hidden.unsqueeze(2)).mean(2), torch.stack([hidden, cell])

    shapes = (33, 32, 1), (32, 16, 2), (16, 16, 2), (16, 32, 1)
    layers = [nn.Sequential(nn.Conv1d(a, b, 3, stride, 1), nn.ReLU()) for a, b, stride in shapes]
    return Net(
        wiring,
        fourier=_fourier(64, 32),
        encoder=nn.Sequential(*layers),
        cell=nn.LSTMCell(32, 32),
        speech=nn.Sequential(nn.ReLU(), nn.Conv1d(32, 1, 1), nn.Sigmoid()),
    )


def _quartznet() -> nn.Module:
    def separable(before: int, after: int, size: int, stride: int = 1, gap: int = 1) -> nn.Module:
        depthwise = nn.Conv1d(before, before, size, stride, size // 2 * gap, gap, before, False)
        pointwise = nn.Conv1d(before, after, 1, bias=False)
        return nn.Sequential(depthwise, pointwise, nn.BatchNorm1d(after))

    def block(size: int) -> nn.Module:
        body = nn.Sequential(separable(32, 32, size), nn.ReLU(), separable(32, 32, size))
        skip = nn.Sequential(nn.Conv1d(32, 32, 1, bias=False), nn.BatchNorm1d(32))
        return Net(lambda m, x: F.relu(m.body(x) + m.skip(x)), body=body, skip=skip)

    body = separable(64, 32, 33, 2), nn.ReLU(), block(33), block(39), separable(32, 64, 87, gap=2)
    layers = nn.Sequential(*body, nn.ReLU(), nn.Conv1d(64, 29, 1))
    return Net(lambda m, x: F.log_softmax(m.layers(x).transpose(1, 2), -1), layers=layers)


def _panns() -> nn.Module:
    def wiring(m: Any, samples: Any) -> Any:
        real, imaginary = m.fourier(F.pad(samples, (64, 64), mode="reflect")).chunk(2, 1)
        power = (real**2 + imaginary**2).transpose(1, 2).unsqueeze(1)
        x = 10 * torch.log10((power @ m.bands).clamp(min=1e-10))
        x = m.body(m.norm(x.transpose(1, 3)).transpose(1, 3)).mean(3)
        return m.tags(x.max(2)[0] + x.mean(2))

    norm = nn.BatchNorm2d(32)
    norm.running_mean, norm.running_var = torch.full((32,), 18.0), torch.full((32,), 16.0)
    triangles = 1 - (torch.arange(65)[:, None] - torch.linspace(1, 63, 32)).abs() / 2
    body = conv(1, 16), conv(16, 16), nn.AvgPool2d(2), conv(16, 32), conv(32, 32), nn.AvgPool2d(2)
    return Net(
        wiring,
        fourier=_fourier(128, 40),
        bands=triangles.clamp(min=0),
        norm=norm,
        body=nn.Sequential(*body),
        tags=nn.Sequential(nn.Linear(32, 32), nn.ReLU(), nn.Linear(32, 20), nn.Sigmoid()),
    )


def _melgan() -> nn.Module:
    def stack(width: int, dilation: int) -> nn.Module:
        wide = nn.ReflectionPad1d(dilation), nn.Conv1d(width, width, 3, dilation=dilation)
        body = nn.Sequential(nn.LeakyReLU(0.2), *wide, nn.LeakyReLU(0.2))
        body.append(nn.Conv1d(width, width, 1))
        return Net(lambda m, x: m.skip(x) + m.body(x), body=body, skip=nn.Conv1d(width, width, 1))

    def upsample(width: int, ratio: int) -> nn.Module:
        layer = nn.ConvTranspose1d(2 * width, width, 2 * ratio, ratio, ratio // 2)
        return nn.Sequential(nn.LeakyReLU(0.2), layer, stack(width, 1), stack(width, 3))

    entry = nn.ReflectionPad1d(3), nn.Conv1d(40, 64, 7)
    last = nn.LeakyReLU(0.2), nn.ReflectionPad1d(3), nn.Conv1d(16, 1, 7), nn.Tanh()
    return nn.Sequential(*entry, upsample(32, 8), upsample(16, 2), *last)


_SMALL: dict[str, Any] = {
    "hidden_size": 32,
    "num_hidden_layers": 1,
    "num_attention_heads": 2,
    "intermediate_size": 48,
}
_HUBERT: dict[str, Any] = _SMALL | {
    "conv_dim": [16, 16, 16],
    "conv_stride": [5, 2, 2],
    "conv_kernel": [10, 3, 2],
    "num_conv_pos_embeddings": 16,
    "num_conv_pos_embedding_groups": 4,
}
_PARAKEET = _SMALL | {"num_mel_bins": 32, "subsampling_conv_channels": 16}
_MOONSHINE = _SMALL | {"num_key_value_heads": 2, "sliding_windows": [[16, 4]]}
_MIMI: dict[str, Any] = _SMALL | {
    "num_key_value_heads": 2,
    "num_filters": 8,
    "upsampling_ratios": [4, 2],
    "sampling_rate": 200,
    "upsample_groups": 32,
    "codebook_size": 32,
    "codebook_dim": 16,
    "vector_quantization_hidden_dimension": 16,
    "num_quantizers": 3,
}

ALL = (
    from_transformers("HubertForSequenceClassification", ((1, 800),), redraw=True, **_HUBERT),
    Architecture("ecapa_tdnn", _ecapa_tdnn, ((1, 48, 40),), {1: "frames"}),
    from_transformers(
        "ParakeetForCTC",
        ((1, 64, 32),),
        redraw=True,
        encoder_config=_PARAKEET,
        attn_implementation="eager",
        vocab_size=33,
        pad_token_id=32,
    ),
    Architecture("silero_vad", _silero_vad, ((1, 144), (2, 1, 32))),
    from_transformers("Wav2Vec2BertModel", ((1, 24, 160),), attn_implementation="eager", **_SMALL),
    Architecture("quartznet", _quartznet, ((1, 64, 128),), {2: "frames"}),
    from_transformers(
        "MoonshineStreamingModel",
        ((1, 3200),),
        wiring=lambda net, x: net.model.encoder(x)[0],
        encoder_config=_MOONSHINE,
        vocab_size=50,
        num_key_value_heads=2,
        **_SMALL,
    ),
    Architecture("panns", _panns, ((1, 1600),)),
    from_transformers(
        "MimiModel",
        (Tokens((1, 3, 10), 32),),
        wiring=lambda net, codes: net.model.decode(codes)[0],
        redraw=True,
        **_MIMI,
    ),
    Architecture("melgan", _melgan, ((1, 40, 16),)),
)
