title:
  en: An input or output name is wrong
  zh: 输入或输出名称不对
cause: io_names
general: true
symptoms:
- getSessionOutput returns null.
- How do I read an intermediate tensor?
- An output vanished after conversion.
- 按名字取不到输出。
- 怎么获取中间层的结果。
- 转换后少了一个输出。
explanation:
  en: Only the model's inputs and outputs can be fetched by name, and optimisation may remove Identity outputs.
  zh: 只有模型的输入输出能按名字获取，图优化还可能去掉 Identity 输出。
steps:
- en: >-
    Print the model's real input names and shapes with `MNNConvert -f MNN --modelFile model.mnn
    --info`, and feed exactly those.
  zh: 用 `MNNConvert -f MNN --modelFile model.mnn --info` 查看实际的输入名称和 shape，严格按它传入。
  source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/tools/convert.md
- en: For an intermediate tensor, add its name to `config.saveTensors` before `createSession`, or to the output names of `Module::load`.
  zh: 要取中间结果，在 `createSession` 之前把名字加入 `config.saveTensors`，或加到 `Module::load` 的输出名里。
  source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/faq.md
sources:
- https://github.com/alibaba/MNN/blob/4d40bdbd7efb73a58383bb5da867a6f41eb1776e/docs/faq.md
- https://github.com/alibaba/MNN/blob/4d40bdbd7efb73a58383bb5da867a6f41eb1776e/docs/tools/convert.md
