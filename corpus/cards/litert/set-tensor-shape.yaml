title:
  en: The input's shape is not the model's
  zh: 输入形状与模型不一致
cause: shape_mismatch
match:
  - 'Cannot set tensor: Dimension (?:count )?mismatch'
examples:
  - 'ValueError: Cannot set tensor: Dimension mismatch. Got 3 but expected 4 for input 0.'
symptoms:
  - I cannot feed a batch or another image size.
  - 传入一批图片或别的尺寸就报错。
explanation:
  en: The array must have exactly the input tensor's shape.
  zh: 数组的形状必须与输入张量完全一致。
steps:
  - en: Resize the input to `interpreter.get_input_details()[0]["shape"]`, add the batch dimension with `np.expand_dims(x, 0)`, and transpose to NHWC if it differs.
    zh: 把输入 resize 成 `interpreter.get_input_details()[0]["shape"]`，用 `np.expand_dims(x, 0)` 加上 batch 维，布局不同就 transpose 成 NHWC。
  - en: To run another size, call `interpreter.resize_tensor_input(index, shape)` and then `allocate_tensors()`; the model must have been converted with that dimension as `None`.
    zh: 要用别的尺寸，先调用 `interpreter.resize_tensor_input(index, shape)` 再 `allocate_tensors()`；转换时该维度必须是 `None`。
  - en: 'With several inputs, match them by name (`get_signature_runner`): conversion can change their order.'
    zh: 有多个输入时按名称对应（`get_signature_runner`），转换可能改变它们的顺序。
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/f67457790c9c2ab67347d6fe53270e8d3df20868/tflite/python/interpreter_wrapper/interpreter_wrapper.cc
