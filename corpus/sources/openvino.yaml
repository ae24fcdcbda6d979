sources:
  - url: https://github.com/openvinotoolkit/openvino.git#src/frontends/onnx/docs
    kind: git
  - url: https://github.com/ultralytics/ultralytics.git#docs/en/integrations/openvino.md
    kind: git
  - url: https://github.com/openvinotoolkit/openvino.git#docs/articles_en/openvino-workflow/model-preparation
    kind: git
  - url: https://github.com/openvinotoolkit/nncf.git#docs/FAQ.md,docs/usage/post_training_compression/post_training_quantization
    kind: git
  - url: https://stackoverflow.com/questions/tagged/openvino
    kind: stackexchange
  - url: https://github.com/openvinotoolkit/openvino/issues
    kind: github
