title:
  en: The model does not match the board's runtime, driver or chip
  zh: 模型与板端的 runtime、驱动或芯片不匹配
cause: runtime_mismatch
general: true
symptoms:
- The model converts on the PC but rknn_init fails on the board.
- The bundled demo model runs and mine does not load.
- It broke after I upgraded the toolkit.
- 转换成功，板端加载模型失败。
- 自带的模型能跑，自己转的初始化失败。
- toolkit 和板端 runtime 版本不一致。
explanation:
  en: A `.rknn` file is tied to one chip family, and needs a runtime and driver at least as new as its toolkit expects.
  zh: '`.rknn` 文件与芯片系列绑定，板端的 runtime 和驱动也不能低于 toolkit 的要求。'
steps:
- en: Upgrade rkllm-toolkit to the latest release, convert the model again, and run it with `librkllmrt.so` and `rkllm.h` from that same release.
  zh: 升级 rkllm-toolkit 到最新版本后重新转换模型，板端使用同一版本的 `librkllmrt.so` 和 `rkllm.h`。
  advises:
    component: rkllm
  when: rkllm|rknn-llm
- en: Update the board's NPU driver (`galcore.ko`), `librknn_runtime.so` and `rknn_server` from Rockchip's `rknpu` repository to the toolkit's version. The mini driver only loads models built with `pre_compile=True`.
  zh: 用 Rockchip 的 `rknpu` 仓库把板端 NPU 驱动（`galcore.ko`）、`librknn_runtime.so` 和 `rknn_server` 更新到与 toolkit 一致的版本。mini 驱动只能加载 `pre_compile=True` 的预编译模型。
  when: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
- en: 'Update the runtime: replace the board''s `/usr/lib/librknnrt.so` (and any copy in the app''s `lib/`) with the one under `rknpu2/runtime` in the toolkit2 release that converted the model, so that the versions match.'
  zh: 更新板端运行库：用转换所用 toolkit2 版本里 `rknpu2/runtime` 下的 `librknnrt.so` 替换 `/usr/lib/librknnrt.so`（程序自带 `lib/` 里的也要换），保持版本一致。
  unless: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
- en: 'Convert again for the board''s own chip: `rknn.config(target_platform=''{{chip|<chip>}}'')`. A `.rknn` file only runs on the chip family it was built for.'
  zh: 按板子的实际芯片重新转换：`rknn.config(target_platform='{{chip|<芯片型号>}}')`。`.rknn` 文件只能在转换时指定的芯片系列上运行。
  source: https://github.com/airockchip/rknn-toolkit2/blob/v1.5.2/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
- en: Upgrade the NPU driver to 0.9.8 by flashing newer firmware or rebuilding the kernel with it. `sudo cat /sys/kernel/debug/rknpu/version` shows the current one.
  zh: 烧录新固件或重新编译内核，把 NPU 驱动升级到 0.9.8。当前版本用 `sudo cat /sys/kernel/debug/rknpu/version` 查看。
  advises:
    component: driver
    version: 0.9.8
  unless: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
sources:
- https://github.com/airockchip/rknn-toolkit2/blob/b2564c1b011b34cebf7a5d39b5c5d986fea8979c/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
- https://github.com/airockchip/rknn_model_zoo/blob/bad6c7334531becaf90a561988519b7bec34d0ab/FAQ.md
- https://github.com/rockchip-linux/rknn-toolkit2/issues/316
