title:
  en: A tensor has too many dimensions for the kernel
  zh: 张量维数超出算子的上限
cause: rank_limit
match:
  - (?P<op>\w+) op only supports 1D-\dD input
  - '''tf\.(?P<op>Transpose|StridedSlice)'' op is neither a custom op nor a flex op'
  - NumDimensions\(\w+\) <= \d was not true|dimensions is \d+ but must be|Max rank.{0,20}supported
examples:
  - Transpose op only supports 1D-8D input arrays.
symptoms:
  - A 6D transpose becomes FlexTranspose.
  - 六维转置变成了 FlexTranspose。
explanation:
  en: Built-in kernels stop at 4 to 8 dimensions, by operator and release.
  zh: 内置算子最多支持 4 到 8 维，具体取决于算子和版本。
steps:
  - en: Reshape to 4 or 5 dimensions around {{op|the operator}} by merging axes or dropping the batch of 1; onnx2tf splits high-rank transposes itself.
    zh: 在 {{op|该算子}} 前后 reshape，合并维度或去掉为 1 的 batch 维，降到 4 或 5 维；onnx2tf 会自动拆分高维转置。
  - en: Upgrade the converter (`pip install -U tensorflow`, or try `tf-nightly`) and convert again; run the result on a runtime at least as new.
    zh: 升级转换器（`pip install -U tensorflow`，或试试 `tf-nightly`）后重新转换，运行库版本不能比它旧。
  - en: 'Allow TensorFlow operators: `converter.target_spec.supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS, tf.lite.OpsSet.SELECT_TF_OPS]`. The app then needs the `tensorflow-lite-select-tf-ops` library.'
    zh: 允许使用 TensorFlow 算子：`converter.target_spec.supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS, tf.lite.OpsSet.SELECT_TF_OPS]`。应用里还要加上 `tensorflow-lite-select-tf-ops` 库。
    source: https://github.com/google-ai-edge/LiteRT/blob/f67457790c9c/tflite/g3doc/guide/ops_select.md
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/f67457790c9c2ab67347d6fe53270e8d3df20868/tflite/kernels/transpose.cc
  - https://github.com/PINTO0309/onnx2tf/blob/2c0cb019b77bb7464828123eb3b708e05b4737a7/README.md
