title:
  en: Shapes conflict in the network
  zh: 网络里的形状冲突
cause: shape_mismatch
general: true
symptoms:
  - A reshape or concat fails while building.
  - The output buffer cannot be reshaped to the size I expect.
  - It works with the stock weights but not with my own classes.
  - 构建时 reshape 或 concat 维度不一致。
  - 输出大小和代码里的对不上。
  - 官方权重正常，换成自己训练的就报维度错误。
explanation:
  en: The shapes at {{node|a layer}} or in your buffers differ from those that the model was exported with.
  zh: '{{node|某一层}} 或 buffer 的形状与模型导出时的不一致。'
steps:
  - en: Use the same input size, batch and number of classes in the export, the build and the inference code; height and width must be multiples of the stride.
    zh: 导出、构建和推理代码里的输入尺寸、batch、类别数要一致；高和宽要是 stride 的整数倍。
  - en: 'Fold constants and build from the result: `polygraphy surgeon sanitize {{model|model.onnx}} --fold-constants -o folded.onnx` (or `onnxsim`).'
    zh: 先做常量折叠，再用结果构建：`polygraphy surgeon sanitize {{model|model.onnx}} --fold-constants -o folded.onnx`（或用 `onnxsim`）。
    source: https://github.com/NVIDIA/TensorRT/blob/a892d22267d9/documents/import_workflows.md
  - en: 'Run the file with `polygraphy run {{model|model.onnx}} --onnxrt`. If ONNX Runtime fails too, the export is at fault: fix the model and export again.'
    zh: 先用 `polygraphy run {{model|model.onnx}} --onnxrt` 跑一遍；如果 ONNX Runtime 也报错，说明导出有问题，需要修改模型后重新导出。
  - en: Upgrade TensorRT to the latest release that your GPU supports (8.6 or 10.x; on Jetson, a newer JetPack) and build again.
    zh: 升级 TensorRT 到显卡支持的最新版本（8.6 或 10.x；Jetson 上要升级 JetPack）后重新构建。
    advises:
      component: tensorrt
sources:
  - https://github.com/NVIDIA/TensorRT/issues/3405
  - https://github.com/onnx/onnx-tensorrt/blob/f42daeee49/builtin_op_importers.cpp
