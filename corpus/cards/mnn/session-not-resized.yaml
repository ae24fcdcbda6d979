title:
  en: The session has no valid shapes
  zh: session 还没有有效的 shape
cause: dynamic_shape
strength: weak
match:
- Can't run session because not resized|Invalid Tensor, the session may not be ready
examples:
- Can't run session because not resized
symptoms:
- runSession refuses to run.
- 提示 Can't run session because not resized。
explanation:
  en: The last resize failed or never happened; a line above usually names the layer.
  zh: 上一次 resize 失败了，或者根本没有执行；前面的日志通常会指出是哪一层。
steps:
- en: Set every input's real shape with `resizeTensor`, then call `resizeSession`, and only then fill the inputs and fetch the outputs.
  zh: 先用 `resizeTensor` 设置每个输入的实际 shape，再调用 `resizeSession`，之后才填输入、取输出。
  source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/inference/session.md
- en: Use the Module API (`Module::load`, or `MNN.nn.load_module_from_file`) instead of Interpreter and Session, which cannot run control flow or data-dependent shapes.
  zh: 改用 Module API（`Module::load` 或 `MNN.nn.load_module_from_file`）。Interpreter 和 Session 不支持控制流和随数据变化的 shape。
- en: To change the input size or batch, export again with `dynamic_axes` and no sizes hard-coded in `view` or `reshape`; otherwise feed the exported size.
  zh: 想改变输入尺寸或 batch，要用 `dynamic_axes` 重新导出，`view`、`reshape` 里不要写死尺寸；否则就按导出时的尺寸输入。
sources:
- https://github.com/alibaba/MNN/issues/2206
- https://github.com/alibaba/MNN/blob/4d40bdbd7efb73a58383bb5da867a6f41eb1776e/docs/faq.md
