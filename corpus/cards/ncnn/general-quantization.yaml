title:
  en: INT8 quantization fails or loses accuracy
  zh: INT8 量化失败或精度下降
cause: quantization
general: true
symptoms:
- The int8 model detects nothing.
- Accuracy falls after ncnn2int8.
- The calibration table has inf values.
- int8 量化后结果不对。
- 量化后精度下降严重。
- ncnn2table 生成校准表出错。
explanation:
  en: The scales come from calibration, so they are only right if it sees what inference sees.
  zh: scale 来自校准，校准时的输入与推理时一致，scale 才是对的。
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
- https://github.com/Tencent/ncnn/blob/a4d2ea1d4422c9e849f166fd7a4aefb52f942f6a/docs/how-to-use-and-FAQ/quantized-int8-inference.md
- https://github.com/Tencent/ncnn/issues/2935
