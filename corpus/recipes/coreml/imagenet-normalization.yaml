title:
  en: Use ImageNet's mean and std in a Core ML image input
  zh: 在 Core ML 图像输入里设置 ImageNet 均值方差
kind: wrong_result
asked:
  - Core ML predicts wrong classes; I trained with ImageNet mean and std
  - scale and bias for torchvision Normalize in coremltools
  - ImageType scale is one number but my std has three
  - where do 0.485 0.456 0.406 go in Core ML
  - my ResNet is wrong on iPhone, normalization?
  - per-channel std in ct.ImageType
  - coreml 分类不准，训练用了 ImageNet 归一化
  - ImageType 的 scale 和 bias 按 ImageNet 怎么填
  - coreml 的 scale 只能填一个数，std 有三个
  - torchvision 模型转 coreml 后类别全错
  - coreml 怎么减均值除方差
  - 转 coreml 时 Normalize 丢了
answer:
  en: >-
    Core ML feeds pixels of 0 to 255 unless `ct.ImageType` says otherwise; it computes pixel x scale
    + bias. For ImageNet use `scale=1/(0.226*255)` and `bias=[-0.485/0.229, -0.456/0.224, -0.406/0.225]`.
    The scale is one number, so 0.226 is the average std.
  zh: >-
    不设置 `ct.ImageType` 的参数时，Core ML 直接输入 0 到 255 的像素；它计算 像素 x scale + bias。ImageNet 用 `scale=1/(0.226*255)`、`bias=[-0.485/0.229,
    -0.456/0.224, -0.406/0.225]`。scale 只能是一个数，0.226 是三个 std 的平均值。
steps:
  - en: >-
      Convert the traced model again. Core ML has one scale for all channels, so 0.226 is the
      average of the three stds.
    zh: 用 trace 后的模型重新转换。Core ML 的所有通道共用一个 scale，所以 0.226 是三个 std 的平均值。
    syntax: python
    code: |
      import coremltools as ct

      image = ct.ImageType(shape=({{shape|1,3,224,224}}), scale=1 / (0.226 * 255),
                           bias=[-0.485 / 0.229, -0.456 / 0.224, -0.406 / 0.225])
      ct.convert(traced, inputs=[image]).save("{{stem|model}}.mlpackage")
    source: https://github.com/apple/coremltools/blob/e0e2f42b0b7c/docs-guides/source/image-inputs.md
  - en: For an exact match, use `scale=1/255` alone and put `(x - mean) / std` in the model's `forward`.
    zh: 要完全一致，就只用 `scale=1/255`，把 `(x - mean) / std` 写进模型的 `forward`。
sources:
  - https://github.com/apple/coremltools/blob/main/docs-guides/source/image-inputs.md
