title:
  en: Measure an RKNN model's time, layer by layer
  zh: 测量 RKNN 模型的耗时和逐层耗时
kind: how_to
asked:
  - How do I benchmark an rknn model?
  - eval_perf usage, time of each layer
  - profile which operators take longest on the Rockchip NPU
  - can the rknn simulator estimate FPS
  - how to use rknn_benchmark
  - 怎么测 rknn 模型的推理耗时？
  - eval_perf 怎么看每层的时间
  - rknn 性能评估必须连板吗
  - C 接口如何打印逐层耗时
  - rknn_benchmark 怎么用
  - How to measure RKNN inference time?
  - get the per-layer latency on the NPU
  - performance evaluation with perf_debug
  - rknn 怎么测推理耗时
  - 如何查看每一层的耗时
  - eval_perf 怎么用
  - 怎么评估模型在板子上的性能
answer:
  en: >-
    Speed can be measured only on a board: from the PC with `init_runtime(target=...,
    perf_debug=True)` and `eval_perf()`, or on the board with `rknn_benchmark` or
    `RKNN_LOG_LEVEL=4`. Timing `inference` from the PC includes the USB transfer.
  zh: 速度只能在板子上测：PC 连板用 `init_runtime(target=..., perf_debug=True)` 加 `eval_perf()`，或在板端用 `rknn_benchmark`、`RKNN_LOG_LEVEL=4`。在 PC 上给 `inference` 计时会包含 USB 传输时间。
steps:
  - en: >-
      With the board connected by adb and `rknn_server` running, print the table of layers.
      `perf_debug` slows the run, so turn it off for the total. RV1103 and RV1106 do not support it.
    zh: 用 adb 连接板子并启动 `rknn_server`，然后打印逐层耗时表。`perf_debug` 会拖慢运行，测总耗时请关掉它。RV1103 和 RV1106 不支持这个参数。
    syntax: python
    code: |
      from rknn.api import RKNN

      rknn = RKNN()
      assert rknn.load_rknn("{{stem|model}}.rknn") == 0
      assert rknn.init_runtime(target="{{chip|rk3588}}", perf_debug=True) == 0
      rknn.eval_perf()
  - en: >-
      On the board, fix the clocks, build `rknpu2/examples/rknn_benchmark` and run `./rknn_benchmark
      {{stem|model}}.rknn`.
    zh: 板端先定频，编译 `rknpu2/examples/rknn_benchmark` 后运行 `./rknn_benchmark {{stem|model}}.rknn`。
  - en: >-
      In your own C code, pass `RKNN_FLAG_COLLECT_PERF_MASK` to `rknn_init` and query
      `RKNN_QUERY_PERF_DETAIL` after `rknn_outputs_get`.
    zh: 自己的 C 代码可给 `rknn_init` 传 `RKNN_FLAG_COLLECT_PERF_MASK`，在 `rknn_outputs_get` 之后查询 `RKNN_QUERY_PERF_DETAIL`。
    source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/rknpu2/runtime/Linux/librknn_api/include/rknn_api.h
sources:
  - https://github.com/airockchip/rknn-toolkit2/blob/master/rknpu2/runtime/Linux/librknn_api/include/rknn_api.h
  - https://github.com/airockchip/rknn-toolkit2/blob/v1.5.2/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
  - https://github.com/airockchip/rknn-toolkit2/blob/master/rknpu2/examples/rknn_benchmark/README.md
