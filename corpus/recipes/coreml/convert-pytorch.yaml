title:
  en: Convert a PyTorch model to Core ML
  zh: 把 PyTorch 模型转换为 Core ML
kind: how_to
asked:
  - How do I convert a PyTorch model to Core ML?
  - ct.convert example
  - .pth to mlpackage
  - Can I convert to Core ML on Linux or Windows?
  - Name the inputs and outputs of my Core ML model
  - pytorch 模型怎么转 coreml
  - coremltools 转换脚本
  - 想把 pt 模型放到 iPhone 上跑
  - pytorch to coreml
  - trace a model and convert it with coremltools
  - deploy a torch model on iPhone
  - convert a .pt to Core ML
  - pytorch 转 coreml
  - ct.convert 怎么用
  - pth 转 mlpackage
  - torch 模型部署到 iPhone
answer:
  en: >-
    Trace the model in eval mode and pass it to `ct.convert`; no ONNX is involved. Converting works
    on macOS and Linux (WSL on Windows), but `predict` needs a Mac.
  zh: 在 eval 模式下 trace 模型，再传给 `ct.convert`，不需要经过 ONNX。macOS 和 Linux（Windows 用 WSL）都能转换，但 `predict` 只能在 Mac 上运行。
steps:
  - en: >-
      Run `pip install coremltools`, and put your own model in place of the MobileNet. It must
      return tensors or a tuple, not a dictionary; give one name for each output.
    zh: 先 `pip install coremltools`，再把 MobileNet 换成自己的模型。模型必须返回张量或元组，不能是字典；每个输出给一个名字。
    syntax: python
    code: |
      import coremltools as ct
      import torch
      import torchvision

      model = torchvision.models.mobilenet_v2(weights="DEFAULT").eval()
      x = torch.rand({{shape|1,3,224,224}})
      converted = ct.convert(
          torch.jit.trace(model, x),
          inputs=[ct.TensorType(name="x", shape=x.shape)],
          outputs=[ct.TensorType(name="scores")],
          minimum_deployment_target=ct.target.iOS15,
      )
      converted.save("{{stem|model}}.mlpackage")
  - en: It computes in float16; `compute_precision=ct.precision.FLOAT32` changes that.
    zh: 默认以 float16 计算，可用 `compute_precision=ct.precision.FLOAT32` 修改。
    source: https://github.com/apple/coremltools/blob/e0e2f42b0b7c/docs-guides/source/convert-to-ml-program.md
  - en: To pass pictures from Vision, use `ct.ImageType` in place of the input's `ct.TensorType`.
    zh: 想通过 Vision 直接传图片，就把输入的 `ct.TensorType` 换成 `ct.ImageType`。
sources:
  - https://github.com/apple/coremltools/blob/e0e2f42b0b7c601958c0c2b53ce12c8a39023d00/docs-guides/source/convert-pytorch-workflow.md
  - https://github.com/apple/coremltools/blob/e0e2f42b0b7c601958c0c2b53ce12c8a39023d00/docs-guides/source/convert-to-ml-program.md
  - https://github.com/apple/coremltools/blob/e0e2f42b0b7c601958c0c2b53ce12c8a39023d00/docs-guides/source/installing-coremltools.md
