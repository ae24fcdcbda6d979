title:
  en: Which Hailo software goes with which device
  zh: Hailo 各设备对应的软件及安装
kind: fact
asked:
  - Which Dataflow Compiler version do I need for the Hailo-8L?
  - Can I compile a HEF on the Raspberry Pi?
  - How do I install the Hailo DFC and hailomz?
  - Does Hailo Model Zoo 5 support the Hailo-8?
  - How do I tell whether I have a Hailo-8 or an 8L?
  - Hailo 编译器怎么安装
  - 树莓派上能直接转 hef 吗
  - hailo8 该用哪个版本的 DFC 和 model zoo
  - 怎么查看 hailort 版本和设备型号
  - Windows 能装 Hailo Dataflow Compiler 吗
  - which Dataflow Compiler for Hailo-8L
  - can I compile a HEF on Raspberry Pi
  - HailoRT version compatibility
  - how to install the Hailo DFC
  - 树莓派上能转 hef 吗
  - hailort 版本怎么对应
  - hailo8 用哪个版本的 model zoo
answer:
  en: The Hailo-8 and 8L need Dataflow Compiler 3.x, Model Zoo 2.x and HailoRT 4.x; the 5.x line is for the Hailo-10 and 15. The compiler runs only on x86-64 Linux or WSL2, not on a Raspberry Pi.
  zh: Hailo-8 和 8L 使用 Dataflow Compiler 3.x、Model Zoo 2.x 和 HailoRT 4.x；5.x 系列用于 Hailo-10 和 15。编译器只能在 x86-64 Linux 或 WSL2 上运行，不能在树莓派上运行。
steps:
  - en: On the device, read the architecture, which is your `--hw-arch`, and the firmware version.
    zh: 在设备上查看架构（即 `--hw-arch` 的值）和固件版本。
    code: |
      hailortcli fw-control identify
  - en: Download the compiler's wheel from Hailo's Developer Zone. Check out the Model Zoo tag that was released with it, and not `master`, for a Hailo-8 or 8L.
    zh: 从 Hailo Developer Zone 下载编译器的 wheel。Hailo-8 或 8L 要检出与之同期发布的 Model Zoo 标签，不要用 `master`。
    code: |
      pip install hailo_dataflow_compiler-3.*.whl
      git clone -b v2.16 https://github.com/hailo-ai/hailo_model_zoo.git  # the tag for your compiler
      pip install -e hailo_model_zoo
sources:
  - https://github.com/hailo-ai/hailo_model_zoo/blob/master/README.rst
  - https://github.com/hailo-ai/hailo_model_zoo/blob/master/docs/GETTING_STARTED.rst
