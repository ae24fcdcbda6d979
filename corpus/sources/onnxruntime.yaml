sources:
  - url: https://github.com/microsoft/onnxruntime.git#gh-pages:docs/execution-providers,docs/performance
    kind: git
  - url: https://github.com/PaddlePaddle/PaddleOCR.git#docs/*obtaining_onnx_models*.md
    kind: git
  - url: https://github.com/PaddlePaddle/Paddle2ONNX.git#README*.md,docs/*/FAQ.md,docs/zh/quantize.md,tools/*/README.md
    kind: git
  - url: https://github.com/k2-fsa/sherpa.git#docs/source/onnx/faqs
    kind: git
  - url: https://github.com/onnx/tensorflow-onnx.git#README.md,Troubleshooting.md
    kind: git
  - url: https://github.com/onnx/onnx.git#docs/PythonAPIOverview.md,docs/ExternalData.md,docs/ShapeInference.md,docs/Versioning.md
    kind: git
  - url: https://github.com/microsoft/onnxruntime/issues
    kind: github
