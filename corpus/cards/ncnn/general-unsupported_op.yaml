title:
  en: ncnn has no layer for an operator
  zh: ncnn 没有对应的算子
cause: unsupported_op
general: true
symptoms:
- The converter says that an op is not supported yet.
- The param file has a layer that ncnn cannot load.
- Does ncnn support this operator?
- 转换时提示算子不支持。
- 加载模型时提示层不存在。
- 模型里有自定义层，ncnn 怎么处理。
explanation:
  en: The converter wrote {{op|an operator}} out unchanged, and the runtime has no layer of that name.
  zh: 转换器把 {{op|某个算子}} 原样写了出来，而运行时没有这个层。
steps:
- en: 'Convert with the latest pnnx instead of onnx2ncnn: `pip install -U pnnx`, then `pnnx {{model|model.onnx}} inputshape=[{{shape|1,3,224,224}}]` with your input size. A traced TorchScript file often converts better than ONNX.'
  zh: 改用最新的 pnnx 转换，不用 onnx2ncnn：`pip install -U pnnx`，再执行 `pnnx {{model|model.onnx}} inputshape=[{{shape|1,3,224,224}}]`，尺寸按实际填写。从 TorchScript 转通常比从 ONNX 更顺利。
- en: Replace {{op|the operator}} with supported operators in the source model, or remove it from the export and do it in your own post-processing.
  zh: 在原模型里把 {{op|该算子}} 替换成受支持的算子，或者导出时去掉它，放到自己的后处理里实现。
- en: Or implement it as a custom layer, and call `net.register_custom_layer` before `load_param`.
  zh: 或者实现为自定义层，在 `load_param` 之前调用 `net.register_custom_layer` 注册。
  source: https://github.com/Tencent/ncnn/blob/a4d2ea1d4422/docs/developer-guide/how-to-implement-custom-layer-step-by-step.md
- en: Export with fixed shapes, run `python -m onnxsim {{model|model.onnx}} sim.onnx`, and convert `sim.onnx`.
  zh: 用固定 shape 导出，执行 `python -m onnxsim {{model|model.onnx}} sim.onnx` 简化，再转换 `sim.onnx`。
sources:
- https://github.com/Tencent/ncnn/blob/a4d2ea1d4422c9e849f166fd7a4aefb52f942f6a/docs/how-to-use-and-FAQ/FAQ-ncnn-throw-error.md
- https://github.com/Tencent/ncnn/issues/3498
