title:
  en: -1 is given as a dynamic dimension
  zh: 用 -1 表示动态维度
cause: dynamic_shape
strength: likely
match:
  - shape_dict[^\n]{0,60}[\[(] ?-1 ?,
examples:
  - shape_dict["input_ids:0"] = [-1,256]
symptoms:
  - TVM crashes when the batch size is -1.
  - batch 写成 -1 时 TVM 崩溃。
explanation:
  en: TVM takes -1 as a size, not as an unknown dimension.
  zh: TVM 把 -1 当成具体的尺寸，而不是未知维度。
steps:
  - en: 'Give every input a static shape: `from_onnx(model, {"{{input|input}}": [{{shape|1,3,224,224}}]})`.'
    zh: '给每个输入指定静态形状：`from_onnx(model, {"{{input|input}}": [{{shape|1,3,224,224}}]})`。'
    source: https://github.com/apache/tvm/blob/5d4dc8721307/docs/how_to/tutorials/import_model.py
  - en: In Relay, import with `freeze_params=True` and then apply `relay.transform.DynamicToStatic()`.
    zh: Relay 导入时加 `freeze_params=True`，再执行 `relay.transform.DynamicToStatic()`。
    unless: relax
    releases: {component: tvm, before: '0.20'}
  - en: For a really dynamic axis write `relay.Any()` and compile with `relay.vm.compile`, or use Relax with a symbolic dimension.
    zh: 确实需要动态轴时写 `relay.Any()` 并用 `relay.vm.compile` 编译，或改用 Relax 的符号维度。
sources:
  - https://github.com/apache/tvm/issues/7096
