title:
  en: A flexible dimension has no upper bound
  zh: 可变维度没有上界
cause: dynamic_shape
match:
  - inputs with infinite upper_bound is not allowed
culprit: RangeDim
examples:
  - 'ValueError: For mlprogram, inputs with infinite upper_bound is not allowed. Please set upper_bound to a positive value in "RangeDim()" for the "inputs" param in ct.convert().'
symptoms:
  - RangeDim without a limit is refused.
  - RangeDim 不设上限时转换报错。
explanation:
  en: An ML Program needs the largest size of each flexible dimension.
  zh: ML Program 需要知道每个可变维度的最大值。
steps:
  - en: Give each one a bound, such as `ct.RangeDim(lower_bound=1, upper_bound=512, default=128)`.
    zh: 给每个可变维度设置上界，例如 `ct.RangeDim(lower_bound=1, upper_bound=512, default=128)`。
    source: https://github.com/apple/coremltools/blob/e0e2f42b0b7c/docs-guides/source/flexible-inputs.md
sources:
  - https://github.com/apple/coremltools/blob/e0e2f42b0b7c/coremltools/converters/_converters_entry.py
