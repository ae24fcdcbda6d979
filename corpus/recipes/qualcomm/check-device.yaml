title:
  en: Check that a device's DSP or NPU can be used
  zh: 检查设备的 DSP 或 NPU 是否可用
kind: how_to
asked:
  - how to check if my phone supports the SNPE DSP runtime
  - how to use snpe-platform-validator
  - qnn-platform-validator example
  - is my model really running on the Hexagon NPU
  - isRuntimeAvailable says false for DSP
  - find the Hexagon version from adb
  - does SNPE work on a MediaTek or Exynos phone
  - 怎么判断手机支不支持 snpe dsp
  - snpe-platform-validator 怎么用
  - 怎么检测设备的 htp 是否可用
  - 怎么确认模型真的跑在高通 npu 上
  - isRuntimeAvailable 返回 false
  - adb 怎么查骁龙型号和 dsp 版本
  - 非高通芯片能用 snpe 吗
answer:
  en: >-
    Run the SDK's platform validator on the device: it reports the Hexagon version and runs a small
    program on it. The DSP and GPU runtimes exist only on Qualcomm chips.
  zh: 在设备上运行 SDK 的 platform validator，它会报告 Hexagon 版本并在上面跑一个小程序。DSP 和 GPU 运行时只存在于高通芯片上。
steps:
  - en: >-
      Push the tool, the ARM libraries and your Hexagon version's `unsigned` folder to one place,
      and run there.
    zh: 把工具、ARM 库和对应 Hexagon 版本的 `unsigned` 目录内容推到同一个目录，在那里运行。
    code: |
      getprop ro.soc.model
      export LD_LIBRARY_PATH=$PWD ADSP_LIBRARY_PATH="$PWD;/system/lib/rfsa/adsp;/system/vendor/lib/rfsa/adsp;/dsp;/vendor/dsp/cdsp"
      ./snpe-platform-validator --runtime dsp --coreVersion --testRuntime
  - en: >-
      If it passes but your app fails, the app's Skel path or its declaration of `libcdsprpc.so` is
      at fault. To prove that a model uses the NPU, list only the DSP runtime, so that it cannot
      fall back.
    zh: 如果这里通过而应用里失败，问题在应用的 Skel 路径或 `libcdsprpc.so` 的声明。要确认模型确实用了 NPU，就只指定 DSP 运行时，让它无法回退。
sources:
  - https://github.com/qdsp6sw/qualcomm-ai-engine-direct-sdk/blob/e32f4b482c9d0f941eae317e5a5d6dd48d600352/docs/SNPE/html/general/tools.html
