title:
  en: Which quantization types RKLLM offers on each chip
  zh: RKLLM 在各芯片上支持的量化类型
kind: fact
asked:
  - Does RKLLM support w4a16 on the RK3588?
  - can I run a 4-bit LLM on Rockchip
  - difference between w8a8 and w8a8_g128
  - which quantized_dtype should I use for rkllm
  - can rkllm convert a Q4_K_M GGUF
  - convert a GPTQ model to rkllm
  - run rkllm without quantization
  - RK3588 的 rkllm 支持 int4 吗
  - rkllm 支持哪些量化方式
  - w8a8_g128 是什么意思
  - 大模型用 w4a16 还是 w8a8
  - rkllm 支持哪些 gguf 格式
  - gptq 量化过的模型能转 rkllm 吗
  - rkllm 可以不量化跑 fp16 吗
only_if: llm|qwen|llama|gguf|gptq|w8a8_g|大模型
answer:
  en: >-
    RK3588 takes only 8-bit types: `w8a8`, or `w8a8_g128`, `_g256` and `_g512`. Four-bit weights
    (`w4a16`, or `w4a16_g32`, `_g64` and `_g128`) are for chips such as RK3576. A smaller group is
    more accurate and slower.
  zh: RK3588 只支持 8 位类型：`w8a8`，或 `w8a8_g128`、`_g256`、`_g512`。4 位权重（`w4a16`，或 `w4a16_g32`、`_g64`、`_g128`）用于 RK3576 等芯片。分组越小越准，也越慢。
steps:
  - en: >-
      Set `quantized_dtype` in `build`. `quantized_algorithm="normal"` works with every type;
      `"grq"` is only for `w4a16` and its grouped types, and needs a GPU.
    zh: 在 `build` 中设置 `quantized_dtype`。`quantized_algorithm="normal"` 适用于所有类型；`"grq"` 只适用于 `w4a16` 及其分组类型，而且需要 GPU。
    source: https://github.com/airockchip/rknn-llm/blob/878f9361fd3a/doc/Rockchip_RKLLM_SDK_CN_1.3.0.pdf
  - en: >-
      Start from the original Hugging Face weights. `load_gguf` reads only `q4_0` and `fp16` files,
      and the result has the type that you build, not the GGUF's. `do_quantization=False` gives
      float16, at twice the memory of `w8a8`.
    zh: 尽量从 Hugging Face 原始权重开始转换。`load_gguf` 只支持 `q4_0` 和 `fp16` 文件，结果的类型由 build 决定，与 GGUF 无关。`do_quantization=False` 得到 float16，内存是 `w8a8` 的两倍。
  - en: >-
      A GPTQ-Int8 model converts from RKLLM 1.2.0.
    zh: 从 RKLLM 1.2.0 起可以转换 GPTQ-Int8 模型。
    when: gptq
    source: https://github.com/airockchip/rknn-llm/blob/878f9361fd3a/CHANGELOG.md
sources:
  - https://github.com/airockchip/rknn-llm/issues/186
  - https://github.com/airockchip/rknn-llm/blob/main/CHANGELOG.md
  - https://github.com/airockchip/rknn-llm/blob/main/benchmark.md
