title:
  en: Measure an ncnn model's speed, layer by layer
  zh: 测量 ncnn 模型的耗时和逐层耗时
kind: how_to
asked:
  - How do I benchmark my own model with benchncnn?
  - print the time of each layer in ncnn
  - profile ncnn inference
  - what do the benchncnn arguments mean
  - compare ncnn CPU and GPU latency
  - benchncnn 怎么测自己的模型？
  - ncnn 怎么打印每层耗时
  - ncnn 推理时间怎么统计
  - benchncnn 的参数是什么意思
  - 想知道 ncnn 哪一层最耗时
  - How to measure ncnn inference time?
  - per-layer latency in ncnn
  - test my model's speed with benchncnn
  - NCNN_BENCHMARK option
  - ncnn 怎么测速
  - 怎么查看 ncnn 每层耗时
  - benchncnn 怎么测自己的模型
  - ncnn 性能测试工具怎么用
answer:
  en: >-
    Run `benchncnn` with `param=` and `shape=`; it needs no weights. For each layer's time, build
    ncnn with `-DNCNN_BENCHMARK=ON`.
  zh: 用 `benchncnn` 加 `param=` 和 `shape=` 测试，不需要权重。要看逐层耗时，用 `-DNCNN_BENCHMARK=ON` 编译 ncnn。
steps:
  - en: >-
      The numbers are loops, threads, cores (2 for the big ones), GPU (-1 for the CPU, 0 for the
      first GPU) and cooling down. The shape is width, height, channels.
    zh: 几个数字依次是循环次数、线程数、核心（2 为大核）、GPU（-1 为 CPU，0 为第一块 GPU）和是否冷却。shape 的顺序是宽、高、通道。
    code: |
      ./benchncnn 20 4 2 -1 0 param={{stem|model}}.ncnn.param "shape=[{{width|224}},{{height|224}},3]"
    source: https://github.com/Tencent/ncnn/blob/a4d2ea1d4422/benchmark/README.md
  - en: >-
      In your own code time `ex.extract`, where all the work happens, and discard the first few
      runs.
    zh: 在自己的代码里应给 `ex.extract` 计时，计算都发生在这里，并丢弃最初几次的结果。
sources:
  - https://github.com/Tencent/ncnn/blob/master/benchmark/README.md
  - https://github.com/Tencent/ncnn/blob/master/CMakeLists.txt
