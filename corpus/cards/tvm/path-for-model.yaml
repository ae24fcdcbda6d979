title:
  en: from_onnx was given a path
  zh: from_onnx 收到的是路径
cause: bad_argument
match:
  - - '''str'' object has no attribute ''ir_version'''
    - AttributeError
examples:
  - 'AttributeError: ''str'' object has no attribute ''ir_version'''
symptoms:
  - from_onnx was given a path.
  - from_onnx 收到的是路径。
explanation:
  en: It takes a loaded model.
  zh: 它需要已加载的模型。
steps:
  - en: Write `from_onnx(onnx.load(path))`.
    zh: 改写为 `from_onnx(onnx.load(path))`。
    source: https://github.com/apache/tvm/blob/5d4dc8721307/docs/how_to/tutorials/import_model.py
