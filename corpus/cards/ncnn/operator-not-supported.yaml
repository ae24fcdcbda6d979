title:
  en: The converter has no rule for an operator
  zh: 转换工具不支持某个算子
cause: unsupported_op
strength: likely
match:
- \b(?P<op>(?-i:[A-Z])\w+) not supported yet
- ^todo (?P<op>(?-i:[A-Z])\w+)$
- no such function with name (?P<op>\w+)
examples:
- ArgMax not supported yet!
- inline_containers ... no such function with name FancyAct
symptoms:
- The converter prints that an operator is not supported yet.
- 转换时打印某算子 not supported yet。
explanation:
  en: The converter skipped `{{op}}`. It still writes files, but they will not run correctly.
  zh: 转换器跳过了 `{{op}}`。文件仍会生成，但无法正确运行。
steps:
- en: 'Convert with the latest pnnx instead of onnx2ncnn: `pip install -U pnnx`, then `pnnx {{model|model.onnx}} inputshape=[{{shape|1,3,224,224}}]` with your input size. A traced TorchScript file often converts better than ONNX.'
  zh: 改用最新的 pnnx 转换，不用 onnx2ncnn：`pip install -U pnnx`，再执行 `pnnx {{model|model.onnx}} inputshape=[{{shape|1,3,224,224}}]`，尺寸按实际填写。从 TorchScript 转通常比从 ONNX 更顺利。
- en: Replace {{op|the operator}} with supported operators in the source model, or remove it from the export and do it in your own post-processing.
  zh: 在原模型里把 {{op|该算子}} 替换成受支持的算子，或者导出时去掉它，放到自己的后处理里实现。
- en: Or implement it as a custom layer, and call `net.register_custom_layer` before `load_param`.
  zh: 或者实现为自定义层，在 `load_param` 之前调用 `net.register_custom_layer` 注册。
  source: https://github.com/Tencent/ncnn/blob/a4d2ea1d4422/docs/developer-guide/how-to-implement-custom-layer-step-by-step.md
sources:
- https://github.com/Tencent/ncnn/issues/3498
- https://github.com/Tencent/ncnn/issues/4649
