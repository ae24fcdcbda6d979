title:
  en: The compiler leaves an operator to a custom kernel
  zh: 编译器把算子留给了自定义实现
cause: unsupported_op
strength: likely
match:
- No lowering found for:? (?P<node>[^\s,]+), node type = (?P<op>\w+)
- No lowering found
examples:
- 'No lowering found for: /GridSample, node type = GridSample, use CustomOperatorLower instead.'
symptoms:
- The build prints No lowering found but still exports.
- 转换时打印 No lowering found，但仍然导出了模型。
explanation:
  en: The NPU cannot run {{op|the operator}}. The export goes on, but the model only works if the board's runtime has a CPU or custom kernel for it.
  zh: NPU 跑不了 {{op|该算子}}。导出仍会继续，但只有板端 runtime 有对应的 CPU 或自定义实现时模型才能运行。
steps:
- en: Replace {{op|the operator}} in the source model with equivalent supported operators, and export again.
  zh: 修改原模型，把 {{op|该算子}} 替换成等价的、受支持的算子，再重新导出。
- en: Cut the model before {{op|that operator}} with `rknn.load_onnx(model, outputs=[...])` and do the rest on the CPU as post-processing.
  zh: 用 `rknn.load_onnx(model, outputs=[...])` 在 {{op|该算子}} 之前截断模型，剩下的部分放到 CPU 后处理里实现。
  source: https://github.com/airockchip/rknn-toolkit2/blob/v1.5.2/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
- en: Upgrade rknn-toolkit2 to the latest release (`pip install -U rknn-toolkit2`) and convert again; update the board's `librknnrt.so` to the same version.
  zh: 升级 rknn-toolkit2 到最新版本（`pip install -U rknn-toolkit2`）后重新转换，板端 `librknnrt.so` 也更新到同一版本。
  advises:
    component: toolkit2
  unless: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
- en: 'Or register a custom operator: `rknn.reg_custom_op` for the conversion and `rknn_register_custom_ops` on the board.'
  zh: 或者注册自定义算子：转换时用 `rknn.reg_custom_op`，板端用 `rknn_register_custom_ops`。
sources:
- https://github.com/airockchip/rknn-toolkit2/issues/377
- https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7f5ff03c9076e2ec7b1b1288ffd08/doc/03_Rockchip_RKNPU_API_Reference_RKNN_Toolkit2_V2.3.2_EN.pdf
- https://github.com/airockchip/rknn-toolkit2/issues/538
