title:
  en: A layer's input shapes conflict
  zh: 某一层的输入形状冲突
cause: shape_mismatch
strength: likely
match:
  - elementwise inputs must have same dimensions|(?:broadcast )?dimensions (?:must be conformable|not compatible for|are not compatible)|all concat input tensors must have the same|Kernel weight dimension failed to broadcast|kernel weights has count \d+ but|Cannot broadcast shapes
examples:
  - 'Assertion failed: (nchan == -1 || kernelWeights.shape.d[1] * ngroup == nchan) && "Kernel weight dimension failed to broadcast to input."'
symptoms:
  - A Concat or Add fails at my input size.
  - Concat 或 Add 的维度对不上，或权重数量不符。
explanation:
  en: The shapes that reach {{node|the layer}} do not fit each other or its weights.
  zh: 到达 {{node|该层}} 的形状彼此不匹配，或与权重不符。
steps:
  - en: 'Make the code match the weights: set the number of classes (`kNumClass` or `CLASS_NUM`), use the same model size and version as in training, then regenerate the `.wts` and recompile.'
    zh: 让代码与权重一致：修改类别数（`kNumClass` 或 `CLASS_NUM`），模型规格和版本与训练时相同，然后重新生成 `.wts` 并编译。
    when: \.wts|tensorrtx|has count
  - en: Build with the input shape and layout used at export (NCHW or NHWC), with height and width multiples of the stride, usually 32.
    zh: 用导出时的输入尺寸和布局（NCHW 或 NHWC）构建，高和宽取 stride（通常 32）的整数倍。
  - en: 'Fold constants and build from the result: `polygraphy surgeon sanitize {{model|model.onnx}} --fold-constants -o folded.onnx` (or `onnxsim`).'
    zh: 先做常量折叠，再用结果构建：`polygraphy surgeon sanitize {{model|model.onnx}} --fold-constants -o folded.onnx`（或用 `onnxsim`）。
    source: https://github.com/NVIDIA/TensorRT/blob/a892d22267d9/documents/import_workflows.md
  - en: 'Run the file with `polygraphy run {{model|model.onnx}} --onnxrt`. If ONNX Runtime fails too, the export is at fault: fix the model and export again.'
    zh: 先用 `polygraphy run {{model|model.onnx}} --onnxrt` 跑一遍；如果 ONNX Runtime 也报错，说明导出有问题，需要修改模型后重新导出。
sources:
  - https://github.com/onnx/onnx-tensorrt/blob/f42daeee49/builtin_op_importers.cpp
  - https://github.com/NVIDIA/TensorRT/issues/3405
