title:
  en: The input is not a size the model accepts
  zh: 输入尺寸不在模型允许的范围内
cause: shape_mismatch
match:
  - not in allowed set of image sizes|not in enumerated set of allowed shapes|Image is not valid (?:width|height)
examples:
  - Image size 518 x 518 not in allowed set of image sizes
  - Shape (1 x 128 x 32 x 32) was not in enumerated set of allowed shapes
symptoms:
  - Prediction fails for another image size.
  - 换一个图片尺寸预测就失败。
explanation:
  en: A Core ML model takes only the shapes declared at conversion.
  zh: Core ML 模型只接受转换时声明的形状。
steps:
  - en: Resize the input to the shape in the model description, with the same number of dimensions; Vision (`VNCoreMLRequest`) resizes images for you.
    zh: 把输入缩放到模型描述里的形状，维数也要一致；用 Vision（`VNCoreMLRequest`）会自动缩放图片。
  - en: For more sizes, convert again with `ct.EnumeratedShapes` or `ct.RangeDim`.
    zh: 需要多种尺寸时，用 `ct.EnumeratedShapes` 或 `ct.RangeDim` 重新转换。
    source: https://github.com/apple/coremltools/blob/e0e2f42b0b7c/docs-guides/source/flexible-inputs.md
sources:
  - https://github.com/apple/coremltools/issues/672
  - https://github.com/huggingface/coreml-examples/issues/5
  - https://github.com/forresti/SqueezeNet/issues/48
