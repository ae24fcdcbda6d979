title:
  en: The converter cannot parse the source model
  zh: 转换器解析不了源模型
cause: invalid_model
match:
- 'read (?:onnx model|proto\w*|caffemodel|prototxt|\w+ model) failed(?:: (?P<file>\S+))?|Model file is not \w+ model|PytorchStreamReader failed'
- 'Can''t open file: ?(?P<file>\S+\.(?:data|onnx_data|weight))\b'
- read_proto_from_(?:binary|text) failed
- Error while deserializing header
examples:
- '[04:32:27] :35: Check failed: success ==> read onnx model failed: truncated.onnx'
- Can't open file:weights.data
symptoms:
- MNNConvert says that the file is not an ONNX model.
- 转换时提示 read onnx model failed。
explanation:
  en: The file is incomplete or of another format, or its weight file is missing. Missing weights can still end in `Converted Success!`.
  zh: 文件不完整、格式不对，或者缺少权重文件。缺权重时仍可能显示 `Converted Success!`。
steps:
- en: Download or export the model again, and keep its external weight file in the same folder. Check that `onnx.load` opens it.
  zh: 重新下载或导出模型，外部权重文件要放在同一目录，并确认 `onnx.load` 能打开。
- en: >-
    Match `-f` to the file: `TF` needs a frozen `.pb`, and `TORCH` a file from `torch.jit.trace`
    or `torch.jit.script`.
  zh: '`-f` 要与文件对应：`TF` 需要冻结的 `.pb`，`TORCH` 需要 `torch.jit.trace` 或 `torch.jit.script` 导出的文件。'
  unless: onnx model failed|\.onnx\b
  source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/tools/convert.md
sources:
- https://github.com/alibaba/MNN/issues/1780
- https://github.com/alibaba/MNN/issues/2443
- https://github.com/alibaba/MNN/blob/4d40bdbd7efb73a58383bb5da867a6f41eb1776e/docs/tools/convert.md
