title:
  en: The board refuses the model at init_runtime
  zh: init_runtime 时板端拒绝加载模型
cause: runtime_mismatch
strength: weak
match:
- 'error code: RKNN_ERR_(?:MODEL_INVALID|DEVICE_UNMATCH|INCOMPATILE\w+|TARGET_PLATFORM_UNMATCH)'
- msg_load_ack fail|recv\(MsgLoadAck\) fail
- rknn_init (?:fail|error)!? ret ?= ?-(?:6|1[0-3])\b
examples:
- 'E init_runtime: Exception: RKNN init failed. error code: RKNN_ERR_MODEL_INVALID'
- 'E RKNNAPI: rknn_init, msg_load_ack fail, ack = 1(ACK_FAIL), expect 0(ACK_SUCC)!'
symptoms:
- init_runtime on the board ends in RKNN_ERR_MODEL_INVALID.
- 连板时 init_runtime 报 RKNN_ERR_MODEL_INVALID。
explanation:
  en: The board could not load the model. Most often its runtime is older than the toolkit, or the target chip is wrong.
  zh: 板端没能加载模型，最常见的原因是 runtime 比 toolkit 旧，或目标芯片设错了。
steps:
- en: Update the board's NPU driver (`galcore.ko`), `librknn_runtime.so` and `rknn_server` from Rockchip's `rknpu` repository to the toolkit's version. The mini driver only loads models built with `pre_compile=True`.
  zh: 用 Rockchip 的 `rknpu` 仓库把板端 NPU 驱动（`galcore.ko`）、`librknn_runtime.so` 和 `rknn_server` 更新到与 toolkit 一致的版本。mini 驱动只能加载 `pre_compile=True` 的预编译模型。
  when: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
- en: Copy `rknn_server` and `librknnrt.so` of the toolkit's version to the board, start the server with `restart_rknn.sh`, and check that `adb devices` lists the board.
  zh: 把与 toolkit 同版本的 `rknn_server` 和 `librknnrt.so` 更新到板端，执行 `restart_rknn.sh` 启动服务，并确认 `adb devices` 能看到板子。
  unless: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
- en: 'Convert again for the board''s own chip: `rknn.config(target_platform=''{{chip|<chip>}}'')`. A `.rknn` file only runs on the chip family it was built for.'
  zh: 按板子的实际芯片重新转换：`rknn.config(target_platform='{{chip|<芯片型号>}}')`。`.rknn` 文件只能在转换时指定的芯片系列上运行。
  source: https://github.com/airockchip/rknn-toolkit2/blob/v1.5.2/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
- en: In Docker, leave the container, end the host's `npu_transfer_proxy` process, and run the script in the container again.
  zh: 在 Docker 里运行时，先退出容器，结束宿主机上的 `npu_transfer_proxy` 进程，再进容器重新运行脚本。
  when: docker|容器
  source: https://github.com/airockchip/rknn-toolkit2/blob/b2564c1b011b34cebf7a5d39b5c5d986fea8979c/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
- en: 'Read the real reason on the board: `export RKNN_LOG_LEVEL=5; restart_rknn.sh`, then run again.'
  zh: 到板端看真正的原因：`export RKNN_LOG_LEVEL=5; restart_rknn.sh`，然后重新运行。
  source: https://github.com/airockchip/rknn-toolkit2/blob/b2564c1b011b34cebf7a5d39b5c5d986fea8979c/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
sources:
- https://github.com/airockchip/rknn-toolkit2/blob/b2564c1b011b34cebf7a5d39b5c5d986fea8979c/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
- https://github.com/airockchip/rknn_model_zoo/issues/99
