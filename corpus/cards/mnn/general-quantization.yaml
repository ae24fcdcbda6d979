title:
  en: Offline quantization fails or loses accuracy
  zh: 离线量化失败或精度下降
cause: quantization
general: true
symptoms:
- The quantized model gives wrong results.
- quantized.out crashes.
- The int8 model is much less accurate.
- 量化后精度很差。
- 量化工具运行报错。
- 量化后输出全一样。
explanation:
  en: Calibration must see the same input as inference, and some layers do not survive 8 bits.
  zh: 校准时的输入必须与推理时一致，另外有些层承受不了 8 位量化。
steps:
- en: 'Make `format`, `mean`, `normal` (a multiplier, 1/std), `width` and `height` in the JSON match inference, with real images. Try `"feature_quantize_method": "EMA"` or `"ADMM"`, and list sensitive layers in `skip_quant_op_names`.'
  zh: 'JSON 里的 `format`、`mean`、`normal`（乘数，即 1/std）、`width`、`height` 要与推理一致，并用真实图片校准。试试 `"feature_quantize_method": "EMA"` 或 `"ADMM"`，敏感层写进 `skip_quant_op_names`。'
- en: 'If size is the goal, quantize only the weights: `MNNConvert ... --weightQuantBits 8`.'
  zh: 如果只是想减小体积，只量化权重即可：`MNNConvert ... --weightQuantBits 8`。
  source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/tools/compress.md
- en: Upgrade MNN to the latest release (`pip install -U MNN`, or rebuild `MNNConvert`), convert again, and run with the same version.
  zh: 升级 MNN 到最新版本（`pip install -U MNN` 或重新编译 `MNNConvert`）后重新转换，推理也用同一版本。
  advises:
    component: mnn
sources:
- https://github.com/alibaba/MNN/blob/4d40bdbd7efb73a58383bb5da867a6f41eb1776e/docs/tools/compress.md
- https://github.com/alibaba/MNN/issues/3105
