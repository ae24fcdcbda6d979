title:
  en: QNN cannot load the model library
  zh: QNN 无法加载模型库
cause: bad_argument
strength: likely
match:
  - 'QNN Function Pointers: could not load model|Unable to load model\. pal::dynamicloading'
culprit: --model
examples:
  - 'Error initializing QNN Function Pointers: could not load model: model.bin'
symptoms:
  - qnn-net-run does not take the file that the converter wrote.
  - qnn-net-run 无法加载转换得到的模型文件。
explanation:
  en: '`--model` is opened as a shared library. The converter''s `.cpp` and `.bin`, a context binary and a library for another CPU are not one that this machine loads.'
  zh: '`--model` 会被当作动态库打开。转换器生成的 `.cpp` 和 `.bin`、context binary，以及为其他 CPU 编译的库，本机都无法这样加载。'
steps:
  - en: 'Build the library for the machine that runs it, and pass its absolute path: `qnn-model-lib-generator -c model.cpp -b model.bin -t x86_64-linux-clang -o libs` (`-t aarch64-android` for a phone).'
    zh: 为实际运行的机器编译模型库，并传入绝对路径：`qnn-model-lib-generator -c model.cpp -b model.bin -t x86_64-linux-clang -o libs`（手机用 `-t aarch64-android`）。
  - en: Give a context binary to `--retrieve_context` instead of `--model`.
    zh: context binary 要传给 `--retrieve_context`，而不是 `--model`。
    source: https://github.com/qdsp6sw/qualcomm-ai-engine-direct-sdk/blob/e32f4b482c9d/examples/QNN/SampleApp/src/main.cpp
sources:
  - https://github.com/qdsp6sw/qualcomm-ai-engine-direct-sdk/blob/e32f4b482c9d0f941eae317e5a5d6dd48d600352/examples/QNN/SampleApp/src/main.cpp
