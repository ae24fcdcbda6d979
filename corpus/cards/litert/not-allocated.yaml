title:
  en: The tensors are not allocated
  zh: tensor 还没有分配内存
cause: bad_argument
match:
  - Tensor is unallocated|Tensor data is null|Invoke called on model that is not ready
unless:
  - failed to prepare|unresolved custom op|Flex delegate
culprit: allocate_tensors
examples:
  - 'ValueError: Tensor data is null. Run allocate_tensors() first'
  - 'RuntimeError: Invoke called on model that is not ready.'
symptoms:
  - get_tensor or set_tensor says to allocate first.
  - get_tensor 或 set_tensor 提示要先分配内存。
explanation:
  en: Tensors have no memory before `allocate_tensors()`, and an intermediate tensor keeps none after the run.
  zh: 调用 `allocate_tensors()` 之前 tensor 没有内存，而中间 tensor 在运行后不会保留。
steps:
  - en: Call `interpreter.allocate_tensors()` after creating the interpreter and after each `resize_tensor_input`.
    zh: 创建解释器之后，以及每次 `resize_tensor_input` 之后，都要调用 `interpreter.allocate_tensors()`。
    source: https://github.com/google-ai-edge/LiteRT/blob/f67457790c9c/tflite/g3doc/guide/inference.md
  - en: To read an intermediate tensor, create the interpreter with `experimental_preserve_all_tensors=True`.
    zh: 要读取中间 tensor，创建解释器时加上 `experimental_preserve_all_tensors=True`。
    when: Tensor data is null
    source: https://github.com/google-ai-edge/LiteRT/blob/f67457790c9c/tflite/python/interpreter.py
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/f67457790c9c/tflite/python/interpreter_wrapper/interpreter_wrapper.cc
