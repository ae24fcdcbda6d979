"""Detectors of objects, faces, text and lanes."""

from __future__ import annotations

from typing import Any

import torch
from torch import nn
from torch.nn import functional as F

from evals.preflight.zoo.blocks import Net, conv, residual
from evals.preflight.zoo.catalogue import Architecture, Tokens
from evals.preflight.zoo.held_out.convolutional import HGNET
from evals.preflight.zoo.library import from_transformers

_IMAGE = ((1, 3, 64, 64),)


def _stem(width: int, act: Any = nn.ReLU) -> nn.Module:
    return nn.Sequential(
        conv(3, 16, 3, 2, act), conv(16, 16, 3, 2, act), conv(16, width, 3, 2, act)
    )


def _rows(x: Any, columns: int) -> Any:
    return x.permute(0, 2, 3, 1).reshape(x.shape[0], -1, columns)


def _yolo_v3_tiny() -> nn.Module:
    def unit(before: int, after: int, size: int = 3) -> nn.Module:
        return conv(before, after, size, act=lambda: nn.LeakyReLU(0.1))

    def decode(x: Any, stride: int) -> Any:
        batch, _, height, width = x.shape
        x = x.view(batch, 3, 8, height, width).permute(0, 1, 3, 4, 2)
        rows, columns = torch.meshgrid(torch.arange(height), torch.arange(width), indexing="ij")
        centre = (x[..., :2].sigmoid() + torch.stack([columns, rows], 2).float()) * stride
        anchors = torch.tensor([[0.6, 0.9], [1.4, 1.7], [2.3, 3.6]]).view(1, 3, 1, 1, 2) * stride
        parts = centre, x[..., 2:4].exp() * anchors, x[..., 4:].sigmoid()
        return torch.cat(parts, -1).view(batch, -1, 8)

    def wiring(m: Any, x: Any) -> Any:
        fine = m.early(x)
        coarse = m.late(fine)
        fine = torch.cat([m.up(coarse), fine], 1)
        return torch.cat([decode(m.large(coarse), 8), decode(m.small(fine), 4)], 1)

    same_size = nn.ZeroPad2d((0, 1, 0, 1)), nn.MaxPool2d(2, 1)
    early = unit(3, 16), nn.MaxPool2d(2), unit(16, 16), nn.MaxPool2d(2), unit(16, 32)
    return Net(
        wiring,
        early=nn.Sequential(*early),
        late=nn.Sequential(nn.MaxPool2d(2), unit(32, 32), *same_size, unit(32, 32, 1)),
        up=nn.Sequential(unit(32, 16, 1), nn.Upsample(scale_factor=2)),
        large=nn.Sequential(unit(32, 32), nn.Conv2d(32, 24, 1)),
        small=nn.Sequential(unit(48, 32), nn.Conv2d(32, 24, 1)),
    )


def _efficientdet() -> nn.Module:
    def separable(after: int) -> nn.Module:
        return nn.Sequential(nn.Conv2d(32, 32, 3, 1, 1, groups=32), nn.Conv2d(32, after, 1))

    def fuse(m: Any, levels: Any) -> Any:
        weights = F.relu(m.weights)
        weights = weights / (weights.sum() + 1e-4)
        terms = [weights[n] * level for n, level in enumerate(levels)]
        return m.layer(F.silu(sum(terms[1:], terms[0])))

    def node(count: int) -> nn.Module:
        layer = nn.Sequential(separable(32), nn.BatchNorm2d(32))
        return Net(fuse, weights=torch.rand(count) + 0.5, layer=layer)

    def wiring(m: Any, x: Any) -> Any:
        p3 = m.stem(x)
        p4 = m.stages[0](p3)
        p5 = m.stages[1](p4)
        middle = m.nodes[0]([p4, F.interpolate(p5, scale_factor=2)])
        p3 = m.nodes[1]([p3, F.interpolate(middle, scale_factor=2)])
        p4 = m.nodes[2]([p4, middle, F.max_pool2d(F.pad(p3, (0, 1, 0, 1)), 3, 2)])
        p5 = m.nodes[3]([p5, F.max_pool2d(F.pad(p4, (0, 1, 0, 1)), 3, 2)])
        scores = torch.cat([_rows(m.classes(p), 3) for p in (p3, p4, p5)], 1).sigmoid()
        return scores, torch.cat([_rows(m.boxes(p), 4) for p in (p3, p4, p5)], 1)

    return Net(
        wiring,
        stem=_stem(32, nn.SiLU),
        stages=nn.ModuleList(conv(32, 32, 3, 2, nn.SiLU) for _ in range(2)),
        nodes=nn.ModuleList(node(count) for count in (2, 2, 3, 2)),
        classes=nn.Sequential(separable(32), nn.SiLU(), separable(27)),
        boxes=nn.Sequential(separable(32), nn.SiLU(), separable(36)),
    )


