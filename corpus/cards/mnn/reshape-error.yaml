title:
  en: A Reshape's size does not fit its input
  zh: Reshape 的大小与输入不符
cause: shape_mismatch
strength: likely
match:
- 'Reshape error: (?P<have>\d+) -> (?P<want>-?\d+)'
unless:
- 'Broad cast error, dim1 = (?:0|-1)\b|Reshape error: (?:0|-\d+) ->'
culprit: Reshape
examples:
- 'Reshape error: 33280 -> 102400'
symptoms:
- resizeSession prints a Reshape error.
- resizeSession 时报 Reshape error。
explanation:
  en: A Reshape gets {{have}} elements but asks for {{want}}, usually because the export fixed another size. During conversion of a dynamic model the message can be harmless.
  zh: Reshape 的输入有 {{have}} 个元素，目标却是 {{want}} 个，通常是导出时写死了别的尺寸。转换动态模型时出现这条信息可能并无影响。
steps:
- en: 'If this was printed while converting, and the conversion still ends in success, ignore it: it comes from working out shapes for a model with no fixed input size.'
  zh: 如果这是转换时打印的，而最后仍然转换成功，可以忽略：它来自对没有固定输入尺寸的模型做 shape 计算。
  when: Converted (?:Success|Done)
  source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/faq.md
- en: To change the input size or batch, export again with `dynamic_axes` and no sizes hard-coded in `view` or `reshape`; otherwise feed the exported size.
  zh: 想改变输入尺寸或 batch，要用 `dynamic_axes` 重新导出，`view`、`reshape` 里不要写死尺寸；否则就按导出时的尺寸输入。
- en: Set every input's real shape with `resizeTensor`, then call `resizeSession`, and only then fill the inputs and fetch the outputs.
  zh: 先用 `resizeTensor` 设置每个输入的实际 shape，再调用 `resizeSession`，之后才填输入、取输出。
  source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/inference/session.md
- en: Upgrade MNN to the latest release (`pip install -U MNN`, or rebuild `MNNConvert`), convert again, and run with the same version.
  zh: 升级 MNN 到最新版本（`pip install -U MNN` 或重新编译 `MNNConvert`）后重新转换，推理也用同一版本。
  advises:
    component: mnn
sources:
- https://github.com/alibaba/MNN/issues/1647
- https://github.com/alibaba/MNN/issues/2381
- https://github.com/alibaba/MNN/blob/4d40bdbd7efb73a58383bb5da867a6f41eb1776e/docs/faq.md
- https://github.com/alibaba/MNN/issues/2401
