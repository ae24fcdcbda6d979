title:
  en: The runtime does not recognise the model's format
  zh: runtime 不认识模型的格式
cause: runtime_mismatch
strength: likely
match:
- Invalid RKNN format
- Verify ModelBuffer failed
- failed to (?:decode config data|parse \w+ in config)
unless:
- RKNN_MAGIC|exportDataSize
examples:
- 'E RKNN: [05:06:22.571] parseRKNN from buffer: Invalid RKNN format!'
- 'E RKNN: failed to decode config data!'
symptoms:
- rknn_init says that the format is invalid.
- rknn_init 提示模型格式无效。
explanation:
  en: Usually the runtime is older than the toolkit, or the model was built for another chip or by the other toolkit generation.
  zh: 通常是 runtime 比 toolkit 旧，或者模型是为别的芯片、用另一代 toolkit 转换的。
steps:
- en: 'Update the runtime: replace the board''s `/usr/lib/librknnrt.so` (and any copy in the app''s `lib/`) with the one under `rknpu2/runtime` in the toolkit2 release that converted the model, so that the versions match.'
  zh: 更新板端运行库：用转换所用 toolkit2 版本里 `rknpu2/runtime` 下的 `librknnrt.so` 替换 `/usr/lib/librknnrt.so`（程序自带 `lib/` 里的也要换），保持版本一致。
  unless: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
- en: 'Convert again for the board''s own chip: `rknn.config(target_platform=''{{chip|<chip>}}'')`. A `.rknn` file only runs on the chip family it was built for.'
  zh: 按板子的实际芯片重新转换：`rknn.config(target_platform='{{chip|<芯片型号>}}')`。`.rknn` 文件只能在转换时指定的芯片系列上运行。
  source: https://github.com/airockchip/rknn-toolkit2/blob/v1.5.2/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
- en: Compare `md5sum` of the `.rknn` on the PC and the board, and copy it again if they differ.
  zh: 比较 PC 和板端 `.rknn` 文件的 `md5sum`，不一致就重新拷贝。
sources:
- https://github.com/airockchip/rknn_model_zoo/issues/154
- https://github.com/rockchip-linux/rknn-toolkit2/issues/119
- https://github.com/rockchip-linux/rknn-toolkit2/issues/6
- https://github.com/airockchip/rknn-toolkit2/blob/b2564c1b011b34cebf7a5d39b5c5d986fea8979c/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
