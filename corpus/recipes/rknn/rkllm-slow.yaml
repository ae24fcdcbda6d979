title:
  en: RKLLM is slow or uses much CPU
  zh: RKLLM 速度慢或 CPU 占用高
kind: slow_result
asked:
  - rkllm generates fewer tokens per second than the benchmark
  - Qwen is very slow on my RK3588
  - why does rkllm use so much CPU
  - long wait for the first token
  - NPU load is low while the LLM runs
  - how to speed up rkllm decoding
  - rkllm prefill is slow with long prompts
  - rkllm 推理速度很慢
  - 大模型 token 速度达不到官方数据
  - rkllm 的 CPU 占用很高正常吗
  - 首个 token 延迟太长
  - 跑大模型时 NPU 利用率不高
  - qwen 在板子上怎么提速
  - rkllm 上下文变长后越来越慢
only_if: llm|qwen|llama|deepseek|token|大模型|千问
answer:
  en: >-
    Each token reads all the weights, so memory bandwidth sets the speed, and some CPU load is
    normal. Rockchip's figures (17 tokens/s for a 1.5B model on RK3588) are for a 128-token prompt,
    with the CPU, NPU and memory clocks fixed at maximum.
  zh: 每生成一个 token 都要读一遍全部权重，速度由内存带宽决定，有一定 CPU 占用是正常的。瑞芯微的数据（RK3588 上 1.5B 模型 17 token/s）是在 128 个 token 的提示词、CPU、NPU 和内存频率锁定最高的条件下测的。
steps:
  - en: >-
      Fix the clocks with the script for your chip, and read the prefill and generation speeds
      separately.
    zh: 用对应芯片的脚本定频，分别查看 prefill 和生成的速度。
    code: |
      sudo bash scripts/fix_freq_rk3588.sh
      RKLLM_LOG_LEVEL=1 ./llm_demo model.rkllm 2048 4096
  - en: >-
      Convert with every NPU core (`num_npu_core=3` on RK3588, 2 on RK3576), plain `w8a8` rather
      than a grouped type, or `w4a16` on RK3576. On both chips use the big CPU cores:
      `extend_param.enabled_cpus_num = 4` and `enabled_cpus_mask = CPU4 | CPU5 | CPU6 | CPU7`.
    zh: 转换时用满 NPU 核（RK3588 为 `num_npu_core=3`，RK3576 为 2），用普通 `w8a8` 而非分组量化，RK3576 可用 `w4a16`。两种芯片都应使用 CPU 大核：`extend_param.enabled_cpus_num = 4`，`enabled_cpus_mask = CPU4 | CPU5 | CPU6 | CPU7`。
  - en: >-
      The first token's delay grows with the prompt. Shorten it, or save a fixed opening with
      `save_prompt_cache` and reload it with `rkllm_load_prompt_cache`.
    zh: 首 token 延迟随提示词长度增长。可缩短提示词，或用 `save_prompt_cache` 保存固定的开头，再用 `rkllm_load_prompt_cache` 加载。
sources:
  - https://github.com/airockchip/rknn-llm/blob/main/benchmark.md
  - https://github.com/airockchip/rknn-llm/blob/main/rkllm-runtime/Linux/librkllm_api/include/rkllm.h
  - https://github.com/airockchip/rknn-llm/blob/main/examples/rkllm_server_demo/rkllm_server/flask_server.py
  - https://github.com/airockchip/rknn-llm/blob/main/README.md
