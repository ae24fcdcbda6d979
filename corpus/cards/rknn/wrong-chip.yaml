title:
  en: The model was built for another chip
  zh: 模型是为另一款芯片转换的
cause: runtime_mismatch
match:
- rknn model is for (?P<built>\w+), but current platform is (?P<chip>\w+)
- model does not match the RKNPU hardware version
- model target_platform does not match
- target[_ ]platform[^\n]{0,50}(?:is not|not) (?:compatible|match)
- target platform\[\d\] is (?P<built>\w+), while current platform is (?P<chip>\w+)
- get target_platform is \w+, while required target_platform ?= ?(?P<chip>\w+)
culprit: '{{built|target_platform}}'
examples:
- 'E RKNN: [16:06:38.734] This rknn model is for RK3588, but current platform is RK3576'
- 'E RKNN : The rknn model does not match the RKNPU hardware version!'
- rknn model target platform[0] is RK1806, while current platform is RK3399
symptoms:
- A model from another board does not load on mine.
- 别的板子上的 rknn 模型在我的板子上加载不了。
explanation:
  en: The file was compiled for {{built|a different chip}}, and compiled models do not carry over between NPU families.
  zh: 这个文件是为 {{built|另一款芯片}} 编译的，不能跨 NPU 系列使用。
steps:
- en: For RKLLM, convert again with the current toolkit and `target_platform='{{chip|<chip>}}'` in `llm.build`.
  zh: RKLLM 模型请用当前版本的 toolkit 重新转换，在 `llm.build` 里设置 `target_platform='{{chip|<芯片型号>}}'`。
  when: rkllm|rknn-llm
- en: 'Convert again for the board''s own chip: `rknn.config(target_platform=''{{chip|<chip>}}'')`. A `.rknn` file only runs on the chip family it was built for.'
  zh: 按板子的实际芯片重新转换：`rknn.config(target_platform='{{chip|<芯片型号>}}')`。`.rknn` 文件只能在转换时指定的芯片系列上运行。
  source: https://github.com/airockchip/rknn-toolkit2/blob/v1.5.2/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
- en: 'Start from the original ONNX file, as a `.rknn` cannot be retargeted. In rknn_model_zoo: `python convert.py model.onnx {{chip|<chip>}}`.'
  zh: 要从原始 ONNX 转起，`.rknn` 无法改目标平台。rknn_model_zoo 里执行 `python convert.py model.onnx {{chip|<芯片型号>}}`。
sources:
- https://github.com/rockchip-linux/rknn-toolkit/issues/133
- https://github.com/airockchip/rknn_model_zoo/issues/408
- https://github.com/alexw914/RK_VideoPipe/issues/17
- https://github.com/rockchip-linux/rknpu2/issues/25
- https://github.com/airockchip/rknn-toolkit2/blob/b2564c1b011b34cebf7a5d39b5c5d986fea8979c/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
