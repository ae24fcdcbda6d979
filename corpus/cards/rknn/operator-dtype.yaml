title:
  en: An operator does not take this tensor type
  zh: 算子不支持该 tensor 类型
cause: dtype
match:
- 'Meet unsupported (?:\w+ )?tensor dtype (?:in|for(?: per-layer)?) (?P<op>\w+)'
- Meet unsupported (?P<op>\w+), dtype =
- Meet unsupported (?:\w+ ){0,2}dtype|Inputs/Outputs data type not support|Unsupport (?:type bits|(?:const|weight) data type)
examples:
- 'E RKNN: [17:36:20.569] Meet unsupported not, dtype = 3'
- '[op_check:185]Inputs/Outputs data type not support: INT16, INT32'
symptoms:
- An int64 or bool tensor fails on the board.
- 板端提示某个算子的数据类型不支持。
explanation:
  en: '{{op|The operator}} has no kernel for this element type, typically int64, int32 or bool.'
  zh: '{{op|该算子}} 没有这种数据类型的实现，常见于 int64、int32 或 bool。'
steps:
- en: Compute that part in float32 in the source model (`x.float()`; `1 - mask` instead of `~mask`), and export again.
  zh: 在原模型里把这部分改成 float32 计算（`x.float()`；用 `1 - mask` 代替 `~mask`），再重新导出。
- en: 'Update the runtime: replace the board''s `/usr/lib/librknnrt.so` (and any copy in the app''s `lib/`) with the one under `rknpu2/runtime` in the toolkit2 release that converted the model, so that the versions match.'
  zh: 更新板端运行库：用转换所用 toolkit2 版本里 `rknpu2/runtime` 下的 `librknnrt.so` 替换 `/usr/lib/librknnrt.so`（程序自带 `lib/` 里的也要换），保持版本一致。
  unless: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
- en: Cut the model before {{op|that operator}} with `rknn.load_onnx(model, outputs=[...])` and do the rest on the CPU as post-processing.
  zh: 用 `rknn.load_onnx(model, outputs=[...])` 在 {{op|该算子}} 之前截断模型，剩下的部分放到 CPU 后处理里实现。
  source: https://github.com/airockchip/rknn-toolkit2/blob/v1.5.2/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
- en: Upgrade rknn-toolkit2 to the latest release (`pip install -U rknn-toolkit2`) and convert again; update the board's `librknnrt.so` to the same version.
  zh: 升级 rknn-toolkit2 到最新版本（`pip install -U rknn-toolkit2`）后重新转换，板端 `librknnrt.so` 也更新到同一版本。
  advises:
    component: toolkit2
  unless: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
sources:
- https://github.com/rockchip-linux/rknn-toolkit/issues/394
- https://github.com/airockchip/rknn_model_zoo/issues/288
