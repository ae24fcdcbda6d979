title:
  en: A dimension is unknown at compile time
  zh: 编译时有维度未知
cause: dynamic_shape
general: true
symptoms:
  - The build fails with a dynamic batch size.
  - Shapes show question marks in the Relay module.
  - A symbolic sequence length breaks the import.
  - 动态 batch 编译失败。
  - Relay 里的形状带问号。
  - 序列长度是符号维度，导入报错。
explanation:
  en: Relay's graph executor and tuning need static shapes, and many converters assume them.
  zh: Relay 的 graph executor 和调优都需要静态形状，很多转换函数也默认形状是静态的。
steps:
  - en: Upgrade TVM to the latest release or main (0.19 is the last with Relay) and import again; front-end fixes land often.
    zh: 把 TVM 升级到最新版本或 main（带 Relay 的最后一版是 0.19）后重新导入，前端的修复很频繁。
    advises:
      component: tvm
    when: relax
  - en: 'Give every input a static shape: `from_onnx(model, {"{{input|input}}": [{{shape|1,3,224,224}}]})`.'
    zh: '给每个输入指定静态形状：`from_onnx(model, {"{{input|input}}": [{{shape|1,3,224,224}}]})`。'
    source: https://github.com/apache/tvm/blob/5d4dc8721307/docs/how_to/tutorials/import_model.py
  - en: In Relay, import with `freeze_params=True` and then apply `relay.transform.DynamicToStatic()`.
    zh: Relay 导入时加 `freeze_params=True`，再执行 `relay.transform.DynamicToStatic()`。
    unless: relax
    releases: {component: tvm, before: '0.20'}
  - en: 'If shapes stay dynamic (NMS, NonZero, loops), use the VM instead of the graph executor: `relay.vm.compile(mod, target, params=params)`, run with `tvm.runtime.vm.VirtualMachine`.'
    zh: 如果形状确实是动态的（NMS、NonZero、循环），就用 VM 代替 graph executor：`relay.vm.compile(mod, target, params=params)`，再用 `tvm.runtime.vm.VirtualMachine` 运行。
    unless: relax
    releases: {component: tvm, before: '0.20'}
  - en: 'Fold constants at a fixed shape and import the result: `onnxsim {{model|model.onnx}} sim.onnx --overwrite-input-shape {{input|input}}:{{shape|1,3,224,224}}`.'
    zh: 固定形状并折叠常量后再导入：`onnxsim {{model|model.onnx}} sim.onnx --overwrite-input-shape {{input|input}}:{{shape|1,3,224,224}}`。
  - en: Upgrade TVM to the latest release or main (0.19 is the last with Relay) and import again; front-end fixes land often.
    zh: 把 TVM 升级到最新版本或 main（带 Relay 的最后一版是 0.19）后重新导入，前端的修复很频繁。
    advises:
      component: tvm
    unless: relax
sources:
  - https://github.com/apache/tvm/issues/15440
  - https://github.com/apache/tvm/issues/14615
