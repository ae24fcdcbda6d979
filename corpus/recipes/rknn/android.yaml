title:
  en: Use RKNN in an Android app
  zh: 在 Android 应用里使用 RKNN
kind: how_to
asked:
  - How do I use an rknn model in an Android app?
  - is there a Java or JNI API for the Rockchip NPU
  - RK3588 Android Studio librknnrt integration
  - build the rknn demo with the NDK
  - rknn apk example
  - 安卓 app 里怎么调用 rknn？
  - RK3568 Android 系统怎么用 NPU
  - rknn 有 jni 的示例吗
  - librknnrt.so 怎么打包进 apk
  - rknn 的 android demo 用哪个 ndk 编译
  - How to deploy an rknn model on Android?
  - call the Rockchip NPU from an APK
  - which librknnrt.so goes in jniLibs for Android
  - which NDK version for build-android.sh
  - 安卓上怎么部署 rknn 模型
  - RK3568 Android 应用如何调用 NPU
  - 有没有 rknn 的 apk 示例
  - Linux 上用的 rknn 文件安卓能直接用吗
only_if: android|安卓|apk|jni|ndk
answer:
  en: >-
    Call the C API through JNI, with the Android build of `librknnrt.so` packed in the APK. The same
    `.rknn` file runs on Linux and Android.
  zh: 通过 JNI 调用 C API，并把 Android 版的 `librknnrt.so` 打包进 APK。同一个 `.rknn` 文件在 Linux 和 Android 上通用。
steps:
  - en: >-
      Start from `rknpu2/examples/rknn_yolov5_android_apk_demo`. Replace its library in
      `app/src/main/jniLibs/arm64-v8a` and its `rknn_api.h` with those in
      `rknpu2/runtime/Android/librknn_api` of your toolkit's release. Read your model into memory
      and pass the buffer and size to `rknn_init`.
    zh: 以 `rknpu2/examples/rknn_yolov5_android_apk_demo` 为起点，把 `app/src/main/jniLibs/arm64-v8a` 里的库和 `rknn_api.h` 换成与 toolkit 同版本的 `rknpu2/runtime/Android/librknn_api` 下的文件。把模型读入内存，将缓冲区和大小传给 `rknn_init`。
  - en: >-
      To test the model from `adb shell` first, build a rknn_model_zoo demo; it recommends NDK r18
      or r19.
    zh: 想先在 `adb shell` 里验证模型，可编译 rknn_model_zoo 的示例，官方推荐 NDK r18 或 r19。
    code: |
      export ANDROID_NDK_PATH=/path/to/android-ndk-r19c
      ./build-android.sh -t {{chip|rk3588}} -a arm64-v8a -d yolov8
sources:
  - https://github.com/airockchip/rknn_model_zoo/blob/main/README.md
  - https://github.com/airockchip/rknn-toolkit2/blob/master/rknpu2/examples/rknn_yolov5_android_apk_demo/README.md
