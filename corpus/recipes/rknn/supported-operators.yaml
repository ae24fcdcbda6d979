title:
  en: Which operators and opsets RKNN supports
  zh: RKNN 支持哪些算子和 opset
kind: fact
asked:
  - Where is the list of operators that RKNN supports?
  - Does the RK3588 NPU support GridSample?
  - which ONNX opset should I export for rknn-toolkit2
  - can RKNN run LSTM and GRU
  - are TopK and NMS available on the Rockchip NPU
  - rknn 的算子支持列表在哪？
  - RK3588 支持 LayerNorm 和 LSTM 吗
  - 导出 onnx 给 rknn 用 opset 选多少
  - rknn 支持 grid_sample 吗
  - 怎么判断某个算子 NPU 是否支持
  - Which operators does RKNN support?
  - is this op supported on the Rockchip NPU
  - what is the highest opset for rknn
  - does rknn support TopK and NonMaxSuppression
  - rknn 支持哪些算子
  - 算子支持列表在哪里
  - rknn 支持的 onnx opset 版本是多少
  - RK3588 支持 grid_sample 吗
answer:
  en: >-
    The lists are in the `doc` folder of airockchip/rknn-toolkit2: `RKNNToolKit2_OP_Support` for
    what imports, and `05_RKNN_Compiler_Support_Operator_List` for each chip's limits. Export with
    opset 19 or lower; releases before 1.6.0 need 12.
  zh: 列表在 airockchip/rknn-toolkit2 的 `doc` 目录：`RKNNToolKit2_OP_Support` 是能导入的算子，`05_RKNN_Compiler_Support_Operator_List` 是各芯片的限制。导出时 opset 不高于 19，1.6.0 之前的版本用 12。
steps:
  - en: >-
      In the 2.3.2 list, LSTM and LayerNormalization are supported, GRU needs batch 1, and Resize is
      nearest or bilinear only. NonMaxSuppression, NonZero, TopK, Loop, GatherND, DeformConv, STFT
      and GridSample are marked unsupported.
    zh: 在 2.3.2 的列表中，LSTM 和 LayerNormalization 受支持，GRU 要求 batch 为 1，Resize 只支持 nearest 和 bilinear。NonMaxSuppression、NonZero、TopK、Loop、GatherND、DeformConv、STFT 和 GridSample 标为不支持。
    source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/doc/RKNNToolKit2_OP_Support-2.3.2.md
  - en: >-
      Support depends on shape and chip, so the sure test for {{op|an operator}} is a build with
      `RKNN(verbose=True)`, whose layer table says `NPU` or `CPU`. GridSample, for one, does
      convert, but is placed on the CPU. Cut unsupported post-processing off with `outputs=[...]` in
      `load_onnx`.
    zh: 是否支持还取决于形状和芯片，确认{{op|某个算子}}最可靠的办法是用 `RKNN(verbose=True)` 构建，看层信息表里是 `NPU` 还是 `CPU`。例如 GridSample 其实能转换，只是被放在 CPU 上。不支持的后处理用 `load_onnx` 的 `outputs=[...]` 截掉。
sources:
  - https://github.com/airockchip/rknn-toolkit2/blob/master/doc/RKNNToolKit2_OP_Support-2.3.2.md
