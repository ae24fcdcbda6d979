title:
  en: Measure an MNN model's speed
  zh: 测量 MNN 模型的速度
kind: how_to
asked:
  - How do I benchmark an MNN model?
  - time of each operator in MNN
  - benchmark.out arguments
  - timeProfile.out usage
  - measure MNN GPU time correctly
  - get the FLOPs of an mnn model
  - profile MNN on an Android phone
  - MNN 怎么测速
  - MNN 怎么看每个算子的耗时
  - benchmark.out 怎么用
  - timeProfile 工具怎么用
  - MNN 的 GPU 耗时怎么统计才准
  - 怎么查看 mnn 模型的计算量
  - 手机上怎么测 mnn 模型性能
answer:
  en: >-
    Build with `-DMNN_BUILD_BENCHMARK=ON`, and run `benchmark.out` on a folder of models for the
    total, or `timeProfile.out` for each operator. In your own code include the output's copy in the
    time, because a GPU runs asynchronously.
  zh: 用 `-DMNN_BUILD_BENCHMARK=ON` 编译，对模型目录运行 `benchmark.out` 得到总耗时，用 `timeProfile.out` 查看各算子。自己计时要把拷贝输出算进去，因为 GPU 是异步执行的。
steps:
  - en: >-
      The benchmark's numbers are loops, warm-up runs, backend (0 CPU, 3 OpenCL, 7 Vulkan), threads
      and precision (2 is float16). On a GPU the fourth number is the running mode, not threads.
    zh: benchmark 的几个数字依次是循环次数、预热次数、后端（0 为 CPU，3 为 OpenCL，7 为 Vulkan）、线程数和精度（2 为 float16）。在 GPU 上，第四个数字表示运行模式而不是线程数。
    code: |
      ./benchmark.out models/ 50 10 0 4 2
    source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/tools/benchmark.md
  - en: >-
      For the time of each operator on the CPU, run `./timeProfile.out {{stem|model}}.mnn 50 0`.
      `getSessionInfo` with `FLOPS` gives the amount of computing.
    zh: 要看 CPU 上每个算子的耗时，运行 `./timeProfile.out {{stem|model}}.mnn 50 0`。`getSessionInfo` 配合 `FLOPS` 可以得到计算量。
sources:
  - https://github.com/alibaba/MNN/blob/master/docs/tools/benchmark.md
  - https://github.com/alibaba/MNN/blob/master/docs/tools/test.md
  - https://github.com/alibaba/MNN/blob/master/include/MNN/Interpreter.hpp
