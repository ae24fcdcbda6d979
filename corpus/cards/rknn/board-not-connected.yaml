title:
  en: The PC cannot reach rknn_server on the board
  zh: PC 连不上板端的 rknn_server
cause: environment
match:
- Connect to Device Failure|RKNN_ERR_DEVICE_UNAVAILABLE|driver open fail
- rknn_server on the \w+ device is abnormal|server connect fail
- 'not found in ntb device list|can not find device with ntb mode|None devices connected|adb: no devices|no devices/emulators found'
- NPUTransfer:[^\n]{0,40}(?:Cannot connect|failed)|Can not find npu_transfer_proxy
culprit: rknn_server
examples:
- 'E accuracy_analysis: Connect to Device Failure (-1)'
- 'E RKNNAPI: rknn_init, driver open fail! ret = -9(ERROR_PIPE)!'
symptoms:
- init_runtime with a target cannot find the device.
- 连板推理时找不到设备。
explanation:
  en: With a `target`, the toolkit talks over USB to `rknn_server` on the board, and that link is down.
  zh: 指定 `target` 后，toolkit 要通过 USB 与板端的 `rknn_server` 通信，现在这条链路不通。
steps:
- en: On Debian firmware whose `adbd` does not listen on port 5037, replace `adbd` with Rockchip's build and reboot.
  zh: Debian 固件的 `adbd` 如果没有监听 5037 端口，换成 Rockchip 提供的 `adbd` 后重启。
  when: debian[\s\S]*adb|adb[\s\S]*debian
  source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/doc/rknn_server_proxy.md
- en: If the script runs on the board itself, use `RKNNLite` and call `init_runtime()` without `target`.
  zh: 如果脚本就在板子上运行，请用 `RKNNLite`，并且 `init_runtime()` 不要传 `target`。
  when: rknnlite|rknn_lite|aarch64
- en: Update the board's NPU driver (`galcore.ko`), `librknn_runtime.so` and `rknn_server` from Rockchip's `rknpu` repository to the toolkit's version. The mini driver only loads models built with `pre_compile=True`.
  zh: 用 Rockchip 的 `rknpu` 仓库把板端 NPU 驱动（`galcore.ko`）、`librknn_runtime.so` 和 `rknn_server` 更新到与 toolkit 一致的版本。mini 驱动只能加载 `pre_compile=True` 的预编译模型。
  when: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
- en: Copy `rknn_server` and `librknnrt.so` from `rknpu2/runtime` of your toolkit's release to the board's `/usr/bin` and `/usr/lib`, start the server with `restart_rknn.sh`, and check that `adb devices` lists the board.
  zh: 把与 toolkit 同版本的 `rknpu2/runtime` 里的 `rknn_server` 和 `librknnrt.so` 分别拷到板端的 `/usr/bin` 和 `/usr/lib`，用 `restart_rknn.sh` 启动服务，并确认 `adb devices` 能看到板子。
  unless: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
- en: Use the OTG port, and pass the `device_id` from `rknn.list_devices()`. Keep one `adb` server and one `npu_transfer_proxy` running; in Docker, stop the host's and add `--privileged -v /dev/bus/usb:/dev/bus/usb`.
  zh: 接 OTG 口，`device_id` 用 `rknn.list_devices()` 查到的值。`adb` 服务和 `npu_transfer_proxy` 各只保留一个；Docker 里要先停掉宿主机的，并加 `--privileged -v /dev/bus/usb:/dev/bus/usb`。
sources:
- https://github.com/airockchip/rknn-toolkit2/issues/301
- https://github.com/rockchip-linux/rknn-toolkit/issues/365
- https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7f5ff03c9076e2ec7b1b1288ffd08/doc/rknn_server_proxy.md
- https://github.com/airockchip/rknn-toolkit2/blob/b2564c1b011b34cebf7a5d39b5c5d986fea8979c/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
- https://github.com/rockchip-linux/rknn-toolkit/issues/174
