title:
  en: Shapes conflict when MNN resizes the model
  zh: MNN 计算 shape 时发生冲突
cause: shape_mismatch
general: true
symptoms:
- Shape computation fails at one layer.
- The output has another size than in ONNX.
- The session will not run after resizing.
- 某一层计算 shape 出错。
- 输出维度和原模型不一致。
- resize 之后 session 跑不起来。
explanation:
  en: The input shape or layout leads to sizes that {{node|a layer}} cannot combine.
  zh: 输入的 shape 或布局导致 {{node|某一层}} 的尺寸对不上。
steps:
- en: Set every input's real shape with `resizeTensor`, then call `resizeSession`, and only then fill the inputs and fetch the outputs.
  zh: 先用 `resizeTensor` 设置每个输入的实际 shape，再调用 `resizeSession`，之后才填输入、取输出。
  source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/inference/session.md
- en: To change the input size or batch, export again with `dynamic_axes` and no sizes hard-coded in `view` or `reshape`; otherwise feed the exported size.
  zh: 想改变输入尺寸或 batch，要用 `dynamic_axes` 重新导出，`view`、`reshape` 里不要写死尺寸；否则就按导出时的尺寸输入。
- en: Upgrade MNN to the latest release (`pip install -U MNN`, or rebuild `MNNConvert`), convert again, and run with the same version.
  zh: 升级 MNN 到最新版本（`pip install -U MNN` 或重新编译 `MNNConvert`）后重新转换，推理也用同一版本。
  advises:
    component: mnn
- en: >-
    Print the model's real input names and shapes with `MNNConvert -f MNN --modelFile model.mnn
    --info`, and feed exactly those.
  zh: 用 `MNNConvert -f MNN --modelFile model.mnn --info` 查看实际的输入名称和 shape，严格按它传入。
  source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/tools/convert.md
sources:
- https://github.com/alibaba/MNN/blob/4d40bdbd7efb73a58383bb5da867a6f41eb1776e/docs/faq.md
- https://github.com/alibaba/MNN/issues/2658
