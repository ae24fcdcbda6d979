title:
  en: The simulator cannot run a loaded .rknn file
  zh: 模拟器不能运行 load_rknn 加载的模型
cause: bad_argument
match:
- not support inference on the simulator|Not support in simulator environment|not support (?:on|in) simulator|does not support simulator
culprit: load_rknn
examples:
- RKNN model that loaded by 'load_rknn' not support inference on the simulator, please set 'target' first!
symptoms:
- I cannot test my .rknn file on the PC.
- 在 PC 上加载 rknn 模型推理报错。
explanation:
  en: The simulator runs the graph that `build` leaves in memory. An exported file, and performance or memory evaluation, need a real NPU.
  zh: 模拟器运行的是 `build` 留在内存里的计算图；导出的文件以及性能、内存评估都需要真实的 NPU。
steps:
- en: To simulate, call `load_onnx` and `build` in the same script instead of `load_rknn`, then `init_runtime()` with no target.
  zh: 要用模拟器，就在同一个脚本里用 `load_onnx` 和 `build` 代替 `load_rknn`，再调用不带 target 的 `init_runtime()`。
  source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/doc/03_Rockchip_RKNPU_API_Reference_RKNN_Toolkit2_V2.3.2_EN.pdf
- en: To run the `.rknn`, connect the board and call `init_runtime(target='{{chip|<chip>}}')`, or use `RKNNLite` on the board.
  zh: 要运行 `.rknn`，请连接开发板并调用 `init_runtime(target='{{chip|<芯片型号>}}')`，或在板端用 `RKNNLite`。
