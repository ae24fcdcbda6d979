title:
  en: Parsing failed, so the network has no output
  zh: 解析失败导致 network 没有输出
cause: unsupported_op
strength: weak
match:
  - Network must have at least one output
examples:
  - '[TensorRT] ERROR: Network must have at least one output'
symptoms:
  - The builder returns None and says that there is no output.
  - 构建返回 None，提示网络没有输出。
explanation:
  en: The parser stopped at an earlier error that the script did not print.
  zh: 解析器在更早的地方就出错了，只是脚本没有打印出来。
steps:
  - en: Check the result of `parser.parse` and print `parser.get_error(i)` for each of `parser.num_errors`, or run `trtexec --onnx={{model|model.onnx}} --verbose`.
    zh: 检查 `parser.parse` 的返回值并逐条打印 `parser.get_error(i)`，或运行 `trtexec --onnx={{model|model.onnx}} --verbose`。
  - en: Create the network with `EXPLICIT_BATCH`.
    zh: 创建 network 时要带 `EXPLICIT_BATCH`。
    releases: {component: tensorrt, before: '10.0'}
  - en: 'Fold constants and build from the result: `polygraphy surgeon sanitize {{model|model.onnx}} --fold-constants -o folded.onnx` (or `onnxsim`).'
    zh: 先做常量折叠，再用结果构建：`polygraphy surgeon sanitize {{model|model.onnx}} --fold-constants -o folded.onnx`（或用 `onnxsim`）。
    source: https://github.com/NVIDIA/TensorRT/blob/a892d22267d9/documents/import_workflows.md
  - en: Upgrade TensorRT to the latest release that your GPU supports (8.6 or 10.x; on Jetson, a newer JetPack) and build again.
    zh: 升级 TensorRT 到显卡支持的最新版本（8.6 或 10.x；Jetson 上要升级 JetPack）后重新构建。
    advises:
      component: tensorrt
  - en: For a network built layer by layer, call `network.mark_output(tensor)`.
    zh: 逐层搭建的网络要调用 `network.mark_output(tensor)`。
sources:
  - https://github.com/onnx/onnx-tensorrt/blob/96e781103cfc4adf4a6bb557e94bac8e693f6f4c/docs/faq.md
  - https://github.com/NVIDIA/TensorRT/issues/1731
