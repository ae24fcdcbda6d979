title:
  en: An operator is used in a form that TensorRT lacks
  zh: 算子的这种用法 TensorRT 不支持
cause: unsupported_op_config
general: true
symptoms:
  - An assertion fails in the importer of a common operator.
  - This version of TensorRT does not support that attribute.
  - Reflect padding or a 5D grid sample does not parse.
  - 常见算子在解析时断言失败。
  - 提示当前版本不支持该属性或模式。
  - 反射填充或带空洞的池化转换失败。
explanation:
  en: TensorRT has {{op|the operator}}, but not with this attribute or a non-constant input.
  zh: TensorRT 支持 {{op|该算子}}，但不支持这个属性或非常量输入。
steps:
  - en: 'Fold constants and build from the result: `polygraphy surgeon sanitize {{model|model.onnx}} --fold-constants -o folded.onnx` (or `onnxsim`).'
    zh: 先做常量折叠，再用结果构建：`polygraphy surgeon sanitize {{model|model.onnx}} --fold-constants -o folded.onnx`（或用 `onnxsim`）。
    source: https://github.com/NVIDIA/TensorRT/blob/a892d22267d9/documents/import_workflows.md
  - en: Rewrite {{op|the operator}} in the source model with constant parameters and a plain mode (constant padding, nearest resize), or replace it with equivalent operators, and re-export.
    zh: 在原模型里把 {{op|该算子}} 改成常量参数和普通模式（常量填充、最近邻插值），或替换成等价算子后重新导出。
  - en: Upgrade TensorRT to the latest release that your GPU supports (8.6 or 10.x; on Jetson, a newer JetPack) and build again.
    zh: 升级 TensorRT 到显卡支持的最新版本（8.6 或 10.x；Jetson 上要升级 JetPack）后重新构建。
    advises:
      component: tensorrt
sources:
  - https://github.com/onnx/onnx-tensorrt/blob/96e781103cfc4adf4a6bb557e94bac8e693f6f4c/docs/faq.md
  - https://github.com/onnx/onnx-tensorrt/blob/96e781103cfc4adf4a6bb557e94bac8e693f6f4c/docs/operators.md
