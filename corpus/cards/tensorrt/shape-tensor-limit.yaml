title:
  en: A shape computation is beyond this TensorRT
  zh: 形状计算超出当前 TensorRT 的能力
cause: dynamic_shape
match:
  - applied to shape tensor must have 0 or 1|cannot be used to compute a shape tensor|Shape tensor cast elision
  - InstanceNormalization does not support dynamic inputs|Cannot infer squeeze dimensions from a dynamic shape|number of channels .{0,30}(?:dynamic|build.time constant)|channel dimension.{0,30}dynamic
examples:
  - 'IShuffleLayer applied to shape tensor must have 0 or 1 reshape dimensions: dimensions were [-1,2]'
symptoms:
  - A Swin model converts with a static shape but not a dynamic one.
  - Swin 模型静态尺寸能转，动态尺寸不行。
explanation:
  en: The graph computes a size at run time in a way that this release cannot follow; `F.pad` with dynamic sizes is a common source.
  zh: 图里在运行时计算尺寸，而当前版本不支持这种算法；常见来源是动态尺寸的 `F.pad`。
steps:
  - en: 'Fold constants and build from the result: `polygraphy surgeon sanitize {{model|model.onnx}} --fold-constants -o folded.onnx` (or `onnxsim`).'
    zh: 先做常量折叠，再用结果构建：`polygraphy surgeon sanitize {{model|model.onnx}} --fold-constants -o folded.onnx`（或用 `onnxsim`）。
    source: https://github.com/NVIDIA/TensorRT/blob/a892d22267d9/documents/import_workflows.md
  - en: Re-export the ONNX with a fixed input shape (no `dynamic_axes`, batch size 1), so that the shape arithmetic becomes constant.
    zh: 用固定输入尺寸重新导出 ONNX（去掉 `dynamic_axes`，batch 设为 1），让形状计算变成常量。
  - en: Upgrade TensorRT to 8.5 or later (8.6 or 10.x if you can), whose parser no longer has most of these limits.
    zh: 升级 TensorRT 到 8.5 或更高版本（尽量用 8.6 或 10.x），新版解析器已去掉大部分这类限制。
    advises:
      component: tensorrt
      version: '8.5'
sources:
  - https://github.com/NVIDIA/TensorRT/issues/2487
  - https://github.com/onnx/onnx-tensorrt/issues/264
  - https://github.com/onnx/onnx-tensorrt/blob/f42daeee49/builtin_op_importers.cpp
