title:
  en: Results differ from the original model
  zh: 结果与原模型不一致
cause: preprocessing
strength: weak
match:
  - (?:results?|outputs?|numbers|predictions?)[^\n.]{0,60}(?:differ|wrong|incorrect|inconsistent|not match|mismatch)|(?:different|wrong|incorrect|inconsistent) (?:results?|outputs?|numbers)|(?:结果|输出)[^\n。]{0,20}(?:不一致|不对|不同|差很多|相差)
unless:
  - quantiz|int8|量化|Traceback
culprit: '{{input|input}}'
examples:
  - The fp32 model gives different results under QNN than under onnxruntime.
symptoms:
  - Even the float model on the CPU backend gives other numbers.
  - 浮点模型在 CPU 后端的结果都对不上。
explanation:
  en: The converters turn NCHW inputs and outputs into NHWC, and a raw file in the old order is accepted without complaint.
  zh: 转换器会把 NCHW 的输入输出改成 NHWC，而按原顺序写的 raw 文件不会触发任何报错。
steps:
  - en: '`qnn-net-run` reads and writes raw files as float32. For integer or float16 tensors add `--use_native_input_files` and `--use_native_output_files`.'
    zh: '`qnn-net-run` 默认按 float32 读写 raw 文件；整数或 float16 张量要加 `--use_native_input_files` 和 `--use_native_output_files`。'
    when: int32|int64|float16|token|input_ids|whisper|bert
    source: https://github.com/qdsp6sw/qualcomm-ai-engine-direct-sdk/blob/e32f4b482c9d/docs/QNN/general/tools.html
  - en: 'Feed NHWC: the converter makes image inputs channels-last, so write `x.transpose(0, 2, 3, 1).astype(np.float32).tofile("in.raw")`, and read 4D outputs as NHWC too.'
    zh: 输入按 NHWC 给：转换器会把图像输入改成通道在最后，请用 `x.transpose(0, 2, 3, 1).astype(np.float32).tofile("in.raw")`，4D 输出也按 NHWC 解析。
  - en: Or keep the ONNX layout by converting with `--preserve_io layout`; `snpe-dlc-info` or the `_net.json` shows the shapes really expected.
    zh: 也可以转换时加 `--preserve_io layout` 保留 ONNX 的布局；实际需要的形状可用 `snpe-dlc-info` 或 `_net.json` 查看。
  - en: Feed both runtimes the same float32 array, with the same channel order and normalisation, and match outputs by name.
    zh: 给两个运行时输入同一份 float32 数据，通道顺序和归一化保持一致，并按名称对应输出。
sources:
  - https://github.com/MollySophia/rwkv-qualcomm/issues/5
  - https://github.com/qdsp6sw/qualcomm-ai-engine-direct-sdk/blob/e32f4b482c9d0f941eae317e5a5d6dd48d600352/docs/SNPE/html/general/image_input.html
