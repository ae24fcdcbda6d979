title:
  en: The DSP cannot load its Skel library
  zh: DSP 加载不了 Skel 库
cause: environment
match:
  - Failed to load skel|Unable to load Skel Library|qnn_open failed|Transport layer setup failed|Failed to retrieve skel build id
  - remote_handle(?:64)?_open(?:_domain)?:? [^\n]{0,40}failed[^\n]{0,80}skel
  - (?:Failed to create device|QnnDevice_create|createDevice)[^\n]{0,50}(?:14001|QNN_DEVICE_ERROR_INVALID_CONFIG)
unless:
  - lib id mismatch|INCOMPATIBLE_BINARIES|libcdsprpc\.so"? not found|Unsupported SnapdragonModel
culprit: ADSP_LIBRARY_PATH
examples:
  - 'QnnDsp <E> Failed to load skel, error: 4000'
  - 'QNN SetupBackend failed Failed to create device. Error: 14001'
symptoms:
  - HTP device creation fails with 14001 while the CPU backend works.
  - CPU 后端正常，HTP 创建设备报 14001。
explanation:
  en: The DSP loads its half of the backend, the Skel, from `ADSP_LIBRARY_PATH`, and could not open one for this chip.
  zh: DSP 要从 `ADSP_LIBRARY_PATH` 加载后端的另一半（Skel），但没能打开适合这款芯片的那个。
steps:
  - en: On Windows, keep the Skel `.so` and its `libqnnhtpv<NN>.cat` together beside `QnnHtp.dll`, and update the NPU driver.
    zh: Windows 上要把 Skel `.so` 和对应的 `libqnnhtpv<NN>.cat` 一起放在 `QnnHtp.dll` 旁边，并更新 NPU 驱动。
    when: \.dll|windows
  - en: In an Android app, add `<uses-native-library android:name="libcdsprpc.so" android:required="false"/>` to the manifest, set `jniLibs.useLegacyPackaging = true`, and set `ADSP_LIBRARY_PATH` to `nativeLibraryDir` before loading.
    zh: Android 应用要在 manifest 里加 `<uses-native-library android:name="libcdsprpc.so" android:required="false"/>`，设置 `jniLibs.useLegacyPackaging = true`，并在加载前把 `ADSP_LIBRARY_PATH` 设为 `nativeLibraryDir`。
    when: \bapp\b|\bapk\b|gradle|\bjni|android stu|java|kotlin
  - en: >-
      Point the DSP at the Skel, with semicolons, not colons: `export ADSP_LIBRARY_PATH="<skel
      dir>;/system/lib/rfsa/adsp;/system/vendor/lib/rfsa/adsp;/dsp"`, and put the other libraries on
      `LD_LIBRARY_PATH`.
    zh: 让 DSP 能找到 Skel，分隔符是分号而不是冒号：`export ADSP_LIBRARY_PATH="<skel 目录>;/system/lib/rfsa/adsp;/system/vendor/lib/rfsa/adsp;/dsp"`，其余库的目录加入 `LD_LIBRARY_PATH`。
  - en: Push the `libQnnHtpV<NN>Stub.so` and `lib/hexagon-v<NN>/unsigned` Skel of your chip (888 and QCS6490 v68, 8 Gen 1 v69, 8 Gen 2 and X Elite v73, 8 Gen 3 v75, 8 Elite v79); SNPE's are `libSnpeHtpV<NN>*`.
    zh: 推送与芯片对应的 `libQnnHtpV<NN>Stub.so` 和 `lib/hexagon-v<NN>/unsigned` 下的 Skel（888、QCS6490 是 v68，8 Gen 1 是 v69，8 Gen 2、X Elite 是 v73，8 Gen 3 是 v75，8 Elite 是 v79）；SNPE 对应 `libSnpeHtpV<NN>*`。
  - en: Use the same QAIRT/QNN SDK version on the device as the one that compiled the model (never an older one), and take every library, Stub and Skel from that one release.
    zh: 设备端使用与编译模型相同的 QAIRT/QNN SDK 版本（不能更旧），所有库、Stub 和 Skel 都取自这同一个版本。
sources:
  - https://github.com/qualcomm/ai-hub-apps/issues/158
  - https://github.com/qualcomm/fastrpc/issues/379
  - https://github.com/pytorch/executorch/issues/9084
