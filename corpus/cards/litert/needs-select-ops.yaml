title:
  en: An operator has no built-in TFLite kernel
  zh: 某个算子没有 TFLite 内置实现
cause: unsupported_op
match:
  - '''tf\.(?P<op>\w+)'' op is neither a custom op nor a flex op'
  - 'TF Select ops: (?P<op>\w+)|Some ops are not supported by the native TFLite runtime|ERROR_NEEDS_FLEX_OPS'
  - 'you will need custom implementations: (?P<op>\w+)|Some of the operators in the model are not supported by the standard TensorFlow Lite'
  - 'Converting unsupported operation: (?P<op>\w+)|Some ops in the model are custom ops|ERROR_NEEDS_CUSTOM_OPS'
unless:
  - TensorListReserve|'tf\.(?:Transpose|StridedSlice)' op is neither
examples:
  - 'error: ''tf.Erf'' op is neither a custom op nor a flex op'
symptoms:
  - The converter says that some ops are not supported by the native runtime.
  - 转换时提示部分算子不被 TFLite 支持。
explanation:
  en: '{{op|The operator}} is not built in, or not for these types and shapes.'
  zh: '{{op|该算子}} 不是内置算子，或内置实现不支持这些类型和形状。'
steps:
  - en: 'For the Object Detection API, export with `export_tflite_graph_tf2.py` (TF1: `export_tflite_ssd_graph.py` and `--allow_custom_ops`), not the ordinary exporter, and convert that.'
    zh: Object Detection API 的模型要用 `export_tflite_graph_tf2.py`（TF1 用 `export_tflite_ssd_graph.py` 加 `--allow_custom_ops`）导出后再转换，不要用普通导出脚本。
    when: ssd|object.detection|efficientdet
  - en: 'Allow TensorFlow operators: `converter.target_spec.supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS, tf.lite.OpsSet.SELECT_TF_OPS]`. The app then needs the `tensorflow-lite-select-tf-ops` library.'
    zh: 允许使用 TensorFlow 算子：`converter.target_spec.supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS, tf.lite.OpsSet.SELECT_TF_OPS]`。应用里还要加上 `tensorflow-lite-select-tf-ops` 库。
    source: https://github.com/google-ai-edge/LiteRT/blob/f67457790c9c/tflite/g3doc/guide/ops_select.md
  - en: Replace {{op|the operator}} with built-in equivalents, or cut it off with the pre- or post-processing and run it outside the model; Micro and Edge TPU have no Flex.
    zh: 把 {{op|该算子}} 替换成内置算子的等价实现，或连同前后处理一起移到模型外；Micro 和 Edge TPU 不支持 Flex。
  - en: Upgrade the converter (`pip install -U tensorflow`, or try `tf-nightly`) and convert again; run the result on a runtime at least as new.
    zh: 升级转换器（`pip install -U tensorflow`，或试试 `tf-nightly`）后重新转换，运行库版本不能比它旧。
sources:
  - https://github.com/tensorflow/tensorflow/issues/44378
  - https://github.com/tensorflow/tensorflow/issues/37134
