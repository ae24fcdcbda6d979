title:
  en: Measure and reduce an RKNN model's memory and size
  zh: 评估并减小 RKNN 模型的内存和体积
kind: how_to
asked:
  - How much RAM does my rknn model need?
  - eval_memory example
  - make the .rknn file smaller
  - share weights between rknn contexts to save memory
  - 怎么查看 rknn 模型占多少内存？
  - rknn 文件太大，怎么压缩
  - 板子内存小，如何降低 NPU 模型的内存占用
  - rknn 模型比 onnx 还大正常吗
  - How to check the memory usage of an RKNN model?
  - reduce the memory that the NPU model uses
  - rknn file is bigger than I expected
  - query weight and internal memory size
  - 怎么查看 rknn 模型占多少内存
  - rknn 内存占用太大怎么降低
  - rknn 模型文件怎么压缩
  - eval_memory 怎么用
answer:
  en: >-
    A model needs its weights plus its internal buffers. A verbose build prints both without a
    board; on the board use `RKNN_QUERY_MEM_SIZE`, or `init_runtime(target=..., eval_mem=True)` and
    `eval_memory()`.
  zh: 模型内存等于权重加中间缓冲区。verbose 构建不用连板就会打印这两项；板端可用 `RKNN_QUERY_MEM_SIZE`，或 `init_runtime(target=..., eval_mem=True)` 加 `eval_memory()`。
steps:
  - en: >-
      Read `Total Weight Memory Size` and `Total Internal Memory Size` in this build's output.
    zh: 在构建输出里查看 `Total Weight Memory Size` 和 `Total Internal Memory Size`。
    syntax: python
    runs: true
    code: |
      from rknn.api import RKNN

      rknn = RKNN(verbose=True)
      rknn.config(target_platform="{{chip|rk3588}}")
      assert rknn.load_onnx(model="{{model|model.onnx}}") == 0
      assert rknn.build(do_quantization=False) == 0
  - en: >-
      INT8 roughly halves the weights and the internal memory against float16, and a smaller input
      shrinks the internal part. `rknn_dup_context` shares weights between threads.
    zh: 与 float16 相比，INT8 的权重和中间内存都大约减半；缩小输入可以减少中间内存。多线程可用 `rknn_dup_context` 共享权重。
  - en: >-
      In `config`, `compress_weight=True` shrinks the file. On RK3588 and RK3576,
      `single_core_mode=True` builds for one core only, which shrinks both the file and its memory
      use.
    zh: 在 `config` 中设置 `compress_weight=True` 可以减小模型文件。RK3588 和 RK3576 上，`single_core_mode=True` 只生成单核模型，文件和内存占用都会减小。
    source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/doc/03_Rockchip_RKNPU_API_Reference_RKNN_Toolkit2_V2.3.2_EN.pdf
  - en: >-
      If memory grows with each frame, call `rknn_outputs_release` after every `rknn_outputs_get`,
      and keep `rknn_init`, `rknn_create_mem` and `init_runtime` out of the loop.
    zh: 内存逐帧增长时，确认每次 `rknn_outputs_get` 之后都调用了 `rknn_outputs_release`，并且 `rknn_init`、`rknn_create_mem`、`init_runtime` 不在循环里。
trial:
  environment: rknn
  prints: Total Internal Memory Size[\s\S]*Total Weight Memory Size
sources:
  - https://github.com/airockchip/rknn-toolkit2/blob/master/rknpu2/runtime/Linux/librknn_api/include/rknn_api.h
