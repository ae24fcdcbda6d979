title:
  en: Fix a dynamic ONNX input to one shape for RKNN
  zh: 转 RKNN 时把动态输入固定为一个形状
kind: how_to
asked:
  - My ONNX has symbolic batch, height and width; how do I fix them for RKNN?
  - pin the input shape in load_onnx
  - how to use input_size_list
  - make the input static for rknn conversion
  - set a fixed resolution when converting to rknn
  - batch is -1 and rknn needs a number
  - rknn 转换时怎么固定输入尺寸
  - input_size_list 怎么填
  - onnx 是动态 shape，转 rknn 想写死
  - load_onnx 指定输入大小
  - 动态 batch 改成 1 再转 rknn
  - rknn 把动态宽高定死
answer:
  en: >-
    Pass both `inputs` and `input_size_list` to `load_onnx`, with the whole shape in the ONNX model's
    own order, batch included. No new export is needed.
  zh: 给 `load_onnx` 同时传入 `inputs` 和 `input_size_list`，形状按 ONNX 自身的维度顺序写全，包括 batch。不需要重新导出。
steps:
  - en: Use this line between `config` and `build`.
    zh: 在 `config` 和 `build` 之间使用这一行。
    syntax: python
    code: |
      rknn.load_onnx(model="{{model|model.onnx}}", inputs=["{{input|images}}"], input_size_list=[[{{shape|1,3,640,640}}]])
    source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/doc/03_Rockchip_RKNPU_API_Reference_RKNN_Toolkit2_V2.3.2_EN.pdf
sources:
  - https://github.com/airockchip/rknn-toolkit2/blob/master/rknn-toolkit2/examples/functions/quantize_algorithm_mmse/test.py
