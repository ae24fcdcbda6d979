title:
  en: Convert an ONNX model to a DLC
  zh: 把 ONNX 模型转换为 DLC
kind: how_to
offer: float
asked:
  - How do I convert ONNX to DLC?
  - snpe-onnx-to-dlc example
  - qairt-converter command line
  - Get my PyTorch model into SNPE
  - convert a TensorFlow or TFLite model to dlc
  - onnx 怎么转 dlc
  - snpe 模型转换命令
  - pytorch 模型如何部署到高通平台
  - qairt-converter 怎么用
  - 多输入模型转 dlc 怎么写参数
  - how to convert ONNX to DLC
  - how to use qairt-converter
  - convert a PyTorch model for SNPE
  - pytorch 模型怎么转成 snpe 的格式
answer:
  en: >-
    Run `snpe-onnx-to-dlc`, or `qairt-converter` in newer SDKs, with fixed input shapes. The result
    is a float DLC for the CPU and GPU; quantize it for the DSP.
  zh: 用 `snpe-onnx-to-dlc`（新版 SDK 用 `qairt-converter`）转换，输入形状必须固定。得到的是可在 CPU 和 GPU 上运行的浮点 DLC；要上 DSP 还需量化。
steps:
  - en: Repeat `-d` for each input, with the ONNX's own name and shape.
    zh: 每个输入写一个 `-d`，名称和形状按 ONNX 里的填。
    code: |
      source $SNPE_ROOT/bin/envsetup.sh
      snpe-onnx-to-dlc --input_network {{model|model.onnx}} -d '{{input|images}}' {{shape|1,3,640,640}} --output_path {{stem|model}}.dlc
      snpe-dlc-info -i {{stem|model}}.dlc
  - en: '`qairt-converter` reads ONNX, TensorFlow and TFLite alike.'
    zh: '`qairt-converter` 可以直接读取 ONNX、TensorFlow 和 TFLite。'
    code: |
      qairt-converter --input_network {{model|model.onnx}} --output_path {{stem|model}}.dlc
    source: https://github.com/qdsp6sw/qualcomm-ai-engine-direct-sdk/blob/e32f4b482c9d/docs/SNPE/html/general/tools.html
  - en: >-
      Read the input's shape in `snpe-dlc-info`: `snpe-onnx-to-dlc` turns an NCHW image input into
      NHWC, and your data must follow.
    zh: 用 `snpe-dlc-info` 确认输入形状：`snpe-onnx-to-dlc` 会把 NCHW 的图像输入改成 NHWC，输入数据必须随之调整。
sources:
  - https://github.com/qdsp6sw/qualcomm-ai-engine-direct-sdk/blob/e32f4b482c9d0f941eae317e5a5d6dd48d600352/docs/SNPE/html/general/tools.html
  - https://github.com/qdsp6sw/qualcomm-ai-engine-direct-sdk/blob/e32f4b482c9d0f941eae317e5a5d6dd48d600352/docs/SNPE/html/general/image_input.html
