title:
  en: The build made no onnx2ncnn
  zh: 编译后没有 onnx2ncnn
cause: environment
match:
  - onnx2ncnn(?:\.exe)?'?:? (?:command not found|not found|No such file|is not recognized|未找到命令)|(?:没有|找不到) ?onnx2ncnn|Protobuf not found, \w+ model convert tool
culprit: onnx2ncnn
examples:
  - Protobuf not found, onnx model convert tool won't be built
symptoms:
  - There is no onnx2ncnn in the tools folder.
  - 编译完 tools 目录里找不到 onnx2ncnn。
explanation:
  en: Recent ncnn no longer builds `onnx2ncnn`, as pnnx replaces it. Older releases build it, and `caffe2ncnn`, only if CMake finds protobuf.
  zh: 新版 ncnn 不再编译 `onnx2ncnn`，由 pnnx 取代。旧版本只有在 CMake 找到 protobuf 时才会编译它和 `caffe2ncnn`。
steps:
  - en: 'Use pnnx, which needs no build: `pip install pnnx`, then `pnnx {{model|model.onnx}}`. It writes the `.ncnn.param` and `.ncnn.bin`.'
    zh: 改用无需编译的 pnnx：`pip install pnnx`，然后 `pnnx {{model|model.onnx}}`，它会生成 `.ncnn.param` 和 `.ncnn.bin`。
    source: https://github.com/Tencent/ncnn/blob/a4d2ea1d4422/docs/how-to-use-and-FAQ/use-ncnn-with-pytorch-or-onnx.md
  - en: For the old tools, run `sudo apt-get install libprotobuf-dev protobuf-compiler`, and run CMake again in an empty folder.
    zh: 要用旧工具，先执行 `sudo apt-get install libprotobuf-dev protobuf-compiler`，再在空目录里重新运行 CMake。
sources:
  - https://github.com/Tencent/ncnn/blob/a4d2ea1d4422/tools/onnx/CMakeLists.txt
