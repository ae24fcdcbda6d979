title:
  en: An SDK library or variable is missing
  zh: 缺少 SDK 的库或环境变量
cause: environment
general: true
symptoms:
  - It works on the CPU but the DSP cannot be initialised.
  - The SDK's tools are not found.
  - It runs from adb shell but not in my app.
  - CPU 能跑，DSP 初始化失败。
  - 找不到 SDK 的命令或动态库。
  - adb shell 里能跑，放进 App 就不行。
explanation:
  en: Host tools need the SDK's paths, and the device needs the Stub and Skel libraries of its own Hexagon version.
  zh: 主机工具需要 SDK 的路径设置，设备端需要与其 Hexagon 版本对应的 Stub 和 Skel 库。
steps:
  - en: In the same shell run `source <sdk>/bin/envsetup.sh`, which sets the SDK root, `PATH`, `PYTHONPATH` and `LD_LIBRARY_PATH`.
    zh: 在同一个 shell 里执行 `source <sdk>/bin/envsetup.sh`，它会设置 SDK 根目录、`PATH`、`PYTHONPATH` 和 `LD_LIBRARY_PATH`。
    when: -to-dlc|-converter|ImportError|ModuleNotFound|x86_64
  - en: In an Android app, add `<uses-native-library android:name="libcdsprpc.so" android:required="false"/>` to the manifest, set `jniLibs.useLegacyPackaging = true`, and set `ADSP_LIBRARY_PATH` to `nativeLibraryDir` before loading.
    zh: Android 应用要在 manifest 里加 `<uses-native-library android:name="libcdsprpc.so" android:required="false"/>`，设置 `jniLibs.useLegacyPackaging = true`，并在加载前把 `ADSP_LIBRARY_PATH` 设为 `nativeLibraryDir`。
    when: \bapk\b|\bapp\b|gradle|\bjni|android studio
  - en: >-
      Point the DSP at the Skel, with semicolons, not colons: `export ADSP_LIBRARY_PATH="<skel
      dir>;/system/lib/rfsa/adsp;/system/vendor/lib/rfsa/adsp;/dsp"`, and put the other libraries on
      `LD_LIBRARY_PATH`.
    zh: 让 DSP 能找到 Skel，分隔符是分号而不是冒号：`export ADSP_LIBRARY_PATH="<skel 目录>;/system/lib/rfsa/adsp;/system/vendor/lib/rfsa/adsp;/dsp"`，其余库的目录加入 `LD_LIBRARY_PATH`。
  - en: Push the `libQnnHtpV<NN>Stub.so` and `lib/hexagon-v<NN>/unsigned` Skel of your chip (888 and QCS6490 v68, 8 Gen 1 v69, 8 Gen 2 and X Elite v73, 8 Gen 3 v75, 8 Elite v79); SNPE's are `libSnpeHtpV<NN>*`.
    zh: 推送与芯片对应的 `libQnnHtpV<NN>Stub.so` 和 `lib/hexagon-v<NN>/unsigned` 下的 Skel（888、QCS6490 是 v68，8 Gen 1 是 v69，8 Gen 2、X Elite 是 v73，8 Gen 3 是 v75，8 Elite 是 v79）；SNPE 对应 `libSnpeHtpV<NN>*`。
  - en: On the host, run `source <sdk>/bin/envsetup.sh` and `sudo <sdk>/bin/check-linux-dependency.sh`.
    zh: 主机上执行 `source <sdk>/bin/envsetup.sh` 和 `sudo <sdk>/bin/check-linux-dependency.sh`。
sources:
  - https://github.com/qdsp6sw/qualcomm-ai-engine-direct-sdk/blob/e32f4b482c9d0f941eae317e5a5d6dd48d600352/docs/SNPE/html/general/dsp_runtime.html
  - https://github.com/qdsp6sw/qualcomm-ai-engine-direct-sdk/blob/e32f4b482c9d0f941eae317e5a5d6dd48d600352/docs/SNPE/html/general/setup.html
  - https://github.com/qualcomm/ai-hub-apps/issues/158
