title:
  en: An operator makes shapes depend on the data
  zh: 算子使 shape 随数据变化
cause: dynamic_shape
match:
- The input \d+ of (?P<op>\w+)\('(?P<node>[^']+)'\) need to be constant
- The Op of '(?P<op>\w+)' is not support[^\n]*dynamic graph
- cause the graph to be a dynamic graph|invalid expand shape
- In Node, \("(?P<node>[^"]*)", (?P<op>If|Loop),
examples:
- 'ValueError: The input 0 of NonZero(''NonZero_y'') need to be constant! It will cause the graph to be a dynamic graph!'
- 'E build: ValueError: The Op of ''NonZero'' is not support! it will cause the graph to be a dynamic graph!'
symptoms:
- The build says that the model would be a dynamic graph.
- 转换时提示会导致动态图。
explanation:
  en: The output size of {{op|an operator}} depends on input values, and RKNN only builds static graphs.
  zh: '{{op|某个算子}} 的输出大小取决于输入的数值，而 RKNN 只能构建静态图。'
steps:
- en: An input's value sets a size inside the model, as `downsample_ratio` does in Robust Video Matting. Make it a constant in the model, and export again.
  zh: 某个输入的取值决定了模型内部的尺寸，比如 Robust Video Matting 的 `downsample_ratio`。在模型里把它固定成常量，再重新导出。
  when: invalid expand shape|downsample_ratio
  source: https://github.com/airockchip/rknn-toolkit2/blob/v1.5.2/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
- en: 'Remove If and Loop nodes: export with fixed shapes, replace `squeeze` and shape-dependent branches with `reshape`, and fold what remains with `onnxsim`.'
  zh: 去掉 If 和 Loop 节点：用固定形状导出，把 `squeeze` 和依赖形状的分支改成 `reshape`，剩下的用 `onnxsim` 折叠。
  when: (?-i:\b(?:If|Loop)[_,('"])
- en: 'Remove {{op|that operator}} from the model: export without NMS and filtering, or cut before it with `rknn.load_onnx(model, outputs=[...])`, and do that post-processing on the CPU.'
  zh: 把 {{op|该算子}} 从模型里去掉：导出时不带 NMS 和筛选，或用 `rknn.load_onnx(model, outputs=[...])` 在它之前截断，后处理放到 CPU。
  unless: invalid expand shape
- en: If it is in the middle, replace mask indexing with `torch.where` or a multiplication, and turn inputs that set sizes into constants. Export with fixed shapes and run `onnxsim`.
  zh: 如果它在网络中间，把掩码索引替换成 `torch.where` 或乘法，把决定尺寸的输入改成常量，再用固定 shape 导出并跑一遍 `onnxsim`。
sources:
- https://github.com/airockchip/rknn-toolkit2/issues/136
- https://github.com/airockchip/rknn_model_zoo/issues/359
- https://github.com/airockchip/rknn_model_zoo/issues/443
- https://github.com/airockchip/rknn-toolkit2/blob/b2564c1b011b34cebf7a5d39b5c5d986fea8979c/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
