title:
  en: Install or build ncnn, link it, and find its version
  zh: 安装或编译 ncnn、链接到工程并查看版本
kind: how_to
asked:
  - How do I install ncnn on Ubuntu?
  - build ncnn from source with its tools
  - add ncnn to my CMake project
  - how to check the ncnn version
  - ncnn 怎么编译安装？
  - cmake 里怎么链接 ncnn
  - ncnn2table 这些工具在哪里
  - 怎么查看 ncnn 版本
  - How to compile ncnn on Linux?
  - pip install ncnn
  - how to link ncnn with find_package
  - check which ncnn version I have
  - ncnn 怎么编译安装
  - ubuntu 下怎么配置 ncnn
  - CMakeLists 里怎么引用 ncnn
answer:
  en: >-
    For Python, `pip install ncnn pnnx` is all. For C++, unpack a prebuilt archive from the GitHub
    releases or build with CMake, then use `find_package(ncnn)`. The version is a date, in
    `ncnn.__version__` or `NCNN_VERSION_STRING`.
  zh: Python 只需 `pip install ncnn pnnx`。C++ 可下载 GitHub releases 里的预编译包，或用 CMake 编译，再通过 `find_package(ncnn)` 引入。版本号是日期，见 `ncnn.__version__` 或 `NCNN_VERSION_STRING`。
steps:
  - en: >-
      Build it; `ncnnoptimize`, `ncnn2table` and `ncnn2int8` land in `build/install/bin`. To
      cross-compile, add `-DCMAKE_TOOLCHAIN_FILE=toolchains/aarch64-linux-gnu.toolchain.cmake`.
    zh: 编译后，`ncnnoptimize`、`ncnn2table`、`ncnn2int8` 在 `build/install/bin`。交叉编译时加 `-DCMAKE_TOOLCHAIN_FILE=toolchains/aarch64-linux-gnu.toolchain.cmake`。
    code: |
      git clone --depth 1 --recursive https://github.com/Tencent/ncnn && cd ncnn
      cmake -B build -DCMAKE_BUILD_TYPE=Release -DNCNN_VULKAN=ON -DNCNN_BUILD_TOOLS=ON
      cmake --build build -j4 --target install
  - en: Link through the package, which sets the include and library paths, Vulkan's dependencies included.
    zh: 通过 CMake 包链接，头文件和库的路径（包括 Vulkan 相关依赖）会自动配置好。
    syntax: text
    code: |
      set(ncnn_DIR /path/to/ncnn/build/install/lib/cmake/ncnn)
      find_package(ncnn REQUIRED)
      target_link_libraries(app ncnn)
    source: https://github.com/Tencent/ncnn/blob/a4d2ea1d4422/docs/how-to-use-and-FAQ/use-ncnn-with-own-project.md
sources:
  - https://github.com/Tencent/ncnn/blob/master/docs/how-to-use-and-FAQ/use-ncnn-with-own-project.md
  - https://github.com/Tencent/ncnn/blob/master/docs/how-to-build/how-to-build.md
