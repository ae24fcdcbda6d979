title:
  en: onnxsim needs an input shape
  zh: onnxsim 需要指定输入 shape
cause: dynamic_shape
strength: likely
match:
  - The shape of input "(?P<tensor>[^"\n]*)" has dynamic size
examples:
  - 'RuntimeError: The shape of input "images" has dynamic size, please set an input shape manually with --test-input-shape'
symptoms:
  - onnxsim refuses a model with a dynamic input.
  - onnxsim 提示输入是动态尺寸。
explanation:
  en: onnxsim runs the model, and cannot make test data for a dynamic input.
  zh: onnxsim 需要运行模型，但无法为动态输入生成测试数据。
steps:
  - en: Fix the shape with `--overwrite-input-shape {{tensor|input}}:{{shape|1,3,224,224}}`, or keep it dynamic with `--test-input-shape`. Before 0.4 these were `--input-shape` and `--dynamic-input-shape`.
    zh: 用 `--overwrite-input-shape {{tensor|input}}:{{shape|1,3,224,224}}` 固定 shape，或用 `--test-input-shape` 保持动态。0.4 之前对应的参数是 `--input-shape` 和 `--dynamic-input-shape`。
    source: https://github.com/daquexian/onnx-simplifier/blob/f89308cfba9f/onnxsim/onnx_simplifier.py
sources:
  - https://github.com/daquexian/onnx-simplifier/blob/f89308cfba9f28ebaea734d8ab7069b5f651e067/onnxsim/onnx_simplifier.py
