title:
  en: The quantization tool crashes
  zh: 量化工具崩溃
cause: quantization
strength: likely
match:
- - Segmentation fault|段错误|input tensor error|Can't find tensors for
  - quantized\.out|mnnquant|ComputeFeatureRange|CollectFeatureDistribution|feature_quantize_method
examples:
- 'CollectFeatureDistribution: 100.00 %

  Segmentation fault (core dumped)'
symptoms:
- quantized.out ends in a segmentation fault.
- 模型量化时段错误。
explanation:
  en: Calibration runs the model on your samples, and fails on a wrong input size, too many samples for ADMM, or a defect in the tool.
  zh: 校准要用样本运行模型；输入尺寸不对、ADMM 的样本太多或工具本身的缺陷都会导致失败。
steps:
- en: 'Set `width` and `height` to the model''s input, keep only images in `path`, and use `"feature_quantize_method": "KL"`; ADMM takes only a few images.'
  zh: '`width`、`height` 要与模型输入一致，`path` 里只放图片，并使用 `"feature_quantize_method": "KL"`；ADMM 只支持少量图片。'
- en: Upgrade MNN to the latest release (`pip install -U MNN`, or rebuild `MNNConvert`), convert again, and run with the same version.
  zh: 升级 MNN 到最新版本（`pip install -U MNN` 或重新编译 `MNNConvert`）后重新转换，推理也用同一版本。
  advises:
    component: mnn
- en: 'If size is the goal, quantize only the weights: `MNNConvert ... --weightQuantBits 8`.'
  zh: 如果只是想减小体积，只量化权重即可：`MNNConvert ... --weightQuantBits 8`。
  source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/tools/compress.md
sources:
- https://github.com/alibaba/MNN/issues/691
- https://github.com/alibaba/MNN/issues/615
- https://github.com/alibaba/MNN/issues/353
- https://github.com/alibaba/MNN/issues/1807
