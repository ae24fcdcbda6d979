title:
  en: An operator gets more than four dimensions
  zh: 算子的输入超过 4 维
cause: rank_limit
match:
- 'unsupported dims in (?P<op>\w+), dims: \d+'
- only support (?:input )?(?:n_dims ?== ?4|4[- ]?d(?:ims?)?\b)
- (?:not support|unsupport)\w*[^\n]{0,30}\b[56][- ]?(?:d\b|dims?\b)
examples:
- 'E RKNN: [14:54:19.438] Meet unsupported dims in reducesum, dims: 6'
- 'E RKNN: [12:17:25.781] only support input n_dims == 4 when batch_size > 1'
symptoms:
- The compiler aborts on a 5-D or 6-D tensor.
- 5 维或 6 维的算子导致转换中止。
explanation:
  en: The NPU implements {{op|this step}} for 4-D tensors only.
  zh: NPU 上 {{op|这一步}} 只支持 4 维 tensor。
steps:
- en: Reshape to 4-D around {{op|that step}} in the source model, merging axes that it does not work on, and export again.
  zh: 在原模型里把 {{op|这一步}} 前后 reshape 成 4 维（合并不参与计算的轴），再重新导出。
- en: Cut the model before {{op|that operator}} with `rknn.load_onnx(model, outputs=[...])` and do the rest on the CPU as post-processing.
  zh: 用 `rknn.load_onnx(model, outputs=[...])` 在 {{op|该算子}} 之前截断模型，剩下的部分放到 CPU 后处理里实现。
  source: https://github.com/airockchip/rknn-toolkit2/blob/v1.5.2/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
- en: Upgrade rknn-toolkit2 to the latest release (`pip install -U rknn-toolkit2`) and convert again; update the board's `librknnrt.so` to the same version.
  zh: 升级 rknn-toolkit2 到最新版本（`pip install -U rknn-toolkit2`）后重新转换，板端 `librknnrt.so` 也更新到同一版本。
  advises:
    component: toolkit2
  unless: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
sources:
- https://github.com/airockchip/rknn-toolkit2/blob/b2564c1b011b34cebf7a5d39b5c5d986fea8979c/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
- https://github.com/airockchip/rknn-toolkit2/issues/82
