title:
  en: input_size_list is missing or malformed
  zh: input_size_list 缺失或格式不对
cause: bad_argument
match:
- input_size_list[^\n]{0,60}(?:must be|is invalid|should be set|should not be empty|needs to be the same)
- If 'input_size_list' set|it's conflict with input_size_list
culprit: input_size_list
examples:
- If 'inputs' set, the 'input_size_list' should be set also!
symptoms:
- The loader complains about input_size_list.
- 加载模型时 input_size_list 报错。
explanation:
  en: '`inputs` and `input_size_list` go together, with one full shape for each input.'
  zh: '`inputs` 和 `input_size_list` 要一起给，每个输入对应一个完整的 shape。'
steps:
- en: 'Pass both, in the same order: `inputs=[''{{input|<input name>}}''], input_size_list=[[{{shape|1,3,224,224}}]]`. Toolkit2 includes the batch; toolkit 1 leaves it out.'
  zh: 两个参数都传，顺序一致：`inputs=['{{input|<输入名>}}'], input_size_list=[[{{shape|1,3,224,224}}]]`。toolkit2 要带 batch，一代 toolkit 不带。
- en: If the ONNX model already has fixed shapes, leave both out.
  zh: ONNX 模型本身是固定 shape 的话，两个参数都不用传。
  source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/doc/03_Rockchip_RKNPU_API_Reference_RKNN_Toolkit2_V2.3.2_EN.pdf
sources:
- https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7f5ff03c9076e2ec7b1b1288ffd08/doc/03_Rockchip_RKNPU_API_Reference_RKNN_Toolkit2_V2.3.2_EN.pdf
- https://github.com/airockchip/rknn-toolkit2/blob/b2564c1b011b34cebf7a5d39b5c5d986fea8979c/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
