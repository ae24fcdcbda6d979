title:
  en: The parser rejects an axis
  zh: 解析器不接受该轴
cause: unsupported_op_config
strength: likely
match:
  - axis >= 0\)? && \(?axis <=? nbDims|Cannot perform gather on a shape tensor
examples:
  - '[8] Assertion failed: axis >= 0 && axis < nbDims'
symptoms:
  - An old TensorRT stops at a Gather or Flatten.
  - 旧版 TensorRT 解析到 Gather 或 Flatten 就失败。
explanation:
  en: Old parsers cannot work on the batch axis or on shapes, which `x.view(x.size(0), -1)` and tensor indexing need.
  zh: 旧解析器不能操作 batch 轴和 shape，而 `x.view(x.size(0), -1)` 和张量索引会用到它们。
steps:
  - en: 'Simplify the model and build from the result: `onnxsim {{model|model.onnx}} sim.onnx`.'
    zh: 先简化模型再构建：`onnxsim {{model|model.onnx}} sim.onnx`。
    source: https://github.com/NVIDIA/TensorRT/blob/a892d22267d9/documents/import_workflows.md
  - en: Replace `x.view(x.size(0), -1)` with `torch.flatten(x, 1)`, make other sizes constant with `int(...)`, and re-export.
    zh: 把 `x.view(x.size(0), -1)` 改成 `torch.flatten(x, 1)`，其他尺寸用 `int(...)` 变成常量，再重新导出。
  - en: Upgrade TensorRT to the latest release that your GPU supports (on Jetson, a newer JetPack) and build again.
    zh: 升级 TensorRT 到显卡支持的最新版本（Jetson 上要升级 JetPack）后重新构建。
    advises:
      component: tensorrt
sources:
  - https://github.com/pytorch/pytorch/issues/17697
  - https://github.com/onnx/onnx-tensorrt/issues/283
  - https://github.com/NVIDIA/TensorRT/issues/1569
