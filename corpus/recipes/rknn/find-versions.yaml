title:
  en: Find the versions of the toolkit, librknnrt and the NPU driver
  zh: 查看 toolkit、librknnrt 和 NPU 驱动的版本
kind: how_to
asked:
  - How do I check the RKNPU driver version?
  - command to see which librknnrt my board has
  - what rknn-toolkit2 version is installed
  - How can I tell whether the NPU driver is loaded on my Orange Pi 5?
  - print rknn_server and runtime version
  - 怎么查看 NPU 驱动版本？
  - librknnrt.so 的版本咋看
  - 查板子上 rknpu 和 runtime 版本的命令
  - 如何确认 RK3588 的 NPU 驱动已经加载
  - rknn_server 版本号在哪里查
  - How to check the RKNN version?
  - show the NPU driver version on the board
  - how to get the rknn runtime and rknn_server versions
  - query the SDK version from C
  - 怎么查看 rknn 版本
  - 如何查看 NPU 驱动版本
  - librknnrt.so 版本怎么看
  - 怎么确认板子上有没有 NPU 驱动
answer:
  en: >-
    On the board, `sudo cat /sys/kernel/debug/rknpu/version` gives the driver and `strings
    /usr/lib/librknnrt.so | grep "librknnrt version"` the runtime. On the PC, `pip list | grep -i
    rknn` gives the toolkit.
  zh: 板端用 `sudo cat /sys/kernel/debug/rknpu/version` 查驱动，用 `strings /usr/lib/librknnrt.so | grep "librknnrt version"` 查运行时；PC 上用 `pip list | grep -i rknn` 查 toolkit。
steps:
  - en: >-
      Run these on the board. On Android the files are in `/vendor/lib64` and `/vendor/bin`; on
      RV1103 and RV1106 the library is `librknnmrt.so`. No rknpu line in `dmesg` suggests a kernel
      without the driver.
    zh: 在板端运行。Android 上文件在 `/vendor/lib64` 和 `/vendor/bin`；RV1103、RV1106 的库叫 `librknnmrt.so`。`dmesg` 里没有 rknpu 通常说明内核没带驱动。
    code: |
      sudo cat /sys/kernel/debug/rknpu/version
      sudo dmesg | grep -i rknpu
      strings /usr/lib/librknnrt.so | grep "librknnrt version"
      strings /usr/bin/rknn_server | grep build
  - en: 'A program may load its own copy of the library: see `ldd ./your_program | grep rknn`.'
    zh: 程序可能加载的是自带的另一份库，用 `ldd ./your_program | grep rknn` 确认。
  - en: In C, `rknn_query` with `RKNN_QUERY_SDK_VERSION` returns the runtime and driver really in use.
    zh: C 代码里用 `rknn_query` 的 `RKNN_QUERY_SDK_VERSION` 可得到实际使用的运行时和驱动版本。
    source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/doc/04_Rockchip_RKNPU_API_Reference_RKNNRT_V2.3.2_EN.pdf
sources:
  - https://github.com/airockchip/rknn-toolkit2/blob/v1.5.2/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
  - https://github.com/airockchip/rknn-toolkit2/blob/master/rknpu2/runtime/Linux/librknn_api/include/rknn_api.h
