title:
  en: A blob name is wrong
  zh: blob 名称不对
cause: io_names
general: true
symptoms:
- The demo's output names do not exist in my model.
- Which name do I pass to extract?
- The app crashes after I swapped in my own model.
- 找不到输入或输出 blob。
- extract 应该填哪个名字。
- 换成自己的模型后输出名对不上。
explanation:
  en: '`input` and `extract` take blob names, which change with each export.'
  zh: '`input` 和 `extract` 用的是 blob 名称，每次导出都可能不同。'
steps:
- en: Open the `.param` file in Netron or an editor, and pass its real blob names, not layer names, to `ex.input` and `ex.extract`. pnnx names them `in0` and `out0`.
  zh: 用 Netron 或编辑器打开 `.param`，把实际的 blob 名称（不是层名）传给 `ex.input` 和 `ex.extract`。pnnx 转出的模型叫 `in0` 和 `out0`。
- en: Check that `load_param`, then `load_model`, both return 0, with absolute paths to a `.param` and `.bin` from the same conversion.
  zh: 先 `load_param` 再 `load_model`，确认都返回 0；使用绝对路径，`.param` 和 `.bin` 必须来自同一次转换。
- en: With a binary `.param.bin`, use the enums in the generated `id.h` instead of strings.
  zh: 使用二进制的 `.param.bin` 时，要用生成的 `id.h` 里的枚举，不能用字符串。
  source: https://github.com/Tencent/ncnn/blob/a4d2ea1d4422/docs/how-to-use-and-FAQ/FAQ-ncnn-throw-error.md
sources:
- https://github.com/Tencent/ncnn/blob/a4d2ea1d4422c9e849f166fd7a4aefb52f942f6a/docs/how-to-use-and-FAQ/FAQ-ncnn-throw-error.md
