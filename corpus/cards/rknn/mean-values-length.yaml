title:
  en: mean_values or std_values has the wrong length
  zh: mean_values 或 std_values 的长度不对
cause: bad_argument
match:
- The len of (?P<flag>(?:mean|std)_values)[^\n]*is wrong, expect (?P<count>\d+)
- len(?:gth)? of (?P<flag>(?:mean|std)_values)
- channel number must be equal to mean value
- has (?P<count>\d+) mean values, which is out of range
culprit: '{{flag|mean_values}}'
examples:
- 'E load_tflite: The len of mean_values ([128, 128, 128]) for input 0 is wrong, expect 32!'
symptoms:
- The toolkit expects a different number of mean values.
- 提示 mean_values 的个数不对。
explanation:
  en: The toolkit wants one value per channel, and counts {{count|a different number of}} channels. For ONNX it takes axis 1 as the channel.
  zh: toolkit 要求每个通道一个值，而它认为通道数是 {{count|另一个数}}。对 ONNX 它把第 1 轴当作通道。
steps:
- en: If the count after `expect` is your image's height, the ONNX input is NHWC. Export it as NCHW (`tf2onnx --inputs-as-nchw {{input|<input name>}}`), and write `input_size_list` in that order.
  zh: 如果 `expect` 后面的数字等于图像高度，说明 ONNX 的输入是 NHWC。改成 NCHW 导出（`tf2onnx --inputs-as-nchw {{input|<输入名>}}`），`input_size_list` 也按这个顺序写。
  when: mean_values[^\n]*expect \d{3}
- en: Give one value per channel and one list per input, such as `mean_values=[[0]], std_values=[[255]]` for grayscale.
  zh: 每个通道一个值、每个输入一个列表，比如灰度图用 `mean_values=[[0]], std_values=[[255]]`。
  source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/doc/03_Rockchip_RKNPU_API_Reference_RKNN_Toolkit2_V2.3.2_EN.pdf
- en: If the input is not an image, remove `mean_values` and `std_values` from `rknn.config`.
  zh: 输入不是图像的话，把 `rknn.config` 里的 `mean_values` 和 `std_values` 去掉。
  source: https://github.com/airockchip/rknn-toolkit2/blob/b2564c1b011b34cebf7a5d39b5c5d986fea8979c/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
- en: If the expected count is your image height, the ONNX input is NHWC. Export it as NCHW (`tf2onnx --inputs-as-nchw`), and write `input_size_list` in that order.
  zh: 如果期望的个数正好是图像高度，说明 ONNX 输入是 NHWC。请导出为 NCHW（`tf2onnx --inputs-as-nchw`），`input_size_list` 也按这个顺序写。
  unless: mean_values[^\n]*expect (?:\d{3}|[134]\b)
sources:
- https://github.com/rockchip-linux/rknn-toolkit/issues/36
- https://github.com/airockchip/rknn-toolkit2/blob/b2564c1b011b34cebf7a5d39b5c5d986fea8979c/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
- https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7f5ff03c9076e2ec7b1b1288ffd08/doc/03_Rockchip_RKNPU_API_Reference_RKNN_Toolkit2_V2.3.2_EN.pdf
