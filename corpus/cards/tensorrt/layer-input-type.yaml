title:
  en: A layer does not take this input type
  zh: 某一层不支持该输入类型
cause: dtype
match:
  - 'does(?: not|n''t) support (?:activations on )?(?:INT32|BOOL)[^"\n]{0,60}'
  - does not support the given operator with the given input data type|only supports (?:FLOAT or INT32|INT32 input)
  - (?:incompatible|different) (?:input )?types \(?(?:Int32|Int64|Float|Half|Bool)|must have (?:the )?same (?:input )?types?|cannot (?:have|be of) type (?:Int32|Int64|Bool)
examples:
  - 'Assertion failed: (data.getType() != nvinfer1::DataType::kBOOL) && "This version of TensorRT does not support BOOL input type for the Gather operator."'
symptoms:
  - Gather, Where or TopK fails on a bool or int32 tensor.
  - Gather、Where 或 TopK 遇到 bool 或 int32 张量时报错。
explanation:
  en: '{{op|The layer}} gets a boolean or integer tensor, or two different types, which this release cannot compute with.'
  zh: '{{op|该层}} 收到了布尔、整数或两种不同类型的张量，当前版本无法处理。'
steps:
  - en: Cast the operands of {{op|that operator}} to one supported type in the model (`.float()`, or `.int()` for masks), cast back afterwards, and re-export.
    zh: 在模型里把 {{op|该算子}} 的输入转换成同一种受支持的类型（`.float()`，掩码用 `.int()`），算完再转回去，然后重新导出。
  - en: 'Fold constants and build from the result: `polygraphy surgeon sanitize {{model|model.onnx}} --fold-constants -o folded.onnx` (or `onnxsim`).'
    zh: 先做常量折叠，再用结果构建：`polygraphy surgeon sanitize {{model|model.onnx}} --fold-constants -o folded.onnx`（或用 `onnxsim`）。
    source: https://github.com/NVIDIA/TensorRT/blob/a892d22267d9/documents/import_workflows.md
  - en: Upgrade TensorRT to the latest release that your GPU supports (8.6 or 10.x; on Jetson, a newer JetPack) and build again.
    zh: 升级 TensorRT 到显卡支持的最新版本（8.6 或 10.x；Jetson 上要升级 JetPack）后重新构建。
    advises:
      component: tensorrt
sources:
  - https://github.com/onnx/onnx-tensorrt/blob/f42daeee49/builtin_op_importers.cpp
  - https://github.com/onnx/onnx-tensorrt/blob/96e781103cfc4adf4a6bb557e94bac8e693f6f4c/docs/operators.md
unless:
  - gather on a shape tensor
