title:
  en: The model does not work with flexible shapes
  zh: 模型在可变 shape 下不能用
cause: dynamic_shape
general: true
symptoms:
  - It converts with a fixed size but not with RangeDim.
  - Prediction fails at any size but the default.
  - A loop or branch depends on the input.
  - 固定尺寸能转，动态尺寸不行。
  - 用 RangeDim 后预测报错。
  - 模型里有依赖数据的控制流。
explanation:
  en: Some operators need sizes at conversion time, and tracing freezes sizes and branches.
  zh: 有些算子在转换时就需要确定的尺寸，而 trace 会把尺寸和分支固定下来。
steps:
  - en: 'Convert with a fixed shape: `inputs=[ct.TensorType(shape=example.shape)]`, and turn sizes computed in `forward` into Python constants with `int(...)`.'
    zh: 用固定 shape 转换：`inputs=[ct.TensorType(shape=example.shape)]`，并用 `int(...)` 把 `forward` 里算出的尺寸变成 Python 常量。
  - en: For several sizes use `ct.EnumeratedShapes`, or `ct.RangeDim` with a finite `upper_bound`, and `convert_to="mlprogram"`.
    zh: 需要多种尺寸时用 `ct.EnumeratedShapes`，或带有限 `upper_bound` 的 `ct.RangeDim`，并设 `convert_to="mlprogram"`。
    source: https://github.com/apple/coremltools/blob/e0e2f42b0b7c/docs-guides/source/flexible-inputs.md
  - en: Upgrade coremltools (`pip install -U coremltools`), use a PyTorch or TensorFlow version that it was tested with, and convert again.
    zh: 升级 coremltools（`pip install -U coremltools`），搭配它测试过的 PyTorch 或 TensorFlow 版本，再重新转换。
    advises:
      component: coremltools
sources:
  - https://github.com/apple/coremltools/blob/e0e2f42b0b7c601958c0c2b53ce12c8a39023d00/docs-guides/source/flexible-inputs.md
  - https://github.com/apple/coremltools/issues/2463
