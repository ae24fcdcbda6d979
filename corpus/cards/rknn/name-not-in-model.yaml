title:
  en: A name in inputs or outputs is not in the model
  zh: inputs 或 outputs 里的名称在模型中不存在
cause: io_names
match:
- The '(?P<tensor>[^']+)' in (?:out|in)puts=[^\n]* is invalid
- Invalid (?:out|in)put '(?P<tensor>[^']+)' node
- The (?:out|in)put name (?P<tensor>\S+) (?:is not exists|can not be found)
- - 'KeyError: ''(?P<tensor>[^'']+)'''
  - build_subgraph|extract_model|_collect_new_io
- name '(?P<tensor>[^']+)' refers to an? (?:Tensor|Operation)[^\n]{0,20}(?:not exist|not in the graph)
- 'AssertionError: (?P<tensor>\S+) is not in graph'
- Can not find node with output name|inputs name should be a tensor name instead of node name
examples:
- 'E load_onnx: The ''whiteBalanced'' in outputs=[''whiteBalanced''] is invalid!'
- |-
  rknn.base.RKNNlib.converter.onnx_util.onnx_subgraph.build_subgraph
  E KeyError: '378'
symptoms:
- The YOLOv5 example's output names fail on my model.
- 用示例里的输出节点名加载自己的模型报错。
explanation:
  en: The model has no tensor called `{{tensor|that}}`. Names change with every export, so those in the examples rarely fit.
  zh: 模型里没有名为 `{{tensor|该名称}}` 的 tensor。每次导出名称都可能变化，示例里的名字通常对不上。
steps:
- en: Open the model in Netron and pass its real output tensor names, not node names or the example's, in `outputs=[...]`; the same goes for `inputs`.
  zh: 用 Netron 打开模型，把实际的输出 tensor 名称（不是节点名，也不是示例里的名字）填到 `outputs=[...]`，`inputs` 同理。
- en: The model's own outputs are {{outputs}}.
  zh: 模型本身的输出是 {{outputs}}。
- en: To convert the whole ONNX model, remove the `outputs` and `inputs` arguments.
  zh: 要转换整个 ONNX 模型，直接去掉 `outputs` 和 `inputs` 参数。
  source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/doc/03_Rockchip_RKNPU_API_Reference_RKNN_Toolkit2_V2.3.2_EN.pdf
- en: For YOLO, take the outputs of the three last Conv layers of the detection head.
  zh: YOLO 取检测头最后三个 Conv 的输出。
  when: yolo
sources:
- https://github.com/rockchip-linux/rknn-toolkit/issues/141
- https://github.com/airockchip/rknn-toolkit2/blob/b2564c1b011b34cebf7a5d39b5c5d986fea8979c/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
