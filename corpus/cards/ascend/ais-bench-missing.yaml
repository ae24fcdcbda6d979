title:
  en: ais_bench or aclruntime is not installed
  zh: 没有安装 ais_bench 或 aclruntime
cause: environment
match:
  - No module named .(?P<package>ais_bench|aclruntime)|cannot import name .InferSession
examples:
  - 'ImportError: cannot import name ''InferSession'''
symptoms:
  - InferSession cannot be imported.
  - 导入 ais_bench 的 InferSession 失败。
explanation:
  en: The tool is two wheels from Ascend's tools repository, and both are needed.
  zh: 这个工具由昇腾 tools 仓库的两个 whl 组成，缺一不可。
steps:
  - en: 'Install both for your Python version and architecture: `pip3 install ./aclruntime-*.whl ./ais_bench-*.whl`.'
    zh: 按 Python 版本和 CPU 架构把两个都装上：`pip3 install ./aclruntime-*.whl ./ais_bench-*.whl`。
    source: https://github.com/Ascend/agent-skills/blob/155ac37bd169/skills/atc-model-converter/references/INFERENCE.md
  - en: Run `source /usr/local/Ascend/ascend-toolkit/set_env.sh` (from CANN 8.5, `/usr/local/Ascend/cann/set_env.sh`) in the same shell and as the same user, and add it to `~/.bashrc`. It sets `PATH`, `LD_LIBRARY_PATH` and `PYTHONPATH`, which `sudo` drops.
    zh: 在同一个 shell、同一个用户下执行 `source /usr/local/Ascend/ascend-toolkit/set_env.sh`（CANN 8.5 起是 `/usr/local/Ascend/cann/set_env.sh`），并写进 `~/.bashrc`。它负责设置 `PATH`、`LD_LIBRARY_PATH`、`PYTHONPATH` 等环境变量，`sudo` 会把它们丢掉。
sources:
  - https://github.com/Ascend/agent-skills/blob/155ac37bd169ddb89479af528297cfb2237400aa/skills/atc-model-converter/references/INFERENCE.md
