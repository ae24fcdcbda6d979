title:
  en: Compile tensorrtx on Windows, or with TensorRT 10
  zh: 在 Windows 上或用 TensorRT 10 编译 tensorrtx
kind: how_to
asked:
  - does tensorrtx support TensorRT 10
  - how to build tensorrtx on Windows
  - tensorrtx make fails
  - which TensorRT version for tensorrtx
  - tensorrtx on JetPack 6
  - edit CMakeLists for tensorrtx
  - tensorrtx in Visual Studio
  - tensorrtx 支持 tensorrt 10 吗
  - windows 下怎么编译 tensorrtx
  - tensorrtx make 编译不过
  - tensorrtx 需要哪个版本的 trt
  - tensorrtx 的 CMakeLists 怎么改
  - vs2019 编译 tensorrtx
  - orin 上 tensorrtx 编译失败
only_if: tensorrtx
answer:
  en: >-
    The master branch recommends TensorRT 8. For TensorRT 10, which JetPack 6.1 and later have, use
    the `trt10` branch, where YOLOv5, v8 and v10 were ported. The TensorRT paths in `CMakeLists.txt`
    are the author's own, so change them to yours.
  zh: master 分支推荐 TensorRT 8。TensorRT 10（JetPack 6.1 及以后自带）请用 `trt10` 分支，YOLOv5、v8、v10 已在其中移植。`CMakeLists.txt` 里的 TensorRT 路径是作者自己的，要改成你的。
steps:
  - en: >-
      Clone the branch, and point `include_directories` and `link_directories` at your TensorRT and
      CUDA before building.
    zh: 克隆该分支，构建前把 `include_directories` 和 `link_directories` 指向你的 TensorRT 和 CUDA。
    code: |
      git clone -b trt10 https://github.com/wang-xinyu/tensorrtx.git
      cd tensorrtx/yolov8 && mkdir build && cd build && cmake .. && make
  - en: >-
      On Windows, set `OpenCV_DIR` and the TensorRT folder in `CMakeLists.txt`, add `dirent.h` from
      tronkko/dirent, generate with CMake, and put the TensorRT and OpenCV DLLs beside the program.
    zh: Windows 上，在 `CMakeLists.txt` 里设置 `OpenCV_DIR` 和 TensorRT 目录，加入 tronkko/dirent 的 `dirent.h`，用 CMake 生成工程，并把 TensorRT 和 OpenCV 的 DLL 放到程序旁边。
    source: https://github.com/wang-xinyu/tensorrtx/blob/3ff22bb4be76/tutorials/run_on_windows.md
  - en: >-
      YOLOv8's `CMakeLists.txt` sets `CMAKE_BUILD_TYPE` to Debug; change it to Release before you
      measure speed.
    zh: YOLOv8 的 `CMakeLists.txt` 把 `CMAKE_BUILD_TYPE` 设成了 Debug，测速前改成 Release。
sources:
  - https://github.com/wang-xinyu/tensorrtx/blob/master/README.md
  - https://github.com/wang-xinyu/tensorrtx/blob/master/tutorials/run_on_windows.md
  - https://github.com/wang-xinyu/tensorrtx/blob/master/yolov8/CMakeLists.txt
