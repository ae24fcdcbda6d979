title:
  en: The MNN output differs from the original's
  zh: MNN 的输出与原模型不一致
kind: wrong_result
asked:
  - My MNN results do not match ONNX
  - MNN output looks scrambled in C++
  - mnn is right on the CPU but wrong on OpenCL
  - NaN from MNN on my phone
  - converted successfully but the mnn predictions are wrong
  - mnn 推理结果和 onnx 不一致
  - MNN 输出顺序是乱的
  - MNN python 正确，C++ 结果不对
  - MNN 在 GPU 上结果异常
  - 转 mnn 成功但精度很差
  - MNN inference result is wrong
  - outputs differ after converting to MNN
  - pytorch and mnn give different results
  - how to verify an MNN conversion with testMNNFromOnnx
  - MNN 推理结果不对
  - 转成 mnn 后输出和原模型差很多
  - MNN 输出全是 0 或 nan
  - 怎么验证 mnn 转换是否正确
answer:
  en: >-
    First let MNN's own test compare the conversion with ONNX Runtime. If that passes, the cause is
    nearly always the layout (packed NC4HW4 read as NCHW), the input's type, or float16.
  zh: 先用 MNN 自带的脚本把转换结果与 ONNX Runtime 对比。通过的话，原因几乎都是布局（把打包的 NC4HW4 当成 NCHW）、输入类型或 float16。
steps:
  - en: >-
      Run it in the build folder that holds `MNNConvert`. It prints `TEST_SUCCESS` when they agree;
      otherwise add `DEBUG` to search for the first bad layer.
    zh: 在有 `MNNConvert` 的 build 目录里运行。一致时会打印 `TEST_SUCCESS`；否则在末尾加 `DEBUG` 查找第一个出错的层。
    code: |
      python ../tools/script/testMNNFromOnnx.py {{model|model.onnx}}
    source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/tools/convert.md
  - en: >-
      Never use `host<float>()` on a session's tensor. Make `MNN::Tensor host(tensor,
      MNN::Tensor::CAFFE)` and copy through it; with the Module API convert outputs to NCHW. Feed
      int32 where the ONNX has int64, and check that `normal` is 1 / (std * 255).
    zh: 不要直接对 Session 的张量用 `host<float>()`，应创建 `MNN::Tensor host(tensor, MNN::Tensor::CAFFE)` 中转；Module 接口的输出要先转成 NCHW。ONNX 里的 int64 输入要传 int32，并确认 `normal` 是 1 / (std * 255)。
  - en: >-
      If only a phone or GPU is wrong, set `BackendConfig::Precision_High` to rule out float16
      overflow. Run models with control flow through the Module API.
    zh: 只有手机或 GPU 上不对时，设置 `BackendConfig::Precision_High` 排除 float16 溢出。含控制流的模型要用 Module 接口运行。
sources:
  - https://github.com/alibaba/MNN/blob/master/docs/faq.md
  - https://github.com/alibaba/MNN/blob/master/docs/tools/convert.md
