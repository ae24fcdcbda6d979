title:
  en: An input size was never set
  zh: 输入尺寸没有设置
cause: dynamic_shape
match:
- 'Broad cast error, dim1 = (?:0|-1)\b|Broad cast error, dim1 = \d+, dim2 = (?:0|-1)\b|Reshape error: (?:0|-\d+) ->'
examples:
- Broad cast error, dim1 = 0, dim2 = 768
symptoms:
- createSession prints a shape error for a model with dynamic axes.
- 动态输入的模型在 createSession 时打印形状错误。
explanation:
  en: A dynamic axis was still 0 when shapes were computed. If this is printed only by `createSession`, before you resize, it does no harm.
  zh: 计算形状时动态维度还是 0。如果只在 resize 之前的 `createSession` 里打印，则不影响结果。
steps:
- en: Set every input's real shape with `resizeTensor`, then call `resizeSession`, and only then fill the inputs and fetch the outputs.
  zh: 先用 `resizeTensor` 设置每个输入的实际 shape，再调用 `resizeSession`，之后才填输入、取输出。
  source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/inference/session.md
- en: Use the Module API (`Module::load`, or `MNN.nn.load_module_from_file`) instead of Interpreter and Session, which cannot run control flow or data-dependent shapes.
  zh: 改用 Module API（`Module::load` 或 `MNN.nn.load_module_from_file`）。Interpreter 和 Session 不支持控制流和随数据变化的 shape。
- en: >-
    Print the model's real input names and shapes with `MNNConvert -f MNN --modelFile model.mnn
    --info`, and feed exactly those.
  zh: 用 `MNNConvert -f MNN --modelFile model.mnn --info` 查看实际的输入名称和 shape，严格按它传入。
  source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/tools/convert.md
sources:
- https://github.com/alibaba/MNN/issues/2310
- https://github.com/alibaba/MNN/issues/2649
