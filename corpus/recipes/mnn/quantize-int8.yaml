title:
  en: Quantize an MNN model to INT8 with calibration pictures
  zh: 用校准图片把 MNN 模型量化为 INT8
kind: how_to
offer: int8
asked:
  - How do I do int8 post-training quantization in MNN?
  - quantized.out json config example
  - mnnquant usage with calibration images
  - KL, ADMM or EMA for MNN quantization
  - skip layers when quantizing an mnn model
  - MNN 离线量化怎么做？
  - quantized.out 的 json 怎么写
  - mnn int8 量化需要多少图片
  - mnnquant 怎么用
  - How to quantize an MNN model?
  - MNN offline quantization steps
  - how to write the quantization json
  - is the input of a quantized mnn model still float
  - MNN 怎么做 int8 量化
  - MNN 离线量化工具怎么用
  - 量化配置 json 怎么写
  - 量化后的 mnn 模型调用方式要改吗
answer:
  en: >-
    Convert to a float `.mnn` first, then run `quantized.out float.mnn int8.mnn quant.json`, built
    with `-DMNN_BUILD_QUANTOOLS=ON`; the Python package holds the same quantizer. Inputs and outputs
    stay float.
  zh: 先转成浮点的 `.mnn`，再运行 `quantized.out float.mnn int8.mnn quant.json`（用 `-DMNN_BUILD_QUANTOOLS=ON` 编译）；Python 包里也带有同一个量化工具。输入输出仍是浮点。
steps:
  - en: >-
      Put 100 or more real pictures in `images/`. `mean` and `normal` must be those of inference, as
      (pixel - mean) * normal.
    zh: 在 `images/` 放 100 张以上真实图片。`mean` 和 `normal` 必须与推理时一致，公式是 (像素 - mean) * normal。
    syntax: python
    runs: true
    code: |
      import json
      from pathlib import Path

      import _tools  # the converter inside the MNN package

      _tools.mnnconvert(["mnnconvert", "-f", "ONNX", "--modelFile", "{{model|model.onnx}}",
                         "--MNNModel", "{{stem|model}}.mnn", "--bizCode", "app"])
      Path("quant.json").write_text(json.dumps({
          "format": "RGB", "width": {{width|224}}, "height": {{height|224}}, "path": "images/",
          "mean": [{{mean_255|0.0,0.0,0.0}}],
          "normal": [{{scale_255|0.00392157,0.00392157,0.00392157}}],
          "feature_quantize_method": "KL", "weight_quantize_method": "MAX_ABS",
      }))
      _tools.mnnquant(["mnnquant", "{{stem|model}}.mnn", "int8.mnn", "quant.json"])  # one list, as in 3.6.1
  - en: >-
      If accuracy drops, try `EMA` or `ADMM` as the feature method, and list sensitive convolutions
      under `skip_quant_op_names`.
    zh: 精度下降时，把特征量化方法换成 `EMA` 或 `ADMM`，并把敏感的卷积写进 `skip_quant_op_names`。
trial:
  environment: mnn
  makes: [int8.mnn]
sources:
  - https://github.com/alibaba/MNN/blob/master/docs/tools/quant.md
  - https://github.com/alibaba/MNN/blob/master/docs/tools/compress.md
