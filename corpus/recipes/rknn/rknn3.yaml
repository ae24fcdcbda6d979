title:
  en: What RKNN3 is for
  zh: RKNN3 适用于哪些芯片
kind: fact
asked:
  - Does rknn3-toolkit support the RK3588?
  - difference between RKNN3 and rknn-toolkit2
  - which toolkit for the RK1820
  - should I upgrade to rknn3
  - how do I convert a model for RK1828
  - can RK3576 use rknn3-toolkit
  - does RKNN3 replace RKLLM
  - rknn3-toolkit 支持 RK3588 吗
  - rknn3 和 toolkit2 有什么区别
  - RK1820 用哪个工具转模型
  - 需要升级到 rknn3 吗
  - RK1828 怎么部署模型
  - RK3576 能用 rknn3 吗
  - rknn3 的示例在哪里
only_if: rknn ?3|182[08x]|toolkit ?3
answer:
  en: >-
    RKNN3 is the SDK for the RK1820 and RK1828 coprocessors, not an upgrade of toolkit2. The NPUs
    inside RK3588, RK3576, RK356x and RV1106 stay on rknn-toolkit2.
  zh: RKNN3 是 RK1820、RK1828 协处理器的 SDK，不是 toolkit2 的升级版。RK3588、RK3576、RK356x、RV1106 自带的 NPU 仍然使用 rknn-toolkit2。
steps:
  - en: >-
      For a coprocessor, convert with airockchip/rknn3-toolkit and start from
      airockchip/rknn3-model-zoo, which covers CNNs, language models and vision-language models.
    zh: 协处理器用 airockchip/rknn3-toolkit 转换，并从 airockchip/rknn3-model-zoo 入手，其中有 CNN、语言模型和视觉语言模型的示例。
    source: https://github.com/airockchip/rknn3-toolkit/blob/33cffe8179a5/README.md
sources:
  - https://github.com/airockchip/rknn3-toolkit/blob/main/README.md
