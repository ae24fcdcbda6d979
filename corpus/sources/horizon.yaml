sources:
  - url: https://github.com/D-Robotics/rdk_model_zoo.git#README*.md,samples/vision/*yolo*/conversion/README*.md
    kind: git
  - url: https://github.com/D-Robotics/rdk_model_zoo/issues
    kind: github
