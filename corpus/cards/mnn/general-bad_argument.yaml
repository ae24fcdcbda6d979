title:
  en: A converter flag or API call is wrong
  zh: 转换参数或接口调用不对
cause: bad_argument
general: true
symptoms:
- MNNConvert only prints its help.
- The framework type is rejected.
- My inference code crashes although the test tool passes.
- 转换命令提示参数错误。
- 不知道转换命令怎么写。
- 测试工具正常，自己的代码崩溃。
explanation:
  en: The command line or the order of calls is not what MNN expects.
  zh: 命令行参数或接口的调用顺序不符合 MNN 的要求。
steps:
- en: Use `MNNConvert -f ONNX --modelFile {{model|model.onnx}} --MNNModel model.mnn --bizCode biz`. `-f` is upper case, and Caffe also needs `--prototxt`.
  zh: 命令写成 `MNNConvert -f ONNX --modelFile {{model|model.onnx}} --MNNModel model.mnn --bizCode biz`。`-f` 的值要大写，Caffe 还要加 `--prototxt`。
  source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/tools/convert.md
- en: Set every input's real shape with `resizeTensor`, then call `resizeSession`, and only then fill the inputs and fetch the outputs.
  zh: 先用 `resizeTensor` 设置每个输入的实际 shape，再调用 `resizeSession`，之后才填输入、取输出。
  source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/inference/session.md
- en: Do not touch `host()` on session tensors, which may be NC4HW4 or on the GPU. Make an NCHW copy, `Tensor t(x, Tensor::CAFFE)`, and use `copyFromHostTensor` and `copyToHostTensor`; with the Module API, convert to NCHW.
  zh: 不要直接读写 session tensor 的 `host()`，它可能是 NC4HW4 布局或在 GPU 上。建一个 NCHW 的 `Tensor t(x, Tensor::CAFFE)`，用 `copyFromHostTensor` 和 `copyToHostTensor` 拷贝；Module API 则先 convert 成 NCHW。
  source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/faq.md
sources:
- https://github.com/alibaba/MNN/blob/4d40bdbd7efb73a58383bb5da867a6f41eb1776e/docs/tools/convert.md
- https://github.com/alibaba/MNN/blob/4d40bdbd7efb73a58383bb5da867a6f41eb1776e/docs/faq.md
