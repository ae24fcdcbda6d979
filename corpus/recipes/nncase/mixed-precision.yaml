title:
  en: Give single layers more precision in nncase
  zh: 在 nncase 中提高个别层的精度
kind: how_to
asked:
  - mixed quantization in nncase
  - how to use quant_scheme
  - export QuantScheme.json
  - keep one layer in float on K230
  - set int16 for some kmodel layers
  - edit a layer's range in nncase
  - what does export_quant_scheme do
  - nncase 混合量化怎么做
  - quant_scheme 怎么用
  - QuantScheme.json 怎么导出
  - k230 某些层不量化
  - kmodel 指定层用 int16
  - nncase 怎么手动修改量化范围
  - export_quant_scheme 有什么用
answer:
  en: >-
    Compile once to export `QuantScheme.json`, change the `DataType` of the layers that lose
    accuracy to `i16`, `f16` or `f32`, and compile again with that file. The second pass needs no
    calibration data.
  zh: 先编译一次导出 `QuantScheme.json`，把损失精度的层的 `DataType` 改成 `i16`、`f16` 或 `f32`，再带着这个文件重新编译。第二次不需要校准数据。
steps:
  - en: Add these to your script for the first pass; the file is written only with `dump_ir`.
    zh: 第一次编译时在脚本里加上这些；只有开启 `dump_ir` 才会写出该文件。
    source: https://github.com/kendryte/nncase/blob/99431d9db29f/docs/MixQuant.md
    syntax: python
    code: |
      compile_options.dump_ir = True
      ptq_options.export_quant_scheme = True
      ptq_options.export_weight_range_by_channel = True
  - en: Edit the file, and use these for the second pass.
    zh: 修改文件后，第二次编译改用这些设置。
    source: https://github.com/kendryte/nncase/blob/99431d9db29f/docs/MixQuant.md
    syntax: python
    code: |
      ptq_options.export_quant_scheme = False
      ptq_options.quant_scheme = "QuantScheme.json"
sources:
  - https://github.com/kendryte/nncase/blob/master/docs/MixQuant.md
