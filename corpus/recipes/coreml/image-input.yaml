title:
  en: Give a Core ML model an image input, with scale and bias
  zh: 给 Core ML 模型设置图像输入及 scale、bias
kind: how_to
asked:
  - How do I set scale and bias in ct.ImageType?
  - ImageNet mean and std in Core ML
  - My Core ML model wants an MLMultiArray but I have a CVPixelBuffer
  - Make the Core ML output an image
  - Add class labels with ClassifierConfig
  - coreml 的 scale 和 bias 怎么算
  - Core ML 输入怎么改成图片类型
  - coreml 里怎么做归一化
  - 想让 coreml 模型直接输出图片
  - coreml 分类模型怎么加标签
  - make the Core ML input an image
  - normalization in coremltools
  - get an image output from Core ML
  - coreml 输入改成图片类型
  - ImageType 的 scale 和 bias 怎么算
  - coreml 归一化怎么设置
  - coreml 的 RGB 和 BGR 怎么指定
answer:
  en: >-
    Convert with `ct.ImageType`. Core ML computes pixel × scale + bias on pixels of 0 to 255, so
    scale is 1 / std and bias is -mean / std. The scale is one number for all channels.
  zh: 转换时使用 `ct.ImageType`。Core ML 对 0 到 255 的像素计算 像素 × scale + bias，所以 scale 是 1 / std，bias 是 -mean / std。scale 是所有通道共用的一个数。
steps:
  - en: >-
      `traced` is your traced model. The channels' stds are averaged here; for exact results,
      normalise inside the model and use `scale=1 / 255`.
    zh: '`traced` 是 trace 好的模型。下例对各通道的 std 取了平均；想完全精确，就在模型内部做归一化并使用 `scale=1 / 255`。'
    syntax: python
    code: |
      import coremltools as ct
      import numpy as np

      mean = np.array([{{mean_255|123.675,116.28,103.53}}])
      std = np.array([{{std_255|58.395,57.12,57.375}}])
      image = ct.ImageType(
          name="image", shape=({{shape|1,3,224,224}}), color_layout=ct.colorlayout.RGB,
          scale=float(1 / std.mean()), bias=(-mean / std).tolist(),
      )
      ct.convert(traced, inputs=[image]).save("{{stem|model}}.mlpackage")
  - en: For a picture as output, add `outputs=[ct.ImageType(color_layout=ct.colorlayout.RGB)]`.
    zh: 要输出图片，加 `outputs=[ct.ImageType(color_layout=ct.colorlayout.RGB)]`。
    source: https://github.com/apple/coremltools/blob/e0e2f42b0b7c/docs-guides/source/image-inputs.md
  - en: It takes no scale, so the model itself must return 0 to 255.
    zh: 输出不支持 scale，模型自己必须返回 0 到 255。
  - en: >-
      For labels, add `classifier_config=ct.ClassifierConfig(labels)`, and end the model with a
      softmax to get probabilities.
    zh: 要带标签，加 `classifier_config=ct.ClassifierConfig(labels)`，并在模型末尾加 softmax 以得到概率。
sources:
  - https://github.com/apple/coremltools/blob/e0e2f42b0b7c601958c0c2b53ce12c8a39023d00/docs-guides/source/image-inputs.md
  - https://github.com/apple/coremltools/blob/e0e2f42b0b7c601958c0c2b53ce12c8a39023d00/docs-guides/source/classifiers.md