def _blazeface() -> nn.Module:
    def block(before: int, after: int, stride: int = 1) -> nn.Module:
        def wiring(m: Any, x: Any) -> Any:
            y = m.body(F.pad(x, (0, 2, 0, 2)) if stride == 2 else x)
            x = F.max_pool2d(x, 2) if stride == 2 else x
            return F.relu(y + (F.pad(x, (0, 0, 0, 0, 0, after - before)) if after > before else x))

        depthwise = nn.Conv2d(before, before, 3, stride, 2 - stride, groups=before)
        return Net(wiring, body=nn.Sequential(depthwise, nn.Conv2d(before, after, 1)))

    def wiring(m: Any, x: Any) -> Any:
        fine = m.early(F.pad(x, (1, 2, 1, 2)))
        coarse = m.late(fine)
        boxes = torch.cat([_rows(m.boxes[0](fine), 16), _rows(m.boxes[1](coarse), 16)], 1)
        return boxes, torch.cat([_rows(m.faces[0](fine), 1), _rows(m.faces[1](coarse), 1)], 1)

    early = nn.Conv2d(3, 24, 5, 2), nn.ReLU(), block(24, 24), block(24, 28), block(28, 32, 2)
    return Net(
        wiring,
        early=nn.Sequential(*early),
        late=nn.Sequential(block(32, 48, 2), block(48, 48)),
        boxes=nn.ModuleList([nn.Conv2d(32, 32, 1), nn.Conv2d(48, 96, 1)]),
        faces=nn.ModuleList([nn.Conv2d(32, 2, 1), nn.Conv2d(48, 6, 1)]),
    )


def _fcos() -> nn.Module:
    def wiring(m: Any, x: Any) -> Any:
        c3 = m.stem(x)
        p4 = m.lateral[1](m.stage(c3))
        p3 = m.smooth(m.lateral[0](c3) + F.interpolate(p4, size=c3.shape[2:]))
        outputs = []
        for n, level in enumerate((p3, p4)):
            y = m.box_tower(level)
            outputs += [m.classes(level), torch.exp(m.scales[n] * m.box(y)), m.centre(y)]
        return tuple(outputs)

    def tower() -> nn.Module:
        return nn.Sequential(nn.Conv2d(32, 32, 3, 1, 1), nn.GroupNorm(8, 32), nn.ReLU())

    return Net(
        wiring,
        stem=_stem(24),
        stage=conv(24, 48, 3, 2),
        lateral=nn.ModuleList([nn.Conv2d(24, 32, 1), nn.Conv2d(48, 32, 1)]),
        smooth=nn.Conv2d(32, 32, 3, 1, 1),
        classes=nn.Sequential(tower(), nn.Conv2d(32, 5, 3, 1, 1)),
        box_tower=tower(),
        box=nn.Conv2d(32, 4, 3, 1, 1),
        centre=nn.Conv2d(32, 1, 3, 1, 1),
        scales=torch.rand(2) + 0.5,
    )


def _ultra_fast_lane() -> nn.Module:
    block = residual(conv(32, 32), conv(32, 32, act=nn.Identity))
    backbone = conv(3, 16, 7, 2), nn.MaxPool2d(3, 2, 1), conv(16, 32, 3, 2), block, nn.ReLU()
    return Net(
        lambda m, x: m.cells(m.features(x).view(-1, 256)).view(-1, 21, 6, 4),
        features=nn.Sequential(*backbone, nn.Conv2d(32, 8, 1)),
        cells=nn.Sequential(nn.Linear(256, 64), nn.ReLU(), nn.Linear(64, 21 * 6 * 4)),
    )


