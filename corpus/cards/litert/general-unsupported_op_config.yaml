title:
  en: An operator is not supported in this form
  zh: 算子的这种用法不支持
cause: unsupported_op_config
general: true
symptoms:
  - Grouped or dilated convolution does not convert.
  - The Resize mode is not supported in TensorFlow.
  - A kernel check was not true.
  - 分组卷积或空洞卷积转换失败。
  - Resize 的模式在 TensorFlow 里不支持。
  - 算子的参数检查没有通过。
explanation:
  en: '{{op|The operator}} exists, but not with these attributes.'
  zh: '{{op|该算子}} 存在，但不支持这些属性。'
steps:
  - en: 'onnx-tf is no longer maintained: convert with `onnx2tf -i {{model|model.onnx}}`, or straight from PyTorch with `litert-torch` (formerly `ai-edge-torch`).'
    zh: onnx-tf 已停止维护：改用 `onnx2tf -i {{model|model.onnx}}`，或用 `litert-torch`（原 `ai-edge-torch`）直接从 PyTorch 转换。
    when: onnx[-_]t(?:f|ensorflow)
  - en: 'Change {{op|the operator}} in the source model to a plain form (constant parameters, nearest or bilinear resize, no groups: `onnx2tf -dgc`), or replace it with equivalents.'
    zh: 在原模型里把 {{op|该算子}} 改成常规用法（常量参数、最近邻或双线性插值、不分组：`onnx2tf -dgc`），或替换成等价算子。
  - en: Upgrade the converter (`pip install -U tensorflow`, or try `tf-nightly`) and convert again; run the result on a runtime at least as new.
    zh: 升级转换器（`pip install -U tensorflow`，或试试 `tf-nightly`）后重新转换，运行库版本不能比它旧。
  - en: 'Allow TensorFlow operators: `converter.target_spec.supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS, tf.lite.OpsSet.SELECT_TF_OPS]`. The app then needs the `tensorflow-lite-select-tf-ops` library.'
    zh: 允许使用 TensorFlow 算子：`converter.target_spec.supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS, tf.lite.OpsSet.SELECT_TF_OPS]`。应用里还要加上 `tensorflow-lite-select-tf-ops` 库。
    source: https://github.com/google-ai-edge/LiteRT/blob/f67457790c9c/tflite/g3doc/guide/ops_select.md
sources:
  - https://github.com/PINTO0309/onnx2tf/blob/2c0cb019b77bb7464828123eb3b708e05b4737a7/README.md
