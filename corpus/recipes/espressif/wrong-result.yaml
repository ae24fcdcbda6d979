title:
  en: An .espdl model gives wrong results
  zh: espdl 模型结果不对
kind: wrong_result
asked:
  - My espdl model's output on the ESP32 differs from the PC
  - Accuracy drops after esp-ppq quantization
  - esp-dl always predicts the same class
  - No detections with my own model in ESP-DL
  - model->test() fails on the ESP32-S3
  - esp-ppq 量化后精度很差
  - espdl 板端结果和 PC 不一致
  - esp-dl 输出总是一样
  - 自己的模型在 esp-dl 上检测不到目标
  - esp-dl 量化误差很大
  - espdl result is wrong on the board
  - accuracy drops after ESP-PPQ
  - ESP32 output differs from PC
  - model test fails in ESP-DL
  - espdl 板上结果不对
  - esp-ppq 量化后精度下降
  - esp32 输出和电脑不一致
  - esp-dl 识别不准
answer:
  en: Export with `export_test_values=True` and call `model->test()` on the board. If it fails, the file is probably for another chip. If it passes, the fault is in your input or in quantization.
  zh: 导出时设置 `export_test_values=True`，在板端调用 `model->test()`。不通过，多半是模型对应的芯片不对；通过，则是输入或量化的问题。
steps:
  - en: Feed NHWC data, normalised as in training and then quantized with the input's `exponent`. Dequantize the outputs with theirs.
    zh: 输入按 NHWC 排列，先按训练时的方式归一化，再按输入的 `exponent` 量化。输出按各自的 `exponent` 反量化。
  - en: >-
      Quantize for the very chip that runs the model, since an `.espdl` made for another chip gives
      inaccurate results. For the plain ESP32, the target is `c`.
    zh: 量化时要指定实际运行的芯片，为其他芯片生成的 `.espdl` 结果会不准确。普通 ESP32 的 target 要写 `c`。
    source: https://github.com/espressif/esp-dl/blob/12c0616de145/docs/en/tutorials/how_to_quantize_model.rst
  - en: Read the layer errors that `error_report=True` prints. Give the worst layers 16 bits, and pass `setting=setting` to `espdl_quantize_onnx`. For ReLU networks, also try `setting.equalization = True`.
    zh: 查看 `error_report=True` 打印的逐层误差，把最差的几层设为 16 位，并给 `espdl_quantize_onnx` 传入 `setting=setting`。ReLU 网络还可以试试 `setting.equalization = True`。
    syntax: python
    code: |
      from esp_ppq import QuantizationSettingFactory
      from esp_ppq.api import get_target_platform

      setting = QuantizationSettingFactory.espdl_setting()
      setting.dispatching_table.append("NAME_OF_THE_LAYER", get_target_platform("esp32s3", 16))
sources:
  - https://github.com/espressif/esp-dl/blob/master/docs/en/tutorials/how_to_quantize_model.rst
  - https://github.com/espressif/esp-dl/blob/master/docs/en/tutorials/how_to_deploy_mobilenetv2.rst
