title:
  en: A TIDL model is slow, or only partly offloaded
  zh: TIDL 模型很慢，或只有一部分被加速
kind: slow_result
asked:
  - Only a few nodes are offloaded to the C7x
  - TIDL creates many subgraphs and is slow
  - Inference on the AM62A is no faster than on ARM
  - Low fps on the TDA4VM
  - Which layers did TIDL leave on the CPU?
  - TIDL 子图太多，速度很慢
  - TDA4 上很多层跑在 ARM 上
  - C7x 好像没有用上
  - AM62A 推理耗时很高
  - TIDL 加速后没有变快
  - TIDL inference is slow
  - layers are not offloaded to C7x
  - too many TIDL subgraphs
  - low fps on TDA4VM
  - tidl 推理很慢
  - 算子没有跑在 c7x 上
  - tidl 子图太多
  - tda4 耗时太高
answer:
  en: 'Read the line `Final number of subgraphs created`: you want one subgraph with nearly all nodes offloaded. Every layer left on the Arm adds a round trip. Time only on the board, as the PC emulates.'
  zh: 看 `Final number of subgraphs created` 这一行：理想情况是一个子图、几乎所有节点都被卸载。每个留在 Arm 上的层都会增加一次往返。测速只能在板端进行，PC 上是仿真。
steps:
  - en: Open `tempDir/runtimes_visualization.svg` in the artifacts folder to see the refused layers. Run shape inference and `onnxsim`, replace those layers, or cut them off if they are post-processing.
    zh: 打开 artifacts 目录下的 `tempDir/runtimes_visualization.svg` 查看被拒绝的层。先做 shape 推断和 `onnxsim`，再替换这些层，属于后处理的直接裁掉。
  - en: >-
      On the board, set `debug_level` to 1 and read the column `Layer Cycles`; at 1 GHz, a million
      cycles are one millisecond.
    zh: 在板端把 `debug_level` 设为 1，查看 `Layer Cycles` 列；1 GHz 下一百万个周期是一毫秒。
    source: https://github.com/TexasInstruments/edgeai-tidl-tools/blob/95ba2c7ec62b/docs/tidl_osr_debug.md
  - en: Prefer `tensor_bits` 8 to 16.
    zh: '`tensor_bits` 尽量用 8 而不是 16。'
sources:
  - https://github.com/TexasInstruments/edgeai-tidl-tools/blob/master/docs/tidl_osr_debug.md
