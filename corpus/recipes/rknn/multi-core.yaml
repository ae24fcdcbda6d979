title:
  en: Use all the NPU cores of an RK3588 or RK3576
  zh: 用满 RK3588 或 RK3576 的多个 NPU 核
kind: how_to
asked:
  - How do I use all three NPU cores of the RK3588?
  - core_mask NPU_CORE_0_1_2 gives hardly any speedup
  - only Core0 is busy, the other cores sit at 0%
  - run several models or camera streams in parallel on the NPU
  - Is an rknn context thread safe? rknn_dup_context and thread pool
  - 3588 的 NPU 怎么开多核
  - rknn 多线程推理怎么写
  - rknn_set_core_mask 怎么指定核心
  - 多路视频、多个模型能同时跑在 NPU 上吗
  - NPU 只有一个核在干活，怎么跑满 6T 算力
  - How to run RKNN inference on multiple NPU cores?
  - multi-threaded inference with a thread pool on RK3588
  - how to set rknn_set_core_mask
  - three cores are no faster than one
  - RK3588 怎么用三个 NPU 核
  - 怎么指定模型跑在哪个 NPU 核上
  - 设置多核后速度没有提升
answer:
  en: >-
    For throughput, create one context a core (`NPU_CORE_0`, `NPU_CORE_1`, `NPU_CORE_2`) and give
    each its own thread and frames. `NPU_CORE_0_1_2` splits one inference over the cores and gains
    much less, and the default `NPU_CORE_AUTO` uses one core at a time. RK3576 has two cores, and
    RK356x one.
  zh: 要提高吞吐，就为每个核各建一个上下文（`NPU_CORE_0`、`NPU_CORE_1`、`NPU_CORE_2`），各用一个线程处理不同的帧。`NPU_CORE_0_1_2` 是把一次推理拆到多个核，收益小得多；默认的 `NPU_CORE_AUTO` 一次只用一个核。RK3576 是两个核，RK356x 只有一个。
steps:
  - en: >-
      This pool keeps the frames in order and never lets two threads use one context. The contexts
      may hold different models.
    zh: 这个线程池保持帧的顺序，并保证一个上下文不会被两个线程同时使用。各上下文也可以加载不同的模型。
    syntax: python
    code: |
      from concurrent.futures import ThreadPoolExecutor
      from queue import Queue

      import numpy as np
      from rknnlite.api import RKNNLite

      cores = [RKNNLite.NPU_CORE_0, RKNNLite.NPU_CORE_1, RKNNLite.NPU_CORE_2]  # RK3576: the first two
      idle = Queue()
      for core in cores:
          rknn = RKNNLite()
          assert rknn.load_rknn("{{stem|model}}.rknn") == 0 and rknn.init_runtime(core_mask=core) == 0
          idle.put(rknn)

      def infer(frame):
          rknn = idle.get()
          try:
              return rknn.inference(inputs=[frame])
          finally:
              idle.put(rknn)

      frames = [np.zeros((1, {{height|640}}, {{width|640}}, 3), np.uint8)] * 300  # your frames
      with ThreadPoolExecutor(len(cores)) as pool:
          for outputs in pool.map(infer, frames):
              print(outputs[0].shape)
  - en: >-
      In C, make the further contexts with `rknn_dup_context(&ctx, &ctx1)`, which shares the
      weights, and pin each with `rknn_set_core_mask(ctx1, RKNN_NPU_CORE_1)`. `RKNN_NPU_CORE_0_1_2`
      runs one model on three cores, but speeds up only some operators, such as Conv, Add and
      Concat; the others run on core 0.
    zh: C 接口用 `rknn_dup_context(&ctx, &ctx1)` 创建其余上下文（共享权重），再用 `rknn_set_core_mask(ctx1, RKNN_NPU_CORE_1)` 分别绑核。`RKNN_NPU_CORE_0_1_2` 让一个模型同时使用三个核，但只能加速 Conv、Add、Concat 等部分算子，其余算子仍在 0 号核上运行。
    source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/doc/04_Rockchip_RKNPU_API_Reference_RKNNRT_V2.3.2_EN.pdf
check:
  en: '`sudo watch -n1 cat /sys/kernel/debug/rknpu/load` shows load on every core.'
  zh: '`sudo watch -n1 cat /sys/kernel/debug/rknpu/load` 应显示每个核都有负载。'
sources:
  - https://github.com/airockchip/rknn-toolkit2/blob/master/rknpu2/runtime/Linux/librknn_api/include/rknn_api.h
  - https://github.com/airockchip/rknn-toolkit2/blob/master/rknn-toolkit-lite2/examples/resnet18/test.py
