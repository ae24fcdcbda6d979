title:
  en: reorder_channel needs one entry for each input
  zh: reorder_channel 要为每个输入各写一项
cause: bad_argument
match:
- The (?P<flag>reorder_channel|channel_mean_value) list size is \d+
examples:
- E The reorder_channel list size is 1, the correct list size is 2!
symptoms:
- A model with two inputs fails on reorder_channel.
- 多输入模型的 reorder_channel 怎么设置。
explanation:
  en: Toolkit 1 takes these settings as one string, with `#` between inputs.
  zh: 一代 toolkit 用一个字符串表示这些设置，各输入之间用 `#` 分隔。
steps:
- en: 'Write one group for each input: `reorder_channel=''0 1 2#0 1 2''` (`2 1 0` swaps RGB and BGR).'
  zh: 每个输入写一组：`reorder_channel='0 1 2#0 1 2'`（`2 1 0` 表示交换 RGB 和 BGR）。
  source: https://github.com/rockchip-linux/rknn-toolkit/blob/8e30ee72e772/docs/02_Rockchip_User_Guide_RKNN_Toolkit_V1.7.5_EN.pdf
- en: Give `mean_values` and `std_values` one inner list for each input as well.
  zh: '`mean_values` 和 `std_values` 也要为每个输入各写一个子列表。'
  source: https://github.com/rockchip-linux/rknn-toolkit/blob/8e30ee72e772/docs/02_Rockchip_User_Guide_RKNN_Toolkit_V1.7.5_EN.pdf
sources:
- https://github.com/rockchip-linux/rknn-toolkit/issues/266
