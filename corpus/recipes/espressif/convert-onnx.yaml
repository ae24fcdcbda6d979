title:
  en: Quantize an ONNX model to .espdl
  zh: 把 ONNX 模型量化为 espdl
kind: how_to
asked:
  - How do I convert ONNX to espdl?
  - espdl_quantize_onnx example
  - Deploy my PyTorch model on the ESP32-S3 with esp-dl
  - What does the calibration dataloader for esp-ppq look like?
  - Can esp-dl take a tflite or a YOLO model?
  - onnx 怎么转 espdl
  - esp-ppq 量化脚本怎么写
  - 自己的模型怎么用 esp-dl 部署到 ESP32-P4
  - esp-ppq 校准数据怎么准备
  - espdl 怎么做 16 位量化
  - how to convert ONNX to espdl
  - quantize a model for ESP32-S3
  - calibration data for ESP-PPQ
  - esp-ppq 量化怎么用
  - esp32-s3 模型量化
  - esp32-p4 部署自己的模型
answer:
  en: Call `espdl_quantize_onnx` with preprocessed calibration inputs, your chip as `target`, and 8 or 16 bits. Export the ONNX model with batch 1; opset 18 is recommended.
  zh: 调用 `espdl_quantize_onnx`，传入预处理好的校准数据，`target` 填芯片型号，位宽选 8 或 16。ONNX 的 batch 必须为 1，建议用 opset 18。
steps:
  - en: Put normalised inputs of the model's shape in `samples`. Besides the model, this writes an `.info` file that shows each tensor's exponent.
    zh: 在 `samples` 里放入已归一化、与模型 shape 一致的输入。除模型外还会生成 `.info` 文件，可查看每个张量的 exponent。
    syntax: python
    code: |
      from pathlib import Path
      import numpy as np
      import torch
      from esp_ppq.api import espdl_quantize_onnx
      from torch.utils.data import DataLoader

      samples = [torch.from_numpy(np.load(path))[0].float() for path in Path("samples").glob("*.npy")]
      espdl_quantize_onnx(
          onnx_import_file="{{model|model.onnx}}",
          espdl_export_file="{{stem|model}}.espdl",
          calib_dataloader=DataLoader(samples, batch_size=1),
          calib_steps=32,
          input_shape=[{{shape|1,3,224,224}}],
          target="{{chip|esp32s3}}".lower().replace("-", ""),  # for the plain ESP32, write "c"
          num_of_bits=8,
          collate_fn=lambda batch: batch,
          device="cpu",
          error_report=True,
          export_test_values=True,
      )
  - en: For YOLO11, export with esp-dl's `models/coco_detect/models/export_onnx.py`, which moves box decoding out of the graph.
    zh: YOLO11 请用 esp-dl 的 `models/coco_detect/models/export_onnx.py` 导出，它会把框解码移出计算图。
    when: yolo
    source: https://github.com/espressif/esp-dl/blob/12c0616de145/docs/en/tutorials/how_to_deploy_yolo11n.rst
sources:
  - https://github.com/espressif/esp-dl/blob/master/examples/tutorial/how_to_quantize_model/quantize_sin_model/quantize_onnx_model.py
  - https://github.com/espressif/esp-dl/blob/master/docs/en/tutorials/how_to_deploy_yolo11n.rst
