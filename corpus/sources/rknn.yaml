sources:
  - url: https://github.com/airockchip/rknn-toolkit2.git#doc
    kind: git
    licence: "Rockchip's own terms: internal copies only"
  - url: https://github.com/airockchip/rknn_model_zoo.git#README.md,FAQ*.md,docs,examples/*/README.md
    kind: git
  - url: https://github.com/airockchip/ultralytics_yolov8.git#RKOPT_README*
    kind: git
  - url: https://github.com/airockchip/rknn-llm.git#README.md,doc
    kind: git
  - url: https://github.com/ultralytics/ultralytics.git#docs/en/integrations/rockchip-rknn.md
    kind: git
  - url: https://github.com/k2-fsa/sherpa.git#docs/source/onnx/rknn/*.rst
    kind: git
  - url: https://github.com/airockchip/rknn-toolkit2.git#README.md,CHANGELOG.md,rknn-toolkit2/doc/changelog*
    kind: git
  - url: https://github.com/airockchip/rknn-llm.git#CHANGELOG.md,benchmark.md,examples/*_demo/README.md
    kind: git
  - url: https://github.com/airockchip/rknn3-toolkit.git#README*.md
    kind: git
  - url: https://github.com/rockchip-linux/rknpu2.git#doc/*.md
    kind: git
  - url: https://github.com/rockchip-linux/rknn-toolkit.git#README.md,docs/02_*_CN.pdf,docs/04_*.pdf
    kind: git
  - url: https://github.com/PaddlePaddle/FastDeploy.git#docs/cn/faq/rknpu2
    kind: git
  - url: https://github.com/airockchip/rknn-toolkit2/issues
    kind: github
  - url: https://github.com/airockchip/rknn_model_zoo/issues
    kind: github
  - url: https://github.com/rockchip-linux/rknn-toolkit2/issues
    kind: github
  - url: https://github.com/rockchip-linux/rknn-toolkit/issues
    kind: github
