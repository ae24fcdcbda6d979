title:
  en: The model's opset does not suit this TensorRT
  zh: 模型的 opset 与当前 TensorRT 不匹配
cause: opset_version
general: true
symptoms:
  - The ONNX has a newer ir_version than the parser.
  - It parsed until I exported with a newer PyTorch.
  - Which opset does my TensorRT support?
  - ONNX 的 ir_version 比解析器新。
  - 换新版 PyTorch 导出后解析失败。
  - 应该用哪个 opset 导出？
explanation:
  en: 'Each parser reads opsets up to a limit: 11 in 7.0, 13 in 8.0 and 8.2, 17 in 8.4 to 8.6, and 20 in 10.0.'
  zh: 各版本解析器支持的 opset 有上限：7.0 到 11，8.0 和 8.2 到 13，8.4 至 8.6 到 17，10.0 到 20。
steps:
  - en: Re-export with a lower opset, `opset_version={{max_opset|11}}` or below; on PyTorch 2.9 or later add `dynamo=False`.
    zh: 降低 opset 重新导出，用 `opset_version={{max_opset|11}}` 或更低；PyTorch 2.9 及以上再加 `dynamo=False`。
  - en: Upgrade TensorRT to the latest release that your GPU supports (8.6 or 10.x; on Jetson, a newer JetPack) and build again.
    zh: 升级 TensorRT 到显卡支持的最新版本（8.6 或 10.x；Jetson 上要升级 JetPack）后重新构建。
    advises:
      component: tensorrt
  - en: 'Fold constants and build from the result: `polygraphy surgeon sanitize {{model|model.onnx}} --fold-constants -o folded.onnx` (or `onnxsim`).'
    zh: 先做常量折叠，再用结果构建：`polygraphy surgeon sanitize {{model|model.onnx}} --fold-constants -o folded.onnx`（或用 `onnxsim`）。
    source: https://github.com/NVIDIA/TensorRT/blob/a892d22267d9/documents/import_workflows.md
sources:
  - https://github.com/onnx/onnx-tensorrt/blob/96e781103cfc4adf4a6bb557e94bac8e693f6f4c/docs/operators.md
