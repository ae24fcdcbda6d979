title:
  en: The target needs a fully integer model
  zh: 目标平台需要全整数量化的模型
cause: quantization
match:
  - Model not quantized|Hybrid models are not supported
  - representative_dataset is required|inference_input_type and inference_output_type must be|For full integer quantization, a .representative_dataset|lacking min/max data|(?:std_dev and mean|quantized_input_stats).{0,40}must be defined
examples:
  - Array Slice, which is an input to the Conv operator producing the output array conv1/Relu, is lacking min/max data, which is necessary for quantization.
  - Hybrid models are not supported on TFLite Micro.
symptoms:
  - I set Optimize.DEFAULT and the device still refuses the model.
  - 设置了 Optimize.DEFAULT，设备仍说模型没有量化。
explanation:
  en: Without calibration data only the weights are quantized, and the activations stay float.
  zh: 没有校准数据时只会量化权重，激活仍是浮点。
steps:
  - en: With TOCO, a uint8 model needs quantization-aware training; for a trial, pass `--default_ranges_min=0 --default_ranges_max=6`, or convert to float.
    zh: 用 TOCO 转 uint8 需要量化感知训练；只是试验的话可加 `--default_ranges_min=0 --default_ranges_max=6`，或改转浮点模型。
    when: min/max data|MinMax information
  - en: 'Use full integer quantization: `optimizations = [tf.lite.Optimize.DEFAULT]`, a `representative_dataset`, `supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS_INT8]`, and `inference_input_type` and `inference_output_type` of `tf.int8` or `tf.uint8`.'
    zh: 使用全整数量化：`optimizations = [tf.lite.Optimize.DEFAULT]`、`representative_dataset`、`supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS_INT8]`，并把 `inference_input_type`、`inference_output_type` 设为 `tf.int8` 或 `tf.uint8`。
    source: https://github.com/google-ai-edge/LiteRT/blob/f67457790c9c/tflite/g3doc/performance/post_training_quantization.md
  - en: Make `representative_dataset` yield a few hundred real samples, preprocessed as in training, as `[x.astype(np.float32)]` with a batch dimension.
    zh: 让 `representative_dataset` 产生几百个预处理与训练一致的真实校准样本，形式是带 batch 维的 `[x.astype(np.float32)]`。
  - en: If float is acceptable, remove `optimizations` and the integer input and output types.
    zh: 如果可以接受浮点，就去掉 `optimizations` 以及整数的输入输出类型设置。
sources:
  - https://github.com/tensorflow/tensorflow/issues/23340
  - https://github.com/tensorflow/tensorflow/issues/46806
  - https://github.com/tensorflow/tensorflow/issues/64223
  - https://github.com/tensorflow/tensorflow/issues/31368
