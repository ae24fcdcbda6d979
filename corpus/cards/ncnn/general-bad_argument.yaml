title:
  en: A tool argument or API call is wrong
  zh: 工具参数或接口调用不对
cause: bad_argument
general: true
symptoms:
- The tool only prints its usage.
- Every image gives the same result in my loop.
- Loading the model from memory fails.
- 命令只打印了用法说明。
- 循环推理每次结果都一样。
- 从内存加载模型失败。
explanation:
  en: The command line or the order of calls is not what ncnn expects.
  zh: 命令行参数或接口的调用顺序不符合 ncnn 的要求。
steps:
- en: 'Give pnnx one shape for each input, quoted and without spaces: `pnnx {{model|model.pt}} "inputshape=[1,3,224,224]"`.'
  zh: 给 pnnx 的每个输入各写一个 shape，加引号且不带空格：`pnnx {{model|model.pt}} "inputshape=[1,3,224,224]"`。
  when: pnnx
- en: 'Set `net.opt` first, then load with the matching call: `load_param` for a text file, `load_param_mem` for text in memory, `load_param_bin` for a binary param; then `load_model`.'
  zh: 先设置 `net.opt`，再用对应的接口加载：文本文件用 `load_param`，内存中的文本用 `load_param_mem`，二进制 param 用 `load_param_bin`；最后 `load_model`。
  source: https://github.com/Tencent/ncnn/blob/a4d2ea1d4422/docs/how-to-use-and-FAQ/ncnn-load-model.md
- en: Create a new `Extractor` for every input; it caches its results.
  zh: 每次推理都新建 `Extractor`，它会缓存上一次的结果。
  source: https://github.com/Tencent/ncnn/blob/a4d2ea1d4422/docs/how-to-use-and-FAQ/FAQ-ncnn-produce-wrong-result.md
sources:
- https://github.com/Tencent/ncnn/blob/a4d2ea1d4422c9e849f166fd7a4aefb52f942f6a/docs/how-to-use-and-FAQ/FAQ-ncnn-produce-wrong-result.md
- https://github.com/Tencent/ncnn/blob/a4d2ea1d4422c9e849f166fd7a4aefb52f942f6a/docs/how-to-use-and-FAQ/FAQ-ncnn-throw-error.md
