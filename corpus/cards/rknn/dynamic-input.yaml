title:
  en: The model's input has a dynamic dimension
  zh: 模型输入含有动态维度
cause: dynamic_shape
match:
- The input shape \[[^\]]*\] of '(?P<tensor>[^']+)' is not support
- 'Detect Input node: ?(?P<tensor>\S+) is dynamic'
- Loading dynamic inputs model is not support|Invalid input_shape = \[|The input shape \[[^\]]*\][^\n]{0,40}is not support
- Field 'shape' of '?type'? is required but missing
examples:
- 'E load_onnx: The input shape [''batch'', 3, 16, 16] of ''x'' is not support!'
- W Detect Input node:data_input is dynamic input, the shape info is [0, 1, 112, 112]
- 'E load_onnx: Invalid input_shape = [0, 300, 300, 3] for input 0!'
symptoms:
- load_onnx rejects an input with a symbolic batch.
- load_onnx 提示输入 shape 不支持，里面有动态维度。
explanation:
  en: RKNN needs a number for each dimension of {{tensor|the input}}.
  zh: RKNN 要求 {{tensor|输入}} 的每个维度都是具体的数字。
steps:
- en: 'Fix the shape on loading: `rknn.load_onnx(model, inputs=[''{{tensor|<input name>}}''], input_size_list=[[{{shape|1,3,640,640}}]])`, with your real size.'
  zh: 加载时固定输入 shape：`rknn.load_onnx(model, inputs=['{{tensor|<输入名>}}'], input_size_list=[[{{shape|1,3,640,640}}]])`，尺寸按实际填写。
  unless: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
  source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/doc/03_Rockchip_RKNPU_API_Reference_RKNN_Toolkit2_V2.3.2_EN.pdf
- en: 'Export again with a fixed input shape: drop `dynamic_axes` and use batch size 1.'
  zh: 重新导出固定输入尺寸的静态模型：去掉 `dynamic_axes`，batch 设为 1。
- en: Or freeze the existing file with `python -m rknn.bin.freeze_inshape_for_onnx_model`; `-h` lists its arguments.
  zh: 或者用 `python -m rknn.bin.freeze_inshape_for_onnx_model` 固定现有文件的 shape，参数见 `-h`。
  when: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
- en: 'For several sizes, list each one: `rknn.config(dynamic_input=[[[1,3,640,640]], [[1,3,320,320]]])` (toolkit2 1.5.2 and later).'
  zh: 需要多种尺寸时逐一列出：`rknn.config(dynamic_input=[[[1,3,640,640]], [[1,3,320,320]]])`（toolkit2 1.5.2 起支持）。
  unless: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
sources:
- https://github.com/rockchip-linux/rknn-toolkit/issues/170
- https://github.com/rockchip-linux/rknn-toolkit/issues/193
- https://github.com/rockchip-linux/rknn-toolkit2/issues/46
- https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7f5ff03c9076e2ec7b1b1288ffd08/doc/03_Rockchip_RKNPU_API_Reference_RKNN_Toolkit2_V2.3.2_EN.pdf
