title:
  en: RKLLM does not support this model architecture
  zh: RKLLM 不支持该模型结构
cause: unsupported_op
match:
- Not support (?P<op>\w+(?:ForCausalLM|ForConditionalGeneration|Model))\b
- 'Catch exception when loading model: The size of tensor a'
- Not found the weight of model\.layers
examples:
- 'ERROR: Not support GPTNeoForCausalLM!'
symptoms:
- rkllm-toolkit refuses to load my Hugging Face model.
- rkllm-toolkit 提示不支持这个模型。
explanation:
  en: RKLLM converts a fixed list of architectures, and `{{op}}` is not on this release's list.
  zh: RKLLM 只能转换固定的几类结构，当前版本不包含 `{{op}}`。
steps:
- en: Upgrade rkllm-toolkit to the latest release, convert the model again, and run it with `librkllmrt.so` and `rkllm.h` from that same release.
  zh: 升级 rkllm-toolkit 到最新版本后重新转换模型，板端使用同一版本的 `librkllmrt.so` 和 `rkllm.h`。
  advises:
    component: rkllm
- en: Use a supported architecture, such as Llama, Qwen, Phi, Gemma or MiniCPM.
  zh: 换用受支持的结构，比如 Llama、Qwen、Phi、Gemma、MiniCPM。
  source: https://github.com/airockchip/rknn-llm/blob/878f9361fd3a/README.md
- en: Convert encoders and vision towers through ONNX with rknn-toolkit2 instead.
  zh: 编码器和视觉部分请导出 ONNX，改用 rknn-toolkit2 转换。
sources:
- https://github.com/airockchip/rknn-llm/issues/220
- https://github.com/airockchip/rknn-llm/issues/496
- https://github.com/airockchip/rknn-llm/issues/466
- https://github.com/airockchip/rknn-llm/issues/360
- https://github.com/airockchip/rknn-llm/blob/878f9361fd3afa7e167b7079918918f78d2c1c2a/README.md
