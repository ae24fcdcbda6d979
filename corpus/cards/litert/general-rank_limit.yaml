title:
  en: A tensor has too many dimensions
  zh: 张量维数太多
cause: rank_limit
general: true
symptoms:
  - A 5D or 6D tensor does not convert.
  - The GPU delegate takes only 4D.
  - Window attention needs Flex ops.
  - 五维或六维张量转换失败。
  - GPU delegate 只支持四维。
  - 窗口注意力需要 Flex 算子。
explanation:
  en: Many kernels, and most delegates, stop at 4 or 5 dimensions.
  zh: 很多算子和大多数 delegate 只支持到 4 或 5 维。
steps:
  - en: Reshape to 4 dimensions around {{op|the operator}}, merging axes or dropping the batch of 1.
    zh: 在 {{op|该算子}} 前后 reshape 成 4 维，合并维度或去掉为 1 的 batch 维。
  - en: Upgrade the converter (`pip install -U tensorflow`, or try `tf-nightly`) and convert again; run the result on a runtime at least as new.
    zh: 升级转换器（`pip install -U tensorflow`，或试试 `tf-nightly`）后重新转换，运行库版本不能比它旧。
  - en: 'Allow TensorFlow operators: `converter.target_spec.supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS, tf.lite.OpsSet.SELECT_TF_OPS]`. The app then needs the `tensorflow-lite-select-tf-ops` library.'
    zh: 允许使用 TensorFlow 算子：`converter.target_spec.supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS, tf.lite.OpsSet.SELECT_TF_OPS]`。应用里还要加上 `tensorflow-lite-select-tf-ops` 库。
    source: https://github.com/google-ai-edge/LiteRT/blob/f67457790c9c/tflite/g3doc/guide/ops_select.md
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/f67457790c9c2ab67347d6fe53270e8d3df20868/tflite/kernels/transpose.cc
  - https://github.com/PINTO0309/onnx2tf/blob/2c0cb019b77bb7464828123eb3b708e05b4737a7/README.md
