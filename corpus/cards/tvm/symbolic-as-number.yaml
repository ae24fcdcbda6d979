title:
  en: A converter needs a number and finds a symbolic dimension
  zh: 转换函数需要具体数值，却遇到符号维度
cause: dynamic_shape
strength: likely
match:
  - int\(\) argument must be[^\n]*not '(?:Any|Var|SizeVar)'|expr\.(?:Any|Var|SizeVar)'> has no attribute value|'(?:Any|SizeVar)' object (?:has no attribute|cannot be interpreted)
  - 'Error converting operator (?P<op>\w+), with inputs: \[[^\n]*R\.shape\(\[[^\]]*[a-z]'
  - Do not have a default for tir\.Any|'(?:Sub|Add|Mul|FloorDiv)' object has no attribute 'item'|requires a statically known input rank
examples:
  - 'AttributeError: <class ''tvm.tir.expr.Var''> has no attribute value'
  - 'Error converting operator Cast, with inputs: [R.shape([x_0, x_1])]'
symptoms:
  - The import crashes when the input has a dynamic size.
  - 输入尺寸是动态的时候导入崩溃。
explanation:
  en: This code path does arithmetic on shapes and works only when they are static.
  zh: 这段代码要对形状做运算，只有静态形状才能工作。
steps:
  - en: 'Give every input a static shape: `from_onnx(model, {"{{input|input}}": [{{shape|1,3,224,224}}]})`.'
    zh: '给每个输入指定静态形状：`from_onnx(model, {"{{input|input}}": [{{shape|1,3,224,224}}]})`。'
    source: https://github.com/apache/tvm/blob/5d4dc8721307/docs/how_to/tutorials/import_model.py
  - en: In Relay, import with `freeze_params=True` and then apply `relay.transform.DynamicToStatic()`.
    zh: Relay 导入时加 `freeze_params=True`，再执行 `relay.transform.DynamicToStatic()`。
    unless: relax
    releases: {component: tvm, before: '0.20'}
  - en: 'Fold constants at a fixed shape and import the result: `onnxsim {{model|model.onnx}} sim.onnx --overwrite-input-shape {{input|input}}:{{shape|1,3,224,224}}`.'
    zh: 固定形状并折叠常量后再导入：`onnxsim {{model|model.onnx}} sim.onnx --overwrite-input-shape {{input|input}}:{{shape|1,3,224,224}}`。
  - en: Upgrade TVM to the latest release or main (0.19 is the last with Relay) and import again; front-end fixes land often.
    zh: 把 TVM 升级到最新版本或 main（带 Relay 的最后一版是 0.19）后重新导入，前端的修复很频繁。
    advises:
      component: tvm
sources:
  - https://github.com/apache/tvm/issues/15336
  - https://github.com/apache/tvm/issues/17671
  - https://github.com/apache/tvm/issues/20065
