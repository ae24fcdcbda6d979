title:
  en: RKNN needs fixed shapes
  zh: RKNN 需要固定的 shape
cause: dynamic_shape
general: true
symptoms:
- A model with a dynamic batch or image size does not load.
- How can I convert a model with variable-length input?
- The graph has If or Loop nodes and the build fails.
- 动态输入的 onnx 转不了 rknn。
- 输入维度里有 -1 或 batch_size。
- 想让 rknn 模型支持不同尺寸的输入。
explanation:
  en: RKNN compiles every tensor to a fixed shape, and a size in this model is symbolic or depends on the data.
  zh: RKNN 编译时要求每个 tensor 的 shape 固定，而模型里有符号维度或随数据变化的维度。
steps:
- en: 'Export again with a fixed input shape: drop `dynamic_axes` and use batch size 1.'
  zh: 重新导出固定输入尺寸的静态模型：去掉 `dynamic_axes`，batch 设为 1。
- en: 'Fix the shape on loading: `rknn.load_onnx(model, inputs=[''{{input|<input name>}}''], input_size_list=[[{{shape|1,3,640,640}}]])`, with your real size.'
  zh: 加载时固定输入 shape：`rknn.load_onnx(model, inputs=['{{input|<输入名>}}'], input_size_list=[[{{shape|1,3,640,640}}]])`，尺寸按实际填写。
  source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/doc/03_Rockchip_RKNPU_API_Reference_RKNN_Toolkit2_V2.3.2_EN.pdf
- en: 'For several sizes, list each one: `rknn.config(dynamic_input=[[[1,3,640,640]], [[1,3,320,320]]])` (toolkit2 1.5.2 and later).'
  zh: 需要多种尺寸时逐一列出：`rknn.config(dynamic_input=[[[1,3,640,640]], [[1,3,320,320]]])`（toolkit2 1.5.2 起支持）。
  unless: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
- en: Move data-dependent parts (NMS, NonZero, masks, If and Loop) out of the model into post-processing.
  zh: 把 shape 随数据变化的部分（NMS、NonZero、掩码索引、If 和 Loop）从模型里移除，放到后处理。
sources:
- https://github.com/airockchip/rknn-toolkit2/blob/b2564c1b011b34cebf7a5d39b5c5d986fea8979c/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
- https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7f5ff03c9076e2ec7b1b1288ffd08/doc/03_Rockchip_RKNPU_API_Reference_RKNN_Toolkit2_V2.3.2_EN.pdf
