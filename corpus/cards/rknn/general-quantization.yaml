title:
  en: Quantization fails or loses accuracy
  zh: 量化失败或精度下降
cause: quantization
general: true
symptoms:
- The FP16 model is right but the INT8 one is not.
- Accuracy drops a lot after quantization.
- The build fails only with do_quantization=True.
- 量化后精度下降严重。
- 不量化结果正常，量化后结果不对。
- 量化数据集应该怎么准备。
explanation:
  en: Eight bits cannot hold some tensor's range, or the calibration data does not represent the real input.
  zh: 某些 tensor 的取值范围 8 位表示不了，或者校准数据不能代表真实输入。
steps:
- en: Cut the decode and final Concat off the model, so that boxes and scores are separate outputs, and do the post-processing on the CPU. For YOLO, export with the `airockchip` fork, as rknn_model_zoo does.
  zh: 去掉模型末尾的解码和 Concat，让坐标和置信度分开输出，后处理放到 CPU。YOLO 按 rknn_model_zoo 的做法用 `airockchip` 的仓库导出。
  when: yolo|picodet|\bssd\b|\bnms\b|NonMaxSupp|TopK|检测框
- en: Calibrate on 50-200 real samples (`.npy` for non-image inputs) with the training `mean_values`/`std_values` and channel order, and try `quantized_algorithm='mmse'`.
  zh: 量化数据集用 50-200 个真实样本（非图像输入用 `.npy`），`mean_values`/`std_values` 和通道顺序与训练一致，并试试 `quantized_algorithm='mmse'`。
- en: Find the lossy layers with `rknn.accuracy_analysis` and keep them in float16 by hybrid quantization (`hybrid_quantization_step1`, `step2`), or skip quantization with `do_quantization=False`.
  zh: 用 `rknn.accuracy_analysis` 找出掉点的层，用混合量化（`hybrid_quantization_step1`、`step2`）保留为 float16；或者 `do_quantization=False` 不量化。
- en: 'Try 16 bits: `quantized_dtype=''dynamic_fixed_point-i16''`.'
  zh: 改用 16 位量化：`quantized_dtype='dynamic_fixed_point-i16'`。
  when: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
  source: https://github.com/rockchip-linux/rknn-toolkit/blob/8e30ee72e772/docs/04_Rockchip_Trouble_Shooting_RKNN_Toolkit_V1.7.5_EN.pdf
- en: Upgrade rknn-toolkit2 to the latest release (`pip install -U rknn-toolkit2`) and convert again; update the board's `librknnrt.so` to the same version.
  zh: 升级 rknn-toolkit2 到最新版本（`pip install -U rknn-toolkit2`）后重新转换，板端 `librknnrt.so` 也更新到同一版本。
  advises:
    component: toolkit2
  unless: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
sources:
- https://github.com/airockchip/rknn-toolkit2/blob/b2564c1b011b34cebf7a5d39b5c5d986fea8979c/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
- https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7f5ff03c9076e2ec7b1b1288ffd08/doc/03_Rockchip_RKNPU_API_Reference_RKNN_Toolkit2_V2.3.2_EN.pdf
- https://github.com/airockchip/rknn_model_zoo/blob/bad6c7334531becaf90a561988519b7bec34d0ab/FAQ.md
- https://github.com/rockchip-linux/rknn-toolkit/issues/93
