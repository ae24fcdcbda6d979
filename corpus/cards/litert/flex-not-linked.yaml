title:
  en: The model needs the Flex delegate
  zh: 模型需要 Flex delegate
cause: environment
match:
  - 'Make sure you apply/link the Flex delegate|(?:Regular TensorFlow ops|Select TensorFlow op\(s\)).{0,60}not supported by this interpreter|\(Flex\w+\) failed to prepare|unresolved custom op: Flex'
examples:
  - Regular TensorFlow ops are not supported by this interpreter. Make sure you apply/link the Flex delegate before inference.
symptoms:
  - It converts with SELECT_TF_OPS but does not run in the app.
  - 加了 SELECT_TF_OPS 能转换，在手机上却跑不了。
explanation:
  en: The model holds TensorFlow operators, whose kernels are in a separate library.
  zh: 模型里含有 TensorFlow 算子，它们的实现在另一个库里。
steps:
  - en: On Android add the `org.tensorflow:tensorflow-lite-select-tf-ops` dependency, at the runtime's version; on iOS add the `TensorFlowLiteSelectTfOps` pod with `-force_load`; in Python use full TensorFlow's `tf.lite.Interpreter`.
    zh: Android 添加与运行库同版本的 `org.tensorflow:tensorflow-lite-select-tf-ops` 依赖；iOS 添加 `TensorFlowLiteSelectTfOps` pod 并设置 `-force_load`；Python 用完整 TensorFlow 的 `tf.lite.Interpreter`。
    source: https://github.com/google-ai-edge/LiteRT/blob/f67457790c9c/tflite/g3doc/guide/ops_select.md
  - en: Replace {{op|the operator}} with built-in equivalents, or cut it off with the pre- or post-processing and run it outside the model; Micro and Edge TPU have no Flex.
    zh: 把 {{op|该算子}} 替换成内置算子的等价实现，或连同前后处理一起移到模型外；Micro 和 Edge TPU 不支持 Flex。
sources:
  - https://github.com/tensorflow/tensorflow/issues/49157
  - https://github.com/google-ai-edge/LiteRT/blob/f67457790c9c2ab67347d6fe53270e8d3df20868/tflite/core/subgraph.cc
