title:
  en: Quantize with 16-bit activations
  zh: 使用 16 位激活量化
kind: how_to
asked:
  - tflite 16x8 quantization
  - int16 activations with int8 weights in tflite
  - how to use ACTIVATIONS_INT16_WEIGHTS_INT8
  - does tflite support int16
  - 16x8 tflite is very slow
  - int16 tflite for an audio model
  - can a delegate run a 16x8 model
  - tflite 16x8 量化怎么做
  - tflite 激活用 int16
  - tflite 支持 int16 量化吗
  - 16x8 的 tflite 特别慢
  - 语音模型用 16 位量化 tflite
  - w8a16 的 tflite 怎么生成
  - delegate 支持 int16 吗
only_if: '16'
answer:
  en: >-
    Yes, TFLite has an experimental mode with INT16 activations and INT8 weights. It recovers accuracy
    in audio, super-resolution and regression models at nearly the same file size, but it runs
    noticeably slower than INT8 on a CPU, and few delegates take it.
  zh: 支持，TFLite 有一种实验性模式：激活为 INT16，权重为 INT8。它能在文件大小几乎不变的情况下挽回音频、超分和回归模型的精度，但在 CPU 上明显比 INT8 慢，支持它的 delegate 也很少。
steps:
  - en: Put real, preprocessed inputs in `samples` as `.npy` files, and convert.
    zh: 把预处理好的真实输入存成 `.npy` 放进 `samples`，然后转换。
    syntax: python
    code: |
      from pathlib import Path

      import numpy as np
      import tensorflow as tf

      converter = tf.lite.TFLiteConverter.from_saved_model("saved_model")
      converter.optimizations = [tf.lite.Optimize.DEFAULT]
      converter.representative_dataset = lambda: ([np.load(path)] for path in Path("samples").glob("*.npy"))
      converter.target_spec.supported_ops = [tf.lite.OpsSet.EXPERIMENTAL_TFLITE_BUILTINS_ACTIVATIONS_INT16_WEIGHTS_INT8]
      Path("{{stem|model}}_16x8.tflite").write_bytes(converter.convert())
  - en: Add `tf.lite.OpsSet.TFLITE_BUILTINS` to `supported_ops` to leave operators that have no 16x8 form in float.
    zh: 在 `supported_ops` 中再加上 `tf.lite.OpsSet.TFLITE_BUILTINS`，不支持 16x8 的算子就会保留为浮点。
    source: https://github.com/google-ai-edge/LiteRT/blob/f67457790c9c/tflite/g3doc/performance/post_training_quantization.md
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/f67457790c9c2ab67347d6fe53270e8d3df20868/tflite/g3doc/performance/post_training_quantization.md
