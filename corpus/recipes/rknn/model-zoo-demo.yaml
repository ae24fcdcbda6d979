title:
  en: Build and run a rknn_model_zoo C++ demo
  zh: 编译并运行 rknn_model_zoo 的 C++ 示例
kind: how_to
asked:
  - How do I compile the rknn_model_zoo examples?
  - build-linux.sh arguments and GCC_COMPILER
  - cross compile the rknn demo for aarch64
  - can I build the model zoo demo natively on the board
  - which compiler does the Rockchip demo need
  - rknn_model_zoo 的 demo 怎么编译？
  - build-linux.sh 的参数怎么填
  - 交叉编译 rknn 示例用哪个 gcc
  - 官方例程编译完怎么在板子上运行
  - 能在 RK3588 板子上直接编译 demo 吗
  - How to build and run the rknn C++ demo?
  - which cross compiler for rknn_model_zoo
  - how to set GCC_COMPILER
  - run the official example on my board
  - rknn_model_zoo 怎么编译
  - 官方 C++ demo 怎么在板子上跑起来
  - 交叉编译工具链用哪个
answer:
  en: >-
    Run `./build-linux.sh -t CHIP -a aarch64 -d DEMO` in the repository's root, and copy the
    resulting folder under `install/` to the board. RK3562, RK3566 and RK3568 are written `rk356x`.
  zh: 在仓库根目录运行 `./build-linux.sh -t CHIP -a aarch64 -d DEMO`，再把 `install/` 下生成的目录拷到板子上。RK3562、RK3566、RK3568 都写 `rk356x`。
steps:
  - en: >-
      Convert the model into the example's `model/` folder first, so that it is packed.
      `GCC_COMPILER` is the compiler's path without `-gcc`; Rockchip recommends Linaro 6.3.1, and a
      newer one may need a newer glibc than the board has. On a board with cmake and g++, leave it
      unset. The result is saved as `out.png`.
    zh: 先把模型转换到示例的 `model/` 目录，才会被一起打包。`GCC_COMPILER` 是去掉 `-gcc` 的编译器路径；官方推荐 Linaro 6.3.1，更新的编译器可能要求比板端更高的 glibc。在装有 cmake 和 g++ 的板子上编译则不用设置。结果保存为 `out.png`。
    code: |
      export GCC_COMPILER=/path/to/toolchain/bin/aarch64-linux-gnu
      bash build-linux.sh -t {{chip|rk3588}} -a aarch64 -d yolov8
      adb push install/*_linux_aarch64/rknn_yolov8_demo /userdata/
      adb shell "cd /userdata/rknn_yolov8_demo && LD_LIBRARY_PATH=./lib ./rknn_yolov8_demo model/yolov8.rknn model/bus.jpg"
  - en: >-
      When building, add `-j` if you use OpenCV to read or write JPEG, whose library clashes with
      the zoo's, and `-r 1` to resize on the CPU instead of RGA (the script refuses `-r` without a
      value).
    zh: 编译时，如果用 OpenCV 读写 JPEG 就加 `-j`，避免与 zoo 自带的库冲突；加 `-r 1` 可改用 CPU 缩放而不用 RGA（`-r` 不带值时脚本会报错）。
    source: https://github.com/airockchip/rknn_model_zoo/blob/bad6c7334531/build-linux.sh
sources:
  - https://github.com/airockchip/rknn_model_zoo/blob/main/README.md
  - https://github.com/airockchip/rknn_model_zoo/blob/main/build-linux.sh
  - https://github.com/airockchip/rknn_model_zoo/blob/main/examples/yolov8/README.md
