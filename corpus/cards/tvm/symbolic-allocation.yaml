title:
  en: The graph executor cannot allocate a dynamic tensor
  zh: graph executor 无法为动态张量分配内存
cause: dynamic_shape
match:
  - 'Cannot allocate memory symbolic tensor shape|Cannot allocate memory for tensor with negative shape|Check failed: \(?pval != nullptr'
  - Graph (?:Executor|Runtime) only supports static graphs
examples:
  - 'Check failed: (pval != nullptr) is false: Cannot allocate memory symbolic tensor shape [T.Any(), 3, 224, 224]'
symptoms:
  - relay.build fails on a shape with a question mark.
  - relay.build 因形状里有问号而失败。
explanation:
  en: '`relay.build` plans all memory ahead, so every dimension must be known; `?` or `Any` marks one that is not.'
  zh: '`relay.build` 要提前规划全部内存，所有维度都必须已知；`?` 或 `Any` 表示未知的维度。'
steps:
  - en: 'Give tvmc the shape: `--input-shapes "{{input|data}}:[{{shape|1,3,224,224}}]"`.'
    zh: 给 tvmc 指定形状：`--input-shapes "{{input|data}}:[{{shape|1,3,224,224}}]"`。
    when: tvmc
    source: https://github.com/apache/tvm/blob/v0.14.0/gallery/tutorial/tvmc_command_line_driver.py
  - en: 'Give every input a static shape: `from_onnx(model, {"{{input|input}}": [{{shape|1,3,224,224}}]})`.'
    zh: '给每个输入指定静态形状：`from_onnx(model, {"{{input|input}}": [{{shape|1,3,224,224}}]})`。'
    source: https://github.com/apache/tvm/blob/5d4dc8721307/docs/how_to/tutorials/import_model.py
  - en: In Relay, import with `freeze_params=True` and then apply `relay.transform.DynamicToStatic()`.
    zh: Relay 导入时加 `freeze_params=True`，再执行 `relay.transform.DynamicToStatic()`。
    unless: relax
    releases: {component: tvm, before: '0.20'}
  - en: 'If shapes stay dynamic (NMS, NonZero, loops), use the VM instead of the graph executor: `relay.vm.compile(mod, target, params=params)`, run with `tvm.runtime.vm.VirtualMachine`.'
    zh: 如果形状确实是动态的（NMS、NonZero、循环），就用 VM 代替 graph executor：`relay.vm.compile(mod, target, params=params)`，再用 `tvm.runtime.vm.VirtualMachine` 运行。
    unless: \brelax\b
    releases: {component: tvm, before: '0.20'}
  - en: 'Or use Relax, which compiles symbolic shapes: `tvm.relax.frontend.onnx.from_onnx`.'
    zh: 或改用 Relax，它能编译符号形状：`tvm.relax.frontend.onnx.from_onnx`。
  - en: Or cut NMS and other data-dependent post-processing off the model, and simplify it with `onnxsim`.
    zh: 或把 NMS 等依赖数据的后处理从模型里去掉，再用 `onnxsim` 简化。
sources:
  - https://github.com/apache/tvm/issues/15123
  - https://github.com/apache/tvm/issues/7886
  - https://github.com/apache/tvm/issues/15440
  - https://github.com/apache/tvm/issues/14615
