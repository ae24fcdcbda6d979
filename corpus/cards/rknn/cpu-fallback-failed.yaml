title:
  en: An operator fails after falling back to the CPU
  zh: 算子回退到 CPU 后执行失败
cause: unsupported_op_config
strength: weak
match:
- 'Op(?: type)?: ?(?P<op>\w+), name: ?(?P<node>[^\s,]+), fallback cpu failed'
- fallback cpu failed
examples:
- 'E RKNN: [17:36:20.569] Op type:Not, name: Not:/Not, fallback cpu failed.'
symptoms:
- rknn_run fails with fallback cpu failed.
- 板端推理报 fallback cpu failed。
explanation:
  en: The runtime's CPU kernel for {{op|the operator}} does not take this type or layout.
  zh: runtime 里 {{op|该算子}} 的 CPU 实现不支持当前的类型或布局。
steps:
- en: 'Update the runtime: replace the board''s `/usr/lib/librknnrt.so` (and any copy in the app''s `lib/`) with the one under `rknpu2/runtime` in the toolkit2 release that converted the model, so that the versions match.'
  zh: 更新板端运行库：用转换所用 toolkit2 版本里 `rknpu2/runtime` 下的 `librknnrt.so` 替换 `/usr/lib/librknnrt.so`（程序自带 `lib/` 里的也要换），保持版本一致。
  unless: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
- en: Replace {{op|the operator}} in the source model with equivalent supported operators, and export again.
  zh: 修改原模型，把 {{op|该算子}} 替换成等价的、受支持的算子，再重新导出。
- en: Cut the model before {{op|that operator}} with `rknn.load_onnx(model, outputs=[...])` and do the rest on the CPU as post-processing.
  zh: 用 `rknn.load_onnx(model, outputs=[...])` 在 {{op|该算子}} 之前截断模型，剩下的部分放到 CPU 后处理里实现。
  source: https://github.com/airockchip/rknn-toolkit2/blob/v1.5.2/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
sources:
- https://github.com/airockchip/rknn_model_zoo/issues/288
