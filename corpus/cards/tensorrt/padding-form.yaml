title:
  en: This form of padding is not supported
  zh: 不支持这种 padding
cause: unsupported_op_config
match:
  - only supports padding on the outer two dimensions|mode == "constant" && value == 0|onnx_padding\[\d\] == 0|convertOnnxPadding|asymmetric padding is not supported
examples:
  - '[8] Assertion failed: mode == "constant" && value == 0'
  - 'ConvTranspose_19: 3D asymmetric padding is not supported on pre-sm70 GPUs'
symptoms:
  - Reflection padding does not parse.
  - 反射填充解析失败。
explanation:
  en: Older releases pad only height and width, only with zeros; some kernels need equal padding on both sides.
  zh: 旧版本只能在高、宽方向补零；有些 kernel 还要求两侧 padding 相同。
steps:
  - en: Use constant, symmetric zero padding on H and W in NCHW, or write the padding as `torch.cat` of slices, and re-export.
    zh: 改成 NCHW 下对 H、W 做对称的常量补零，或用切片加 `torch.cat` 实现填充，再重新导出。
  - en: Upgrade TensorRT to 8.2 or later, which pads any dimension.
    zh: 升级 TensorRT 到 8.2 及以上，它支持任意维度的 padding。
    advises:
      component: tensorrt
      version: '8.2'
  - en: 'Simplify the model and build from the result: `onnxsim {{model|model.onnx}} sim.onnx`.'
    zh: 先简化模型再构建：`onnxsim {{model|model.onnx}} sim.onnx`。
    source: https://github.com/NVIDIA/TensorRT/blob/a892d22267d9/documents/import_workflows.md
sources:
  - https://github.com/onnx/onnx-tensorrt/issues/79
  - https://github.com/NVIDIA/TensorRT/issues/195
  - https://github.com/NVIDIA/TensorRT/issues/2095
