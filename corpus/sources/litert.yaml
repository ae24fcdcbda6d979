sources:
  - url: https://github.com/PINTO0309/onnx2tf.git#README.md
    kind: git
  - url: https://github.com/google-ai-edge/LiteRT.git#tflite/g3doc/guide/faq.md,tflite/g3doc/guide/inference.md,tflite/g3doc/guide/ops_[sv]*.md,tflite/g3doc/guide/ops_compatibility.md
    kind: git
  - url: https://github.com/google-ai-edge/LiteRT.git#tflite/g3doc/android/delegates/gpu.md,tflite/g3doc/models/convert/convert_models.md,tflite/g3doc/performance/best_practices.md,tflite/g3doc/performance/gpu.md,tflite/g3doc/performance/*quantization*.md
    kind: git
  - url: https://github.com/PINTO0309/onnx2tf/issues
    kind: github
