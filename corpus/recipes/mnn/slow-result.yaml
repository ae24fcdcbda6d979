title:
  en: An MNN model runs slowly, also on the GPU or quantized
  zh: MNN 推理慢，用 GPU 或量化后也不快
kind: slow_result
asked:
  - MNN inference is slower than expected
  - OpenCL is slower than the CPU in MNN
  - my quantized mnn model is no faster
  - copyToHostTensor is very slow
  - MNN 推理很慢怎么优化
  - MNN 用 GPU 比 CPU 还慢
  - mnn 量化后速度没变
  - How to speed up MNN inference?
  - MNN is slower than onnxruntime or ncnn
  - int8 is slower than float in MNN
  - high latency with MNN on Android
  - MNN 推理耗时太长
  - MNN 比 ncnn 慢
  - MNN int8 比浮点还慢
  - MNN 怎么加速
answer:
  en: >-
    `--fp16` and `--weightQuantBits` only shrink the file; speed comes from `Precision_Low`, the
    right thread count, and not resizing on every frame. On a GPU, `runSession` returns early, so
    the computing time shows up in `copyToHostTensor`.
  zh: '`--fp16` 和 `--weightQuantBits` 只减小文件；速度取决于 `Precision_Low`、合适的线程数，以及不要每帧都 resize。GPU 上 `runSession` 是异步的，计算时间会体现在 `copyToHostTensor` 里。'
steps:
  - en: >-
      Time the model alone: 50 runs on the CPU (0), listed by operator, then on OpenCL (3). Do not
      use `timeProfile.out` for a GPU, where only the total time is accurate.
    zh: 单独测模型：先在 CPU（0）上跑 50 次，按算子列出耗时，再测 OpenCL（3）。GPU 不要用 `timeProfile.out` 测，而且 GPU 上只有总耗时是准确的。
    code: |
      ./timeProfile.out {{stem|model}}.mnn 50 0
      ./MNNV2Basic.out {{stem|model}}.mnn 50 0 3
    source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/tools/test.md
  - en: >-
      Use a release build. On ARM, build with `-DMNN_ARM82=ON`, set `BackendConfig::Precision_Low`,
      and set `numThread` to the number of big cores. For quantized weights, build with
      `-DMNN_LOW_MEMORY=ON` and set `BackendConfig::Memory_Low`.
    zh: 使用 release 构建。ARM 上用 `-DMNN_ARM82=ON` 编译，设置 `BackendConfig::Precision_Low`，`numThread` 取大核数量。权值量化的模型要用 `-DMNN_LOW_MEMORY=ON` 编译并设置 `BackendConfig::Memory_Low`。
  - en: >-
      Create the session once. On a GPU, use `setCacheFile` and `updateCacheFile` to avoid tuning at
      each start, and expect small models to stay faster on the CPU.
    zh: Session 只创建一次。GPU 上用 `setCacheFile` 和 `updateCacheFile` 避免每次启动都调优；小模型通常还是 CPU 更快。
  - en: >-
      On x86 without VNNI, INT8 is slower than float; with it, build with `-DMNN_AVX512=ON`.
      Operators that have no INT8 kernel add conversions.
    zh: 没有 VNNI 的 x86 上 INT8 比浮点慢；有 VNNI 时要用 `-DMNN_AVX512=ON` 编译。不支持 INT8 的算子还会带来额外的转换。
    when: int8|quanti|量化
    source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/faq.md
sources:
  - https://github.com/alibaba/MNN/blob/master/docs/faq.md
  - https://github.com/alibaba/MNN/blob/master/docs/tools/test.md
