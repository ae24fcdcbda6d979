"""Networks that carry a state through text, video or measurements."""

from __future__ import annotations

from typing import Any

import torch
from torch import nn
from torch.nn import functional as F

from evals.preflight.zoo.blocks import Net, conv, residual
from evals.preflight.zoo.catalogue import Architecture, Tokens
from evals.preflight.zoo.library import from_transformers


def _deep_speech_2() -> nn.Module:
    def wiring(m: Any, x: Any) -> Any:
        x = m.front(x)
        x = x.view(x.size(0), -1, x.size(3)).permute(2, 0, 1)
        for layer, norm in zip(m.layers, m.norms, strict=True):
            frames, batch = x.shape[:2]
            x = layer(x)[0].view(frames, batch, 2, -1).sum(2)
            x = norm(x.view(frames * batch, -1)).view(frames, batch, -1)
        return F.softmax(m.letters(x).transpose(0, 1), -1)

    def clipped(before: int, size: tuple[int, int], stride: tuple[int, int]) -> nn.Module:
        layer = nn.Conv2d(before, 8, size, stride, (size[0] // 2, size[1] // 2))
        return nn.Sequential(layer, nn.BatchNorm2d(8), nn.Hardtanh(0, 20))

    return Net(
        wiring,
        front=nn.Sequential(clipped(1, (41, 11), (2, 2)), clipped(8, (21, 11), (2, 1))),
        layers=nn.ModuleList(nn.LSTM(width, 32, bidirectional=True) for width in (88, 32)),
        norms=nn.ModuleList(nn.BatchNorm1d(32) for _ in range(2)),
        letters=nn.Linear(32, 29, bias=False),
    )


def _conv_lstm() -> nn.Module:
    def wiring(m: Any, video: Any) -> Any:
        hidden = cell = video.new_zeros(video.size(0), 16, *video.shape[3:])
        for n in range(video.size(1)):
            enter, forget, emit, new = m.gates(torch.cat([video[:, n], hidden], 1)).split(16, 1)
            cell = forget.sigmoid() * cell + enter.sigmoid() * new.tanh()
            hidden = emit.sigmoid() * cell.tanh()
        return m.frame(hidden).sigmoid()

    return Net(wiring, gates=nn.Conv2d(17, 64, 3, padding=1), frame=nn.Conv2d(16, 1, 1))


def _rnnoise() -> nn.Module:
    """One frame a call, with the three states passed in and out side by side."""

    def wiring(m: Any, features: Any, state: Any) -> Any:
        states = state.split([24, 48, 64], 2)
        dense = torch.tanh(m.dense(features))
        voice, first = m.voice(dense, states[0])
        noise, second = m.noise(torch.cat([dense, voice, features], 2), states[1])
        clean, third = m.clean(torch.cat([voice, noise, features], 2), states[2])
        state = torch.cat([first, second, third], 2)
        return m.gains(clean).sigmoid(), m.speaking(voice).sigmoid(), state

    return Net(
        wiring,
        dense=nn.Linear(42, 24),
        voice=nn.GRU(24, 24, batch_first=True),
        noise=nn.GRU(90, 48, batch_first=True),
        clean=nn.GRU(114, 64, batch_first=True),
        gains=nn.Linear(64, 22),
        speaking=nn.Linear(24, 1),
    )


def _transducer() -> nn.Module:
    def wiring(m: Any, frames: Any, labels: Any) -> Any:
        x = m.before(frames)[0]
        x = m.after(x.reshape(x.size(0), x.size(1) // 2, -1))[0]
        y = m.predictor(m.embed(labels))[0]
        return F.log_softmax(m.joint(m.heard(x).unsqueeze(2) + m.said(y).unsqueeze(1)), -1)

    return Net(
        wiring,
        before=nn.LSTM(40, 32, batch_first=True),
        after=nn.LSTM(64, 32, batch_first=True),
        embed=nn.Embedding(29, 16),
        predictor=nn.LSTM(16, 32, 2, batch_first=True),
        heard=nn.Linear(32, 48),
        said=nn.Linear(32, 48),
        joint=nn.Sequential(nn.ReLU(), nn.Linear(48, 29)),
    )


def _lstnet() -> nn.Module:
    def wiring(m: Any, x: Any) -> Any:
        batch = x.size(0)
        c = F.relu(m.patterns(x.unsqueeze(1))).squeeze(3)
        recent = m.recent(c.permute(2, 0, 1))[1].squeeze(0)
        periods = c[:, :, -16:].reshape(batch, 32, 4, 4).permute(2, 0, 3, 1).reshape(4, -1, 32)
        seasonal = m.seasonal(periods)[1].view(batch, -1)
        linear = m.highway(x[:, -6:].permute(0, 2, 1).reshape(-1, 6)).view(-1, 8)
        return m.out(torch.cat([recent, seasonal], 1)) + linear

    return Net(
        wiring,
        patterns=nn.Conv2d(1, 32, (6, 8)),
        recent=nn.GRU(32, 32),
        seasonal=nn.GRU(32, 5),
        highway=nn.Linear(6, 1),
        out=nn.Linear(52, 8),
    )


def _deep_ar() -> nn.Module:
    def wiring(m: Any, history: Any, series: Any) -> Any:
        target, covariates = history[..., :1], history[..., 1:]
        scale = target.abs().mean(1, keepdim=True) + 1
        static = torch.cat([m.embed(series), scale.log()], 2).expand(-1, history.size(1), -1)
        x = m.lstm(torch.cat([target / scale, covariates, static], 2))[0]
        return m.mean(x) * scale, F.softplus(m.spread(x)) * scale

    return Net(
        wiring,
        embed=nn.Embedding(50, 8),
        lstm=nn.LSTM(14, 40, 2, batch_first=True),
        mean=nn.Linear(40, 1),
        spread=nn.Linear(40, 1),
    )


def _lrcn() -> nn.Module:
    def wiring(m: Any, video: Any) -> Any:
        features = m.frame(video.flatten(0, 1)).view(video.size(0), video.size(1), -1)
        return m.actions(m.lstm(features)[0]).mean(1)

    layers = conv(3, 16, 3, 2), nn.MaxPool2d(2), conv(16, 32), nn.AdaptiveAvgPool2d(1)
    lstm = nn.LSTM(32, 48, batch_first=True)
    return Net(wiring, frame=nn.Sequential(*layers), lstm=lstm, actions=nn.Linear(48, 10))


def _mamba() -> nn.Module:
    def mix(m: Any, x: Any) -> Any:
        batch, length, _ = x.shape
        x, gate = m.widen(x).split(64, -1)
        x = F.silu(m.local(x.transpose(1, 2))[..., :length].transpose(1, 2))
        delta, write, read = m.select(x).split([2, 8, 8], -1)
        delta = F.softplus(m.delta(delta))
        decay = torch.exp(torch.einsum("bld,dn->bldn", delta, -m.log_decay.exp()))
        drive = torch.einsum("bld,bln->bldn", delta * x, write)
        state, outputs = x.new_zeros(batch, 64, 8), []
        for n in range(length):
            state = decay[:, n] * state + drive[:, n]
            outputs.append(torch.einsum("bdn,bn->bd", state, read[:, n]))
        return m.out((torch.stack(outputs, 1) + x * m.skip) * F.silu(gate))

    def norm() -> nn.Module:
        return Net(
            lambda m, x: x * torch.rsqrt(x.pow(2).mean(-1, keepdim=True) + 1e-5) * m.gain,
            gain=torch.rand(32) + 0.5,
        )

    mixer = Net(
        mix,
        widen=nn.Linear(32, 128, bias=False),
        local=nn.Conv1d(64, 64, 4, padding=3, groups=64),
        select=nn.Linear(64, 18, bias=False),
        delta=nn.Linear(2, 64),
        log_decay=torch.arange(1.0, 9).log().repeat(64, 1),
        skip=torch.rand(64) + 0.5,
        out=nn.Linear(64, 32, bias=False),
    )
    words = nn.Linear(32, 50, bias=False)
    return nn.Sequential(nn.Embedding(50, 32), residual(norm(), mixer), norm(), words)


_LANGUAGE: dict[str, Any] = {"vocab_size": 50, "hidden_size": 32, "use_cache": False}

ALL = (
    Architecture("deep_speech_2", _deep_speech_2, ((1, 1, 41, 32),)),
    Architecture("mamba", _mamba, (Tokens((1, 6)),)),
    Architecture("conv_lstm", _conv_lstm, ((1, 4, 1, 32, 32),)),
    Architecture("rnnoise", _rnnoise, ((1, 1, 42), (1, 1, 136))),
    Architecture("transducer", _transducer, ((1, 16, 40), Tokens((1, 5), 29))),
    from_transformers(
        "RwkvForCausalLM", (Tokens((1, 3)),), num_hidden_layers=2, context_length=16, **_LANGUAGE
    ),
    Architecture("lstnet", _lstnet, ((1, 24, 8),)),
    Architecture("deep_ar", _deep_ar, ((2, 16, 5), Tokens((2, 1))), {0: "batch"}),
    Architecture("lrcn", _lrcn, ((1, 6, 3, 32, 32),)),
)
