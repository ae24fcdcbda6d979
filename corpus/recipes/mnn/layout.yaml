title:
  en: NC4HW4, NCHW and NHWC in MNN
  zh: MNN 中的 NC4HW4、NCHW 和 NHWC
kind: fact
asked:
  - What is NC4HW4 in MNN?
  - elementSize is larger than the product of the shape
  - Tensor::CAFFE versus Tensor::TENSORFLOW
  - is the MNN input NCHW or NHWC
  - how to convert NC4HW4 to NCHW
  - what does keepInputFormat do
  - MNN output has extra zeros between the values
  - MNN 的 NC4HW4 是什么
  - elementSize 和 shape 的乘积对不上
  - CAFFE 和 TENSORFLOW 两种 Tensor 有什么区别
  - MNN 输入是 NCHW 还是 NHWC
  - NC4HW4 怎么转 NCHW
  - keepInputFormat 有什么用
  - MNN 输出的数据排布不对，中间夹着 0
answer:
  en: >-
    NC4HW4 is MNN's internal layout, with channels packed in groups and padded, which is why
    `elementSize` can exceed the shape's product. Never index it yourself: copy through a host
    tensor, where `Tensor::CAFFE` is NCHW and `Tensor::TENSORFLOW` is NHWC.
  zh: NC4HW4 是 MNN 的内部布局，通道分组打包并补齐，所以 `elementSize` 可能大于各维的乘积。不要自己按下标访问，应通过 host 张量拷贝：`Tensor::CAFFE` 是 NCHW，`Tensor::TENSORFLOW` 是 NHWC。
steps:
  - en: >-
      Choose the host tensor's layout to match your own data; the copy converts it. With the Module
      API use `_Convert(var, NCHW)`.
    zh: host 张量的布局按你自己的数据来选，拷贝时会自动转换。Module 接口用 `_Convert(var, NCHW)`。
    syntax: cpp
    code: |
      MNN::Tensor* output = net->getSessionOutput(session, nullptr);
      MNN::Tensor host(output, MNN::Tensor::CAFFE);
      output->copyToHostTensor(&host);
      const float* nchw = host.host<float>();
  - en: >-
      The converter keeps the original input layout by default; `--keepInputFormat=0` lets it choose
      NC4HW4.
    zh: 转换器默认保持原模型的输入布局；`--keepInputFormat=0` 则允许它改用 NC4HW4。
    source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/tools/convert.md
sources:
  - https://github.com/alibaba/MNN/blob/master/docs/faq.md
