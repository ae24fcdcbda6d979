title:
  en: A Sophgo model is slow
  zh: 算能模型推理很慢
kind: slow_result
asked:
  - My bmodel is slower than the published numbers
  - Low fps on the BM1684X
  - The cvimodel takes seconds per frame
  - TPU usage is low and the CPU is busy on the Sophon box
  - The BM1688 uses only one core
  - bmodel 推理速度很慢
  - 算能盒子 TPU 利用率很低
  - cvimodel 帧率太低
  - BM1688 只用了一个核
  - BM1684X 上耗时比官方高很多
  - bmodel inference is slow
  - low fps on BM1684
  - how to benchmark a bmodel
  - cvimodel takes too long
  - bmodel 推理很慢
  - 算能盒子帧率低
  - bmrt_test 怎么测速
  - bm1688 耗时太高
answer:
  en: Time the model alone with `bmrt_test`, and read `calculate time`. If that is small, the cost is in decoding, preprocessing and copies; if it is large, the model is usually still in floating point.
  zh: 先用 `bmrt_test` 单独测模型，看 `calculate time`。它很小，说明耗时在解码、预处理和拷贝；它很大，通常是模型还在用浮点。
steps:
  - en: Install `libsophon`, and run this outside Docker.
    zh: 安装 `libsophon` 后，在 Docker 之外运行。
    code: |
      bmrt_test --bmodel {{stem|model}}.bmodel
  - en: Build with `--quantize INT8`, symmetric, and keep few layers in the qtable. On the BM1688, add `--num_core 2`, as one core is the default.
    zh: 用对称的 `--quantize INT8` 编译，qtable 里的浮点层尽量少。BM1688 默认只用一个核，可加 `--num_core 2`。
  - en: Add `--fuse_preprocess` to `model_deploy`, so that the model takes uint8 pixels and the CPU does not normalise them.
    zh: 给 `model_deploy` 加上 `--fuse_preprocess`，让模型直接接收 uint8 像素，省去 CPU 上的归一化。
sources:
  - https://github.com/sophgo/tpu-mlir/blob/07f3a6d905c2b12254f2a99d01df06a7bfca4715/docs/quick_start/source_en/03_onnx.rst
