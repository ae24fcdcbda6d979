title:
  en: The NPU kernel driver is too old
  zh: NPU 内核驱动版本过低
cause: runtime_mismatch
strength: likely
match:
- Mismatch driver version|requires driver version >=
- rknpu driver version is too low
- (?:galcore|HAL user) version[^\n]{0,40}mismatch|Version mismatch[^\n]{0,40}galcore
unless:
- failed to (?:allocate|malloc)|model magic|invalid magic|model version is too old
culprit: driver
examples:
- 'W rkllm: Warning: Your rknpu driver version is too low, please upgrade to 0.9.7.'
symptoms:
- The runtime asks for a newer rknpu driver.
- 提示 rknpu 驱动版本太低，怎么升级。
explanation:
  en: The driver is part of the kernel, so replacing libraries or Python packages does not update it.
  zh: 驱动在内核里，替换库文件或 Python 包都不会更新它。
steps:
- en: Update the board's NPU driver (`galcore.ko`), `librknn_runtime.so` and `rknn_server` from Rockchip's `rknpu` repository to the toolkit's version. The mini driver only loads models built with `pre_compile=True`.
  zh: 用 Rockchip 的 `rknpu` 仓库把板端 NPU 驱动（`galcore.ko`）、`librknn_runtime.so` 和 `rknn_server` 更新到与 toolkit 一致的版本。mini 驱动只能加载 `pre_compile=True` 的预编译模型。
  when: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
- en: Upgrade the NPU driver to 0.9.8 by flashing newer firmware or rebuilding the kernel with it. `sudo cat /sys/kernel/debug/rknpu/version` shows the current one.
  zh: 烧录新固件或重新编译内核，把 NPU 驱动升级到 0.9.8。当前版本用 `sudo cat /sys/kernel/debug/rknpu/version` 查看。
  advises:
    component: driver
    version: 0.9.8
  unless: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
  source: https://github.com/airockchip/rknn-llm/blob/878f9361fd3a/doc/Rockchip_RKLLM_SDK_CN_1.3.0.pdf
- en: Without newer vendor firmware, copy `rknpu-driver` from the rknn-llm repository over the kernel's `drivers/rknpu`, then build and flash the kernel.
  zh: 板厂没有新固件的话，用 rknn-llm 仓库的 `rknpu-driver` 覆盖内核的 `drivers/rknpu`，重新编译并烧录内核。
  unless: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
- en: Or use the older runtime and toolkit that shipped with this firmware.
  zh: 或者退回到这版固件配套的旧版 runtime 和 toolkit。
sources:
- https://github.com/airockchip/rknn-llm/issues/290
- https://github.com/airockchip/rknn-llm/issues/156
- https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7f5ff03c9076e2ec7b1b1288ffd08/rknpu2/runtime/Linux/librknn_api/armhf-uclibc/librknnmrt.so
- https://github.com/airockchip/rknn_model_zoo/blob/bad6c7334531becaf90a561988519b7bec34d0ab/FAQ.md
