title:
  en: See which layers run on the CPU, and move them
  zh: 查看哪些层跑在 CPU 上并调整
kind: how_to
offer: placement
asked:
  - How can I tell which ops run on the NPU and which fall back to the CPU in RKNN?
  - force one operator onto the CPU with op_target
  - why is Transpose shown as CPU in the layer table
  - can rknn fall back to the GPU
  - InputOperator and OutputOperator say CPU, is that normal
  - 怎么知道 rknn 哪些算子跑在 CPU 上？
  - op_target 怎么指定某层用 CPU
  - 如何让所有层都在 NPU 上执行
  - rknn 不支持的算子能放到 GPU 上吗
  - 转换日志的层信息表 Target 列怎么看
  - some layers of my rknn model run on the CPU
  - how do I check whether an operator runs on the NPU
  - how to move CPU ops to the NPU
  - why are InputOperator and OutputOperator on the CPU
  - rknn 有些算子跑在 CPU 上怎么办
  - 怎么查看每一层是在 NPU 还是 CPU 上执行
  - 如何指定某个算子用 CPU 运行
  - Transpose 和 Reshape 为什么不走 NPU
answer:
  en: >-
    Build with `RKNN(verbose=True)`: the `Target` column of the Network Layer Information Table says
    `NPU` or `CPU` for each layer. `InputOperator` and `OutputOperator` are always `CPU`, which is
    normal.
  zh: 用 `RKNN(verbose=True)` 构建，Network Layer Information Table 的 `Target` 列会标出每层是 `NPU` 还是 `CPU`。`InputOperator` 和 `OutputOperator` 总是 `CPU`，属于正常。
steps:
  - en: Build with the chip and precision that you will ship, since both change the placement.
    zh: 用实际部署的芯片和精度构建，两者都会影响算子的分配。
    syntax: python
    runs: true
    code: |
      from rknn.api import RKNN

      rknn = RKNN(verbose=True)
      rknn.config(target_platform="{{chip|rk3588}}")
      assert rknn.load_onnx(model="{{model|model.onnx}}") == 0
      assert rknn.build(do_quantization=False) == 0
  - en: >-
      Cut off CPU layers at the end with `outputs=[...]` in `load_onnx`. For those in the middle,
      rewrite the model with 4-D tensors and fewer Transpose and Reshape nodes; each one costs a
      copy out of the NPU and back.
    zh: 末尾的 CPU 层用 `load_onnx` 的 `outputs=[...]` 截掉。中间的要改模型：尽量用四维张量，减少 Transpose 和 Reshape；每个 CPU 层都要把数据从 NPU 拷出再拷回。
  - en: 'To force a layer onto the CPU, pass `op_target={"<output name>": "cpu"}` to `config`.'
    zh: '要强制某层用 CPU，在 `config` 里传 `op_target={"<output name>": "cpu"}`。'
    source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/doc/03_Rockchip_RKNPU_API_Reference_RKNN_Toolkit2_V2.3.2_EN.pdf
  - en: >-
      On chips with a GPU, `RKNN_FLAG_EXECUTE_FALLBACK_PRIOR_DEVICE_GPU` in `rknn_init` prefers it
      for layers that the NPU lacks.
    zh: 有 GPU 的芯片可在 `rknn_init` 里传 `RKNN_FLAG_EXECUTE_FALLBACK_PRIOR_DEVICE_GPU`，让 NPU 不支持的层优先用 GPU。
    source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/doc/04_Rockchip_RKNPU_API_Reference_RKNNRT_V2.3.2_EN.pdf
trial:
  environment: rknn
  prints: Conv\w* +FLOAT16 +NPU
sources:
  - https://github.com/airockchip/rknn-toolkit2/blob/master/rknpu2/runtime/Linux/librknn_api/include/rknn_api.h
