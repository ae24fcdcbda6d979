title:
  en: The demo's build script cannot find the cross compiler
  zh: demo 的编译脚本找不到交叉编译器
cause: environment
match:
  - (?:gcc|g\+\+)[^\n]{0,20}(?:is not available|is not a full path)|Please set GCC_COMPILER
  - - Could not find compiler set in environment variable CC
    - rknn|rknpu|RK35\d\d|rv11\d\d
culprit: GCC_COMPILER
examples:
  - |-
    aarch64-linux-gnu-gcc is not available
    Please set GCC_COMPILER for rk3588
  - |-
    bash build-linux_RK3588.sh
    Could not find compiler set in environment variable CC:
symptoms:
  - build-linux.sh stops at once and asks for a compiler.
  - 运行 build-linux.sh 提示找不到交叉编译器。
explanation:
  en: The script appends `-gcc` and `-g++` to `GCC_COMPILER`, and no such program exists.
  zh: 脚本会在 `GCC_COMPILER` 后面拼上 `-gcc` 和 `-g++`，而这个程序不存在。
steps:
  - en: 'Give the compiler''s path without the `-gcc` ending: `export GCC_COMPILER=<toolchain>/bin/aarch64-linux-gnu`. Delete `build/`, and run the script again in the same shell, without `sudo`.'
    zh: 设置编译器路径，结尾不带 `-gcc`：`export GCC_COMPILER=<toolchain>/bin/aarch64-linux-gnu`。删除 `build/`，在同一个终端里重新运行脚本，不要加 `sudo`。
    unless: rv110[36]|luckfox
  - en: 'RV1103 and RV1106 need the uClibc compiler: `export GCC_COMPILER=<toolchain>/bin/arm-rockchip830-linux-uclibcgnueabihf`.'
    zh: RV1103 和 RV1106 要用 uClibc 编译器：`export GCC_COMPILER=<toolchain>/bin/arm-rockchip830-linux-uclibcgnueabihf`。
    when: rv110[36]|luckfox
    source: https://github.com/airockchip/rknn_model_zoo/blob/bad6c7334531/docs/Compilation_Environment_Setup_Guide.md
  - en: With no cross compiler yet, run `sudo apt install g++-aarch64-linux-gnu`, or build on the board.
    zh: 还没有交叉编译器时，执行 `sudo apt install g++-aarch64-linux-gnu`，或者直接在板子上编译。
    unless: rv110[36]|luckfox
sources:
  - https://github.com/airockchip/rknn_model_zoo/blob/bad6c7334531/build-linux.sh
  - https://github.com/cqu20160901/yolov8_rknn_Cplusplus/issues/7
