title:
  en: A node's shapes conflict when tensors are allocated
  zh: 分配张量时某个节点的形状冲突
cause: shape_mismatch
strength: likely
match:
  - num_input_elements != num_output_elements|are not broadcastable|d1 == d2 \|\| d1 == 1|dims->data\[\w+\] != \S*dims->data|input_channel % filter_input_channel
examples:
  - Given shapes, [1,20,20,256] and [1,256,20,20], are not broadcastable.
symptoms:
  - allocate_tensors fails after resizing the input.
  - 调整输入尺寸后 allocate_tensors 失败。
explanation:
  en: The graph holds sizes from conversion time. A dynamic dimension counts as 1 until it is resized.
  zh: 图里保存的是转换时的尺寸。动态维度在 resize 之前按 1 计算。
steps:
  - en: 'Convert with a fully static input shape and batch size 1: `keras.Input(shape, batch_size=1)`, a concrete function with a fixed `tf.TensorSpec`, or `onnx2tf -b 1` / `-ois NAME:1,3,224,224`.'
    zh: 用完全固定的输入形状、batch 为 1 来转换：`keras.Input(shape, batch_size=1)`、带固定 `tf.TensorSpec` 的 concrete function，或 `onnx2tf -b 1` / `-ois NAME:1,3,224,224`。
  - en: To run another size, call `interpreter.resize_tensor_input(index, shape)` and then `allocate_tensors()`; the model must have been converted with that dimension as `None`.
    zh: 要用别的尺寸，先调用 `interpreter.resize_tensor_input(index, shape)` 再 `allocate_tensors()`；转换时该维度必须是 `None`。
  - en: Resize the input to `interpreter.get_input_details()[0]["shape"]`, add the batch dimension with `np.expand_dims(x, 0)`, and transpose to NHWC if it differs.
    zh: 把输入 resize 成 `interpreter.get_input_details()[0]["shape"]`，用 `np.expand_dims(x, 0)` 加上 batch 维，布局不同就 transpose 成 NHWC。
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/f67457790c9c2ab67347d6fe53270e8d3df20868/tflite/kernels/kernel_util.cc
