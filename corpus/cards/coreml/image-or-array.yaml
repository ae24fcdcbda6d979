title:
  en: The input is an array where an image is meant
  zh: 输入类型是数组而不是图像
cause: bad_argument
strength: likely
match:
  - MultiArrayConstraint only allows MultiArrays|MultiArray.{0,20}(?:instead of|rather than) (?:an )?image
examples:
  - NSLocalizedDescription = "MultiArrayConstraint only allows MultiArrays"
symptoms:
  - Xcode shows a MultiArray input.
  - Xcode 里显示输入是 MultiArray。
explanation:
  en: An input is an array unless the conversion declares it an image.
  zh: 转换时没有声明为图像，输入就是数组。
steps:
  - en: Convert with `inputs=[ct.ImageType(shape=..., scale=..., bias=...)]` (`image_input_names` in the old converters), with a fixed size.
    zh: 转换时用 `inputs=[ct.ImageType(shape=..., scale=..., bias=...)]`（旧转换器用 `image_input_names`），并固定尺寸。
  - en: Give `predict` a PIL image for an image input, and a NumPy array for an array input.
    zh: 图像输入给 `predict` 传 PIL 图片，数组输入传 NumPy 数组。
    source: https://github.com/apple/coremltools/blob/e0e2f42b0b7c/docs-guides/source/model-prediction.md
sources:
  - https://github.com/apple/coremltools/issues/301
  - https://github.com/apple/coremltools/issues/203
