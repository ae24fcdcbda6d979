title:
  en: Give a Core ML model flexible input shapes
  zh: 让 Core ML 模型支持可变输入形状
kind: how_to
asked:
  - How do I use a dynamic input size in Core ML?
  - RangeDim or EnumeratedShapes?
  - variable sequence length with coremltools
  - Do flexible shapes run on the Neural Engine?
  - dynamic batch in an mlpackage
  - coreml 怎么支持动态尺寸
  - RangeDim 怎么用
  - Core ML 输入长度可变
  - EnumeratedShapes 示例
  - coreml 想支持多种分辨率
  - Core ML model with any image size
  - dynamic batch in coremltools
  - ct.RangeDim example
  - do flexible shapes run on the ANE
  - coreml 动态输入尺寸
  - coreml 支持可变长度吗
  - coreml 动态 batch
answer:
  en: >-
    Use `ct.EnumeratedShapes` for up to 128 set shapes, which can stay on the Neural Engine, or
    `ct.RangeDim` for any size in a range, which often runs elsewhere. An ML program needs a finite
    upper bound.
  zh: 用 `ct.EnumeratedShapes` 列出最多 128 种形状，可以继续跑在神经网络引擎上；或用 `ct.RangeDim` 支持一个范围内的任意尺寸，但往往用不上神经网络引擎。ML program 必须给出有限的上界。
steps:
  - en: >-
      `traced` is your traced model, which must not turn sizes into Python numbers. Pass `listed` or
      `ranged`.
    zh: '`traced` 是 trace 好的模型，其中不能把尺寸转成 Python 数值。`listed` 和 `ranged` 二选一。'
    syntax: python
    code: |
      import coremltools as ct

      listed = ct.EnumeratedShapes(shapes=[(1, 3, 256, 256), (1, 3, 512, 512)], default=(1, 3, 256, 256))
      height, width = ct.RangeDim(64, 1024, default=256), ct.RangeDim(64, 1024, default=256)
      ranged = ct.Shape((1, 3, height, width))
      ct.convert(traced, inputs=[ct.TensorType(name="x", shape=listed)]).save("{{stem|model}}.mlpackage")
  - en: Before iOS 18 only one input can have enumerated shapes; use ranges for several.
    zh: iOS 18 之前只能有一个输入使用枚举形状，多个输入请使用范围。
    source: https://github.com/apple/coremltools/blob/e0e2f42b0b7c/docs-guides/source/flexible-inputs.md
sources:
  - https://github.com/apple/coremltools/blob/e0e2f42b0b7c601958c0c2b53ce12c8a39023d00/docs-guides/source/flexible-inputs.md
  - https://github.com/apple/coremltools/blob/e0e2f42b0b7c601958c0c2b53ce12c8a39023d00/docs-guides/source/faqs.md
