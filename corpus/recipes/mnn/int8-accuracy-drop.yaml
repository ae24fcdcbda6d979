title:
  en: Accuracy drops after MNN quantization
  zh: MNN 量化后精度下降
kind: wrong_result
offer: int8
asked:
  - MNN int8 model is much less accurate
  - wrong results after quantized.out
  - float mnn is fine but the quantized one is not
  - no detections after MNN quantization
  - weightQuantBits 4 ruins accuracy
  - skip some layers in MNN quantization
  - mnnquant output is all the same value
  - MNN 量化后精度下降很多
  - MNN 离线量化后结果不对
  - mnn 浮点模型正常，int8 输出异常
  - MNN 量化后检测不到目标
  - 权值量化后误差很大
  - MNN 量化怎么跳过某些层
  - MNN 量化掉点怎么办
answer:
  en: >-
    First check that `format`, `mean`, `normal`, `width` and `height` in the JSON are those of
    inference; `normal` is a multiplier. If that is right, skip the sensitive layers, or quantize
    only the weights, which loses almost nothing at 8 bits.
  zh: 先确认 JSON 里的 `format`、`mean`、`normal`、`width`、`height` 与推理时一致，`normal` 是乘数。没问题的话，跳过敏感的层，或只量化权重，8 位时几乎无损。
steps:
  - en: >-
      Calibrate on 100 or more real pictures, try `"feature_quantize_method": "EMA"`, and list the
      first and last convolutions in `skip_quant_op_names`. Cut off a detector's decoding, where
      boxes and scores would share one scale.
    zh: '用 100 张以上真实图片校准，尝试 `"feature_quantize_method": "EMA"`，并把首尾的卷积写进 `skip_quant_op_names`。检测模型要去掉解码部分，否则框和分数会共用一个 scale。'
  - en: >-
      For weights only, convert like this; smaller blocks are more accurate. It computes in INT8
      with `Memory_Low` in a `-DMNN_LOW_MEMORY=ON` build.
    zh: 只量化权重时这样转换，block 越小越准。在 `-DMNN_LOW_MEMORY=ON` 的构建里设置 `Memory_Low` 即可用 INT8 计算。
    code: |
      MNNConvert -f ONNX --modelFile {{model|model.onnx}} --MNNModel {{stem|model}}.mnn --weightQuantBits 8 --weightQuantBlock 64
    source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/tools/compress.md
sources:
  - https://github.com/alibaba/MNN/blob/master/docs/tools/compress.md
