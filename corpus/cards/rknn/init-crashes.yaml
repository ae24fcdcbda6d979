title:
  en: rknn_init crashes
  zh: rknn_init 崩溃
cause: runtime_mismatch
strength: likely
match:
- (?:rknn_init|init_runtime)[^\n]{0,40}(?:segmentation fault|segfault|SIGSEGV|crash|段错误|崩溃|闪退|崩了)
- (?:segmentation fault|segfault|SIGSEGV|crash|段错误|崩溃|闪退|崩了)[^\n]{0,30}(?:rknn_init|init_runtime)
unless:
- malloc|unsupport
examples:
- The demo crashes in rknn_init.
- 程序执行到 rknn_init 就崩溃。
symptoms:
- The program dies while loading the model on the board.
- 板端加载模型时程序直接崩溃。
explanation:
  en: A crash while loading usually means that the model, the runtime library and the driver do not belong together.
  zh: 加载阶段崩溃，通常是模型、运行库和驱动三者不配套。
steps:
- en: Update the board's NPU driver (`galcore.ko`), `librknn_runtime.so` and `rknn_server` from Rockchip's `rknpu` repository to the toolkit's version. The mini driver only loads models built with `pre_compile=True`.
  zh: 用 Rockchip 的 `rknpu` 仓库把板端 NPU 驱动（`galcore.ko`）、`librknn_runtime.so` 和 `rknn_server` 更新到与 toolkit 一致的版本。mini 驱动只能加载 `pre_compile=True` 的预编译模型。
  when: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d|rk180x|HAL user version'
- en: 'Convert again for the board''s own chip: `rknn.config(target_platform=''{{chip|<chip>}}'')`. A `.rknn` file only runs on the chip family it was built for.'
  zh: 按板子的实际芯片重新转换：`rknn.config(target_platform='{{chip|<芯片型号>}}')`。`.rknn` 文件只能在转换时指定的芯片系列上运行。
  source: https://github.com/airockchip/rknn-toolkit2/blob/v1.5.2/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
- en: 'Update the runtime: replace the board''s `/usr/lib/librknnrt.so` (and any copy in the app''s `lib/`) with the one under `rknpu2/runtime` in the toolkit2 release that converted the model, so that the versions match.'
  zh: 更新板端运行库：用转换所用 toolkit2 版本里 `rknpu2/runtime` 下的 `librknnrt.so` 替换 `/usr/lib/librknnrt.so`（程序自带 `lib/` 里的也要换），保持版本一致。
  unless: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
- en: Reboot after a driver update, and build against the `rknn_api.h` of the same release.
  zh: 更新驱动后要重启，并用同一版本的 `rknn_api.h` 重新编译。
sources:
- https://github.com/rockchip-linux/rknpu2/issues/1
- https://github.com/rockchip-linux/rknpu/issues/7
- https://github.com/leafqycc/rknn-cpp-Multithreading/issues/10
