title:
  en: A build option or library is missing
  zh: 缺少编译选项或依赖库
cause: environment
general: true
symptoms:
- MNNConvert was not built.
- A backend or shared library is not found.
- Linking the static library fails.
- 编译后找不到转换工具。
- 找不到 libMNN 或 GPU 后端。
- 编译转换器时 protobuf 报错。
explanation:
  en: MNN's tools and backends are optional parts of the build.
  zh: MNN 的各个工具和后端都是可选的编译项。
steps:
- en: In an empty build folder, run `cmake .. -DMNN_BUILD_CONVERTER=ON -DMNN_BUILD_PROTOBUFFER=ON`, plus your backend's option, or use `pip install -U MNN`.
  zh: 清空编译目录后执行 `cmake .. -DMNN_BUILD_CONVERTER=ON -DMNN_BUILD_PROTOBUFFER=ON`，并加上所需后端的选项；或直接 `pip install -U MNN`。
- en: Build one library with `-DMNN_SEP_BUILD=OFF`, and put it on `LD_LIBRARY_PATH`.
  zh: 用 `-DMNN_SEP_BUILD=OFF` 编成一个库，并把它加入 `LD_LIBRARY_PATH`。
- en: 'Link a static MNN whole: `-Wl,--whole-archive`, `-force_load` or `/WHOLEARCHIVE`.'
  zh: 静态库要完整链接：`-Wl,--whole-archive`、`-force_load` 或 `/WHOLEARCHIVE`。
  source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/faq.md
sources:
- https://github.com/alibaba/MNN/blob/4d40bdbd7efb73a58383bb5da867a6f41eb1776e/docs/faq.md
