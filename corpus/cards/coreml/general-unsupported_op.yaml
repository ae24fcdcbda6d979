title:
  en: coremltools has no translation for an operator
  zh: coremltools 不支持某个算子
cause: unsupported_op
general: true
symptoms:
  - An op is not implemented in the converter.
  - A custom layer will not convert to Core ML.
  - torchvision's NMS or deformable convolution fails.
  - 转 Core ML 时提示算子未实现。
  - 自定义层转不了。
  - 模型里有不支持的操作。
explanation:
  en: The converter has no mapping from {{op|this operator}} to Core ML.
  zh: 转换器没有从 {{op|该算子}} 到 Core ML 的映射。
steps:
  - en: Replace {{op|the operator}} in the model with an equivalent made of supported operators, or move it (NMS and other post-processing) out of the model, then trace again.
    zh: 在模型里把 {{op|该算子}} 替换成由已支持算子组成的等价写法，或把它（NMS 等后处理）移出模型，然后重新 trace。
  - en: Upgrade coremltools (`pip install -U coremltools`), use a PyTorch or TensorFlow version that it was tested with, and convert again.
    zh: 升级 coremltools（`pip install -U coremltools`），搭配它测试过的 PyTorch 或 TensorFlow 版本，再重新转换。
    advises:
      component: coremltools
  - en: 'Or register a composite operator: a function named after it, decorated with `@register_torch_op` (`@register_tf_op` for TensorFlow), that builds it from MIL `mb.*` ops.'
    zh: 或者注册组合算子：写一个与它同名的函数，加上 `@register_torch_op`（TensorFlow 用 `@register_tf_op`），用 MIL 的 `mb.*` 算子实现。
    source: https://github.com/apple/coremltools/blob/e0e2f42b0b7c/docs-guides/source/composite-operators.md
sources:
  - https://github.com/apple/coremltools/blob/e0e2f42b0b7c601958c0c2b53ce12c8a39023d00/docs-guides/source/faqs.md
  - https://github.com/apple/coremltools/blob/e0e2f42b0b7c601958c0c2b53ce12c8a39023d00/docs-guides/source/composite-operators.md
