title:
  en: MNN cannot compute a layer's shape
  zh: MNN 算不出某一层的 shape
cause: shape_mismatch
strength: likely
match:
- Compute Shape Error for (?P<node>[\w/.:;-]*\w)
- Broad cast error, dim1|Error for concat size of op
unless:
- 'Reshape error: \d'
- 'Broad cast error, dim1 = (?:0|-1)\b|Reshape error: (?:0|-\d+) ->'
examples:
- 'Broad cast error, dim1 = 16, dim2 = 8

  Compute Shape Error for sum'
symptoms:
- The session prints Compute Shape Error.
- 运行时报 Compute Shape Error。
explanation:
  en: The inputs of {{node|a layer}} do not fit. With dynamic inputs it is also printed once at `createSession`, harmlessly, before you resize.
  zh: '{{node|某一层}} 的输入 shape 对不上。动态输入的模型在 `createSession` 时也会先打印一次，之后正确 resize 就没有影响。'
steps:
- en: Set every input's real shape with `resizeTensor`, then call `resizeSession`, and only then fill the inputs and fetch the outputs.
  zh: 先用 `resizeTensor` 设置每个输入的实际 shape，再调用 `resizeSession`，之后才填输入、取输出。
  source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/inference/session.md
- en: To change the input size or batch, export again with `dynamic_axes` and no sizes hard-coded in `view` or `reshape`; otherwise feed the exported size.
  zh: 想改变输入尺寸或 batch，要用 `dynamic_axes` 重新导出，`view`、`reshape` 里不要写死尺寸；否则就按导出时的尺寸输入。
- en: >-
    Print the model's real input names and shapes with `MNNConvert -f MNN --modelFile model.mnn
    --info`, and feed exactly those.
  zh: 用 `MNNConvert -f MNN --modelFile model.mnn --info` 查看实际的输入名称和 shape，严格按它传入。
  source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/tools/convert.md
- en: If the shapes are right, upgrade MNN, convert again, and run it with the Module API (`Module::load`) instead of a Session.
  zh: shape 没问题的话，升级 MNN 后重新转换，并改用 Module API（`Module::load`）而不是 Session。
  advises:
    component: mnn
sources:
- https://github.com/alibaba/MNN/blob/4d40bdbd7efb73a58383bb5da867a6f41eb1776e/docs/faq.md
- https://github.com/alibaba/MNN/issues/2310
- https://github.com/alibaba/MNN/issues/2658
