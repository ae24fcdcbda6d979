title:
  en: The optimizer hits an internal assertion
  zh: 优化器内部断言失败
cause: converter_bug
strength: weak
match:
  - 'Error Code [12]: (?:Internal Error \(Assertion|Myelin)|Myelin Error|MyelinCheckException|Internal Error \(no further information'
examples:
  - '[E] Error[2]: [refitUtils.cpp::buildRefitEngine::71] Error Code 2: Internal Error (Assertion engine failed. )'
symptoms:
  - The build stops with an internal error from Myelin.
  - 构建时 Myelin 报内部错误。
explanation:
  en: An internal check failed. With no earlier error in the log, this is a defect in that release.
  zh: 内部检查失败。如果日志前面没有别的错误，这就是该版本的缺陷。
steps:
  - en: Upgrade TensorRT to the latest release that your GPU supports (8.6 or 10.x; on Jetson, a newer JetPack) and build again.
    zh: 升级 TensorRT 到显卡支持的最新版本（8.6 或 10.x；Jetson 上要升级 JetPack）后重新构建。
    advises:
      component: tensorrt
  - en: 'Fold constants and build from the result: `polygraphy surgeon sanitize {{model|model.onnx}} --fold-constants -o folded.onnx` (or `onnxsim`).'
    zh: 先做常量折叠，再用结果构建：`polygraphy surgeon sanitize {{model|model.onnx}} --fold-constants -o folded.onnx`（或用 `onnxsim`）。
    source: https://github.com/NVIDIA/TensorRT/blob/a892d22267d9/documents/import_workflows.md
  - en: Build in FP32 with a static shape, and with `--builderOptimizationLevel=2` on 8.6 or later, to avoid the failing fusion.
    zh: 用 FP32 和固定形状构建，8.6 及以上再加 `--builderOptimizationLevel=2`，绕开出错的融合。
sources:
  - https://github.com/NVIDIA/TensorRT/issues/3671
  - https://github.com/NVIDIA/TensorRT/issues/1650
  - https://github.com/NVIDIA/TensorRT/issues/1917
