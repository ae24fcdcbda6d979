"""Convolutional networks that classify, segment or restore images."""

from __future__ import annotations

from typing import Any

import torch
from torch import nn
from torch.nn import functional as F

from evals.preflight.zoo.blocks import Net, conv, excite, head, residual, step
from evals.preflight.zoo.catalogue import Architecture
from evals.preflight.zoo.library import from_transformers

_IMAGE = ((1, 3, 64, 64),)


def _resized(x: Any, like: Any) -> Any:
    return F.interpolate(x, size=like.shape[2:], mode="bilinear", align_corners=False)


def _ghost(before: int, after: int, act: Any) -> nn.Module:
    def wiring(m: Any, x: Any) -> Any:
        x = m.primary(x)
        return torch.cat([x, m.cheap(x)], 1)[:, :after]

    half = after // 2
    cheap = conv(half, half, act=act, groups=half)
    return Net(wiring, primary=conv(before, half, 1, act=act), cheap=cheap)


def _ghostnet() -> nn.Module:
    reduce = conv(48, 48, 5, 2, nn.Identity, 48), excite(48, nn.Hardsigmoid)
    strided = Net(
        lambda m, x: m.body(x) + m.shortcut(x),
        body=nn.Sequential(_ghost(16, 48, nn.ReLU), *reduce, _ghost(48, 24, nn.Identity)),
        shortcut=nn.Sequential(
            conv(16, 16, 5, 2, nn.Identity, 16), conv(16, 24, 1, 1, nn.Identity)
        ),
    )
    plain = residual(_ghost(16, 16, nn.ReLU), _ghost(16, 16, nn.Identity))
    top = nn.AdaptiveAvgPool2d(1), nn.Conv2d(48, 64, 1), nn.ReLU(), nn.Flatten(), nn.Linear(64, 10)
    return nn.Sequential(conv(3, 16, 3, 2), plain, strided, conv(24, 48, 1), *top)


def _res2net() -> nn.Module:
    def scales(m: Any, x: Any) -> Any:
        *groups, untouched = torch.split(x, 8, 1)
        outputs = [m.layers[0](groups[0])]
        for layer, group in zip(m.layers[1:], groups[1:], strict=True):
            outputs.append(layer(outputs[-1] + group))
        return torch.cat([*outputs, untouched], 1)

    def block() -> nn.Module:
        middle = Net(scales, layers=nn.ModuleList(conv(8, 8) for _ in range(3)))
        body = residual(conv(48, 32, 1), middle, conv(32, 48, 1, act=nn.Identity))
        return nn.Sequential(body, nn.ReLU())

    return nn.Sequential(conv(3, 48, 7, 2), nn.MaxPool2d(3, 2, 1), block(), block(), head(48))


def _bisenet_v2() -> nn.Module:
    def wiring(m: Any, x: Any) -> Any:
        detail, s = m.detail(x), m.stem(x)
        s = m.gather(m.fuse(torch.cat([m.left(s), F.max_pool2d(s, 3, 2, 1)], 1)))
        s = m.context(s + m.pooled(s.mean((2, 3), keepdim=True)))
        fine = m.keep(detail) * torch.sigmoid(F.interpolate(m.guide(s), scale_factor=4))
        coarse = F.interpolate(m.down(detail) * torch.sigmoid(m.gate(s)), scale_factor=4)
        return _resized(m.classes(fine + coarse), x).argmax(1)

    def separable() -> nn.Module:
        return nn.Sequential(conv(32, 32, act=nn.Identity, groups=32), nn.Conv2d(32, 32, 1))

    expand = conv(32, 64, groups=32), conv(64, 32, 1, act=nn.Identity)
    return Net(
        wiring,
        detail=nn.Sequential(conv(3, 16, 3, 2), conv(16, 32, 3, 2)),
        stem=conv(3, 16, 3, 2),
        left=nn.Sequential(conv(16, 8, 1), conv(8, 16, 3, 2)),
        fuse=conv(32, 16, 3, 2),
        gather=nn.Sequential(conv(16, 32, 3, 2), residual(conv(32, 32), *expand), nn.ReLU()),
        pooled=nn.Sequential(nn.BatchNorm2d(32), conv(32, 32, 1)),
        context=conv(32, 32),
        keep=separable(),
        gate=separable(),
        guide=conv(32, 32, act=nn.Identity),
        down=nn.Sequential(conv(32, 32, 3, 2, nn.Identity), nn.AvgPool2d(3, 2, 1)),
        classes=nn.Sequential(conv(32, 32), nn.Conv2d(32, 8, 1)),
    )


