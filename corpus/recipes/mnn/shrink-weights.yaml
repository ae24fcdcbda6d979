title:
  en: Shrink an MNN model with float16 or weight quantization
  zh: 用 float16 或权值量化减小 MNN 模型
kind: how_to
asked:
  - How do I make my .mnn file smaller?
  - what does weightQuantBits do
  - quantize an MNN model without calibration data
  - does --fp16 in MNNConvert speed up inference
  - MNN dynamic quantization
  - mnn 模型怎么压缩体积？
  - weightQuantBits 怎么用
  - 没有校准数据能量化 mnn 吗
  - 转换时加 --fp16 会更快吗
  - MNN 动态量化怎么开启
  - How to compress an MNN model?
  - convert to an fp16 mnn model
  - weight-only quantization in MNN
  - weight quantization versus offline quantization
  - mnn 模型怎么压缩
  - MNN 权值量化怎么用
  - 转换时加 fp16 有什么作用
  - weightQuantBits 能加速吗
answer:
  en: >-
    `--fp16` halves the file and `--weightQuantBits 8` quarters it, with no calibration data. By
    themselves neither is faster, because the weights are expanded again at loading.
  zh: '`--fp16` 让文件减半，`--weightQuantBits 8` 减到四分之一，都不需要校准数据。它们本身不会加速，因为加载时权重会被还原。'
steps:
  - en: Convert with 8-bit weights.
    zh: 按 8 位权重转换。
    syntax: python
    runs: true
    code: |
      import _tools  # the converter inside the MNN package

      _tools.mnnconvert(["mnnconvert", "-f", "ONNX", "--modelFile", "{{model|model.onnx}}",
                         "--MNNModel", "{{stem|model}}.mnn", "--bizCode", "app", "--weightQuantBits", "8"])
  - en: To compute in INT8 from that file, build MNN with `-DMNN_LOW_MEMORY=ON` and set `BackendConfig::Memory_Low`.
    zh: 要让该文件按 INT8 计算，用 `-DMNN_LOW_MEMORY=ON` 编译 MNN 并设置 `BackendConfig::Memory_Low`。
    source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/tools/compress.md
  - en: For float16 arithmetic, build with `-DMNN_ARM82=ON` and set `BackendConfig::Precision_Low`.
    zh: 要用 float16 计算，则用 `-DMNN_ARM82=ON` 编译并设置 `BackendConfig::Precision_Low`。
trial:
  environment: mnn
  makes: [model.mnn]
  prints: Converted Success
sources:
  - https://github.com/alibaba/MNN/blob/master/docs/tools/convert.md
  - https://github.com/alibaba/MNN/blob/master/docs/faq.md
