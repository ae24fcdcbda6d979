title:
  en: Names in the graph are not unique
  zh: 图中的名字有重复
cause: invalid_model
strength: likely
match:
  - Output name is not unique|Failed to sort the model topologically|Repeated (?:tensor|layer) name:? (?P<tensor>[\w./:]*\w)|Found duplicate region name
examples:
  - 'ERROR: Output name is not unique:'
  - 'Error Code 4: Internal Error (Repeated tensor name: 203 (tensors must have distinct names))'
symptoms:
  - An edited or optimized ONNX no longer parses.
  - 修改或优化过的 ONNX 解析不了。
explanation:
  en: TensorRT needs a distinct name for every tensor and layer; two empty names count as equal.
  zh: TensorRT 要求每个张量和层的名字都不同，两个空名字也算重复。
steps:
  - en: Build from the plain export, not a file optimized for ONNX Runtime, or rename the duplicate and empty outputs.
    zh: 用原始导出的模型构建，不要用为 ONNX Runtime 优化过的文件；或者给重名和空名的输出改名。
  - en: 'Simplify the model and build from the result: `onnxsim {{model|model.onnx}} sim.onnx`.'
    zh: 先简化模型再构建：`onnxsim {{model|model.onnx}} sim.onnx`。
    source: https://github.com/NVIDIA/TensorRT/blob/a892d22267d9/documents/import_workflows.md
  - en: Upgrade TensorRT to the latest release that your GPU supports (on Jetson, a newer JetPack) and build again.
    zh: 升级 TensorRT 到显卡支持的最新版本（Jetson 上要升级 JetPack）后重新构建。
    advises:
      component: tensorrt
sources:
  - https://github.com/onnx/onnx-tensorrt/issues/949
  - https://github.com/NVIDIA/TensorRT/issues/2347
  - https://github.com/OAID/Tengine/issues/1235
