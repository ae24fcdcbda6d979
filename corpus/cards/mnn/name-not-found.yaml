title:
  en: The model has no input or output of that name
  zh: 模型里没有这个名字的输入或输出
cause: io_names
match:
- can't find (?:in|out)put:? (?P<tensor>[^\s:]+)
- 'Bad outputname: (?P<tensor>\S+)'
examples:
- 'Error: can''t find output: prob'
symptoms:
- getSessionInput cannot find my input.
- 提示 can't find input 或 output。
explanation:
  en: '`{{tensor}}` is not an input or output of the converted model.'
  zh: '`{{tensor}}` 不是转换后模型的输入或输出。'
steps:
- en: >-
    Print the model's real input names and shapes with `MNNConvert -f MNN --modelFile model.mnn
    --info`, and feed exactly those.
  zh: 用 `MNNConvert -f MNN --modelFile model.mnn --info` 查看实际的输入名称和 shape，严格按它传入。
  source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/tools/convert.md
- en: If `{{tensor}}` is an intermediate tensor, add it to `config.saveTensors`.
  zh: '`{{tensor}}` 是中间结果的话，把它加入 `config.saveTensors`。'
  source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/faq.md
- en: If it came from an Identity, use the tensor before that.
  zh: 如果来自 Identity，就改用它前面的 tensor。
  source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/tools/convert.md
sources:
- https://github.com/alibaba/MNN/blob/4d40bdbd7efb73a58383bb5da867a6f41eb1776e/source/core/Session.cpp
- https://github.com/alibaba/MNN/blob/4d40bdbd7efb73a58383bb5da867a6f41eb1776e/docs/faq.md
