title:
  en: The Relax front end must be imported by name
  zh: Relax 前端需要显式导入
cause: bad_argument
match:
  - module 'tvm\.relax\.frontend' has no attribute '(?:from_)?(?P<name>onnx|torch|tflite)'
examples:
  - 'AttributeError: module ''tvm.relax.frontend'' has no attribute ''onnx'''
symptoms:
  - tvm.relax.frontend has no onnx attribute.
  - tvm.relax.frontend 没有 onnx 属性。
explanation:
  en: '`import tvm` does not load the front ends.'
  zh: '`import tvm` 不会自动加载各个前端。'
steps:
  - en: 'Import it explicitly: `from tvm.relax.frontend.onnx import from_onnx`, or `from tvm.relax.frontend.torch import from_exported_program`.'
    zh: 显式导入：`from tvm.relax.frontend.onnx import from_onnx`，或 `from tvm.relax.frontend.torch import from_exported_program`。
    source: https://github.com/apache/tvm/blob/5d4dc8721307/docs/how_to/tutorials/import_model.py
sources:
  - https://github.com/apache/tvm/issues/18008
