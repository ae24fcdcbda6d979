title:
  en: A library that ncnn needs is not linked
  zh: 没有链接 ncnn 依赖的库
cause: environment
match:
  - - undefined (?:reference to|symbol:?) [`'"]?(?:glslang::|AAsset)
    - ncnn
culprit: target_link_libraries
examples:
  - 'libncnn.a: undefined reference to glslang::InitializeProcess()'
  - 'libncnn.a: undefined reference to AAssetManager_open'
symptoms:
  - Linking libncnn.a by hand leaves undefined references.
  - 手动链接 libncnn.a 时出现未定义的符号。
explanation:
  en: The static `libncnn.a` does not hold glslang or Android's asset library.
  zh: 静态库 `libncnn.a` 不包含 glslang 和 Android 的 asset 库。
steps:
  - en: 'Let CMake add them: set `ncnn_DIR` to the package''s `lib/cmake/ncnn`, then `find_package(ncnn REQUIRED)` and `target_link_libraries(app ncnn)`.'
    zh: 交给 CMake 处理：把 `ncnn_DIR` 设为包里的 `lib/cmake/ncnn`，再写 `find_package(ncnn REQUIRED)` 和 `target_link_libraries(app ncnn)`。
    source: https://github.com/Tencent/ncnn/blob/a4d2ea1d4422/docs/how-to-use-and-FAQ/use-ncnn-with-own-project.md
  - en: By hand, link the package's glslang libraries after `libncnn.a`, and `-landroid` on Android.
    zh: 手动链接时，把包里的各个 glslang 库写在 `libncnn.a` 之后，Android 上再加 `-landroid`。
sources:
  - https://github.com/Tencent/ncnn/blob/a4d2ea1d4422/docs/faq.en.md
