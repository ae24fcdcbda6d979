sources:
  - url: https://github.com/qualcomm/ai-hub-models.git#README.md,tutorials/*.md
    kind: git
  - url: https://github.com/qualcomm/ai-hub-apps.git#tutorials/*.md
    kind: git
  - url: https://github.com/microsoft/onnxruntime.git#gh-pages:docs/execution-providers/QNN-ExecutionProvider.md
    kind: git
  - url: https://github.com/k2-fsa/sherpa.git#docs/source/onnx/qnn/*.rst
    kind: git
  - url: https://github.com/pytorch/executorch.git#docs/source/backends-qualcomm.md,docs/source/using-executorch-faqs.md
    kind: git
  - url: https://github.com/qualcomm/ai-hub-models/issues
    kind: github
  - url: https://github.com/qualcomm/ai-hub-apps/issues
    kind: github
  - url: https://github.com/qualcomm/aimet/issues
    kind: github
