title:
  en: Values overflow float16
  zh: 数值超出 float16 的范围
cause: dtype
strength: likely
match:
- out of the float16|(?:exceed|overflow)\w*[^\n]{0,20}(?:float16|fp16)|(?:float16|fp16)[^\n]{0,12}(?:overflow|溢出)
- - \b(?:nan|inf)\b
  - do_quantization ?= ?False|\bfp16\b|不量化
unless:
- Traceback
examples:
- With do_quantization=False every output is nan.
symptoms:
- The unquantized model outputs NaN or inf.
- 不量化的模型输出全是 nan。
explanation:
  en: An unquantized RKNN model computes in float16, which ends at 65504.
  zh: 不量化的 RKNN 模型按 float16 计算，最大只能表示 65504。
steps:
- en: Find the first layer that overflows with `rknn.accuracy_analysis`. Scale its input down and back up afterwards, and replace huge mask constants with about -1e4.
  zh: 用 `rknn.accuracy_analysis` 找到最先溢出的层，把它的输入先缩小、之后再放大回来，过大的 mask 常量改成 -1e4 左右。
- en: Check that the input is normalised (`mean_values`, `std_values`).
  zh: 确认输入做了归一化（`mean_values`、`std_values`）。
- en: >-
    With toolkit2 2.3.2, `rknn.build(do_quantization=False, auto_hybrid=True)` computes the
    operators that overflow float16 in INT16 instead.
  zh: toolkit2 2.3.2 可以用 `rknn.build(do_quantization=False, auto_hybrid=True)`，把超出 float16 范围的算子改用 INT16 计算。
  source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/doc/03_Rockchip_RKNPU_API_Reference_RKNN_Toolkit2_V2.3.2_EN.pdf
- en: Otherwise run that part on the CPU in float32, or retrain with BatchNorm after the layer.
  zh: 否则把这部分拆出来在 CPU 上用 float32 计算，或在该层后加 BN 重新训练。
sources:
- https://github.com/airockchip/rknn-toolkit2/blob/b2564c1b011b34cebf7a5d39b5c5d986fea8979c/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
- https://github.com/airockchip/rknn-toolkit2/issues/415
