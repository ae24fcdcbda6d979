title:
  en: What numThread and mode mean on MNN's GPU backends
  zh: MNN 的 GPU 后端里 numThread 和 mode 的含义
kind: fact
asked:
  - Why is the thread number 68 for MNN OpenCL?
  - does numThread matter on the GPU in MNN
  - what does MNN_GPU_TUNING_WIDE do
  - MNN_GPU_MEMORY_BUFFER vs IMAGE
  - what is ScheduleConfig mode
  - which MNN tuning level should I use
  - MNN opencl 线程数为什么填 68
  - MNN 用 GPU 时 numThread 有用吗
  - MNN_GPU_TUNING 几个级别的区别
  - MNN opencl 选 buffer 还是 image
  - ScheduleConfig 的 mode 怎么填
  - MNN 的 gpu mode 是什么
answer:
  en: >-
    On a GPU the field is not a thread count: `numThread` and `mode` share one value, read as flags.
    68 is `MNN_GPU_TUNING_WIDE` (4) plus `MNN_GPU_MEMORY_BUFFER` (64); 132 uses `MNN_GPU_MEMORY_IMAGE`
    (128). Wider tuning starts more slowly and runs faster; `MNN_GPU_TUNING_NONE` (1) skips it.
  zh: >-
    在 GPU 上它不是线程数：`numThread` 和 `mode` 共用一个值，按标志位解释。68 是 `MNN_GPU_TUNING_WIDE`（4）加 `MNN_GPU_MEMORY_BUFFER`（64）；132
    则使用 `MNN_GPU_MEMORY_IMAGE`（128）。调优范围越大启动越慢、运行越快，`MNN_GPU_TUNING_NONE`（1）不调优。
steps:
  - en: >-
      Set `config.mode = MNN_GPU_TUNING_WIDE | MNN_GPU_MEMORY_BUFFER`, time `MNN_GPU_MEMORY_IMAGE`
      too, and keep the faster. `mode` shares its memory with `numThread`, so set only one of them.
      `setCacheFile` and `updateCacheFile` keep the tuning.
    zh: 设置 `config.mode = MNN_GPU_TUNING_WIDE | MNN_GPU_MEMORY_BUFFER`，再测一下 `MNN_GPU_MEMORY_IMAGE`，选更快的一种。`mode` 与 `numThread` 共用同一块内存，只设置其中一个。`setCacheFile` 和 `updateCacheFile` 可以保存调优结果。
    source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/inference/session.md
sources:
  - https://github.com/alibaba/MNN/blob/master/include/MNN/MNNForwardType.h
  - https://github.com/alibaba/MNN/blob/master/docs/inference/session.md
