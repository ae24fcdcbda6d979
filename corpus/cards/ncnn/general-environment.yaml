title:
  en: A build tool or library is missing
  zh: 缺少编译依赖或库
cause: environment
general: true
symptoms:
- Linking against ncnn fails.
- The conversion tools were not built.
- The Android project cannot find ncnn.
- 链接 ncnn 时报未定义的引用。
- 编译后没有生成转换工具。
- 安卓工程找不到 ncnn。
explanation:
  en: The build lacks a dependency, or the library was built for another toolchain.
  zh: 编译缺少依赖，或者库是用另一套工具链编译的。
steps:
- en: 'Use the prebuilt release for your platform, ABI and NDK, and link through CMake: set `ncnn_DIR` to its `lib/cmake/ncnn`, then `find_package(ncnn)` and `target_link_libraries(app ncnn)`.'
  zh: 使用与平台、ABI、NDK 匹配的预编译包，并通过 CMake 链接：`ncnn_DIR` 指向其中的 `lib/cmake/ncnn`，再 `find_package(ncnn)`、`target_link_libraries(app ncnn)`。
- en: To build from source, run `git submodule update --init`, install `libprotobuf-dev protobuf-compiler libopencv-dev`, and run CMake in an empty folder.
  zh: 从源码编译时先执行 `git submodule update --init`，安装 `libprotobuf-dev protobuf-compiler libopencv-dev`，再在空目录里重新运行 CMake。
- en: For converting only, `pip install pnnx` needs no build.
  zh: 只做转换的话，`pip install pnnx` 即可，不用编译。
  source: https://github.com/Tencent/ncnn/blob/a4d2ea1d4422/docs/how-to-use-and-FAQ/use-ncnn-with-pytorch-or-onnx.md
sources:
- https://github.com/Tencent/ncnn/issues/2100
