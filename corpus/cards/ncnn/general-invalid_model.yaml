title:
  en: The model files are damaged or of another format
  zh: 模型文件损坏或格式不对
cause: invalid_model
general: true
symptoms:
- load_param fails on my file.
- The model stopped loading after I edited the param.
- The converter cannot read the input file.
- 加载 param 或 bin 失败。
- 手动改了 param 之后加载崩溃。
- 转换工具读不了模型文件。
explanation:
  en: ncnn needs a matching `.param` and `.bin` from one of its converters.
  zh: ncnn 需要由它的转换工具生成的、相互配套的 `.param` 和 `.bin`。
steps:
- en: For Caffe, upgrade old files with `upgrade_net_proto_text` and `upgrade_net_proto_binary`, start with an `Input` layer, and write depthwise layers as `Convolution` with `group`.
  zh: Caffe 模型先用 `upgrade_net_proto_text` 和 `upgrade_net_proto_binary` 升级，第一层写成 `Input`，深度可分离卷积写成带 `group` 的 `Convolution`。
  when: caffe|prototxt
- en: Convert again with the current tool (`pnnx`, or `caffe2ncnn` for Caffe), and use both new files together. The `.param` must start with `7767517`.
  zh: 用当前版本的工具（`pnnx`，Caffe 用 `caffe2ncnn`）重新转换，两个新文件配套使用。`.param` 第一行必须是 `7767517`。
- en: In the `.param`, every layer and blob needs a unique name, and after an edit the layer and blob counts on line 2 must be corrected.
  zh: '`.param` 里的层名和 blob 名都不能重复；手动改过的话，要修正第二行的层数和 blob 数。'
  source: https://github.com/Tencent/ncnn/blob/a4d2ea1d4422/docs/developer-guide/param-and-model-file-structure.md
- en: Compare sizes and `md5sum` after copying. Give pnnx a `torch.jit.trace` file, not a checkpoint.
  zh: 拷贝后核对大小和 `md5sum`。pnnx 的输入必须是 `torch.jit.trace` 导出的文件，不能是权重文件。
sources:
- https://github.com/Tencent/ncnn/issues/406
- https://github.com/Tencent/ncnn/issues/2287
- https://github.com/Tencent/ncnn/blob/a4d2ea1d4422c9e849f166fd7a4aefb52f942f6a/docs/how-to-use-and-FAQ/FAQ-ncnn-throw-error.md
- https://github.com/Tencent/ncnn/issues/238
