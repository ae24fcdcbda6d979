title:
  en: A tf.keras model reached the old Keras converter
  zh: 把 tf.keras 模型交给了旧的 Keras 转换器
cause: dependency_version
strength: likely
match:
  - Keras layer (?:of type )?'?<class 'tensorflow\.[\w.]+'>'? (?:is )?not supported
examples:
  - 'ValueError: Keras layer ''<class ''tensorflow.python.keras.engine.input_layer.InputLayer''>'' not supported.'
symptoms:
  - Even InputLayer is called unsupported.
  - 连 InputLayer 都提示不支持。
explanation:
  en: '`converters.keras` knows only the classes of standalone Keras.'
  zh: '`converters.keras` 只认识独立版 Keras 的类。'
steps:
  - en: 'Use the unified converter of coremltools 4 or later: `ct.convert(model)`.'
    zh: 改用 coremltools 4 及以上的统一接口：`ct.convert(model)`。
    source: https://github.com/apple/coremltools/blob/e0e2f42b0b7c/docs-guides/source/faqs.md
  - en: Or build and load the model with standalone Keras 2.2 on TensorFlow 1.
    zh: 或者在 TensorFlow 1 上用独立版 Keras 2.2 构建并加载模型。
sources:
  - https://github.com/apple/coremltools/issues/846
  - https://github.com/edouardlp/Mask-RCNN-CoreML/issues/15
