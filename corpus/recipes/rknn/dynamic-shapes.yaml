title:
  en: Several input sizes in one RKNN model, or one fixed size
  zh: 让 RKNN 支持多种输入尺寸，或固定为一种
kind: how_to
asked:
  - Does RKNN support dynamic input shapes?
  - dynamic_input example for rknn.config
  - one rknn model for several resolutions
  - variable length input on the Rockchip NPU
  - fix the shape of a dynamic onnx in load_onnx with input_size_list
  - rknn 支持动态 shape 吗？
  - dynamic_input 怎么配置
  - 输入宽度不固定的模型怎么转 rknn
  - rknn_set_input_shapes 怎么用
  - onnx 是动态维度，转 rknn 时怎么指定固定尺寸
  - How to convert a model with dynamic input size to RKNN?
  - can the rknn input be any resolution
  - how to use rknn_set_input_shapes
  - my onnx has dynamic axes, how do I fix them in load_onnx
  - rknn 支持动态输入吗
  - 输入尺寸不固定怎么转 rknn
  - 动态 shape 的 C 接口怎么用
  - dynamic_input 怎么配置多个分辨率
answer:
  en: >-
    Only a list of shapes chosen at conversion, through `dynamic_input` (toolkit and runtime 1.5.2
    or later); arbitrary sizes are not possible. Pad or resize each input to one of the listed
    shapes.
  zh: 只支持转换时用 `dynamic_input` 列出的几组形状（toolkit 和运行时需 1.5.2 及以上），不支持任意尺寸。推理时把输入填充或缩放到其中一组。
steps:
  - en: >-
      Export the ONNX with dynamic axes, then list the shapes; each entry holds one shape for every
      input. At inference, Python picks the shape from the array that you pass.
    zh: 导出带动态轴的 ONNX，然后列出需要的 shape，每一项包含所有输入各自的 shape。推理时，Python 接口根据传入的数组自动选择 shape。
    syntax: python
    runs: true
    code: |
      from rknn.api import RKNN

      rknn = RKNN()
      first = [{{shape|1,3,640,640}}]
      second = first[:-1] + [first[-1] * 2]  # list the shapes that you need
      rknn.config(target_platform="{{chip|rk3588}}", dynamic_input=[[first], [second]])
      assert rknn.load_onnx(model="{{model|model.onnx}}") == 0
      assert rknn.build(do_quantization=False) == 0
      assert rknn.export_rknn("{{stem|model}}.rknn") == 0
  - en: >-
      In C, fill `index`, `name`, `dims`, `n_dims` and `fmt` in the input attributes, call
      `rknn_set_input_shapes(ctx, n_inputs, attrs)` before the first run and whenever the shape
      changes, and read the output sizes with `RKNN_QUERY_CURRENT_OUTPUT_ATTR`.
    zh: C 接口中，先填好输入属性的 `index`、`name`、`dims`、`n_dims` 和 `fmt`，首次推理前以及每次换 shape 时调用 `rknn_set_input_shapes(ctx, n_inputs, attrs)`，再用 `RKNN_QUERY_CURRENT_OUTPUT_ATTR` 读取输出尺寸。
    source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/doc/04_Rockchip_RKNPU_API_Reference_RKNNRT_V2.3.2_EN.pdf
  - en: >-
      If one size is enough, leave out `dynamic_input` and use
      `load_onnx(model="{{model|model.onnx}}", inputs=["{{input|images}}"],
      input_size_list=[[{{shape|1,3,640,640}}]])`.
    zh: 只需要一种尺寸时，不用 `dynamic_input`，改用 `load_onnx(model="{{model|model.onnx}}", inputs=["{{input|images}}"], input_size_list=[[{{shape|1,3,640,640}}]])`。
    source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/doc/03_Rockchip_RKNPU_API_Reference_RKNN_Toolkit2_V2.3.2_EN.pdf
trial:
  environment: rknn
  model: open_size
  makes: [model.rknn]
sources:
  - https://github.com/airockchip/rknn-toolkit2/blob/v1.5.2/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
  - https://github.com/airockchip/rknn-toolkit2/blob/master/rknpu2/runtime/Linux/librknn_api/include/rknn_api.h
