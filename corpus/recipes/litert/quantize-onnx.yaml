title:
  en: Make an INT8 TFLite file from ONNX
  zh: 从 ONNX 生成 INT8 的 TFLite
kind: how_to
asked:
  - How do I get an int8 tflite from my ONNX model?
  - onnx2tf -oiqt with my own calibration data
  - What goes in -cind?
  - integer_quant vs full_integer_quant files from onnx2tf
  - quantized tflite from a PyTorch ONNX export
  - onnx 转 int8 的 tflite
  - onnx2tf 怎么量化
  - onnx2tf 校准数据 npy 怎么做
  - -cind 的 mean 和 std 怎么填
  - onnx2tf 生成的几个 tflite 该用哪个
  - onnx to int8 tflite
  - int8 quantization with onnx2tf
  - calibration npy for onnx2tf
  - integer_quant vs full_integer_quant
  - onnx2tf 校准数据怎么准备
  - -oiqt 怎么用
answer:
  en: >-
    Run onnx2tf with `-oiqt`, and give calibration data with `-cind`. `_full_integer_quant.tflite`
    has integer inputs and outputs; `_integer_quant.tflite` keeps them float.
  zh: 给 onnx2tf 加 `-oiqt`，并用 `-cind` 提供校准数据。`_full_integer_quant.tflite` 的输入输出是整型，`_integer_quant.tflite` 的输入输出仍是浮点。
steps:
  - en: 'Stack about 100 real pictures in one array: float32, NHWC, from 0 to 1.'
    zh: 把约 100 张真实图片存成一个数组：float32、NHWC、取值 0 到 1。
    syntax: python
    code: |
      from pathlib import Path

      import numpy as np
      from PIL import Image

      paths = sorted(Path("images").glob("*.jpg"))[:100]
      pictures = [Image.open(p).convert("RGB").resize(({{width|640}}, {{height|640}})) for p in paths]
      np.save("calibration.npy", np.stack(pictures).astype(np.float32) / 255)
  - en: >-
      The last two values are the mean and std on that 0 to 1 scale; for ImageNet they are
      0.485,0.456,0.406 and 0.229,0.224,0.225. Add `-iqd uint8 -oqd uint8` for unsigned input and
      output.
    zh: 最后两个值是 0 到 1 尺度下的均值和 std；ImageNet 为 0.485,0.456,0.406 和 0.229,0.224,0.225。需要无符号的输入输出时加 `-iqd uint8 -oqd uint8`。
    code: |
      onnx2tf -i {{model|model.onnx}} -o converted -oiqt \
          -cind "{{input|images}}" calibration.npy "[[[[0,0,0]]]]" "[[[[1,1,1]]]]"
    source: https://github.com/PINTO0309/onnx2tf/blob/2c0cb019b77b/README.md
sources:
  - https://github.com/PINTO0309/onnx2tf/blob/2c0cb019b77bb7464828123eb3b708e05b4737a7/README.md
