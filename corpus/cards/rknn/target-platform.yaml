title:
  en: This toolkit does not know the target chip
  zh: 当前 toolkit 不支持该目标芯片
cause: bad_argument
match:
- Invalid target_platform '?(?P<chip>\w+)
- '(?:not support(?:ed)?|unsupport(?:ed)?|invalid) target(?:[_ ]platform)?(?: =|:)? ?\[?''?(?P<chip>r[kv]\d\w+)'
- target_platform '?(?P<chip>r[kv]\d\w+)'? is not support
- '''target_platform'' has not been set|target_platform contains (?:incompatible|platforms that are not)'
culprit: '{{chip|target_platform}}'
examples:
- 'E config: Invalid target_platform ''rv1126''!'
symptoms:
- rknn.config rejects my chip's name.
- config 提示 target_platform 无效。
explanation:
  en: The two toolkits serve different chips, and each release only knows the chips that existed then.
  zh: 两代 toolkit 支持的芯片不同，而且每个版本只认识发布时已有的芯片。
steps:
- en: For RV1109, RV1126, RK1808 and RK3399Pro, install rknn-toolkit 1.7.5 (toolkit 1, not toolkit2) in a separate environment and convert with that. RV1126B is a different chip.
  zh: RV1109、RV1126、RK1808、RK3399Pro 要用 rknn-toolkit 1.7.5（一代，不是 toolkit2），请装在单独的环境里转换。RV1126B 是另一款芯片。
  when: rv1109|rv1126\b|rk180[68]|3399
- en: 'For RK35xx, RV1103, RV1106 and RV1126B, use rknn-toolkit2 with the family name: `target_platform=''rk3588''` for RK3588S too.'
  zh: RK35xx、RV1103、RV1106、RV1126B 要用 rknn-toolkit2，并填系列名：RK3588S 也写 `target_platform='rk3588'`。
  unless: (?:Invalid|Unsupport\w*) target_platform:? '?(?:rv1109|rv1126\b|rk180[68]|rk3399)
- en: 'Upgrade rknn-toolkit2 for a newer chip: RV1126B needs 2.3.2 or later.'
  zh: 新芯片需要升级 rknn-toolkit2：RV1126B 要 2.3.2 及以上。
  advises:
    component: toolkit2
    version: 2.3.2
  unless: (?:Invalid|Unsupport\w*) target_platform:? '?(?:rv1109|rv1126\b|rk180[68]|rk3399)
  source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/CHANGELOG.md
sources:
- https://github.com/airockchip/rknn_model_zoo/issues/191
- https://github.com/airockchip/rknn_model_zoo/issues/116
- https://github.com/airockchip/rknn_model_zoo/issues/219
- https://github.com/airockchip/rknn-toolkit2/blob/b2564c1b011b34cebf7a5d39b5c5d986fea8979c/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
- https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7f5ff03c9076e2ec7b1b1288ffd08/rknn-toolkit2/doc/changelog-2.3.2.txt
