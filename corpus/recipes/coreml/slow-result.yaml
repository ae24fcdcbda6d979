title:
  en: Core ML is slow, or does not use the Neural Engine
  zh: Core ML 很慢或没有用上神经网络引擎
kind: slow_result
asked:
  - My Core ML model is slow on the iPhone
  - Core ML runs on the CPU instead of the ANE
  - How do I tell whether the Neural Engine is used?
  - It got slow after I added flexible shapes to my mlpackage
  - profile a Core ML model per layer
  - coreml 推理很慢
  - Core ML 没有跑在 ANE 上
  - 怎么看 coreml 用的是 CPU 还是神经网络引擎
  - mlpackage 在真机上帧率很低
  - 怎么强制 Core ML 使用 NPU
  - Core ML inference is slow
  - model is not using the Neural Engine
  - which computeUnits is fastest
  - profile a Core ML model in Xcode
  - coreml 没有跑在 ANE 上
  - 怎么看 coreml 每层跑在哪
  - coreml 怎么加速
answer:
  en: >-
    The Neural Engine cannot be forced, only allowed. Xcode's performance report shows where each
    operator runs; float32, range shapes and unsupported operators are what push work off it.
  zh: 神经网络引擎只能允许使用，不能强制使用。Xcode 的性能报告会显示每个算子在哪里运行；float32、范围形状和不支持的算子都会让它用不上。
steps:
  - en: >-
      Open the model in Xcode, choose the Performance tab, and make a report on a real device. The
      simulator has no Neural Engine.
    zh: 在 Xcode 里打开模型，选择 Performance 页，在真机上生成报告。模拟器没有神经网络引擎。
  - en: >-
      Convert in float16, the default, with a fixed shape or `ct.EnumeratedShapes` instead of
      `ct.RangeDim`. Move NMS and other data-dependent work out of the model.
    zh: 使用默认的 float16 转换，形状固定或用 `ct.EnumeratedShapes` 代替 `ct.RangeDim`。把 NMS 等依赖数据的计算移到模型之外。
  - en: >-
      On iOS 17.4 or later, a model with flexible shapes can run on the Neural Engine if you load it
      with `optimization_hints={"reshapeFrequency": ct.ReshapeFrequency.Infrequent}`.
    zh: 'iOS 17.4 及以上，加载模型时传 `optimization_hints={"reshapeFrequency": ct.ReshapeFrequency.Infrequent}`，可变 shape 的模型也有机会在神经引擎上运行。'
    source: https://github.com/apple/coremltools/blob/e0e2f42b0b7c/docs-guides/source/flexible-inputs.md
  - en: >-
      Try `computeUnits = .cpuAndNeuralEngine` in `MLModelConfiguration` as well as `.all`; avoiding
      the GPU is sometimes faster.
    zh: 在 `MLModelConfiguration` 里分别试试 `computeUnits = .cpuAndNeuralEngine` 和 `.all`，避开 GPU 有时更快。
  - en: >-
      If the report is fast and the app is not, load the model once, test a Release build, and use
      an image input rather than filling an `MLMultiArray` element by element.
    zh: 报告很快而应用很慢时：模型只加载一次，用 Release 版本测试，并使用图像输入，不要逐个元素填充 `MLMultiArray`。
sources:
  - https://github.com/apple/coremltools/blob/e0e2f42b0b7c601958c0c2b53ce12c8a39023d00/docs-guides/source/faqs.md
  - https://github.com/apple/coremltools/blob/e0e2f42b0b7c601958c0c2b53ce12c8a39023d00/docs-guides/source/typed-execution.md
  - https://github.com/apple/coremltools/blob/e0e2f42b0b7c601958c0c2b53ce12c8a39023d00/docs-guides/source/mlmodel-utilities.md
