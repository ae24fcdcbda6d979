title:
  en: RKLLM's matrix multiplication fails on an old NPU driver
  zh: NPU 驱动太旧，RKLLM 的矩阵乘运行失败
cause: runtime_mismatch
strength: likely
match:
  - matmul\(w\da\d+\w*\) run failed
culprit: driver
examples:
  - 'E rkllm: matmul(w8a8) run failed'
symptoms:
  - The language model loads, but every answer prints matmul errors.
  - 大模型能加载，推理时一直打印 matmul 报错。
explanation:
  en: The model loads on an old NPU driver, but cannot run there.
  zh: 旧的 NPU 驱动能加载模型，但无法运行它。
steps:
  - en: Upgrade the NPU driver to 0.9.8.
    zh: 把 NPU 驱动升级到 0.9.8。
    advises:
      component: driver
      version: 0.9.8
    source: https://github.com/airockchip/rknn-llm/blob/878f9361fd3a/doc/Rockchip_RKLLM_SDK_CN_1.3.0.pdf
  - en: '`sudo cat /sys/kernel/debug/rknpu/version` shows the driver in use. It is part of the kernel: flash newer firmware, or build the kernel with `rknpu-driver` from the rknn-llm repository.'
    zh: '`sudo cat /sys/kernel/debug/rknpu/version` 可以查看当前驱动。驱动是内核的一部分：烧录更新的固件，或者用 rknn-llm 仓库的 `rknpu-driver` 重新编译内核。'
sources:
  - https://github.com/airockchip/rknn-llm/issues/413
