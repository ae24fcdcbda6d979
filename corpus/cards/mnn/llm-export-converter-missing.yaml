title:
  en: The LLM exporter cannot find the converter
  zh: 大模型导出脚本找不到转换工具
cause: environment
match:
- '''NoneType'' object has no attribute ''mnnconvert'''
- No module named '?(?:MNN|_mnncengine|_tools)\b
culprit: MNN
examples:
- 'AttributeError: ''NoneType'' object has no attribute ''mnnconvert'''
symptoms:
- The export writes the ONNX file and then fails.
- 导出了 onnx，转 mnn 那一步失败。
explanation:
  en: The script calls the converter through the MNN Python package, which is not installed here.
  zh: 脚本通过 MNN 的 Python 包调用转换工具，而当前环境没有安装它。
steps:
- en: Run `pip install -U MNN` in the same environment.
  zh: 在同一个环境里执行 `pip install -U MNN`。
- en: Or build `MNNConvert` with `-DMNN_BUILD_CONVERTER=ON` and give its path to `llmexport.py` with `--mnnconvert`.
  zh: 或者加 `-DMNN_BUILD_CONVERTER=ON` 编译 `MNNConvert`，再用 `--mnnconvert` 把路径传给 `llmexport.py`。
  source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/transformers/llm.md
sources:
- https://github.com/alibaba/MNN/issues/2974
- https://github.com/alibaba/MNN/issues/3976
