sources:
  - url: https://github.com/Tencent/ncnn.git#docs/faq*.md,docs/how-to-use-and-FAQ,docs/how-to-build,tools/pnnx/README.md
    kind: git
  - url: https://github.com/ultralytics/ultralytics.git#docs/en/integrations/ncnn.md
    kind: git
  - url: https://github.com/Tencent/ncnn.git#python/README.md,docs/developer-guide/*tricks*,docs/developer-guide/*custom-layer*,docs/developer-guide/param-and-model*,docs/developer-guide/element-packing.md
    kind: git
  - url: https://github.com/Tencent/ncnn/issues
    kind: github
