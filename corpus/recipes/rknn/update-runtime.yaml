title:
  en: Update librknnrt or the NPU driver on the board
  zh: 升级板端的 librknnrt 或 NPU 驱动
kind: how_to
asked:
  - How do I update librknnrt.so on the board?
  - upgrade RKNPU driver to 0.9.8
  - Where do I download the RKNN runtime library and where does it go?
  - Can I update the NPU driver without reflashing?
  - replace the old rknpu2 runtime on Rock 5B
  - 怎么升级板子上的 librknnrt？
  - NPU 驱动如何升级到 0.9.8
  - rknn 运行库在哪下载，放到哪个目录
  - 更新 rknpu 驱动必须重新编译内核吗
  - 板端 runtime 太旧了怎么换新的
  - How to upgrade the RKNN runtime?
  - how to update the NPU driver on RK3588
  - where is the latest librknnrt.so
  - replace the runtime library on Android
  - 怎么升级 librknnrt.so
  - NPU 驱动怎么升级
  - 板端 rknn 运行库怎么更新
  - 升级驱动需要重新编译内核吗
answer:
  en: >-
    The runtime is one file: copy `librknnrt.so` from `rknpu2/runtime` in airockchip/rknn-toolkit2
    over `/usr/lib/librknnrt.so`. The driver is part of the kernel, so it takes new firmware from
    the board's maker or a rebuilt kernel.
  zh: 运行时只是一个文件：用 airockchip/rknn-toolkit2 的 `rknpu2/runtime` 下的 `librknnrt.so` 覆盖 `/usr/lib/librknnrt.so`。驱动在内核里，需要板厂的新固件或重新编译内核。
steps:
  - en: >-
      On a 64-bit Linux board, run this. 32-bit systems take the `armhf` folder, RV1103 and RV1106
      `armhf-uclibc/librknnmrt.so` in `/oem/usr/lib`, and Android `/vendor/lib64` after `adb root &&
      adb remount`. Replace any copy in your program's own `lib` folder too.
    zh: 64 位 Linux 板子执行下面的命令。32 位系统用 `armhf` 目录，RV1103、RV1106 用 `armhf-uclibc/librknnmrt.so`（放到 `/oem/usr/lib`），Android 在 `adb root && adb remount` 后放到 `/vendor/lib64`。程序自带的 `lib` 目录里的副本也要换。
    code: |
      git clone --depth 1 https://github.com/airockchip/rknn-toolkit2
      sudo cp /usr/lib/librknnrt.so ~/librknnrt.so.old
      sudo cp rknn-toolkit2/rknpu2/runtime/Linux/librknn_api/aarch64/librknnrt.so /usr/lib/
      sudo ldconfig
      strings /usr/lib/librknnrt.so | grep "librknnrt version"
  - en: >-
      For the driver, first look for newer firmware. Otherwise unpack
      `rknpu_driver_0.9.8_20241009.tar.bz2`, from the rknn-llm repository, over `drivers/rknpu` in
      the board's kernel source (5.10 or 6.1), rebuild, flash the kernel, and read
      `/sys/kernel/debug/rknpu/version`.
    zh: 驱动先看有没有更新的固件。没有的话，把 rknn-llm 仓库中的 `rknpu_driver_0.9.8_20241009.tar.bz2` 解压并覆盖到板子内核源码（5.10 或 6.1）的 `drivers/rknpu`，重新编译并烧录内核，再查看 `/sys/kernel/debug/rknpu/version`。
    source: https://github.com/airockchip/rknn-llm/blob/878f9361fd3a/doc/Rockchip_RKLLM_SDK_CN_1.3.0.pdf
sources:
  - https://github.com/airockchip/rknn_model_zoo/blob/main/FAQ.md
  - https://github.com/airockchip/rknn-toolkit2/blob/master/doc/rknn_server_proxy.md
