title:
  en: RKLLM repeats itself or answers nonsense
  zh: RKLLM 重复输出或答非所问
kind: wrong_result
asked:
  - rkllm repeats the same sentence and never stops
  - Qwen outputs garbage after conversion to rkllm
  - my LLM answers are much worse on the RK3588 than on the PC
  - rkllm w4a16 accuracy is poor
  - DeepSeek on the board prints random characters
  - fine-tuned model loses its behaviour in rkllm
  - rkllm output is unrelated to the prompt
  - rkllm 一直重复输出停不下来
  - qwen 转换后回答乱码
  - 大模型量化后效果很差
  - rkllm 答非所问
  - 微调后的模型转 rkllm 后回答不对
  - deepseek 在板子上胡言乱语
  - rkllm 的结果和原模型差别很大
only_if: llm|qwen|llama|deepseek|gemma|大模型|千问
answer:
  en: >-
    The usual causes are a chat template that does not match the model, and quantization loss. Build
    once with `do_quantization=False`: if that answers well, it is the quantization; if not, it is
    the template or the release.
  zh: 常见原因是对话模板与模型不匹配，以及量化损失。先用 `do_quantization=False` 构建一次：回答正常就是量化问题，否则是模板或版本问题。
steps:
  - en: >-
      Use an instruct or chat model, and the same release for the toolkit, `librkllmrt.so` and
      `rkllm.h`. From 1.2.0 the model's own template is applied for you, so remove any hand-written
      prefix, and any `rkllm_set_chat_template` copied from another model's demo.
    zh: 使用 instruct 或 chat 模型，toolkit、`librkllmrt.so` 和 `rkllm.h` 用同一版本。从 1.2.0 起会自动套用模型自带的模板，要去掉手写的前后缀，以及从别的模型示例抄来的 `rkllm_set_chat_template`。
  - en: >-
      If it is the quantization, build with `optimization_level=1` and a calibration `dataset`, and
      try a grouped type: `w8a8_g128` on RK3588, or `w4a16_g128` on RK3576. The latter can use
      `quantized_algorithm="grq"`, which needs a GPU.
    zh: 如果是量化造成的，构建时设置 `optimization_level=1` 并提供校准数据 `dataset`，再试试分组量化：RK3588 用 `w8a8_g128`，RK3576 用 `w4a16_g128`。后者可以配合 `quantized_algorithm="grq"`，该算法需要 GPU。
    source: https://github.com/airockchip/rknn-llm/blob/878f9361fd3a/doc/Rockchip_RKLLM_SDK_CN_1.3.0.pdf
  - en: >-
      The demo's `top_k = 1` is greedy decoding, which makes small models loop. Use the sampling
      values in the model's `generation_config.json`, and raise `repeat_penalty` a little.
    zh: 示例里的 `top_k = 1` 是贪心解码，小模型容易陷入循环。改用模型 `generation_config.json` 里的采样参数，并略微提高 `repeat_penalty`。
sources:
  - https://github.com/airockchip/rknn-llm/blob/main/examples/rkllm_api_demo/deploy/src/llm_demo.cpp
  - https://github.com/airockchip/rknn-llm/blob/main/examples/rkllm_api_demo/export/export_rkllm.py
  - https://github.com/airockchip/rknn-llm/blob/main/CHANGELOG.md
  - https://github.com/airockchip/rknn-llm/issues/329
