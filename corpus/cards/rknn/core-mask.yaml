title:
  en: core_mask is set on a chip without those cores
  zh: 在不支持的芯片上设置了 core_mask
cause: bad_argument
match:
- core_mask'? (?:is only supported by|not support in|= \S+ is invalid)|core mode \S+ is not supported
culprit: core_mask
examples:
- The core_mask is only supported by RK3588. Please do not set this parameter on other platforms.
symptoms:
- An RK3588 script fails in init_runtime on RK3568.
- RK3588 的脚本在 RK3568 上 init_runtime 报错。
explanation:
  en: Only RK3588 (three cores) and RK3576 (two) can choose NPU cores.
  zh: 只有 RK3588（三核）和 RK3576（双核）能指定 NPU 核心。
steps:
- en: >-
    Only RK3588 and RK3576 take a `core_mask`; on other chips call `init_runtime()` without it.
    RK3576 has two cores, so it refuses `NPU_CORE_2` and `NPU_CORE_0_1_2`.
  zh: 只有 RK3588 和 RK3576 支持 `core_mask`，其他芯片调用 `init_runtime()` 时不要传。RK3576 只有两个核，不能设置 `NPU_CORE_2` 和 `NPU_CORE_0_1_2`。
  source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/doc/03_Rockchip_RKNPU_API_Reference_RKNN_Toolkit2_V2.3.2_EN.pdf
- en: In C, drop `rknn_set_core_mask` on a chip with one NPU core, where it returns an error.
  zh: C 接口中，单核 NPU 的芯片上不要调用 `rknn_set_core_mask`，否则会返回错误。
  source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/doc/04_Rockchip_RKNPU_API_Reference_RKNNRT_V2.3.2_EN.pdf
sources:
- https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7f5ff03c9076e2ec7b1b1288ffd08/rknn-toolkit-lite2/packages/rknn_toolkit_lite2-2.3.2-cp310-cp310-manylinux_2_17_aarch64.manylinux2014_aarch64.whl
