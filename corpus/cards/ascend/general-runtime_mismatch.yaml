title:
  en: The om does not match the chip, CANN or driver it runs on
  zh: om 与运行环境的芯片、CANN 或驱动不匹配
cause: runtime_mismatch
general: true
symptoms:
  - The om converts but will not load on the device.
  - A model built for 310 fails on 310P.
  - A prebuilt demo fails with my CANN version.
  - om 转换成功，板子上加载失败。
  - 换了一台设备 om 就不能用了。
  - 驱动固件和 CANN 版本不匹配。
  - 别人给的 om 跑不起来。
explanation:
  en: An om is compiled for one chip and one CANN generation, and CANN in turn needs its own driver and firmware.
  zh: om 是针对特定芯片和 CANN 版本编译的，CANN 又需要配套的驱动和固件。
steps:
  - en: Read the chip's name from `npu-smi info` on the target device and convert again with exactly that name after `Ascend`, suffix included, such as `--soc_version=Ascend310P3` or `Ascend310B4`.
    zh: 在目标设备上用 `npu-smi info` 查看芯片名，前面加 `Ascend`、后缀不能省，重新转换，例如 `--soc_version=Ascend310P3` 或 `Ascend310B4`。
    source: https://github.com/Ascend/agent-skills/blob/155ac37bd169/skills/atc-model-converter/references/FAQ.md
  - en: 'Convert the om again with the same CANN (ATC) version as the device runs, or upgrade the device: an om from a newer ATC may not load on an older runtime.'
    zh: 保证转换用的 CANN（ATC）版本与运行环境版本一致，重新转换 om，或者升级设备端；高版本 ATC 转出的 om 在低版本上可能加载不了。
  - en: Install the driver and firmware paired with that CANN, and rebuild any prebuilt library or demo against the installed CANN.
    zh: 安装与该 CANN 配套的驱动和固件；预编译的库或 demo 要基于当前安装的 CANN 重新编译。
sources:
  - https://github.com/k2-fsa/sherpa-onnx/pull/2740
  - https://github.com/lenLRX/Atlas_ACL_E2E_Demo/issues/10
  - https://github.com/PaddlePaddle/Paddle-Lite/issues/8415