def _boxes(net: Any, image: Any, prompts: Any = None) -> Any:
    found = net.model(pixel_values=image, **({} if prompts is None else {"input_ids": prompts}))
    return found.logits, found.pred_boxes


def _detector(name: str, inputs: Any = _IMAGE, wiring: Any = _boxes, **config: Any) -> Architecture:
    kind = f"{name}ForObjectDetection"
    return from_transformers(kind, inputs, wiring=wiring, redraw=True, **config)


_QUERIES = {"d_model": 32, "num_queries": 10, "num_labels": 5} | {
    "decoder_layers": 1,
    "decoder_ffn_dim": 48,
}
_DETR = _QUERIES | {
    "encoder_layers": 1,
    "encoder_ffn_dim": 48,
    "encoder_attention_heads": 2,
    "decoder_attention_heads": 2,
}
_RESNET = {"model_type": "resnet", "embedding_size": 16, "hidden_sizes": [32, 64], "depths": [1, 1]}
_D_FINE = {"encoder_hidden_dim": 32, "encoder_in_channels": [32, 64], "feat_strides": [4, 8]} | {
    "backbone_config": HGNET | {"model_type": "hgnet_v2", "out_indices": [1, 2]},
    "encode_proj_layers": [1],
    "decoder_in_channels": [32, 32],
    "num_feature_levels": 2,
    "hidden_expansion": 0.34,
    "depth_mult": 0.5,
    "decoder_layers": 2,
}
_WINDOWED = {"model_type": "lw_detr_vit", "hidden_size": 32, "num_attention_heads": 2} | {
    "num_hidden_layers": 2,
    "image_size": 64,
    "pretrain_image_size": 32,
    "patch_size": 8,
    "num_windows": 4,
    "window_block_indices": [0],
    "out_indices": [1, 2],
}
_LW_DETR = {"backbone_config": _WINDOWED, "projector_scale_factors": [1.0], "group_detr": 1} | {
    "c2f_num_blocks": 1,
    "decoder_self_attention_heads": 2,
    "decoder_cross_attention_heads": 4,
}
_LCNET = {"model_type": "pp_lcnet_v3", "conv_symmetric_num": 1, "out_indices": [2, 3, 4, 5]} | {
    "block_configs": [[[3, 16, 16, 1, False]]]
    + [[[size, 16, 16, 2, size == 5]] for size in (3, 3, 5, 5)]
}
_TOWER = {"hidden_size": 32, "intermediate_size": 48, "num_hidden_layers": 1} | {
    "num_attention_heads": 2
}
_OWL = {"projection_dim": 32, "vision_config": _TOWER | {"image_size": 64, "patch_size": 16}} | {
    "text_config": _TOWER | {"vocab_size": 50, "bos_token_id": 48, "eos_token_id": 49}
}

ALL = (
    _detector("Detr", backbone_config=_RESNET, **_DETR),
    Architecture("yolo_v3_tiny", _yolo_v3_tiny),
    _detector("DFine", ((1, 3, 32, 32),), **_DETR | _D_FINE),
    Architecture("efficientdet", _efficientdet, _IMAGE),
    _detector("LwDetr", **_QUERIES, **_LW_DETR),
    Architecture("blazeface", _blazeface, _IMAGE),
    _detector(
        "PPOCRV5MobileDet",
        wiring=lambda net, x: net.model(x).last_hidden_state,
        backbone_config=_LCNET,
        neck_out_channels=32,
        layer_list_out_channels=[12, 18, 42, 64],
    ),
    Architecture("fcos", _fcos, _IMAGE),
    _detector("OwlViT", (*_IMAGE, Tokens((3, 8))), **_OWL),
    Architecture("ultra_fast_lane", _ultra_fast_lane, ((1, 3, 32, 64),)),
)
