title:
  en: Quantize an ncnn model to INT8
  zh: 把 ncnn 模型量化为 INT8
kind: how_to
offer: int8
asked:
  - How do I quantize an ncnn model to int8?
  - ncnn2table and ncnn2int8 usage
  - calibrate ncnn with npy files or several inputs
  - do I change my code to run an int8 ncnn model
  - ncnn 怎么做 int8 量化？
  - ncnn2table 的 mean norm shape 怎么填
  - ncnn 量化校准表怎么生成
  - ncnn 混合精度，某些层不量化
  - 多输入模型怎么用 ncnn2table
  - ncnn int8 quantization steps
  - how to generate the calibration table
  - what mean, norm and shape for ncnn2table
  - do I change my code to run an int8 model
  - ncnn 怎么做 int8 量化
  - 量化校准表怎么生成
  - ncnn2table 参数怎么填
  - ncnn 多输入模型怎么量化
answer:
  en: >-
    Make a calibration table with `ncnn2table`, then apply it with `ncnn2int8`; both come with
    ncnn's release archives or a source build. The inference code stays the same.
  zh: 先用 `ncnn2table` 生成校准表，再用 `ncnn2int8` 量化；两个工具在 ncnn 的预编译包里，也可从源码编译。推理代码不用改。
steps:
  - en: >-
      Use real pictures, and the same mean, norm and channel order as at inference. `shape` is
      width, height, channels. A model that did not come from pnnx goes through `ncnnoptimize`
      first.
    zh: 使用真实图片，mean、norm 和通道顺序与推理时一致。`shape` 的顺序是宽、高、通道。不是 pnnx 转出的模型要先经过 `ncnnoptimize`。
    code: |
      find images/ -type f > list.txt
      ncnn2table {{stem|model}}.ncnn.param {{stem|model}}.ncnn.bin list.txt {{stem|model}}.table \
        "mean=[{{mean_255|0,0,0}}]" "norm=[{{scale_255|0.00392157,0.00392157,0.00392157}}]" \
        "shape=[{{width|224}},{{height|224}},3]" pixel=RGB thread=4 method=kl
      ncnn2int8 {{stem|model}}.ncnn.param {{stem|model}}.ncnn.bin int8.param int8.bin {{stem|model}}.table
    source: https://github.com/Tencent/ncnn/blob/a4d2ea1d4422/docs/how-to-use-and-FAQ/quantized-int8-inference.md
  - en: >-
      For other data, list preprocessed `.npy` files without the batch dimension and add `type=1`.
      For several inputs, give one list and one shape each, separated by commas.
    zh: 非图像数据可列出预处理后、去掉 batch 维的 `.npy` 文件，并加 `type=1`。多输入时每个输入一个列表和一个 shape，用逗号分隔。
    source: https://github.com/Tencent/ncnn/blob/a4d2ea1d4422/docs/how-to-use-and-FAQ/quantized-int8-inference.md
  - en: >-
      If accuracy drops, try `method=aciq` in place of `kl`, and keep sensitive layers, such as the
      first and last convolutions, in float.
    zh: 精度下降时，可以把 `kl` 换成 `method=aciq`，并让敏感层（如首尾卷积）保持浮点。
  - en: To keep a layer in float32, put `#` before its `_param_0` line in the table, then run `ncnn2int8`.
    zh: 要让某一层保持 float32，先在量化表中它的 `_param_0` 行前加 `#`，再运行 `ncnn2int8`。
    source: https://github.com/Tencent/ncnn/blob/a4d2ea1d4422/docs/how-to-use-and-FAQ/quantized-int8-inference.md
sources:
  - https://github.com/Tencent/ncnn/blob/master/docs/how-to-use-and-FAQ/quantized-int8-inference.md
