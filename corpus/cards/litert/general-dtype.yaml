title:
  en: A data type is unsupported or mismatched
  zh: 数据类型不支持或不匹配
cause: dtype
general: true
symptoms:
  - An operand must be a 32-bit float tensor.
  - INT64 or float64 is not supported by the kernel.
  - A mixed-precision model does not convert.
  - 提示操作数必须是 32 位浮点。
  - 算子不支持 INT64 或 float64。
  - 混合精度训练的模型转换失败。
explanation:
  en: Built-in kernels take mostly float32, int32 and int8.
  zh: 内置算子主要支持 float32、int32 和 int8。
steps:
  - en: Cast the input to the dtype in `get_input_details()`, usually `x.astype(np.float32)`, and the calibration data too.
    zh: 把输入转换成 `get_input_details()` 里的类型，通常是 `x.astype(np.float32)`，校准数据也一样。
  - en: Rebuild the model in float32 (no `mixed_float16` or float64), cast int64 to int32 before {{op|the operator}}, and convert again.
    zh: 用 float32 重建模型（不要用 `mixed_float16` 或 float64），在 {{op|该算子}} 之前把 int64 转成 int32，再重新转换。
  - en: 'Allow TensorFlow operators: `converter.target_spec.supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS, tf.lite.OpsSet.SELECT_TF_OPS]`. The app then needs the `tensorflow-lite-select-tf-ops` library.'
    zh: 允许使用 TensorFlow 算子：`converter.target_spec.supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS, tf.lite.OpsSet.SELECT_TF_OPS]`。应用里还要加上 `tensorflow-lite-select-tf-ops` 库。
    source: https://github.com/google-ai-edge/LiteRT/blob/f67457790c9c/tflite/g3doc/guide/ops_select.md
sources:
  - https://github.com/DeGirum/PySDKExamples/issues/47
