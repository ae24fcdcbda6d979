title:
  en: An ATC flag or ACL call is wrong
  zh: ATC 参数或 ACL 调用有误
cause: bad_argument
general: true
symptoms:
  - ATC says a parameter's value is invalid.
  - What should soc_version be for my board?
  - The copied atc command is rejected.
  - atc 提示参数无效。
  - soc_version 应该填什么？
  - aipp 配置文件写错导致转换失败。
  - ACL 接口返回参数错误。
explanation:
  en: '{{flag|A flag or argument}} is missing, misspelt or has a value that this release does not accept.'
  zh: '{{flag|某个参数}} 缺失、拼错，或取值不被当前版本接受。'
steps:
  - en: 'Start from the minimal command, typed with ASCII quotes and no spaces around `=`, and add flags back one at a time: `atc --model={{model|model.onnx}} --framework=5 --output=model --input_shape="{{input|<name>}}:{{shape|1,3,640,640}}" --soc_version=<soc>`.'
    zh: 从最简命令开始（英文引号，`=` 两边不留空格），再逐个加回其他参数：`atc --model={{model|model.onnx}} --framework=5 --output=model --input_shape="{{input|<输入名>}}:{{shape|1,3,640,640}}" --soc_version=<芯片型号>`。
  - en: Read the chip's name from `npu-smi info` on the target device and convert again with exactly that name after `Ascend`, suffix included, such as `--soc_version=Ascend310P3` or `Ascend310B4`.
    zh: 在目标设备上用 `npu-smi info` 查看芯片名，前面加 `Ascend`、后缀不能省，重新转换，例如 `--soc_version=Ascend310P3` 或 `Ascend310B4`。
    source: https://github.com/Ascend/agent-skills/blob/155ac37bd169/skills/atc-model-converter/references/FAQ.md
  - en: Use absolute paths for the model, `--output` and `--insert_op_conf`, and check that each exists and is readable. Remove flags that `atc --help` of your release does not list.
    zh: 模型、`--output` 和 `--insert_op_conf` 都改用绝对路径，确认文件存在且有权限；当前版本 `atc --help` 里没有的参数要去掉。
sources:
  - https://github.com/Ascend/metadef/blob/005e2466c0b2/error_manager/error_code.json
  - https://github.com/Ascend/agent-skills/blob/155ac37bd169ddb89479af528297cfb2237400aa/skills/atc-model-converter/references/FAQ.md
