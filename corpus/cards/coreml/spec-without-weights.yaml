title:
  en: An ML Program is rebuilt from its spec alone
  zh: 只用 spec 重建 ML Program
cause: bad_argument
match:
  - cannot be loaded just from the model spec object
culprit: weights_dir
examples:
  - MLModel of type mlProgram cannot be loaded just from the model spec object. It also needs the path to the weights file.
symptoms:
  - After editing the spec, I cannot make a model from it.
  - 修改 spec 之后无法再构建模型。
explanation:
  en: An ML Program keeps its weights outside the spec.
  zh: ML Program 的权重不在 spec 里。
steps:
  - en: 'Pass the original model''s weights: `ct.models.MLModel(spec, weights_dir=mlmodel.weights_dir)`.'
    zh: 传入原模型的权重目录：`ct.models.MLModel(spec, weights_dir=mlmodel.weights_dir)`。
    source: https://github.com/apple/coremltools/blob/e0e2f42b0b7c/docs-guides/source/mlmodel-utilities.md
sources:
  - https://github.com/apple/coremltools/blob/e0e2f42b0b7c/coremltools/models/model.py
