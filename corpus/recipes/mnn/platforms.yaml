title:
  en: Build MNN for Windows, iOS or an ARM Linux board
  zh: 为 Windows、iOS 或 ARM Linux 开发板编译 MNN
kind: how_to
asked:
  - How do I cross compile MNN for aarch64?
  - build MNN on Windows with Visual Studio
  - build MNN.framework for iOS
  - MNN on a Raspberry Pi
  - compile MNNConvert on Windows
  - MT or MD runtime for MNN with MSVC
  - MNN for an embedded Linux board
  - MNN 怎么交叉编译
  - windows 下怎么编译 MNN
  - MNN 怎么编译 iOS 的 framework
  - MNN 怎么移植到 arm 开发板
  - VS2019 怎么使用 MNN
  - MNN 的 MT 和 MD 怎么选
  - 树莓派上怎么编译 MNN
answer:
  en: >-
    All use CMake, and the same `.mnn` file runs on each. When cross-compiling, set
    `CMAKE_SYSTEM_PROCESSOR`, because MNN chooses its fast assembly code by it.
  zh: 都用 CMake 编译，同一个 `.mnn` 文件可通用。交叉编译时要设置 `CMAKE_SYSTEM_PROCESSOR`，MNN 根据它来启用汇编优化。
steps:
  - en: For ARM Linux, name the board's compilers.
    zh: ARM Linux 要指定开发板的编译器。
    code: |
      cmake -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
        -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++
      cmake --build build -j4
  - en: >-
      On Windows, run this in the x64 Native Tools prompt. Match `MNN_WIN_RUNTIME_MT` to your
      program's `/MT` or `/MD`, and free objects with `Interpreter::destroy` and `Tensor::destroy`
      instead of `delete`.
    zh: Windows 上在 x64 Native Tools 命令行里运行。`MNN_WIN_RUNTIME_MT` 要与程序的 `/MT` 或 `/MD` 一致，对象用 `Interpreter::destroy`、`Tensor::destroy` 释放，不要直接 `delete`。
    code: |
      cmake -B build -G Ninja -DCMAKE_BUILD_TYPE=Release -DMNN_WIN_RUNTIME_MT=OFF
      cmake --build build
  - en: >-
      For iOS, run `sh package_scripts/ios/buildiOS.sh -DMNN_ARM82=ON`, or build
      `project/ios/MNN.xcodeproj`.
    zh: iOS 运行 `sh package_scripts/ios/buildiOS.sh -DMNN_ARM82=ON`，或编译 `project/ios/MNN.xcodeproj`。
    source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/compile/engine.md
sources:
  - https://github.com/alibaba/MNN/blob/master/docs/compile/engine.md
