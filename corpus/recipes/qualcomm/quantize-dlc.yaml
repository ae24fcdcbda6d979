title:
  en: Quantize a DLC to INT8 or 16-bit activations
  zh: 把 DLC 量化为 INT8 或 16 位激活
kind: how_to
offer: int8
asked:
  - How do I quantize a DLC?
  - snpe-dlc-quantize example
  - qairt-quantizer with 16 bit activations
  - per-channel quantization in SNPE
  - make my dlc int8 for the DSP
  - dlc 怎么量化
  - snpe int8 量化命令
  - qairt-quantizer 怎么做 w8a16
  - 高通 SDK 逐通道量化怎么开
  - snpe-dlc-quant 和 snpe-dlc-quantize 的参数怎么选
  - how to quantize a DLC
  - how to use qairt-quantizer
  - 16-bit activations in SNPE
  - qairt-quantizer 怎么用
  - dlc 怎么做 16 位量化
answer:
  en: >-
    Run `qairt-quantizer` (or `snpe-dlc-quant`) with a list of preprocessed float32 `.raw` samples.
    The default is 8-bit weights and activations; `--act_bitwidth 16` gives w8a16, the usual cure
    for lost accuracy on the HTP.
  zh: 用 `qairt-quantizer`（或 `snpe-dlc-quant`）加一份预处理好的 float32 `.raw` 样本列表来量化。默认权重和激活都是 8 位；`--act_bitwidth 16` 即 w8a16，是 HTP 上挽回精度最常用的办法。
steps:
  - en: >-
      List 50 to 100 real samples, one path on each line, in the DLC's input layout.
      `snpe-dlc-quant` takes the same flags.
    zh: 列表里放 50 到 100 个真实样本，每行一个路径，布局与 DLC 输入一致。`snpe-dlc-quant` 的参数相同。
    code: |
      qairt-quantizer --input_dlc {{stem|model}}.dlc --input_list input_list.txt --output_dlc {{stem|model}}_int8.dlc \
          --use_per_channel_quantization --bias_bitwidth 32
  - en: >-
      For w8a16 add `--act_bitwidth 16`, which needs Hexagon v68 or later. Against outliers try
      `--act_quantizer_calibration mse`.
    zh: 要 w8a16 就加 `--act_bitwidth 16`，需要 Hexagon v68 及以上。数据有离群值时可试 `--act_quantizer_calibration mse`。
  - en: Compile it for your chip, so that it loads quickly.
    zh: 再为目标芯片预编译，加快加载。
    code: |
      snpe-dlc-graph-prepare --input_dlc {{stem|model}}_int8.dlc --output_dlc {{stem|model}}_htp.dlc --htp_socs {{chip|sm8650}}
    source: https://github.com/qdsp6sw/qualcomm-ai-engine-direct-sdk/blob/e32f4b482c9d/docs/SNPE/html/general/offline_graph_caching.html
sources:
  - https://github.com/qdsp6sw/qualcomm-ai-engine-direct-sdk/blob/e32f4b482c9d0f941eae317e5a5d6dd48d600352/docs/SNPE/html/general/tools.html
  - https://github.com/qdsp6sw/qualcomm-ai-engine-direct-sdk/blob/e32f4b482c9d0f941eae317e5a5d6dd48d600352/docs/SNPE/html/general/quantized_models.html
