title:
  en: The shapes on the command line do not fit the model
  zh: 命令行给的 shape 与模型不符
cause: bad_argument
match:
- 'input_shapes?(?:\[\d+\])? expect |no inputshape2 specified|no matches found: inputshape'
- expect \d+ (?:lists|means|norms|shapes|pixels), but got
examples:
- input_shape expect 2 tensors but got 1
symptoms:
- pnnx or ncnn2table rejects my shape argument.
- pnnx 或 ncnn2table 提示 shape 参数不对。
explanation:
  en: The tool needs one entry for each input of the model, in order.
  zh: 模型的每个输入都要按顺序给一项。
steps:
- en: 'For pnnx, give every input''s exported shape, quoted and without spaces: `"inputshape=[1,3,224,224],[1,128]i64"`. Add `inputshape2` for dynamic axes.'
  zh: pnnx 要写全每个输入导出时的 shape，加引号且不带空格：`"inputshape=[1,3,224,224],[1,128]i64"`。有动态轴再加 `inputshape2`。
  unless: ncnn2table
- en: For ncnn2table, give one list file, `mean`, `norm`, `shape=[w,h,c]` and `pixel` for each input, separated by commas.
  zh: ncnn2table 要为每个输入各给一份列表文件、`mean`、`norm`、`shape=[w,h,c]` 和 `pixel`，用逗号分隔。
  when: ncnn2table
  source: https://github.com/Tencent/ncnn/blob/a4d2ea1d4422/docs/how-to-use-and-FAQ/quantized-int8-inference.md
sources:
- https://github.com/pnnx/pnnx/issues/14
- https://github.com/Tencent/ncnn/blob/a4d2ea1d4422c9e849f166fd7a4aefb52f942f6a/tools/pnnx/src/load_torchscript.cpp
- https://github.com/Tencent/ncnn/blob/a4d2ea1d4422c9e849f166fd7a4aefb52f942f6a/docs/how-to-use-and-FAQ/quantized-int8-inference.md
