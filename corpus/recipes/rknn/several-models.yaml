title:
  en: Run several RKNN models, threads or processes at once
  zh: 同时运行多个 RKNN 模型、线程或进程
kind: how_to
asked:
  - Can I run two rknn models at the same time?
  - is an rknn context thread safe
  - can several processes share the NPU
  - run detection and recognition models together on RK3568
  - what does rknn_dup_context share
  - give one model priority on the NPU
  - can RKLLM and an rknn model run together
  - rknn 能同时加载多个模型吗
  - rknn_context 是线程安全的吗
  - 多个进程可以同时用 NPU 吗
  - 单核 NPU 能同时跑两个模型吗
  - 多个线程共用一个上下文结果错乱
  - rknn_dup_context 有什么用
  - 多模型怎么设置优先级
answer:
  en: >-
    Yes: call `rknn_init` once for each model, in one process or several, and the driver queues
    their work. Never let two threads use one context at once. Models on the same core take turns,
    so their times add up.
  zh: 可以：每个模型各调用一次 `rknn_init`，单进程或多进程都行，驱动会排队调度。不要让两个线程同时使用一个上下文。同一个核上的模型轮流执行，耗时会累加。
steps:
  - en: Give each thread its own context or `RKNNLite` object.
    zh: 每个线程使用自己的上下文或 `RKNNLite` 对象。
  - en: >-
      For more copies of one model, `rknn_dup_context(&ctx, &copy)` shares the weights. On RK3588
      and RK3576, put each model on its own core with `rknn_set_core_mask`.
    zh: 同一个模型要多份时，用 `rknn_dup_context(&ctx, &copy)` 共享权重。RK3588、RK3576 上可用 `rknn_set_core_mask` 把各模型分到不同的核。
    source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/doc/04_Rockchip_RKNPU_API_Reference_RKNNRT_V2.3.2_EN.pdf
  - en: >-
      Contexts have high priority by default; pass `RKNN_FLAG_PRIOR_LOW` to `rknn_init` for a
      background model.
    zh: 上下文默认是高优先级；后台模型可给 `rknn_init` 传 `RKNN_FLAG_PRIOR_LOW`。
    source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/rknpu2/runtime/Linux/librknn_api/include/rknn_api.h
sources:
  - https://github.com/airockchip/rknn-toolkit2/blob/master/rknpu2/runtime/Linux/librknn_api/include/rknn_api.h
  - https://github.com/airockchip/rknn-toolkit2/blob/master/doc/04_Rockchip_RKNPU_API_Reference_RKNNRT_V2.3.2_EN.pdf
