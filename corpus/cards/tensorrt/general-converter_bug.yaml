title:
  en: A defect in this TensorRT release
  zh: 当前 TensorRT 版本的缺陷
cause: converter_bug
general: true
symptoms:
  - trtexec ends in a segmentation fault.
  - The same ONNX builds on another TensorRT version.
  - Polygraphy shows a mismatch even in FP32.
  - trtexec 直接段错误。
  - 同一个 ONNX 换个 TensorRT 版本就正常。
  - FP32 下结果也和 ONNX Runtime 不一致。
explanation:
  en: The model is valid, and this release crashes on it or fuses it wrongly.
  zh: 模型本身没问题，是当前版本崩溃或融合出错。
steps:
  - en: Upgrade TensorRT to the latest release that your GPU supports (8.6 or 10.x; on Jetson, a newer JetPack) and build again.
    zh: 升级 TensorRT 到显卡支持的最新版本（8.6 或 10.x；Jetson 上要升级 JetPack）后重新构建。
    advises:
      component: tensorrt
  - en: 'Fold constants and build from the result: `polygraphy surgeon sanitize {{model|model.onnx}} --fold-constants -o folded.onnx` (or `onnxsim`).'
    zh: 先做常量折叠，再用结果构建：`polygraphy surgeon sanitize {{model|model.onnx}} --fold-constants -o folded.onnx`（或用 `onnxsim`）。
    source: https://github.com/NVIDIA/TensorRT/blob/a892d22267d9/documents/import_workflows.md
  - en: Find the failing layer with `polygraphy debug reduce`, then rewrite it or mark its tensor as an output to break the fusion. If an earlier release worked, downgrade to it.
    zh: 用 `polygraphy debug reduce` 定位出错的层，改写它，或把它的张量标记为输出以打断融合。如果旧版本正常，就先降级回去。
sources:
  - https://github.com/NVIDIA/TensorRT/issues/1917
  - https://github.com/NVIDIA/TensorRT/issues/1592
