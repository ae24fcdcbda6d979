title:
  en: The converter has no function for an operator
  zh: 转换器没有该算子的转换函数
cause: unsupported_op
match:
  - convert function for op .(?P<op>[\w:.]*\w). not implemented
  - Conversion for TF op .(?P<op>\w+). not implemented
  - Unsupported fx node (?P<op>[\w.]+)|Unsupported (?:ONNX )?ops? of type
examples:
  - 'RuntimeError: PyTorch convert function for op ''pythonop'' not implemented.'
symptoms:
  - The PyTorch convert function for an op is not implemented.
  - 提示某个 op 的 convert function 没有实现。
explanation:
  en: This coremltools cannot translate {{op|the operator}}.
  zh: 当前的 coremltools 无法转换 {{op|该算子}}。
steps:
  - en: '`pythonop` is a custom `torch.autograd.Function` or gradient checkpointing. Replace it with plain torch operators (such as `nn.SiLU` for a memory-efficient Swish) and trace again.'
    zh: '`pythonop` 是自定义的 `torch.autograd.Function` 或梯度检查点。把它替换成普通的 torch 算子（如用 `nn.SiLU` 代替省显存版 Swish），再重新 trace。'
    when: pythonop
  - en: Call `model.eval()` and convert `torch.jit.trace(model, example)` rather than a scripted model, with a wrapper that takes and returns only tensors.
    zh: 先调用 `model.eval()`，转换 `torch.jit.trace(model, example)` 的结果而不是 script 模型，并包一层，让输入输出都只有张量。
    when: dictconstruct|jit\.script|raiseexception|uninitialized
  - en: Replace {{op|the operator}} in the model with an equivalent made of supported operators, or move it (NMS and other post-processing) out of the model, then trace again.
    zh: 在模型里把 {{op|该算子}} 替换成由已支持算子组成的等价写法，或把它（NMS 等后处理）移出模型，然后重新 trace。
  - en: Upgrade coremltools (`pip install -U coremltools`), use a PyTorch or TensorFlow version that it was tested with, and convert again.
    zh: 升级 coremltools（`pip install -U coremltools`），搭配它测试过的 PyTorch 或 TensorFlow 版本，再重新转换。
    advises:
      component: coremltools
  - en: 'Or register a composite operator: a function named after it, decorated with `@register_torch_op` (`@register_tf_op` for TensorFlow), that builds it from MIL `mb.*` ops.'
    zh: 或者注册组合算子：写一个与它同名的函数，加上 `@register_torch_op`（TensorFlow 用 `@register_tf_op`），用 MIL 的 `mb.*` 算子实现。
    source: https://github.com/apple/coremltools/blob/e0e2f42b0b7c/docs-guides/source/composite-operators.md
sources:
  - https://github.com/apple/coremltools/issues/1135
  - https://github.com/apple/coremltools/blob/e0e2f42b0b7c601958c0c2b53ce12c8a39023d00/coremltools/converters/mil/frontend/torch/ops.py
  - https://github.com/apple/coremltools/blob/e0e2f42b0b7c601958c0c2b53ce12c8a39023d00/docs-guides/source/composite-operators.md
