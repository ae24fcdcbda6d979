title:
  en: Install the TIDL tools that match your Processor SDK
  zh: 安装与 Processor SDK 匹配的 TIDL 工具
kind: how_to
asked:
  - How do I set up edgeai-tidl-tools?
  - Which TIDL tools version goes with my SDK?
  - What do I set SOC to for the TDA4VM?
  - Can I compile TIDL models on the board?
  - Do TIDL artifacts survive an SDK upgrade?
  - edgeai-tidl-tools 怎么安装
  - TIDL 工具版本和 SDK 怎么对应
  - TDA4VM 的 SOC 变量填什么
  - 能在 AM62A 板子上编译模型吗
  - 升级 SDK 后 TIDL 模型要重新编译吗
  - how to install edgeai-tidl-tools
  - which TIDL tools for my SDK
  - do artifacts work after an SDK upgrade
  - set up TIDL on the PC
  - tidl 和 sdk 版本对应
  - 升级 sdk 后要重新编译模型吗
  - tidl 环境搭建
answer:
  en: Check out the edgeai-tidl-tools tag whose first two numbers equal your board's Processor SDK, on an x86 PC. Artifacts belong to one SoC and one release line, so compile again after an SDK upgrade.
  zh: 在 x86 电脑上检出前两段版本号与板端 Processor SDK 相同的 edgeai-tidl-tools 标签。编译产物只适用于一款 SoC 和一个版本系列，升级 SDK 后要重新编译。
steps:
  - en: Use a fresh Python 3.10 environment on Ubuntu 22.04. `SOC` is `am68pa` for the TDA4VM, `am68a` for the TDA4AL and VL, `am69a` for the TDA4VH, or `am62a` or `am67a`.
    zh: 在 Ubuntu 22.04 上使用全新的 Python 3.10 环境。`SOC`：TDA4VM 填 `am68pa`，TDA4AL、VL 填 `am68a`，TDA4VH 填 `am69a`，另有 `am62a`、`am67a`。
    code: |
      git clone https://github.com/TexasInstruments/edgeai-tidl-tools.git
      cd edgeai-tidl-tools
      git checkout 11_00_06_00  # the tag for your SDK
      export SOC=am68pa
      source ./setup.sh
      source ./setup_env.sh $SOC
  - en: The script installs TI's own build of ONNX Runtime. Do not install `onnxruntime` from PyPI over it.
    zh: 脚本会安装 TI 自己构建的 ONNX Runtime，不要再用 PyPI 的 `onnxruntime` 覆盖它。
sources:
  - https://github.com/TexasInstruments/edgeai-tidl-tools/blob/master/README.md
  - https://github.com/TexasInstruments/edgeai-tidl-tools/blob/master/docs/version_compatibility_table.md
