title:
  en: The DLA is slower than the GPU
  zh: DLA 比 GPU 还慢
kind: slow_result
asked:
  - My model is three times slower on DLA than on the GPU
  - DLA inference still loads the GPU heavily
  - FP16 on the Orin DLA is very slow
  - running DLA and GPU together makes both slower
  - most layers fall back from DLA and latency doubled
  - 用了 DLA 反而更慢
  - DLA 推理时 GPU 占用还是很高
  - Orin 上 DLA 跑 yolo 速度只有 GPU 的几分之一
  - 两个 DLA 一起跑延迟变大
  - DLA 上 fp16 耗时特别长
  - why is DLA inference slower than GPU
  - DLA latency is very high on Orin
  - enabling useDLACore lowered my fps
  - DLA with GPU fallback is slow
  - DLA 推理比 GPU 慢很多
  - Orin 上 DLA 耗时太高
  - 开了 DLA 之后帧率下降
  - DLA 跑 fp16 速度很慢正常吗
only_if: dla
answer:
  en: >-
    That is expected: a DLA core has less compute than the GPU, and adds throughput per watt, not
    lower latency. It gets much worse in float16 on Orin, and with every switch between DLA and GPU.
  zh: 这是正常的：单个 DLA 核的算力低于 GPU，它提高的是每瓦吞吐而不是降低延迟。Orin 上用 float16，或在 DLA 与 GPU 之间反复切换，都会明显更慢。
steps:
  - en: >-
      Count the pieces. Each `ForeignNode` is one stretch on the DLA, and there should be one.
      Replace or cut off the layers between them.
    zh: 数一数分段。每个 `ForeignNode` 是 DLA 上的一段，理想情况只有一个。把夹在中间的层替换或裁掉。
    code: |
      trtexec --loadEngine={{stem|model}}.dla.engine --useDLACore=0 --dumpProfile --separateProfileRun
  - en: >-
      Up to TensorRT 10, use INT8 and the DLA's own formats, which spares the GPU from reformatting.
      Your code must then supply and read those layouts.
    zh: TensorRT 10 及以前，使用 INT8 和 DLA 原生格式，可以省掉 GPU 上的格式转换；你的代码需要按这些排布读写数据。
    releases: {component: tensorrt, before: '11.0'}
    code: |
      trtexec --onnx={{model|model.onnx}} --useDLACore=0 --allowGPUFallback --int8 --calib={{stem|model}}.cache \
        --inputIOFormats=int8:dla_hwc4 --outputIOFormats=int8:chw32 --saveEngine={{stem|model}}.dla.engine
  - en: >-
      The DLA and GPU share memory bandwidth. When both run, `export CUDA_DEVICE_MAX_CONNECTIONS=32`
      reduces waiting between their tasks.
    zh: DLA 和 GPU 共用内存带宽。两者同时运行时，`export CUDA_DEVICE_MAX_CONNECTIONS=32` 可减少任务间的等待。
    source: https://github.com/NVIDIA/Deep-Learning-Accelerator-SW/blob/ea61780e417c/FAQ/README.md
sources:
  - https://github.com/NVIDIA/Deep-Learning-Accelerator-SW/blob/main/FAQ/README.md
