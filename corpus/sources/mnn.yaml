sources:
  - url: https://github.com/alibaba/MNN.git#docs/faq.md,docs/start,docs/tools,docs/inference,docs/compile
    kind: git
  - url: https://github.com/ultralytics/ultralytics.git#docs/en/integrations/mnn.md
    kind: git
  - url: https://github.com/alibaba/MNN.git#docs/transformers/llm.md
    kind: git
  - url: https://github.com/alibaba/MNN/issues
    kind: github
