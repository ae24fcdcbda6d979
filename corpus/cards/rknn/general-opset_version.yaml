title:
  en: The ONNX opset or IR version is too new for the toolkit
  zh: ONNX 的 opset 或 IR 版本过高
cause: opset_version
general: true
symptoms:
- The toolkit refuses the opset of my ONNX file.
- A model from a recent PyTorch does not load.
- It says that the IR version is higher than supported.
- 加载 onnx 时提示 opset 版本不支持。
- 新版 ultralytics 导出的 onnx 转不了。
- ir_version 太高导致加载失败。
explanation:
  en: Toolkit 1 reads up to opset 11, toolkit2 up to 12 before 1.6.0 and up to 19 since.
  zh: 一代 toolkit 最高支持 opset 11；toolkit2 在 1.6.0 之前最高 12，之后最高 19。
steps:
- en: Export again with `opset_version=11`, the highest that rknn-toolkit 1.x asks for.
  zh: 用 `opset_version=11` 重新导出，rknn-toolkit 1.x 要求 opset 不高于 11。
  when: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
- en: 'Export again at a lower opset: `torch.onnx.export(..., opset_version=12)`, or `opset=12` in Ultralytics.'
  zh: 降低 opset 重新导出：`torch.onnx.export(..., opset_version=12)`，Ultralytics 用 `opset=12`。
  unless: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
- en: Upgrade rknn-toolkit2 to 1.6.0 or later, which reads up to opset 19.
  zh: 升级 rknn-toolkit2 到 1.6.0 或更高版本，可支持到 opset 19。
  advises:
    component: toolkit2
    version: 1.6.0
  unless: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
- en: Upgrade rknn-toolkit to 1.7.5 and convert again. Toolkit2 cannot target RV1109, RV1126, RK1808 or RK3399Pro.
  zh: 升级 rknn-toolkit 到 1.7.5 后重新转换。toolkit2 不支持 RV1109、RV1126、RK1808 和 RK3399Pro。
  advises:
    component: toolkit1
    version: 1.7.5
  when: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
- en: 'Without the source model, convert the file: `onnx.version_converter.convert_version(m, {{max_opset|11}})`. If the IR version is refused too, lower `m.ir_version` before saving.'
  zh: 没有原模型时直接转换文件：`onnx.version_converter.convert_version(m, {{max_opset|11}})`。如果 IR 版本也过高，保存前把 `m.ir_version` 调低。
  unless: 'onnx opset:? \d+, need'
sources:
- https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7f5ff03c9076e2ec7b1b1288ffd08/doc/RKNNToolKit2_OP_Support-2.3.2.md
- https://github.com/airockchip/rknn-toolkit2/blob/b2564c1b011b34cebf7a5d39b5c5d986fea8979c/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
- https://github.com/rockchip-linux/rknn-toolkit/issues/273
