title:
  en: This Resize or Upsample mode is not supported
  zh: 不支持这种 Resize / Upsample 模式
cause: unsupported_op_config
match:
  - only supports (?:asymmetric resize|floor nearest_mode|(?:linear|cubic) resizing)|Invalid Resize mode|attribute mode can only be nearest|does not support cubic
  - 'Assertion failed.{0,40}(?:transformationMode|mode [!=]= "(?:nearest|cubic))|Attribute not found: height_scale'
culprit: '{{op|Resize}}'
examples:
  - 'Assertion failed: (transformationMode == "asymmetric") && "This version of TensorRT only supports asymmetric resize!"'
symptoms:
  - Bilinear or bicubic interpolate does not convert.
  - 双线性或双三次插值上采样转换失败。
explanation:
  en: Old parsers take only some combinations of interpolation mode, `align_corners` and rounding.
  zh: 旧版解析器只支持部分插值方式、`align_corners` 和取整方式的组合。
steps:
  - en: Change `F.interpolate` to `mode="nearest"`, or bilinear with `align_corners=False`, give it a constant `size=`, and export with opset 11.
    zh: 把 `F.interpolate` 改成 `mode="nearest"`，或 bilinear 加 `align_corners=False`，`size=` 用常量，并用 opset 11 导出。
  - en: Upgrade TensorRT to 8.5 or later (8.6 or 10.x if you can), whose parser no longer has most of these limits.
    zh: 升级 TensorRT 到 8.5 或更高版本（尽量用 8.6 或 10.x），新版解析器已去掉大部分这类限制。
    advises:
      component: tensorrt
      version: '8.5'
  - en: 'Fold constants and build from the result: `polygraphy surgeon sanitize {{model|model.onnx}} --fold-constants -o folded.onnx` (or `onnxsim`).'
    zh: 先做常量折叠，再用结果构建：`polygraphy surgeon sanitize {{model|model.onnx}} --fold-constants -o folded.onnx`（或用 `onnxsim`）。
    source: https://github.com/NVIDIA/TensorRT/blob/a892d22267d9/documents/import_workflows.md
sources:
  - https://github.com/onnx/onnx-tensorrt/blob/6f649111e5/builtin_op_importers.cpp
  - https://github.com/onnx/onnx-tensorrt/blob/f42daeee49/builtin_op_importers.cpp
  - https://github.com/onnx/onnx-tensorrt/blob/96e781103cfc4adf4a6bb557e94bac8e693f6f4c/docs/operators.md
