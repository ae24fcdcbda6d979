title:
  en: dynamic_input does not fit the model
  zh: dynamic_input 与模型不符
cause: dynamic_shape
strength: likely
match:
- in config\.dynamic_input is not match|len of config\.dynamic_input|dynamic_input\S* (?:is invalid|must be)
- IRGraph\.update_dynamic_shapes|runtime library does not support dynamic shape
culprit: dynamic_input
examples:
- File "rknn/api/ir_graph.py", line 2055, in rknn.api.ir_graph.IRGraph.update_dynamic_shapes
symptoms:
- The build fails once dynamic_input is set.
- 设置 dynamic_input 后转换报错。
explanation:
  en: '`dynamic_input` lists whole sets of shapes, and only works on axes that are dynamic in the ONNX file.'
  zh: '`dynamic_input` 列出的是一组组完整的 shape，并且只对 ONNX 里本来就是动态的轴有效。'
steps:
- en: 'Give every input''s full shape in each set, three lists deep: `dynamic_input=[[[1,3,640,640]], [[1,3,320,320]]]`.'
  zh: 每一组都要写全所有输入的 shape，共三层列表：`dynamic_input=[[[1,3,640,640]], [[1,3,320,320]]]`。
  source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/doc/03_Rockchip_RKNPU_API_Reference_RKNN_Toolkit2_V2.3.2_EN.pdf
- en: Export with `dynamic_axes` for the axes that vary, and no sizes hard-coded in Reshape.
  zh: 导出时用 `dynamic_axes` 标出会变化的轴，Reshape 里不要写死尺寸。
- en: If one size is enough, drop `dynamic_input` and export with a fixed shape.
  zh: 只需要一种尺寸的话，去掉 `dynamic_input`，导出固定 shape 的模型。
sources:
- https://github.com/airockchip/rknn-toolkit2/issues/409
- https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7f5ff03c9076e2ec7b1b1288ffd08/doc/03_Rockchip_RKNPU_API_Reference_RKNN_Toolkit2_V2.3.2_EN.pdf
