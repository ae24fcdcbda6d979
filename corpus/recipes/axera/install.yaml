title:
  en: Install Pulsar2 and choose the target
  zh: 安装 Pulsar2 并选择目标平台
kind: how_to
asked:
  - How do I install Pulsar2?
  - Is there a pip package for the Axera converter?
  - Which target_hardware is the AX630C?
  - How do I check my pulsar2 version?
  - Which npu_mode values does my Axera chip take?
  - pulsar2 工具链怎么安装
  - 爱芯的 docker 镜像怎么加载
  - AX630C 的 target_hardware 填什么
  - 怎么查看 pulsar2 版本
  - MaixCAM2 对应哪个平台
  - how to install Pulsar2
  - where to get the Pulsar2 docker
  - target_hardware for AX630C
  - check the Pulsar2 version
  - pulsar2 怎么安装
  - 爱芯工具链在哪下载
  - target_hardware 填什么
  - pulsar2 版本怎么看
answer:
  en: Pulsar2 comes as a Docker image for an x86-64 PC. Use `--target_hardware AX650` for the AX650A, AX650N and AX8850, and `AX620E` for the AX630C, AX620Q and MaixCAM2.
  zh: Pulsar2 以 Docker 镜像发布，在 x86-64 电脑上运行。AX650A、AX650N、AX8850 用 `--target_hardware AX650`，AX630C、AX620Q、MaixCAM2 用 `AX620E`。
steps:
  - en: Set the shell variable `version` to your release, and load the image.
    zh: 把 shell 变量 `version` 设为实际版本，再加载镜像。
    code: |
      sudo docker load -i ax_pulsar2_${version}.tar.gz
      sudo docker run -it --net host --rm -v "$PWD":/data pulsar2:${version}
      pulsar2 version
    source: https://github.com/AXERA-TECH/pulsar2-docs-en/blob/83fa86a48e45/source/user_guides_quick/quick_start_prepare.md
  - en: '`--npu_mode` says how much of the NPU the model takes: `NPU1` to `NPU3` on the AX650, and `NPU1` or `NPU2` on the AX620E.'
    zh: '`--npu_mode` 表示模型占用多少 NPU 资源：AX650 可选 `NPU1` 到 `NPU3`，AX620E 可选 `NPU1` 或 `NPU2`。'
    source: https://github.com/AXERA-TECH/pulsar2-docs-en/blob/83fa86a48e45/source/user_guides_advanced/advanced_build_guides.md
sources:
  - https://github.com/AXERA-TECH/pulsar2-docs-en/blob/main/source/user_guides_quick/quick_start_prepare.md
  - https://github.com/AXERA-TECH/pulsar2-docs-en/blob/main/source/user_guides_advanced/advanced_build_guides.md
  - https://github.com/AXERA-TECH/pulsar2-docs-en/blob/main/source/user_guides_quick/quick_start_ax650.md
  - https://github.com/sipeed/MaixPy/blob/main/docs/doc/en/ai_model_converter/maixcam2.md
