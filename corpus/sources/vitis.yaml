sources:
  - url: https://github.com/Xilinx/Vitis-AI.git#docsrc/source/docs/reference/faq.rst,docsrc/source/docs/workflow*.rst
    kind: git
  - url: https://github.com/Xilinx/Vitis-AI/issues
    kind: github
