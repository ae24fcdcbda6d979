title:
  en: ATC does not know this --soc_version
  zh: ATC 不认识这个 --soc_version
cause: bad_argument
match:
  - \[-*soc_?version\] +is (?:invalid|required|empty)|(?:invalid|unsupported) soc_?version|soc_?version ?\[[^\]\n]*\] is (?:invalid|not support)
culprit: --soc_version
examples:
  - Value [Ascend310B] for parameter [--soc_version] is invalid.
symptoms:
  - ATC says that soc_version is invalid.
  - soc_version 填了之后提示无效。
explanation:
  en: The value must be a full chip name that this CANN has a platform file for.
  zh: 取值必须是完整的芯片型号，而且当前 CANN 里要有它的平台配置文件。
steps:
  - en: Read the chip's name from `npu-smi info` on the target device and convert again with exactly that name after `Ascend`, suffix included, such as `--soc_version=Ascend310P3` or `Ascend310B4`.
    zh: 在目标设备上用 `npu-smi info` 查看芯片名，前面加 `Ascend`、后缀不能省，重新转换，例如 `--soc_version=Ascend310P3` 或 `Ascend310B4`。
    source: https://github.com/Ascend/agent-skills/blob/155ac37bd169/skills/atc-model-converter/references/FAQ.md
  - en: 'List the names this CANN knows: `find /usr/local/Ascend -path "*platform_config*" -name "*.ini"`. The 310P was `Ascend710` in old releases.'
    zh: 查看当前 CANN 认识哪些型号：`find /usr/local/Ascend -path "*platform_config*" -name "*.ini"`。310P 在老版本里叫 `Ascend710`。
  - en: Upgrade CANN to the newest release that your board allows (8.x or 9.x), with the kernels (ops) package of the same version and a matching driver, then convert again.
    zh: 把 CANN 升级到设备能用的最新版本（8.x 或 9.x），同时安装同版本的 kernels（ops）算子包和配套驱动，然后重新转换。
    advises:
      component: cann
sources:
  - https://github.com/Ascend/agent-skills/blob/155ac37bd169ddb89479af528297cfb2237400aa/skills/atc-model-converter/references/FAQ.md
  - https://github.com/Ascend/metadef/blob/005e2466c0b2/error_manager/error_code.json
