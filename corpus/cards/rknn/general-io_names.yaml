title:
  en: An input or output name is wrong
  zh: 输入或输出名称不对
cause: io_names
general: true
symptoms:
- The example's output names do not exist in my model.
- Which names go in inputs and outputs?
- Cropping the model at a node fails.
- 指定 outputs 后提示节点不存在。
- 换成自己的模型后输出节点名对不上。
- load_tensorflow 找不到输入节点。
explanation:
  en: A name given to the loader is not a tensor of this model, or cuts it in the wrong place.
  zh: 传给加载接口的名称不是这个模型里的 tensor，或者截断的位置不对。
steps:
- en: Open the model in Netron and pass its real output tensor names, not node names or the example's, in `outputs=[...]`; the same goes for `inputs`.
  zh: 用 Netron 打开模型，把实际的输出 tensor 名称（不是节点名，也不是示例里的名字）填到 `outputs=[...]`，`inputs` 同理。
- en: If you do not need to crop an ONNX model, remove `inputs` and `outputs` and call `rknn.load_onnx(model='{{model|model.onnx}}')`.
  zh: 不需要裁剪 ONNX 模型的话，去掉 `inputs` 和 `outputs` 参数，直接 `rknn.load_onnx(model='{{model|model.onnx}}')`。
  source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/doc/03_Rockchip_RKNPU_API_Reference_RKNN_Toolkit2_V2.3.2_EN.pdf
- en: For YOLO, use the outputs of the three last Conv layers of the detection head, before the decode.
  zh: YOLO 应取检测头最后三个 Conv 的输出，也就是解码之前的位置。
  when: yolo
sources:
- https://github.com/airockchip/rknn-toolkit2/blob/b2564c1b011b34cebf7a5d39b5c5d986fea8979c/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
- https://github.com/rockchip-linux/rknn-toolkit/issues/141