def _u2net() -> nn.Module:
    def nested(m: Any, x: Any) -> Any:
        x = m.entry(x)
        high = m.high(x)
        low = m.low(F.max_pool2d(high, 2, 2, ceil_mode=True))
        low = m.low_up(torch.cat([m.bottom(low), low], 1))
        return x + m.high_up(torch.cat([_resized(low, high), high], 1))

    def stage(before: int) -> nn.Module:
        down = {"entry": conv(before, 16), "high": conv(16, 8), "low": conv(8, 8)}
        up = {"bottom": conv(8, 8, dilation=2), "low_up": conv(16, 8), "high_up": conv(16, 16)}
        return Net(nested, **down, **up)

    def wiring(m: Any, x: Any) -> Any:
        high = m.first(x)
        low = m.second(F.max_pool2d(high, 2, 2, ceil_mode=True))
        high = m.decoder(torch.cat([_resized(low, high), high], 1))
        sides = m.sides[0](high), _resized(m.sides[1](low), x)
        return tuple(torch.sigmoid(side) for side in (m.fuse(torch.cat(sides, 1)), *sides))

    sides = nn.ModuleList(nn.Conv2d(16, 1, 3, padding=1) for _ in range(2))
    fuse = nn.Conv2d(2, 1, 1)
    return Net(wiring, first=stage(3), second=stage(16), decoder=stage(32), sides=sides, fuse=fuse)


def _naf_block(width: int) -> nn.Module:
    def normalise(m: Any, x: Any) -> Any:
        centred = x - x.mean(1, keepdim=True)
        x = centred / (centred.pow(2).mean(1, keepdim=True) + 1e-6).sqrt()
        return m.gain.view(1, -1, 1, 1) * x + m.offset.view(1, -1, 1, 1)

    def branch(*middle: nn.Module) -> nn.Module:
        norm = Net(normalise, gain=torch.rand(width) + 0.5, offset=torch.randn(width) / 10)
        scale = Net(lambda m, x: x * m.beta, beta=torch.rand(1, width, 1, 1))
        widen, project = nn.Conv2d(width, 2 * width, 1), nn.Conv2d(width, width, 1)
        return residual(norm, widen, *middle, project, scale)

    gate = step(lambda x: torch.mul(*x.chunk(2, 1)))
    pooled = nn.Sequential(nn.AdaptiveAvgPool2d(1), nn.Conv2d(width, width, 1))
    attention = Net(lambda m, x: x * m.pooled(x), pooled=pooled)
    depthwise = nn.Conv2d(2 * width, 2 * width, 3, padding=1, groups=2 * width)
    return nn.Sequential(branch(depthwise, gate, attention), branch(gate))


def _nafnet() -> nn.Module:
    up = nn.Conv2d(32, 64, 1, bias=False), nn.PixelShuffle(2)
    lower = residual(nn.Conv2d(16, 32, 2, 2), _naf_block(32), *up)
    entry, last = nn.Conv2d(3, 16, 3, padding=1), nn.Conv2d(16, 3, 3, padding=1)
    return residual(entry, _naf_block(16), lower, _naf_block(16), last)


def _zero_dce() -> nn.Module:
    def wiring(m: Any, x: Any) -> Any:
        first = F.relu(m.layers[0](x))
        second = F.relu(m.layers[1](first))
        third = F.relu(m.layers[2](second))
        fourth = F.relu(m.layers[3](torch.cat([second, third], 1)))
        for curve in torch.tanh(m.layers[4](torch.cat([first, fourth], 1))).split(3, 1):
            x = x + curve * (torch.pow(x, 2) - x)
        return x

    widths = (3, 16), (16, 16), (16, 16), (32, 16), (32, 24)
    layers = nn.ModuleList(nn.Conv2d(a, b, 3, padding=1) for a, b in widths)
    # The curves diverge on pixels outside 0 to 1.
    return nn.Sequential(step(lambda x: x.clamp(0, 1)), Net(wiring, layers=layers))


