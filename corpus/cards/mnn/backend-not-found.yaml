title:
  en: The requested backend is not registered
  zh: 指定的后端没有注册
cause: environment
strength: likely
match:
- Can't Find type ?= ?\d+ backend
unless:
- Compute Shape Error
examples:
- Can't Find type=3 backend, use 0 instead
symptoms:
- OpenCL is ignored and the CPU is used.
- 设置了 OpenCL 却回退到 CPU。
explanation:
  en: The backend was not built, or its separate library was never loaded, so MNN fell back to the CPU.
  zh: 该后端没有编译，或者它的独立库没有被加载，MNN 于是回退到了 CPU。
steps:
- en: On Android, declare `<uses-native-library android:name="libOpenCL.so">` in the manifest.
  zh: Android 上要在 manifest 里声明 `<uses-native-library android:name="libOpenCL.so">`。
  when: android|安卓|\bapk\b
  source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/faq.md
- en: 'Rebuild with the backend inside the main library: `-DMNN_OPENCL=ON -DMNN_SEP_BUILD=OFF` (or `MNN_VULKAN`, `MNN_CUDA`). Or load `libMNN_CL.so` yourself with `dlopen`.'
  zh: 把后端编进主库：`-DMNN_OPENCL=ON -DMNN_SEP_BUILD=OFF`（或 `MNN_VULKAN`、`MNN_CUDA`）；也可以自己 `dlopen` `libMNN_CL.so`。
- en: Link a static MNN whole (`-Wl,--whole-archive`, `/WHOLEARCHIVE`). On Linux, add `-DMNN_USE_SYSTEM_LIB=ON`.
  zh: 静态库要完整链接（`-Wl,--whole-archive`、`/WHOLEARCHIVE`）。Linux 上再加 `-DMNN_USE_SYSTEM_LIB=ON`。
  source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/faq.md
sources:
- https://github.com/alibaba/MNN/blob/4d40bdbd7efb73a58383bb5da867a6f41eb1776e/docs/faq.md
