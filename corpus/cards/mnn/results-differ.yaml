title:
  en: Session tensors are read or written directly
  zh: 直接读写了 session 的 tensor
cause: preprocessing
strength: weak
match:
- - host<\w+>|getData\(|getSession(?:In|Out)put|NC4HW4
  - 不一致|不一样|不对|不正确|对不上|wrong (?:result|output)|(?:result|output)s? (?:\w+ ){0,4}(?:differ|wrong|incorrect)|different (?:result|output|prediction)
- MNN[^\n]{0,40}(?:结果|输出)[^\n。]{0,12}(?:不一致|不一样|不对|不正确|对不[上齐]|错误|异常)|(?:wrong|incorrect|different) (?:results?|outputs?)[^\n.]{0,20}MNN|MNN (?:\w+ ){0,3}(?:results?|outputs?) (?:is|are) (?:wrong|incorrect|different)
- - MNN\.Interpreter|copyToHostTensor
  - same input|输入[^\n。]{0,10}(?:一致|一样|相同)
unless:
- TESTERROR|Compute Shape Error|quantized\.out|量化
culprit: NC4HW4
examples:
- I read getSessionOutput with getData() and the result is different from ONNX.
symptoms:
- The values from getData do not match ONNX Runtime.
- getData 取出的结果和 onnx 不一样。
explanation:
  en: Session tensors may be packed as NC4HW4, so their raw memory is not in NCHW order.
  zh: session 的 tensor 可能是 NC4HW4 布局，原始内存并不是 NCHW 的顺序。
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
- en: Match the training preprocessing (channel order, mean and scale), pass contiguous float32 data, and call `resizeSession` after `resizeTensor` and before filling the input.
  zh: 预处理要与训练一致（通道顺序、均值、归一化系数），传入连续的 float32 数据；`resizeTensor` 之后先 `resizeSession`，再填输入。
- en: >-
    Run `python tools/script/testMNNFromOnnx.py {{model|model.onnx}}`. `TEST_SUCCESS` means that
    MNN itself converts and runs the model correctly; otherwise add `DEBUG` to find the layer.
  zh: 运行 `python tools/script/testMNNFromOnnx.py {{model|model.onnx}}`。显示 `TEST_SUCCESS` 说明MNN 本身的转换和推理都没问题；否则加上 `DEBUG` 参数定位出错的层。
  source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/tools/convert.md
sources:
- https://github.com/alibaba/MNN/issues/400
- https://github.com/alibaba/MNN/issues/78
- https://github.com/alibaba/MNN/issues/3097
- https://github.com/alibaba/MNN/issues/2377
- https://github.com/alibaba/MNN/issues/1241
- https://github.com/alibaba/MNN/issues/876
