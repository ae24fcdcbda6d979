title:
  en: Quantize or shrink a Core ML model
  zh: 量化或压缩 Core ML 模型
kind: how_to
asked:
  - How do I quantize a Core ML model to int8?
  - Make my mlpackage smaller
  - 4-bit palettization with coremltools
  - Does Core ML weight quantization make it faster?
  - linear_quantize_weights example
  - coreml 模型怎么量化
  - mlpackage 太大怎么压缩
  - Core ML 的 int8 权重量化
  - coremltools 调色板压缩怎么用
  - coreml 量化需要校准数据吗
  - reduce Core ML model size
  - does int8 make Core ML faster
  - quantize an mlmodel to 8 bits
  - coreml int8 量化会更快吗
  - coreml 4bit 压缩
answer:
  en: >-
    An ML program is already float16. `linear_quantize_weights` halves it again with no data, and
    `palettize_weights` goes down to 6 or 4 bits. Both mainly save size; real INT8 speed also needs
    quantized activations and an A17 Pro or M4.
  zh: ML program 默认已是 float16。`linear_quantize_weights` 不需要数据就能再减半，`palettize_weights` 可压到 6 位或 4 位。两者主要节省体积；要获得 INT8 的加速还需量化激活，并使用 A17 Pro 或 M4。
steps:
  - en: The result needs iOS 16 or later.
    zh: 得到的模型需要 iOS 16 及以上。
    syntax: python
    code: |
      import coremltools as ct
      import coremltools.optimize.coreml as optimize

      model = ct.models.MLModel("{{stem|model}}.mlpackage")
      config = optimize.OptimizationConfig(optimize.OpLinearQuantizerConfig(mode="linear_symmetric"))
      optimize.linear_quantize_weights(model, config).save("{{stem|model}}_int8.mlpackage")
  - en: >-
      For fewer bits, give `optimize.OpPalettizerConfig(nbits=6)` to `optimize.palettize_weights` in
      the same way, and check accuracy.
    zh: 需要更低位宽时，用同样的方式把 `optimize.OpPalettizerConfig(nbits=6)` 传给 `optimize.palettize_weights`，并检查精度。
  - en: >-
      For an old `.mlmodel`, use `quantize_weights(model, nbits=8)` from
      `coremltools.models.neural_network.quantization_utils`.
    zh: 旧的 `.mlmodel` 使用 `coremltools.models.neural_network.quantization_utils` 里的 `quantize_weights(model, nbits=8)`。
    source: https://github.com/apple/coremltools/blob/e0e2f42b0b7c/docs-guides/source/quantization-neural-network.md
sources:
  - https://github.com/apple/coremltools/blob/e0e2f42b0b7c601958c0c2b53ce12c8a39023d00/docs-guides/source/opt-quantization-api.md
  - https://github.com/apple/coremltools/blob/e0e2f42b0b7c601958c0c2b53ce12c8a39023d00/docs-guides/source/opt-palettization-api.md
  - https://github.com/apple/coremltools/blob/e0e2f42b0b7c601958c0c2b53ce12c8a39023d00/docs-guides/source/opt-quantization-perf.md
