title:
  en: A raw input file has the wrong size
  zh: raw 输入文件的大小不对
cause: shape_mismatch
strength: likely
match:
  - Size of input does not match network|file size in bytes \(\d+\), should be|(?:file|input|data) size[^\n]{0,60}(?:does not|doesn't|did not) match[^\n]{0,40}(?:tensor|input|expected|network)|batch size[^\n]{0,60}does not evenly divide
examples:
  - Size of input does not match network.
symptoms:
  - The input list's files are refused by the quantizer or net-run.
  - 量化或推理时提示 input list 里的文件大小不对。
explanation:
  en: Each raw file must hold exactly the input's element count, at four bytes each.
  zh: 每个 raw 文件必须正好包含输入张量的元素个数，每个元素 4 字节。
steps:
  - en: 'Resize to the model''s input and save with `x.astype(np.float32).tofile("in.raw")`: not uint8, float64, `.npy` or JPEG.'
    zh: 缩放到模型的输入尺寸，用 `x.astype(np.float32).tofile("in.raw")` 保存，不能是 uint8、float64、`.npy` 或 JPEG。
  - en: For integer or already quantized data, pass `--use_native_input_files`.
    zh: 整数或已量化的数据要加 `--use_native_input_files`。
    source: https://github.com/qdsp6sw/qualcomm-ai-engine-direct-sdk/blob/e32f4b482c9d/docs/QNN/general/tools.html
  - en: Write one sample a line; with several inputs, `a:=a.raw b:=b.raw`. Convert with batch 1.
    zh: 每行一个样本；多输入写成 `a:=a.raw b:=b.raw`。转换时 batch 设为 1。
