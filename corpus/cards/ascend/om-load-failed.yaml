title:
  en: ACL cannot load the om
  zh: ACL 加载 om 失败
cause: runtime_mismatch
strength: likely
match:
  - '(?:aclmdlLoadFrom\w+|load_from_(?:file|mem)\w*|aclmdlQuerySize|load model(?: from \w+)?).{0,40}(?:fail|error|失败|[15]45\d\d\d|50000\d)'
  - (?:aclError|ret|result|error ?code|错误码)\W{0,3}(?:is )?(?:145000|145006|54500[1-5]|10001[2-5])\b
unless:
  - socVersion ?=|\b(?:145002|107002|207001|245000|EL0004)\b
examples:
  - acl_model.cpp:13 aclError:145000
  - load model failed
symptoms:
  - aclmdlLoadFromFile returns an error.
  - 加载 om 模型返回 145000 或 500002。
explanation:
  en: 'The runtime refused the file: it is for another chip or CANN version, or it is incomplete. Errors after it only follow from the failed load.'
  zh: 运行时拒绝了这个文件：它对应别的芯片或 CANN 版本，或者文件不完整。后面的报错都是加载失败的连带结果。
steps:
  - en: 'Convert the om again with the same CANN (ATC) version as the device runs, or upgrade the device: an om from a newer ATC may not load on an older runtime.'
    zh: 保证转换用的 CANN（ATC）版本与运行环境版本一致，重新转换 om，或者升级设备端；高版本 ATC 转出的 om 在低版本上可能加载不了。
  - en: Read the chip's name from `npu-smi info` on the target device and convert again with exactly that name after `Ascend`, suffix included, such as `--soc_version=Ascend310P3` or `Ascend310B4`.
    zh: 在目标设备上用 `npu-smi info` 查看芯片名，前面加 `Ascend`、后缀不能省，重新转换，例如 `--soc_version=Ascend310P3` 或 `Ascend310B4`。
    source: https://github.com/Ascend/agent-skills/blob/155ac37bd169/skills/atc-model-converter/references/FAQ.md
  - en: Pass the om's absolute path, check its read permission, and compare `sha256sum` on both machines to rule out a partial copy.
    zh: 改用 om 的绝对路径，确认有读权限，并在两台机器上比对 `sha256sum`，排除拷贝不完整。
sources:
  - https://github.com/lenLRX/Atlas_ACL_E2E_Demo/issues/10
  - https://github.com/mindspore-ai/graphengine/blob/cd75e1497d16a4dc8545d544d12765ad141d78cf/910/inc/external/acl/error_codes/ge_error_codes.h
