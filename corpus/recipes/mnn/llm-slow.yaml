title:
  en: MNN-LLM is slow or short of memory
  zh: MNN-LLM 速度慢或内存不足
kind: slow_result
asked:
  - MNN LLM generates few tokens per second
  - Qwen is slower on OpenCL than on the CPU in MNN
  - how to speed up llm_demo
  - MNN LLM runs out of memory on my phone
  - what thread_num for the MNN LLM on a GPU
  - llm_bench usage
  - MNN LLM prefill is slow
  - MNN 跑大模型很慢
  - MNN llm 用 opencl 比 cpu 还慢
  - MNN 大模型怎么提速
  - 手机上 MNN 跑 qwen 内存不够
  - MNN llm 的 thread_num 怎么设置
  - llm_bench 怎么用
  - MNN 大模型首 token 很慢
only_if: llm|qwen|llama|deepseek|token|大模型|千问
answer:
  en: >-
    Check that `precision` and `memory` are `"low"` in `config.json`, and that `thread_num` is the
    number of big cores, or 68 for OpenCL, where it is a mode and not a count. A GPU mainly speeds
    up the prompt; generating is bound by memory bandwidth.
  zh: 确认 `config.json` 里 `precision` 和 `memory` 都是 `"low"`，`thread_num` 取大核数量；OpenCL 下应设为 68，此时它表示模式而不是线程数。GPU 主要加速提示词处理，生成速度受内存带宽限制。
steps:
  - en: >-
      Compare backends and thread counts. `-pg 64,32` reads 64 tokens and then generates 32, and
      reports the two speeds apart.
    zh: 比较不同的后端和线程数。`-pg 64,32` 表示先 prefill 64 个 token，再生成 32 个，并分别给出两个速度。
    code: |
      ./llm_bench -m model/config.json -a cpu,opencl -t 4,8 -pg 64,32 -rep 3
    source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/transformers/llm.md
  - en: Measure in a release build, and ignore OpenCL's first run, which tunes its kernels.
    zh: 请用 release 构建测量，并忽略 OpenCL 的第一次运行，那一次在做 kernel 调优。
  - en: >-
      If memory is short, set `"use_mmap": true` with a writable `tmp_path`, and `"chunk": 128` for
      long prompts.
    zh: '内存不足时设置 `"use_mmap": true` 和可写的 `tmp_path`，长提示词再加 `"chunk": 128`。'
    source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/transformers/llm.md
sources:
  - https://github.com/alibaba/MNN/blob/master/docs/transformers/llm.md