def _hrnet() -> nn.Module:
    def wiring(m: Any, x: Any) -> Any:
        x = m.stem(x)
        high, low = m.high(x), m.low(x)
        high, low = F.relu(high + m.up(low)), F.relu(low + m.down(high))
        return m.classes(torch.cat([high, _resized(low, high)], 1))

    def basic(width: int) -> nn.Module:
        body = residual(conv(width, width), conv(width, width, act=nn.Identity))
        return nn.Sequential(body, nn.ReLU())

    return Net(
        wiring,
        stem=nn.Sequential(conv(3, 16, 3, 2), conv(16, 18, 3, 2)),
        high=basic(18),
        low=nn.Sequential(conv(18, 36, 3, 2), basic(36)),
        up=nn.Sequential(conv(36, 18, 1, act=nn.Identity), nn.Upsample(scale_factor=2)),
        down=conv(18, 36, 3, 2, nn.Identity),
        classes=nn.Sequential(conv(54, 54, 1), nn.Conv2d(54, 19, 1)),
    )


def _fsrcnn() -> nn.Module:
    shapes = (1, 56, 5), (56, 12, 1), (12, 12, 3), (12, 12, 3), (12, 56, 1)
    body = [nn.Sequential(nn.Conv2d(a, b, k, padding=k // 2), nn.PReLU(b)) for a, b, k in shapes]
    return nn.Sequential(*body, nn.ConvTranspose2d(56, 1, 9, 3, 4, output_padding=2))


def _classifier(name: str, open_axes: Any = None, **config: Any) -> Architecture:
    kind = f"{name}ForImageClassification"
    return from_transformers(kind, _IMAGE, open_axes, redraw=True, num_labels=10, **config)


_STAGES = {"embedding_size": 16, "hidden_sizes": [32, 64], "depths": [1, 2]}
_EFFICIENT = {"width_coefficient": 1.0, "depth_coefficient": 1.0, "hidden_dim": 1280} | {
    "in_channels": [32, 16, 24],
    "out_channels": [16, 24, 40],
    "kernel_sizes": [3, 3, 5],
    "strides": [1, 2, 2],
    "num_block_repeats": [1, 2, 1],
    "expand_ratios": [1, 6, 6],
}
HGNET = {"depths": [1, 1], "hidden_sizes": [32, 64], "stem_channels": [3, 16, 16]} | {
    "stage_in_channels": [16, 32],
    "stage_mid_channels": [16, 16],
    "stage_out_channels": [32, 64],
    "stage_num_blocks": [1, 1],
    "stage_downsample": [False, True],
    "stage_downsample_strides": [2, 2],
    "stage_light_block": [False, True],
    "stage_kernel_size": [3, 5],
    "stage_numb_of_layers": [2, 2],
    "use_learnable_affine_block": True,
}

ALL = (
    _classifier("EfficientNet", image_size=64, **_EFFICIENT),
    Architecture("ghostnet", _ghostnet, _IMAGE),
    _classifier("RegNet", {0: "batch"}, groups_width=8, **_STAGES),
    Architecture("bisenet_v2", _bisenet_v2, _IMAGE),
    _classifier("Bit", num_groups=4, **_STAGES),
    Architecture("u2net", _u2net, _IMAGE),
    _classifier("HGNetV2", **HGNET),
    Architecture("nafnet", _nafnet),
    _classifier("SwiftFormer", depths=[2, 2], embed_dims=[16, 32], downsamples=[True, True]),
    Architecture("zero_dce", _zero_dce),
    Architecture("hrnet", _hrnet, _IMAGE),
    Architecture("res2net", _res2net, _IMAGE),
    Architecture("fsrcnn", _fsrcnn, ((1, 1, 32, 48),), {2: "height", 3: "width"}),
)
