title:
  en: tf2onnx has no mapping for an operator
  zh: tf2onnx 不支持某个算子
cause: unsupported_op
match:
  - 'Tensorflow op \[.*: (?P<op>\w+)\] is not supported'
  - tensorflow op (?P<op>\w+) is not supported
  - 'Unsupported ops: Counter\(\{''(?P<op>\w+)'''
examples:
  - 'ValueError: tensorflow op NonMaxSuppression is not supported'
symptoms:
  - tf2onnx lists unsupported ops and the ONNX file does not load.
  - tf2onnx 提示有不支持的算子，生成的 ONNX 加载不了。
explanation:
  en: tf2onnx cannot translate {{op}} at this opset. It may still write a file, which will not load.
  zh: tf2onnx 在当前 opset 下无法转换 {{op}}。它可能仍会写出文件，但无法加载。
steps:
  - en: Upgrade tf2onnx and convert with a higher opset, such as `--opset 17`.
    zh: 升级 tf2onnx，并用更高的 opset 转换，例如 `--opset 17`。
  - en: Replace {{op}} with supported operators, or cut it off with `--inputs` and `--outputs`.
    zh: 把 {{op}} 换成受支持的算子，或用 `--inputs`、`--outputs` 把它切掉。
  - en: Otherwise keep it with `--custom-ops` and implement it in the runtime.
    zh: 否则用 `--custom-ops` 保留它，并在运行时里实现。
    source: https://github.com/onnx/tensorflow-onnx/blob/6537fcb2ee98/README.md
sources:
  - https://github.com/onnx/tensorflow-onnx/blob/6537fcb2ee9868f7446a278dc1473915cdec5d45/Troubleshooting.md
