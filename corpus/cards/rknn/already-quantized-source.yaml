title:
  en: The source model is already quantized
  zh: 源模型已经量化过
cause: quantization
strength: weak
match:
- - Q/DQ|\bQDQ\b|QuantizeLinear|\bAWQ\b|\bQAT\b|量化感知|quantization[- ]aware
  - 'Catch exception|Traceback|Load model failed|Error:'
- 'Catch exception when loading model: bitsandbytes'
examples:
- '转换 AWQ 模型时报 ERROR: Catch exception when loading model: ''sym'''
symptoms:
- The float model converts and its QAT or AWQ version does not.
- 浮点模型能转，量化感知训练或 AWQ 的版本转不了。
explanation:
  en: The toolkits read only some kinds of pre-quantized model.
  zh: toolkit 只能读取部分种类的已量化模型。
steps:
- en: Convert the float model instead, and let the toolkit quantize it with `do_quantization=True` and a dataset.
  zh: 改用浮点模型，由 toolkit 量化：`do_quantization=True` 并提供数据集。
- en: To keep QAT ranges, export the quantized PyTorch model with `torch.jit.trace`, load it with `load_pytorch`, and build with `do_quantization=False`.
  zh: 想保留 QAT 的量化参数，就用 `torch.jit.trace` 导出量化后的 PyTorch 模型，用 `load_pytorch` 加载，并设 `do_quantization=False`。
  unless: rkllm
  source: https://github.com/airockchip/rknn-toolkit2/blob/v1.5.2/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
- en: Upgrade rknn-toolkit2 to the latest release (`pip install -U rknn-toolkit2`) and convert again; update the board's `librknnrt.so` to the same version.
  zh: 升级 rknn-toolkit2 到最新版本（`pip install -U rknn-toolkit2`）后重新转换，板端 `librknnrt.so` 也更新到同一版本。
  advises:
    component: toolkit2
  unless: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d|rkllm'
- en: Upgrade rknn-toolkit to 1.7.5 and convert again. Toolkit2 cannot target RV1109, RV1126, RK1808 or RK3399Pro.
  zh: 升级 rknn-toolkit 到 1.7.5 后重新转换。toolkit2 不支持 RV1109、RV1126、RK1808 和 RK3399Pro。
  advises:
    component: toolkit1
    version: 1.7.5
  when: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
sources:
- https://github.com/rockchip-linux/rknn-toolkit/issues/191
- https://github.com/airockchip/rknn-llm/issues/253
- https://github.com/airockchip/rknn-llm/issues/212
- https://github.com/rockchip-linux/rknn-toolkit/issues/135
