title:
  en: Convert a PyTorch model straight to TFLite
  zh: 把 PyTorch 模型直接转换为 TFLite
kind: how_to
asked:
  - How do I convert PyTorch to TFLite?
  - ai-edge-torch example
  - litert_torch.convert usage
  - .pth to .tflite without going through ONNX
  - Does ai_edge_torch work on Windows?
  - pytorch 模型怎么转 tflite
  - ai-edge-torch 怎么用
  - pt 文件不经过 onnx 转 LiteRT
  - litert-torch 和 ai_edge_torch 是一个东西吗
  - torch 转 tflite 后想要 NHWC 输入
  - pytorch to tflite
  - convert a .pth to LiteRT directly
  - install ai-edge-torch
  - does litert-torch work on Windows
  - pytorch 怎么转 tflite
  - pth 转 tflite
  - 不经过 onnx 把 torch 转成 tflite
answer:
  en: >-
    Use `litert-torch`, the new name of ai-edge-torch: `litert_torch.convert(model.eval(),
    samples).export(path)`. It needs Linux, Python 3.10 or later, and a model that `torch.export`
    accepts.
  zh: 使用 `litert-torch`（ai-edge-torch 的新名字）：`litert_torch.convert(model.eval(), samples).export(path)`。需要 Linux、Python 3.10 及以上，且模型能通过 `torch.export`。
steps:
  - en: >-
      Run `pip install litert-torch`, and put your own model with its weights in place of the
      ResNet. The samples are a tuple.
    zh: 先 `pip install litert-torch`，再把 ResNet 换成加载好权重的自己的模型。样例输入必须是元组。
    syntax: python
    code: |
      import litert_torch
      import torch
      import torchvision

      model = torchvision.models.resnet18(weights="DEFAULT").eval()
      x = torch.randn({{shape|1,3,224,224}})
      edge = litert_torch.convert(model, (x,))
      print("largest difference", abs(edge(x) - model(x).detach().numpy()).max())
      edge.export("{{stem|model}}.tflite")
  - en: >-
      The input stays NCHW. For NHWC, convert `litert_torch.to_channel_last_io(model, args=[0])`
      with an NHWC sample.
    zh: 输入仍是 NCHW。想要 NHWC，就用 NHWC 的样例去转换 `litert_torch.to_channel_last_io(model, args=[0])`。
    source: https://github.com/google-ai-edge/ai-edge-torch/blob/d738f43cb755/docs/pytorch_converter/README.md
sources:
  - https://github.com/google-ai-edge/ai-edge-torch/blob/d738f43cb7550554a820dadcedaf7c3e0e80c6b6/README.md
  - https://github.com/google-ai-edge/ai-edge-torch/blob/d738f43cb7550554a820dadcedaf7c3e0e80c6b6/docs/pytorch_converter/README.md
