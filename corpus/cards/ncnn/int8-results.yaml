title:
  en: The int8 model is much worse
  zh: int8 模型效果差很多
cause: quantization
strength: likely
match:
- - ncnn2int8|ncnn2table|\bint8\b|量化
  - wrong|incorrect|accuracy|no detections|精度|不对|不正确|检测不[到出]|误检|损失
unless:
- Segmentation fault|段错误|not exists|failed
examples:
- After ncnn2int8 the accuracy drops.
- 量化后检测不出目标。
symptoms:
- The float model is right and the int8 one is not.
- 浮点模型正常，int8 量化后不行。
explanation:
  en: The calibration table does not fit the real input, or a sensitive layer was quantized.
  zh: 校准表与真实输入不符，或者量化了敏感的层。
steps:
- en: Run `ncnn2table` on many real images with the same `mean`, `norm`, `shape=[w,h,c]` and `pixel` as at inference, and try `method=aciq` as well as `kl`.
  zh: '`ncnn2table` 要用足够多的真实图片校准，`mean`、`norm`、`shape=[w,h,c]`、`pixel` 与推理时一致，除 `kl` 外也试试 `method=aciq`。'
  source: https://github.com/Tencent/ncnn/blob/a4d2ea1d4422/docs/how-to-use-and-FAQ/quantized-int8-inference.md
- en: 'Keep sensitive layers (the first convolution and the head) in float: comment out their weight-scale lines in the `.table` with `#` before `ncnn2int8`.'
  zh: 敏感的层（第一层卷积和输出头）保留浮点：在 `.table` 里用 `#` 注释掉它们的权重 scale 行，再运行 `ncnn2int8`。
- en: Upgrade ncnn and its conversion tools to the latest release, convert again, and link the app against that same release.
  zh: 把 ncnn 及转换工具升级到最新版本后重新转换，程序也链接同一版本。
  advises:
    component: ncnn
sources:
- https://github.com/Tencent/ncnn/issues/1408
- https://github.com/BUG1989/caffe-int8-convert-tools/issues/36
- https://github.com/Tencent/ncnn/issues/1005
