title:
  en: Which language models RKLLM runs, and how fast
  zh: RKLLM 支持哪些大模型，速度如何
kind: fact
asked:
  - Which models does RKLLM support?
  - how many tokens per second on the RK3588
  - can an RK3568 run an LLM on its NPU
  - how much RAM for a 7B model on Rockchip
  - my rkllm model generates slowly, what is normal
  - rkllm 支持哪些模型和芯片？
  - RK3588 跑大模型每秒多少 token
  - RK3566 能用 rkllm 吗
  - 8G 内存的 RK3588 能跑多大的大模型
  - rkllm 推理速度怎么测
  - Does RKLLM support my model?
  - which chips does rkllm run on
  - what is the largest LLM that RK3588 can run
  - rkllm benchmark numbers
  - rkllm 支持哪些模型
  - RK3568 能跑大模型吗
  - RK3588 跑 7B 要多少内存
  - rkllm 每秒能出多少 token
only_if: llm|qwen|llama|deepseek|token|\db\b|大模型|千问
answer:
  en: >-
    RKLLM 1.3.0 runs on RK3588, RK3576, RK3562 and RV1126B, not RK3566 or RK3568. On RK3588 with
    `w8a8`, Rockchip measures 42 tokens/s for a 0.5B model, 17 for 1.5B, 7 for 3.8B and 5 for 6B,
    using about 1 GB for each billion parameters.
  zh: RKLLM 1.3.0 支持 RK3588、RK3576、RK3562、RV1126B，不支持 RK3566、RK3568。官方在 RK3588、`w8a8` 下的数据：0.5B 每秒 42 个 token，1.5B 为 17，3.8B 为 7，6B 为 5；每十亿参数约占 1 GB 内存。
steps:
  - en: >-
      The architecture must be on its list, which includes Llama, Qwen2 to Qwen3.5, Phi-2 and Phi-3,
      ChatGLM3, Gemma 2 to 4, InternLM2, MiniCPM, RWKV7, the DeepSeek-R1 distillations, Qwen2-VL,
      Qwen3-VL and InternVL.
    zh: 模型结构必须在支持列表里，包括 Llama、Qwen2 到 Qwen3.5、Phi-2 和 Phi-3、ChatGLM3、Gemma 2 到 4、InternLM2、MiniCPM、RWKV7、DeepSeek-R1 蒸馏版、Qwen2-VL、Qwen3-VL、InternVL。
    source: https://github.com/airockchip/rknn-llm/blob/878f9361fd3a/README.md
  - en: Fine-tuned copies of these convert too.
    zh: 它们的微调版本同样可以转换。
  - en: >-
      To compare, convert with `optimization_level=0`, fix the clocks with the script for your chip,
      and let the runtime print its speed and memory.
    zh: 要对比速度，用 `optimization_level=0` 转换，运行对应芯片的定频脚本，并让运行时打印速度和内存。
    code: |
      sudo bash scripts/fix_freq_rk3588.sh
      RKLLM_LOG_LEVEL=1 ./llm_demo model.rkllm 2048 4096
sources:
  - https://github.com/airockchip/rknn-llm/blob/main/README.md
  - https://github.com/airockchip/rknn-llm/blob/main/benchmark.md
