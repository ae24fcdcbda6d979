title:
  en: The chip or model conflicts with the quantization setting
  zh: 量化设置与芯片或模型冲突
cause: quantization
match:
- not support do_quantization ?= ?False
- If a quantized model has been import|Not support QAT model
- quantized_dtype = '\w+' not support in|Invalid quantized_dtype
examples:
- Current target_platform(rv1106) not support do_quantization = False!
symptoms:
- RV1106 refuses a float model.
- RV1106 不能关闭量化。
explanation:
  en: 'Each chip takes only some types: RV1103 and RV1106 run no float models. A model that is already quantized must not be quantized again.'
  zh: 每款芯片只支持部分量化类型：RV1103 和 RV1106 不能跑浮点模型；已经量化过的模型也不能再量化。
steps:
- en: For a float model, call `rknn.build(do_quantization=True, dataset='dataset.txt')` and leave `quantized_dtype` at its default.
  zh: 浮点模型请用 `rknn.build(do_quantization=True, dataset='dataset.txt')`，`quantized_dtype` 保持默认。
  source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/doc/03_Rockchip_RKNPU_API_Reference_RKNN_Toolkit2_V2.3.2_EN.pdf
- en: For a QAT or already quantized model, use `do_quantization=False`, or convert the float original instead.
  zh: QAT 或已量化的模型要用 `do_quantization=False`，或者改为转换原始浮点模型。
