title:
  en: An operator that TensorRT lacks
  zh: TensorRT 不支持某个算子
cause: unsupported_op
general: true
symptoms:
  - The parser stops at a node that it does not support.
  - My model has a custom layer, deformable convolution or NMS.
  - How do I convert a model with an operator that TensorRT lacks?
  - 转 engine 时提示算子不支持。
  - 模型里有自定义算子或可变形卷积。
  - 是不是要自己写插件才能转？
explanation:
  en: TensorRT has no layer or plugin for {{op|one of the model's operators}}.
  zh: TensorRT 没有 {{op|模型中某个算子}} 对应的层或插件。
steps:
  - en: Build MMDeploy's TensorRT custom ops (`-DMMDEPLOY_TARGET_BACKENDS=trt`) and load `libmmdeploy_tensorrt_ops.so`, with `trtexec --plugins=` or `ctypes.CDLL`, before parsing or deserializing.
    zh: 编译 MMDeploy 的 TensorRT 自定义算子（`-DMMDEPLOY_TARGET_BACKENDS=trt`），在解析或反序列化之前用 `trtexec --plugins=` 或 `ctypes.CDLL` 加载 `libmmdeploy_tensorrt_ops.so`。
    when: mmdeploy|mmcv
  - en: Replace {{op|the operator}} in the source model with an equivalent made of supported operators and re-export; if it belongs to post-processing, remove it from the graph and run it outside the model.
    zh: 在原模型里把 {{op|该算子}} 替换成由受支持算子组成的等价实现后重新导出；如果它属于后处理，就从图里去掉，放到模型外面做。
  - en: Upgrade TensorRT to the latest release that your GPU supports (8.6 or 10.x; on Jetson, a newer JetPack) and build again.
    zh: 升级 TensorRT 到显卡支持的最新版本（8.6 或 10.x；Jetson 上要升级 JetPack）后重新构建。
    advises:
      component: tensorrt
  - en: 'For a custom operator, build its TensorRT plugin and load it before parsing: `trtexec --plugins=libplugin.so`, or `ctypes.CDLL(...)` and `trt.init_libnvinfer_plugins(logger, "")`.'
    zh: 自定义算子要编译对应的 TensorRT 插件并在解析前加载：`trtexec --plugins=libplugin.so`，或 `ctypes.CDLL(...)` 加 `trt.init_libnvinfer_plugins(logger, "")`。
  - en: 'Fold constants and build from the result: `polygraphy surgeon sanitize {{model|model.onnx}} --fold-constants -o folded.onnx` (or `onnxsim`).'
    zh: 先做常量折叠，再用结果构建：`polygraphy surgeon sanitize {{model|model.onnx}} --fold-constants -o folded.onnx`（或用 `onnxsim`）。
    source: https://github.com/NVIDIA/TensorRT/blob/a892d22267d9/documents/import_workflows.md
sources:
  - https://github.com/onnx/onnx-tensorrt/blob/96e781103cfc4adf4a6bb557e94bac8e693f6f4c/docs/faq.md
  - https://github.com/onnx/onnx-tensorrt/blob/96e781103cfc4adf4a6bb557e94bac8e693f6f4c/docs/operators.md
