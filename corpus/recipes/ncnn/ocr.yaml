title:
  en: Run PaddleOCR with ncnn
  zh: 用 ncnn 运行 PaddleOCR
kind: how_to
asked:
  - How do I convert PaddleOCR to ncnn?
  - PP-OCRv5 ncnn example
  - OCR on Android with ncnn
  - ncnn OCR recognition is garbled
  - variable width input for ncnn OCR
  - PP-OCR server model gives nan in ncnn
  - mean and norm for ppocr in ncnn
  - paddleocr 怎么转 ncnn
  - ncnn 有 ocr 的例子吗
  - 安卓上用 ncnn 做文字识别
  - ncnn ocr 识别结果乱码
  - ppocr 识别模型宽度不固定怎么转
  - ppocrv5 怎么用 ncnn 部署
  - ocr 的 server 模型在 ncnn 上结果不对
only_if: ocr|crnn|文字
answer:
  en: >-
    Export to ONNX, convert detection and recognition with pnnx and two input shapes each, and use
    ncnn's `examples/ppocrv5.cpp`. Add `fp16=0` for the server models.
  zh: 先导出 ONNX，用 pnnx 分别转换检测和识别模型（各给两个输入尺寸），再使用 ncnn 的 `examples/ppocrv5.cpp`。server 模型要加 `fp16=0`。
steps:
  - en: >-
      Both models take BGR. Detection uses ImageNet's mean and std; recognition takes height 48,
      mean 127.5 and norm 1 / 127.5. Convert the server models with `fp16=0`.
    zh: 两个模型都输入 BGR。检测用 ImageNet 的均值和标准差；识别的输入高度为 48，mean 为 127.5，norm 为 1 / 127.5。server 版模型转换时要加 `fp16=0`。
    code: |
      paddlex --install paddle2onnx
      paddlex --paddle2onnx --paddle_model_dir PP-OCRv5_mobile_det --onnx_model_dir det
      paddlex --paddle2onnx --paddle_model_dir PP-OCRv5_mobile_rec --onnx_model_dir rec
      pnnx det/inference.onnx "inputshape=[1,3,320,320]" "inputshape2=[1,3,256,256]"
      pnnx rec/inference.onnx "inputshape=[1,3,48,160]" "inputshape2=[1,3,48,256]"
    source: https://github.com/Tencent/ncnn/blob/a4d2ea1d4422/examples/ppocrv5.cpp
  - en: For another model, replace `ppocrv5_dict.h` with its own dictionary, or the text is garbled.
    zh: 换用其他模型时，要把 `ppocrv5_dict.h` 换成它自己的字典，否则会出现乱码。
sources:
  - https://github.com/Tencent/ncnn/blob/master/examples/ppocrv5.cpp
