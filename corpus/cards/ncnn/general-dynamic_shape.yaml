title:
  en: The model's shapes are computed or hard-coded
  zh: 模型的 shape 是动态计算的或被写死了
cause: dynamic_shape
general: true
symptoms:
- The model only works at the size it was exported with.
- How do I get dynamic input in ncnn?
- Shape and Gather nodes are left in the graph.
- 换个输入尺寸结果就不对。
- ncnn 怎么支持动态输入。
- 动态 shape 的 onnx 转换失败。
explanation:
  en: ncnn takes any input size, but the converter has to resolve the shape arithmetic in the graph.
  zh: ncnn 本身接受任意输入尺寸，但转换器必须先解析掉图里的 shape 计算。
steps:
- en: 'Give pnnx the size, and a second one for dynamic axes: `pnnx {{model|model.pt}} inputshape=[1,3,640,640] inputshape2=[1,3,320,320]`.'
  zh: 给 pnnx 指定输入尺寸，需要动态尺寸时再给第二个：`pnnx {{model|model.pt}} inputshape=[1,3,640,640] inputshape2=[1,3,320,320]`。
  source: https://github.com/Tencent/ncnn/blob/a4d2ea1d4422/tools/pnnx/README.md
- en: Export with fixed shapes, run `python -m onnxsim {{model|model.onnx}} sim.onnx`, and convert `sim.onnx`.
  zh: 用固定 shape 导出，执行 `python -m onnxsim {{model|model.onnx}} sim.onnx` 简化，再转换 `sim.onnx`。
- en: Use `-1` for the varying axis in Reshape (`0=-1` in the `.param`), and `scale_factor` rather than a fixed size for upsampling.
  zh: Reshape 里变化的轴写成 `-1`（`.param` 里是 `0=-1`），上采样用 `scale_factor` 而不是固定尺寸。
sources:
- https://github.com/Tencent/ncnn/issues/4869
- https://github.com/nihui/ncnn-android-yolov8/issues/6
