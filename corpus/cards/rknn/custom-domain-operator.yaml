title:
  en: The model holds a non-standard ONNX operator
  zh: 模型里有非标准的 ONNX 算子
cause: unsupported_op
strength: likely
match:
- In Node, \("[^"]*", (?P<op>\w+), "[^"]+"[^\n]*No opset import for domain
- (?P<op>\w+)(?:\(-?\d+\))? is not a registered function/op
- No Op registered for (?P<op>\w+) with domain_version
examples:
- 'This is an invalid model. In Node, ("FancyAct_y", FancyAct, "com.example", -1) : ("c": tensor(float),) -> ("y": tensor(float),) , Error No opset import for domain'
symptoms:
- A model with mmcv or TensorRT plug-in operators fails to build.
- 带 mmcv 或插件算子的 onnx 转换失败。
explanation:
  en: The toolkit folds constants with ONNX Runtime, which does not know {{op}} at this domain and opset.
  zh: toolkit 用 ONNX Runtime 做常量折叠，而它不认识这个 domain 和 opset 下的 {{op}}。
steps:
- en: Export again with standard ONNX operators only, without plug-in, end-to-end NMS or fused operators.
  zh: 重新导出，只使用标准 ONNX 算子，不要带插件算子、端到端 NMS 或融合算子。
- en: Cut the model before {{op|that operator}} with `rknn.load_onnx(model, outputs=[...])` and do the rest on the CPU as post-processing.
  zh: 用 `rknn.load_onnx(model, outputs=[...])` 在 {{op|该算子}} 之前截断模型，剩下的部分放到 CPU 后处理里实现。
  source: https://github.com/airockchip/rknn-toolkit2/blob/v1.5.2/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
- en: Or register {{op}} as a custom operator with `rknn.reg_custom_op` before loading the model.
  zh: 或者在加载模型前用 `rknn.reg_custom_op` 把 {{op}} 注册为自定义算子。
sources:
- https://github.com/airockchip/rknn-toolkit2/issues/576
- https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7f5ff03c9076e2ec7b1b1288ffd08/doc/03_Rockchip_RKNPU_API_Reference_RKNN_Toolkit2_V2.3.2_EN.pdf
