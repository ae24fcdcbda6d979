title:
  en: An axmodel gives wrong results
  zh: axmodel 结果不对
kind: wrong_result
asked:
  - The axmodel's output does not match the onnx
  - Accuracy drops after pulsar2 build
  - No detections on the AX650
  - Low cosine similarity in the Quant Precision Table
  - garbage results on the AX630C
  - axmodel 精度下降很多
  - pulsar2 量化后结果不对
  - AX650 上板检测不到目标
  - 爱芯转换后余弦相似度很低
  - onnx 正常，axmodel 输出全乱
  - axmodel result differs from ONNX
  - accuracy drops after Pulsar2
  - how to run Pulsar2 precision analysis
  - wrong output on AX620E
  - axmodel 结果不对
  - pulsar2 量化后精度下降
  - 爱芯逐层精度分析
  - ax650 输出和 onnx 不一致
answer:
  en: Turn on the precision analysis. If the last layer's cosine similarity is above 0.98, look at your pre- and post-processing; if it is below, tune the quantization.
  zh: 先打开精度分析。最后一层的余弦相似度高于 0.98，就查前后处理；低于 0.98，就调量化。
steps:
  - en: Add these keys under `quant`, and build again.
    zh: 在 `quant` 下加入这些字段，重新编译。
    syntax: text
    code: |
      "precision_analysis": true,
      "precision_analysis_method": "EndToEnd"
    source: https://github.com/AXERA-TECH/pulsar2-docs-en/blob/83fa86a48e45/source/appendix/precision_debug_guides.md
  - en: Check that `calibration_mean`, `calibration_std` and `tensor_format` are those of training. With `src_dtype` U8, feed raw pixels in `src_layout` and `src_format`, and do not normalise them.
    zh: 确认 `calibration_mean`、`calibration_std`、`tensor_format` 与训练一致。`src_dtype` 为 U8 时，按 `src_layout` 和 `src_format` 输入原始像素，不要再归一化。
  - en: Try `MSE` or `Percentile` as `calibration_method`.
    zh: 把 `calibration_method` 换成 `MSE` 或 `Percentile` 试试。
    source: https://github.com/AXERA-TECH/pulsar2-docs-en/blob/83fa86a48e45/source/appendix/precision_debug_guides.md
  - en: Then see whether 16 bits cure it, with this under `quant`, and narrow the range to the worst layers.
    zh: 再在 `quant` 下加入以下配置，看 16 位能否解决，然后把范围缩小到最差的几层。
    syntax: text
    code: |
      "layer_configs": [{"start_tensor_names": ["DEFAULT"], "end_tensor_names": ["DEFAULT"], "data_type": "U16"}]
sources:
  - https://github.com/AXERA-TECH/pulsar2-docs-en/blob/main/source/appendix/precision_debug_guides.md
  - https://github.com/AXERA-TECH/pulsar2-docs-en/blob/main/source/user_guides_advanced/advanced_build_guides.md
