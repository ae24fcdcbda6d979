title:
  en: Float16 or compression spoils the result
  zh: float16 或压缩导致结果变差
cause: quantization
general: true
symptoms:
  - The Core ML model outputs NaN.
  - Results are right on CPU and wrong on the Neural Engine.
  - Accuracy drops after quantizing the weights.
  - Core ML 输出 nan。
  - CPU 上正确，神经网络引擎上不对。
  - 量化后精度下降。
explanation:
  en: ML Programs and the Neural Engine compute in float16, which overflows above 65504.
  zh: ML Program 和神经网络引擎按 float16 计算，超过 65504 就会溢出。
steps:
  - en: Convert with `compute_precision=ct.precision.FLOAT32`; an ML Program is float16 by default.
    zh: 转换时设 `compute_precision=ct.precision.FLOAT32`；ML Program 默认是 float16。
    source: https://github.com/apple/coremltools/blob/e0e2f42b0b7c/docs-guides/source/convert-to-ml-program.md
  - en: Load it with `compute_units=ct.ComputeUnit.CPU_ONLY` (`.cpuOnly` or `.cpuAndGPU` in Swift) to rule out the Neural Engine and GPU.
    zh: 加载时设 `compute_units=ct.ComputeUnit.CPU_ONLY`（Swift 里是 `.cpuOnly` 或 `.cpuAndGPU`），排除神经网络引擎和 GPU 的影响。
  - en: Keep only sensitive operators in float32 with `ct.transform.FP16ComputePrecision(op_selector=...)`. Compress an ML Program with `ct.optimize.coreml` at 8 bits; `quantization_utils` is for the neuralnetwork format only.
    zh: 用 `ct.transform.FP16ComputePrecision(op_selector=...)` 只让敏感算子保持 float32。ML Program 用 `ct.optimize.coreml` 做 8 位压缩；`quantization_utils` 只适用于 neuralnetwork 格式。
sources:
  - https://github.com/apple/coremltools/blob/e0e2f42b0b7c601958c0c2b53ce12c8a39023d00/docs-guides/source/typed-execution.md
  - https://github.com/apple/coremltools/blob/e0e2f42b0b7c601958c0c2b53ce12c8a39023d00/coremltools/converters/_converters_entry.py
  - https://github.com/apple/coremltools/blob/e0e2f42b0b7c601958c0c2b53ce12c8a39023d00/docs-guides/source/faqs.md
