title:
  en: Dynamic shapes are not set or not exported
  zh: 动态 shape 没有设置或没有导出
cause: dynamic_shape
general: true
symptoms:
- The model fails at another input size.
- The input shape shows -1 or 0.
- A model with loops crashes in a session.
- 改变输入尺寸后推理报错。
- 动态输入的模型怎么推理。
- 带控制流的模型运行崩溃。
explanation:
  en: MNN computes all shapes from the input shapes before it runs.
  zh: MNN 在运行前要根据输入 shape 算出所有 tensor 的 shape。
steps:
- en: Set every input's real shape with `resizeTensor`, then call `resizeSession`, and only then fill the inputs and fetch the outputs.
  zh: 先用 `resizeTensor` 设置每个输入的实际 shape，再调用 `resizeSession`，之后才填输入、取输出。
  source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/inference/session.md
- en: To change the input size or batch, export again with `dynamic_axes` and no sizes hard-coded in `view` or `reshape`; otherwise feed the exported size.
  zh: 想改变输入尺寸或 batch，要用 `dynamic_axes` 重新导出，`view`、`reshape` 里不要写死尺寸；否则就按导出时的尺寸输入。
- en: Use the Module API (`Module::load`, or `MNN.nn.load_module_from_file`) instead of Interpreter and Session, which cannot run control flow or data-dependent shapes.
  zh: 改用 Module API（`Module::load` 或 `MNN.nn.load_module_from_file`）。Interpreter 和 Session 不支持控制流和随数据变化的 shape。
sources:
- https://github.com/alibaba/MNN/blob/4d40bdbd7efb73a58383bb5da867a6f41eb1776e/docs/faq.md
- https://github.com/alibaba/MNN/issues/1647
