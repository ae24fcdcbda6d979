title:
  en: Accuracy drops after INT8 quantization in TFLite
  zh: TFLite INT8 量化后精度下降
kind: wrong_result
asked:
  - My int8 tflite is far less accurate than the float one
  - Quantized tflite outputs only -128
  - No detections after full integer quantization in TFLite
  - Which layer loses accuracy in my quantized TFLite model?
  - How do I use QuantizationDebugger?
  - tflite 量化后精度下降严重
  - int8 tflite 输出全是 -128
  - tflite 全整型量化后检测不到目标
  - tflite 量化误差怎么逐层分析
  - tflite 怎么让某些层不量化
  - tflite accuracy drops after quantization
  - int8 tflite gives wrong results
  - use the QuantizationDebugger
  - keep some tflite layers in float
  - tflite 量化后精度下降
  - int8 的 tflite 结果不对
  - tflite 量化后输出都一样
  - tflite 量化后检测不到
answer:
  en: >-
    Most often the input is cast instead of quantized, or the representative data is not
    preprocessed like real input. After those, look for an output that joins large and small values,
    then leave the worst layers in float.
  zh: 最常见的原因是输入只做了类型转换而没有量化，或校准数据的预处理与实际输入不同。排除之后，再看是否有输出把大数和小数拼在一起，最后把误差最大的层保持为浮点。
steps:
  - en: >-
      Feed round(x / scale) + zero point, not `x.astype(np.int8)`. For inputs of 0 to 1 the scale
      should be near 0.0039; another value means that the calibration data had the wrong range.
    zh: 输入应为 round(x / scale) + 零点，而不是 `x.astype(np.int8)`。0 到 1 的输入对应的 scale 应接近 0.0039，否则说明校准数据的范围不对。
  - en: >-
      If boxes in pixels and scores share one output, the scores round to 0. Make them separate
      outputs, or divide the boxes by the picture's size inside the model.
    zh: 像素坐标和分数共用一个输出时，分数会被舍入成 0。请拆成两个输出，或在模型里把坐标除以图片尺寸。
  - en: >-
      With your quantizing `converter` and its `representative_dataset`, write each layer's error. A
      root mean squared error well above 0.29 × scale marks a bad layer.
    zh: 用已配置量化的 `converter` 及其 `representative_dataset` 导出每层误差。均方根误差明显大于 0.29 × scale 的层就是问题所在。
    syntax: python
    code: |
      import tensorflow as tf

      debugger = tf.lite.experimental.QuantizationDebugger(
          converter=converter, debug_dataset=representative_dataset)
      debugger.run()
      with open("layers.csv", "w") as file:
          debugger.layer_statistics_dump(file)
    source: https://github.com/google-ai-edge/LiteRT/blob/f67457790c9c/tflite/g3doc/performance/quantization_debugger.ipynb
  - en: >-
      Pass those tensors as
      `debug_options=tf.lite.experimental.QuantizationDebugOptions(denylisted_nodes=[...])` and save
      `get_nondebug_quantized_model()`.
    zh: 把这些张量通过 `debug_options=tf.lite.experimental.QuantizationDebugOptions(denylisted_nodes=[...])` 传入，再保存 `get_nondebug_quantized_model()` 的结果。
    source: https://github.com/google-ai-edge/LiteRT/blob/f67457790c9c/tflite/g3doc/performance/quantization_debugger.ipynb
  - en: If the chip takes only integers, use quantization-aware training instead.
    zh: 芯片只支持整型时，请改用量化感知训练。
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/f67457790c9c2ab67347d6fe53270e8d3df20868/tflite/g3doc/performance/post_training_quantization.md
  - https://github.com/google-ai-edge/LiteRT/blob/f67457790c9c2ab67347d6fe53270e8d3df20868/tflite/tools/optimize/debugging/python/debugger.py
