title:
  en: The branches of an If node have different shapes
  zh: If 节点两个分支的形状不同
cause: dynamic_shape
match:
  - IIfConditionalOutputLayer inputs must have the same shape|If condition must be a|cond\.is_weights\(\)
culprit: '{{node|If}}'
examples:
  - '[E] Error[4]: If_1249_OutputLayer: IIfConditionalOutputLayer inputs must have the same shape.'
symptoms:
  - The exported graph has an If node that I never wrote.
  - 导出的图里多了 If 节点，TensorRT 解析失败。
explanation:
  en: TensorRT needs both branches to give one shape. PyTorch writes such an If for `squeeze(dim)` when that dimension's size is unknown.
  zh: TensorRT 要求两个分支输出形状相同。`squeeze(dim)` 的该维大小未知时，PyTorch 就会生成这种 If。
steps:
  - en: Replace `x.squeeze(dim)` with indexing (`x[:, 0]`) or `reshape`, or remove it (and use `repeat` for `tile`), then re-export so that no If node is written.
    zh: 把 `x.squeeze(dim)` 换成索引（`x[:, 0]`）或 `reshape`，或直接去掉（`tile` 换成 `repeat`），重新导出后就没有 If 节点了。
  - en: 'Fold constants and build from the result: `polygraphy surgeon sanitize {{model|model.onnx}} --fold-constants -o folded.onnx` (or `onnxsim`).'
    zh: 先做常量折叠，再用结果构建：`polygraphy surgeon sanitize {{model|model.onnx}} --fold-constants -o folded.onnx`（或用 `onnxsim`）。
    source: https://github.com/NVIDIA/TensorRT/blob/a892d22267d9/documents/import_workflows.md
  - en: Re-export the ONNX with a fixed input shape (no `dynamic_axes`, batch size 1), so that the shape arithmetic becomes constant.
    zh: 用固定输入尺寸重新导出 ONNX（去掉 `dynamic_axes`，batch 设为 1），让形状计算变成常量。
sources:
  - https://github.com/NVIDIA/TensorRT/issues/2846
  - https://github.com/NVIDIA/TensorRT/issues/1650
  - https://github.com/spacewalk01/depth-anything-tensorrt/issues/8
