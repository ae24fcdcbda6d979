title:
  en: Range with dynamic inputs must be INT32
  zh: 动态输入的 Range 只支持 INT32
cause: unsupported_op_config
match:
  - For range operator with dynamic inputs|importRange.*isInt32
culprit: Range
examples:
  - 'Assertion failed: inputs.at(0).isInt32() && "For range operator with dynamic inputs, this version of TensorRT only supports INT32!"'
symptoms:
  - A float torch.arange over a dynamic size does not parse.
  - 动态尺寸上的浮点 torch.arange 解析失败。
explanation:
  en: This parser builds a Range of unknown length only from integers.
  zh: 当前解析器只能用整数构建长度未知的 Range。
steps:
  - en: 'Make the range integer and cast afterwards: `torch.arange(n).float()` in place of `torch.arange(n, dtype=torch.float32)`.'
    zh: 先生成整数序列再转换类型：用 `torch.arange(n).float()` 代替 `torch.arange(n, dtype=torch.float32)`。
  - en: 'Fold constants and build from the result: `polygraphy surgeon sanitize {{model|model.onnx}} --fold-constants -o folded.onnx` (or `onnxsim`).'
    zh: 先做常量折叠，再用结果构建：`polygraphy surgeon sanitize {{model|model.onnx}} --fold-constants -o folded.onnx`（或用 `onnxsim`）。
    source: https://github.com/NVIDIA/TensorRT/blob/a892d22267d9/documents/import_workflows.md
  - en: Upgrade TensorRT to 8.5 or later (8.6 or 10.x if you can), whose parser no longer has most of these limits.
    zh: 升级 TensorRT 到 8.5 或更高版本（尽量用 8.6 或 10.x），新版解析器已去掉大部分这类限制。
    advises:
      component: tensorrt
      version: '8.5'
sources:
  - https://github.com/onnx/onnx-tensorrt/issues/842
  - https://github.com/onnx/onnx-tensorrt/blob/f42daeee49/builtin_op_importers.cpp
