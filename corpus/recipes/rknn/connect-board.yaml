title:
  en: Drive the board from the PC with rknn_server
  zh: 通过 rknn_server 在 PC 上连板调试
kind: how_to
asked:
  - How do I run inference on the board from my PC over adb?
  - what is rknn_server and how do I start it
  - init_runtime with target and device_id
  - connect rknn-toolkit2 to the board over the network
  - do I need rknn_server for deployment
  - rknn 连板调试怎么配置？
  - rknn_server 怎么启动
  - 能通过网络 adb 连板推理吗
  - 多块板子怎么指定 device_id
  - PC 上的 toolkit2 怎么调用板子的 NPU
  - How to debug on the board from rknn-toolkit2 on the PC?
  - do I need rknn_server to run a model
  - how to update and restart rknn_server
  - choose between two boards with device_id
  - rknn 怎么连板调试
  - 电脑通过 adb 连开发板推理
  - 没有 USB 能用网络连板吗
answer:
  en: >-
    Connect the board with adb, start `rknn_server` on it, and call
    `init_runtime(target="{{chip|rk3588}}")` on the PC. The server is only for this kind of
    debugging; programs that run on the board do not need it.
  zh: 用 adb 连上板子，在板端启动 `rknn_server`，再在 PC 上调用 `init_runtime(target="{{chip|rk3588}}")`。它只用于连板调试，直接在板端运行的程序不需要。
steps:
  - en: >-
      From the `rknpu2` folder of your toolkit's release, install the server and the runtime on a
      64-bit Linux board.
    zh: 在与 toolkit 同版本的 `rknpu2` 目录下，把服务和运行时装到 64 位 Linux 板子上。
    code: |
      adb devices
      adb push runtime/Linux/rknn_server/aarch64/usr/bin/* /usr/bin/
      adb push runtime/Linux/librknn_api/aarch64/librknnrt.so /usr/lib/
      adb shell "chmod +x /usr/bin/rknn_server /usr/bin/*start_rknn.sh"
      adb shell restart_rknn.sh
  - en: >-
      With several boards, or after `adb connect` over the network, add `device_id=` with the name
      that `adb devices` prints.
    zh: 有多块板子或通过 `adb connect` 走网络时，加上 `device_id=`，填 `adb devices` 显示的名字。
  - en: On Android, push to `/vendor/bin` and `/vendor/lib64` after `adb root && adb remount`.
    zh: Android 在 `adb root && adb remount` 后推送到 `/vendor/bin` 和 `/vendor/lib64`。
    source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/doc/rknn_server_proxy.md
sources:
  - https://github.com/airockchip/rknn-toolkit2/blob/master/doc/rknn_server_proxy.md
