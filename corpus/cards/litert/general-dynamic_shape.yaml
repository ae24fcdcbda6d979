title:
  en: A dynamic shape is not handled
  zh: 动态形状没有处理好
cause: dynamic_shape
general: true
symptoms:
  - My input became 1x1x1x3.
  - How do I run a variable length or batch?
  - The model has None in its shape.
  - 输入形状变成了 1x1x1x3。
  - 怎么支持可变长度或 batch？
  - 模型形状里有 None。
explanation:
  en: Unknown dimensions are stored as 1 until resized, and delegates need them fixed.
  zh: 未知维度在 resize 之前按 1 保存，而 delegate 要求它们是固定的。
steps:
  - en: 'Convert with a fully static input shape and batch size 1: `keras.Input(shape, batch_size=1)`, a concrete function with a fixed `tf.TensorSpec`, or `onnx2tf -b 1` / `-ois NAME:1,3,224,224`.'
    zh: 用完全固定的输入形状、batch 为 1 来转换：`keras.Input(shape, batch_size=1)`、带固定 `tf.TensorSpec` 的 concrete function，或 `onnx2tf -b 1` / `-ois NAME:1,3,224,224`。
  - en: To run another size, call `interpreter.resize_tensor_input(index, shape)` and then `allocate_tensors()`; the model must have been converted with that dimension as `None`.
    zh: 要用别的尺寸，先调用 `interpreter.resize_tensor_input(index, shape)` 再 `allocate_tensors()`；转换时该维度必须是 `None`。
  - en: Move loops and data-dependent steps outside the model, or allow `SELECT_TF_OPS`.
    zh: 把循环和依赖数据的步骤移到模型外，或启用 `SELECT_TF_OPS`。
sources:
  - https://github.com/tensorflow/tensorflow/issues/38036
  - https://github.com/PINTO0309/onnx2tf/blob/2c0cb019b77bb7464828123eb3b708e05b4737a7/README.md
