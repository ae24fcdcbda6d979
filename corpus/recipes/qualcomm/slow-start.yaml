title:
  en: The model takes long to load on the HTP
  zh: 模型在 HTP 上加载很慢
kind: slow_result
asked:
  - SNPE build() takes 20 seconds on the DSP
  - QNN graph finalize is slow at every app start
  - Session creation with QNN EP takes minutes
  - First inference on Snapdragon is very slow
  - reduce dlc init time
  - snpe 初始化特别慢
  - qnn 每次启动都要编译很久
  - dlc 在 DSP 上加载要十几秒
  - 高通模型首次加载耗时太长
  - 怎么缩短 HTP 的 init 时间
  - SNPE initialization takes too long
  - QNN model loading is slow
  - how to use snpe-dlc-graph-prepare
  - enable the init cache
  - snpe 初始化很慢
  - qnn 加载模型要很久
  - dlc 怎么离线生成缓存
  - htp 首次启动耗时太长
answer:
  en: >-
    The graph is being compiled on the device at each start. Compile it beforehand for your chip,
    and loading only reads the result.
  zh: 原因是每次启动都在设备上编译图。针对目标芯片提前编译好，加载时就只需读取结果。
steps:
  - en: >-
      For SNPE, store the compiled graph in the DLC. It is ignored if the input size or output
      tensors differ at run time, so add `--set_output_tensors` if your app names outputs. Another
      chip can use it if it has the same Hexagon version and at least as much VTCM.
    zh: SNPE 可以把编译好的图存进 DLC。运行时的输入尺寸或输出张量不同时缓存会被忽略，所以应用指定了输出的话，要加上 `--set_output_tensors`。Hexagon 版本相同、VTCM 不更小的其他芯片也能使用这份缓存。
    code: |
      snpe-dlc-graph-prepare --input_dlc {{stem|model}}.dlc --output_dlc {{stem|model}}_htp.dlc --htp_socs {{chip|sm8650}}
    source: https://github.com/qdsp6sw/qualcomm-ai-engine-direct-sdk/blob/e32f4b482c9d/docs/SNPE/html/general/offline_graph_caching.html
  - en: >-
      For QNN, load a context binary from `qnn-context-binary-generator` instead of the model `.so`.
    zh: QNN：改为加载 `qnn-context-binary-generator` 生成的 context binary，而不是模型 `.so`。
  - en: >-
      For ONNX Runtime, create one session with `ep.context_enable` set to 1, and from then on load
      the `_ctx.onnx` that it writes.
    zh: ONNX Runtime：把 `ep.context_enable` 设为 1 创建一次 session，之后加载它生成的 `_ctx.onnx`。
sources:
  - https://github.com/qdsp6sw/qualcomm-ai-engine-direct-sdk/blob/e32f4b482c9d0f941eae317e5a5d6dd48d600352/docs/SNPE/html/general/tools.html
  - https://github.com/qdsp6sw/qualcomm-ai-engine-direct-sdk/blob/e32f4b482c9d0f941eae317e5a5d6dd48d600352/docs/QNN/general/tools.html
