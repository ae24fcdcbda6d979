title:
  en: Converted for one chip and run on another
  zh: 在一种芯片上转换，到另一种芯片上运行
cause: runtime_mismatch
strength: likely
match:
  - 910\w*[^\n]{0,80}(?:转换|转成|转的|conver)[^\n]{0,80}(?:310|200 ?I? ?DK|ai ?pro)[^\n]{0,30}(?:报错|失败|fail|error)
  - conver\w+ [^\n]{0,30}910[^\n]{0,80}(?:fail|error)[^\n]{0,30}(?:310|200 ?I? ?DK)
examples:
  - 在 910 上转换的模型，放到 310B 上推理报错。
symptoms:
  - A model built on a server does not run on the board.
  - 服务器上转好的模型在板子上跑不了。
explanation:
  en: An om, or a MindIR optimised for Ascend, holds kernels for one chip. Tools that detect the chip take the one in the machine that converts.
  zh: om 和针对昇腾优化过的 MindIR 只包含一种芯片的算子；自动识别芯片的工具取的是转换机器上的型号。
steps:
  - en: Read the chip's name from `npu-smi info` on the target device and convert again with exactly that name after `Ascend`, suffix included, such as `--soc_version=Ascend310P3` or `Ascend310B4`.
    zh: 在目标设备上用 `npu-smi info` 查看芯片名，前面加 `Ascend`、后缀不能省，重新转换，例如 `--soc_version=Ascend310P3` 或 `Ascend310B4`。
    source: https://github.com/Ascend/agent-skills/blob/155ac37bd169/skills/atc-model-converter/references/FAQ.md
  - en: 'Convert the om again with the same CANN (ATC) version as the device runs, or upgrade the device: an om from a newer ATC may not load on an older runtime.'
    zh: 保证转换用的 CANN（ATC）版本与运行环境版本一致，重新转换 om，或者升级设备端；高版本 ATC 转出的 om 在低版本上可能加载不了。
sources:
  - https://github.com/mindspore-ai/mindspore/issues/300
  - https://github.com/Tlntin/qwen-ascend-llm/issues/12
