title:
  en: Relay's PyTorch front end lacks an operator
  zh: Relay 的 PyTorch 前端缺少某个算子
cause: unsupported_op
match:
  - 'operators are not implemented: [\[{]?''?(?P<op>\w+::[\w.]+)'
unless:
  - 'aten::(?:__is__|__isnot__|format|conv2d|dim)''|prim::(?:unchecked_cast|Uninitialized)|not implemented: \[''prim::DictConstruct''\]'
examples:
  - 'NotImplementedError: The following operators are not implemented: [''aten::linalg_vector_norm'']'
symptoms:
  - from_pytorch lists ATen operators as not implemented.
  - from_pytorch 提示某些 aten 算子未实现。
explanation:
  en: '`from_pytorch` has no converter for `{{op}}`.'
  zh: '`from_pytorch` 没有 `{{op}}` 的转换函数。'
steps:
  - en: 'Rewrite `{{op}}` with supported operators, or supply it: `from_pytorch(traced, shapes, custom_convert_map={"{{op}}": fn})`.'
    zh: '用受支持的算子改写 `{{op}}`，或自己提供转换函数：`from_pytorch(traced, shapes, custom_convert_map={"{{op}}": fn})`。'
  - en: Upgrade TVM to the latest release or main (0.19 is the last with Relay) and import again; front-end fixes land often.
    zh: 把 TVM 升级到最新版本或 main（带 Relay 的最后一版是 0.19）后重新导入，前端的修复很频繁。
    advises:
      component: tvm
  - en: Or export the model to ONNX and import it with `from_onnx`.
    zh: 或者把模型导出为 ONNX，再用 `from_onnx` 导入。
    source: https://github.com/apache/tvm/blob/5d4dc8721307/docs/how_to/tutorials/import_model.py
sources:
  - https://github.com/apache/tvm/issues/16096
  - https://github.com/apache/tvm/issues/10499
  - https://github.com/apache/tvm/blob/c4dc0c29ff81ddae688da24625a603da3b4a2c0e/python/tvm/relay/frontend/pytorch.py
