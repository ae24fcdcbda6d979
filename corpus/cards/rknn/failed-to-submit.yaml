title:
  en: An NPU job fails or times out
  zh: NPU 任务提交失败或超时
cause: runtime_mismatch
strength: likely
match:
- 'failed to submit!?,? op id: ?\d+ ?, op name: (?P<op>\w+)'
- failed to submit
- RKNPU[^\n]{0,30}(?:job timeout|failed to wait job)
examples:
- 'E RKNN: [14:57:51.577] failed to submit!, op id: 1, op name: Conv:Conv_0, flags: 0x5, task start: 0, task number: 22, run task counter: 0, int status: 0'
symptoms:
- rknn_run stalls for seconds and fails.
- 推理卡几秒后报 failed to submit。
explanation:
  en: The NPU did not finish the job at {{op|one operator}}. An old driver or runtime is the usual reason; wrong buffers and compiler defects give the same message.
  zh: NPU 在 {{op|某个算子}} 处没能完成任务。常见原因是驱动或 runtime 过旧，buffer 不对或编译器缺陷也会这样。
steps:
- en: 'Check that your code treats the model as what it is: a float model needs float output buffers (`want_float = 1`), not the int8 ones of the demo.'
  zh: 确认代码与模型类型一致：浮点模型要用 float 的输出缓冲区（`want_float = 1`），不能沿用 demo 里 int8 的处理。
  when: OutputOperator|rknn_outputs_get
- en: Update rknn-toolkit2 and the board's `librknnrt.so` to the same, latest version, and convert the model again.
  zh: 把 rknn-toolkit2 和板端 `librknnrt.so` 更新到同一个最新版本，并重新转换模型。
  advises:
    component: toolkit2
  source: https://github.com/airockchip/rknn-toolkit2/blob/v1.5.2/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
- en: Upgrade the NPU driver to 0.9.8 by flashing newer firmware or rebuilding the kernel with it. `sudo cat /sys/kernel/debug/rknpu/version` shows the current one.
  zh: 烧录新固件或重新编译内核，把 NPU 驱动升级到 0.9.8。当前版本用 `sudo cat /sys/kernel/debug/rknpu/version` 查看。
  advises:
    component: driver
    version: 0.9.8
  unless: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
- en: Size and type the buffers from `rknn_query` (an FP16 model is not INT8), and give each thread its own context. If one operator always fails, move it to the CPU with `op_target` or reduce the input size.
  zh: buffer 的大小和类型以 `rknn_query` 为准（FP16 模型不能当 INT8 用），每个线程用独立的 context。如果总是同一个算子失败，用 `op_target` 把它放到 CPU，或减小输入尺寸。
sources:
- https://github.com/airockchip/rknn-toolkit2/issues/275
- https://github.com/airockchip/rknn-toolkit2/issues/38
- https://github.com/airockchip/rknn-toolkit2/issues/531
- https://github.com/rockchip-linux/rknn-toolkit2/issues/30
- https://github.com/airockchip/rknn-toolkit2/issues/199
