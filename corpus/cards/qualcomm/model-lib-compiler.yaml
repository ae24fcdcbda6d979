title:
  en: The model library cannot be compiled
  zh: 模型库编译失败
cause: environment
strength: likely
match:
  - 'Could not build target: |Could not find compiler: |Failed to compile model library for target|(?:ndk-build|clang\+\+)[^\n]{0,20}not found'
unless:
  - relocation truncated to fit
examples:
  - 'RuntimeError: Failed to compile model library for target: x86_64-linux-clang'
symptoms:
  - qnn-model-lib-generator fails.
  - qnn-model-lib-generator 执行失败。
explanation:
  en: '`qnn-model-lib-generator` calls a C++ toolchain for each target.'
  zh: '`qnn-model-lib-generator` 要为每个目标调用对应的 C++ 工具链。'
steps:
  - en: Install `clang` and `make`; for Android, set `ANDROID_NDK_ROOT` and add the NDK to `PATH`.
    zh: 安装 `clang` 和 `make`；Android 目标还要设置 `ANDROID_NDK_ROOT` 并把 NDK 加入 `PATH`。
  - en: Build only the target that you need, such as `-t x86_64-linux-clang`.
    zh: 只编译需要的目标，例如 `-t x86_64-linux-clang`。
    source: https://github.com/qdsp6sw/qualcomm-ai-engine-direct-sdk/blob/e32f4b482c9d/docs/QNN/general/tools.html
  - en: 'If the weights pass 2 GB and linking fails, split the model, or skip the library: use `qairt-converter` and `--dlc_path`.'
    zh: 权重超过 2 GB 导致链接失败时，拆分模型，或不生成模型库，改用 `qairt-converter` 加 `--dlc_path`。
sources:
  - https://github.com/qdsp6sw/qualcomm-ai-engine-direct-sdk/blob/e32f4b482c9d0f941eae317e5a5d6dd48d600352/bin/x86_64-linux-clang/qnn-model-lib-generator
  - https://github.com/qualcomm/ai-hub-models/issues/64
