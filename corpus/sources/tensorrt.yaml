sources:
  - url: https://github.com/onnx/onnx-tensorrt.git#docs
    kind: git
    licence: "Apache-2.0"
  - url: https://github.com/NVIDIA/TensorRT.git#documents/*.md,samples/trtexec/README.md,tools/Polygraphy/how-to,tools/onnx-graphsurgeon/README.md
    kind: git
  - url: https://github.com/NVIDIA/Deep-Learning-Accelerator-SW.git#README.md,FAQ,operators/README.md
    kind: git
  - url: https://github.com/ultralytics/ultralytics.git#docs/en/integrations/tensorrt.md
    kind: git
  - url: https://github.com/wang-xinyu/tensorrtx.git#tutorials
    kind: git
  - url: https://github.com/marcoslucianops/DeepStream-Yolo.git#README.md,docs/INT8Calibration.md,docs/customModels.md
    kind: git
  - url: https://github.com/NVIDIA-AI-IOT/torch2trt.git#README.md,docs/usage
    kind: git
  - url: https://github.com/open-mmlab/mmdeploy.git#docs/en/faq.md,docs/en/05-supported-backends/tensorrt.md
    kind: git
  - url: https://github.com/onnx/onnx-tensorrt/issues
    kind: github
  - url: https://github.com/NVIDIA/TensorRT/issues
    kind: github
  - url: https://forums.developer.nvidia.com/c/ai-data-science/deep-learning/tensorrt/92
    kind: discourse
