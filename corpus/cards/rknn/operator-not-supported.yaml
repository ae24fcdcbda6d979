title:
  en: The compiler does not support an operator
  zh: 编译器不支持某个算子
cause: unsupported_op
match:
- Meet unsupported operator:? (?P<op>\w+)
- The Op of '(?P<op>\w+)' is not support
- 'Unsupport(?:ed)? (?:op|operator|op type|layer type)[: ]+''?(?P<op>(?-i:[A-Z])\w+)'
unless:
- cause the graph to be a dynamic graph
examples:
- 'Fatal: Meet unsupported operator: Sqrt(name="Sqrt_51").'
symptoms:
- The build stops with an unsupported operator.
- build 时报遇到不支持的算子。
explanation:
  en: This release has no implementation of {{op}}.
  zh: 当前版本没有实现 {{op}}。
steps:
- en: If {{op|the operator}} is in the post-processing, cut the model before it with `rknn.load_onnx(model, outputs=[...])`, and do the rest on the CPU.
  zh: 如果 {{op|该算子}} 位于后处理，就用 `rknn.load_onnx(model, outputs=[...])` 在它之前截断模型，剩下的放到 CPU 上做。
  source: https://github.com/airockchip/rknn-toolkit2/blob/v1.5.2/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
- en: Replace {{op|the operator}} in the source model with equivalent supported operators, and export again.
  zh: 修改原模型，把 {{op|该算子}} 替换成等价的、受支持的算子，再重新导出。
- en: Upgrade rknn-toolkit2 to the latest release (`pip install -U rknn-toolkit2`) and convert again; update the board's `librknnrt.so` to the same version.
  zh: 升级 rknn-toolkit2 到最新版本（`pip install -U rknn-toolkit2`）后重新转换，板端 `librknnrt.so` 也更新到同一版本。
  advises:
    component: toolkit2
  unless: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
sources:
- https://github.com/rockchip-linux/rknn-toolkit2/issues/10
- https://github.com/airockchip/rknn-toolkit2/blob/b2564c1b011b34cebf7a5d39b5c5d986fea8979c/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
