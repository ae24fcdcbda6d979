title:
  en: A custom operator has no kernel
  zh: 自定义算子没有实现
cause: unsupported_op
match:
  - (?:unresolved custom op:|Didn't find custom op for name) '?(?P<op>\w+)
unless:
  - 'edgetpu-custom-op|custom op: Flex'
examples:
  - 'Encountered unresolved custom op: Convolution2DTransposeBias.'
symptoms:
  - It converted with allow_custom_ops and fails at allocate_tensors.
  - 加 allow_custom_ops 转换成功，allocate_tensors 时失败。
explanation:
  en: '`allow_custom_ops` only writes the name {{op}} into the file; the runtime still needs code for it.'
  zh: '`allow_custom_ops` 只是把 {{op}} 这个名字写进文件，运行时仍然需要它的实现。'
steps:
  - en: Register its kernel with `resolver.AddCustom`, or run the model in the library that owns the operator (MediaPipe, TensorFlow Text).
    zh: 用 `resolver.AddCustom` 注册它的实现，或用提供该算子的库（MediaPipe、TensorFlow Text）运行模型。
  - en: 'Allow TensorFlow operators: `converter.target_spec.supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS, tf.lite.OpsSet.SELECT_TF_OPS]`. The app then needs the `tensorflow-lite-select-tf-ops` library.'
    zh: 允许使用 TensorFlow 算子：`converter.target_spec.supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS, tf.lite.OpsSet.SELECT_TF_OPS]`。应用里还要加上 `tensorflow-lite-select-tf-ops` 库。
    source: https://github.com/google-ai-edge/LiteRT/blob/f67457790c9c/tflite/g3doc/guide/ops_select.md
  - en: Replace {{op|the operator}} with built-in equivalents, or cut it off with the pre- or post-processing and run it outside the model; Micro and Edge TPU have no Flex.
    zh: 把 {{op|该算子}} 替换成内置算子的等价实现，或连同前后处理一起移到模型外；Micro 和 Edge TPU 不支持 Flex。
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/f67457790c9c2ab67347d6fe53270e8d3df20868/tflite/core/subgraph.cc
  - https://github.com/tensorflow/tensorflow/issues/44378
