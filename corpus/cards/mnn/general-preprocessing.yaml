title:
  en: Input or output data is read in the wrong layout
  zh: 输入输出的布局或预处理不对
cause: preprocessing
general: true
symptoms:
- The MNN result differs from ONNX Runtime.
- Python is right and C++ is wrong.
- The output looks scrambled.
- mnn 推理结果和 onnx 对不上。
- 转换成功但输出完全不对。
- 输出的元素个数比预期多。
explanation:
  en: MNN keeps tensors in its own NC4HW4 layout, so reading them directly gives wrong numbers.
  zh: MNN 内部使用 NC4HW4 布局，直接读写会得到错误的数据。
steps:
- en: Do not touch `host()` on session tensors, which may be NC4HW4 or on the GPU. Make an NCHW copy, `Tensor t(x, Tensor::CAFFE)`, and use `copyFromHostTensor` and `copyToHostTensor`; with the Module API, convert to NCHW.
  zh: 不要直接读写 session tensor 的 `host()`，它可能是 NC4HW4 布局或在 GPU 上。建一个 NCHW 的 `Tensor t(x, Tensor::CAFFE)`，用 `copyFromHostTensor` 和 `copyToHostTensor` 拷贝；Module API 则先 convert 成 NCHW。
  source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/faq.md
- en: >-
    In Python, use the Module API (`MNN.nn.load_module_from_file`) instead of the deprecated
    Session API, and take the output out of NC4HW4 with `expr.convert` before reading it.
  zh: Python 里改用 Module API（`MNN.nn.load_module_from_file`），Session API 已废弃；读取输出前先用 `expr.convert` 把 NC4HW4 转成普通布局。
  when: MNN\.Interpreter|pymnn|import MNN
  source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/inference/python.md
- en: For interleaved image data (HWC, as OpenCV holds it), make the host tensor `Tensor::TENSORFLOW`, which means NHWC; `Tensor::CAFFE` means NCHW.
  zh: 图像数据按 HWC 排列（如 OpenCV）时，host tensor 要用 `Tensor::TENSORFLOW`（即 NHWC）；`Tensor::CAFFE` 表示 NCHW。
  when: Tensor::(?:CAFFE|TENSORFLOW)|cv::Mat|HWC
  source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/inference/session.md
- en: 'Match the training preprocessing: RGB or BGR, `(x - mean) * normal`, and contiguous float32 data (int32 for integer inputs).'
  zh: 预处理要与训练一致：RGB 还是 BGR、`(x - mean) * normal` 归一化，数据是连续的 float32（整数输入用 int32）。
- en: >-
    Run `python tools/script/testMNNFromOnnx.py {{model|model.onnx}}`. `TEST_SUCCESS` means that
    MNN itself converts and runs the model correctly; otherwise add `DEBUG` to find the layer.
  zh: 运行 `python tools/script/testMNNFromOnnx.py {{model|model.onnx}}`。显示 `TEST_SUCCESS` 说明MNN 本身的转换和推理都没问题；否则加上 `DEBUG` 参数定位出错的层。
  source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/tools/convert.md
sources:
- https://github.com/alibaba/MNN/blob/4d40bdbd7efb73a58383bb5da867a6f41eb1776e/docs/faq.md
- https://github.com/alibaba/MNN/issues/1241
- https://github.com/alibaba/MNN/issues/876
