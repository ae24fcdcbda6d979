title:
  en: Add a custom operator to an RKNN model
  zh: 给 RKNN 模型添加自定义算子
kind: how_to
asked:
  - How do I register a custom op in RKNN?
  - reg_custom_op example
  - implement an unsupported operator myself for librknnrt
  - can a custom operator run on the Rockchip NPU
  - rknn_register_custom_ops with OpenCL
  - rknn 怎么写自定义算子？
  - reg_custom_op 怎么用
  - 自定义算子能跑在 NPU 上吗
  - 板端如何注册自己实现的 CPU 算子
  - rknn 自定义 GPU 算子有示例吗
  - How to add a custom operator in rknn-toolkit2?
  - does RKNN support user-defined layers
  - rknn_register_custom_ops example in C
  - write an OpenCL kernel as an rknn custom op
  - rknn 怎么添加自定义算子
  - 不支持的算子能自己实现吗
  - 自定义算子可以跑在 NPU 上吗
  - 板端怎么注册自定义 op
answer:
  en: >-
    It takes two parts: a Python class given to `reg_custom_op` before `load_onnx`, and a C or
    OpenCL kernel given to `rknn_register_custom_ops` after `rknn_init`. Custom operators run on the
    CPU or GPU, never the NPU, so a rewrite with supported operators is usually faster.
  zh: 需要两部分：在 `load_onnx` 之前用 `reg_custom_op` 注册 Python 类；板端在 `rknn_init` 之后用 `rknn_register_custom_ops` 注册 C 或 OpenCL 实现。自定义算子只能跑在 CPU 或 GPU 上，不能用 NPU，所以改写成已支持的算子通常更快。
steps:
  - en: >-
      Give the ONNX node a type that starts with `cst`, and describe it for the converter and
      simulator.
    zh: 把 ONNX 节点的类型改成以 `cst` 开头的名字，并为转换器和模拟器描述它。
    syntax: python
    code: |
      import numpy as np
      from rknn.api import RKNN

      class cstSign:
          op_type = "cstSign"

          def shape_infer(self, node, in_shapes, in_dtypes):
              return in_shapes[:1], in_dtypes[:1]

          def compute(self, node, inputs):
              return [np.sign(inputs[0])]

      rknn = RKNN()
      rknn.config(target_platform="{{chip|rk3588}}")
      assert rknn.reg_custom_op(cstSign()) == 0
      assert rknn.load_onnx(model="{{model|model.onnx}}") == 0
      assert rknn.build(do_quantization=False) == 0
      assert rknn.export_rknn("{{stem|model}}.rknn") == 0
  - en: >-
      On the board, fill an `rknn_custom_op` from `rknn_custom_op.h` with the same `op_type`, a
      `target` and your `compute` callback, then call `rknn_register_custom_ops(ctx, &op, 1)`.
    zh: 板端填写 `rknn_custom_op.h` 里的 `rknn_custom_op`：相同的 `op_type`、`target` 和 `compute` 回调，再调用 `rknn_register_custom_ops(ctx, &op, 1)`。
    source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/doc/04_Rockchip_RKNPU_API_Reference_RKNNRT_V2.3.2_EN.pdf
  - en: '`rknpu2/examples/rknn_custom_op_demo` has a CPU and a GPU project.'
    zh: '`rknpu2/examples/rknn_custom_op_demo` 里有 CPU 和 GPU 两种工程。'
sources:
  - https://github.com/airockchip/rknn-toolkit2/blob/master/rknpu2/runtime/Linux/librknn_api/include/rknn_custom_op.h
