title:
  en: Convert and quantize an ONNX model to a bmodel or cvimodel
  zh: 把 ONNX 模型转换并量化为 bmodel 或 cvimodel
kind: how_to
asked:
  - How do I convert ONNX to a bmodel?
  - onnx to int8 cvimodel commands
  - model_transform and model_deploy example
  - How many pictures does run_calibration need?
  - How do I set mean and scale in tpu-mlir?
  - onnx 怎么转 bmodel
  - BM1684X 上 int8 量化的完整流程
  - 怎么生成 cvimodel
  - run_calibration 校准表怎么生成
  - model_transform 的 mean 和 scale 怎么填
  - how to convert ONNX to bmodel
  - make a cvimodel for Milk-V Duo
  - int8 calibration with TPU-MLIR
  - tpu-mlir 量化步骤
  - bm1684x 模型转换命令
answer:
  en: Run `model_transform` (ONNX to MLIR), `run_calibration` (only for INT8, with 100 to 1000 pictures) and `model_deploy`. The default `pixel_format` is BGR, so say `rgb` if the model needs it.
  zh: 依次运行 `model_transform`（ONNX 转 MLIR）、`run_calibration`（仅 INT8 需要，100 到 1000 张图）和 `model_deploy`。`pixel_format` 默认是 BGR，RGB 模型要写明 `rgb`。
steps:
  - en: The preprocessing is (pixel - mean) * scale. For the CV180x to CV183x, name the result `.cvimodel`.
    zh: 预处理公式是 (像素 - mean) * scale。CV180x 到 CV183x 的输出文件以 `.cvimodel` 结尾。
    code: |
      model_transform --model_name net --model_def {{model|model.onnx}} \
        --input_shapes "[[{{shape|1,3,640,640}}]]" --pixel_format rgb \
        --mean {{mean_255|0,0,0}} --scale {{scale_255|0.0039216,0.0039216,0.0039216}} \
        --test_input test.jpg --test_result net_top_outputs.npz --mlir net.mlir
      run_calibration net.mlir --dataset images --input_num 100 -o net_cali_table
      model_deploy --mlir net.mlir --quantize INT8 --calibration_table net_cali_table \
        --processor {{chip|bm1684x}} --test_input net_in_f32.npz \
        --test_reference net_top_outputs.npz --tolerance 0.85,0.45 --model {{stem|model}}.bmodel
  - en: To stay in floating point, skip calibration and pass `--quantize F16`. The BM1684 has `F32` instead, and the CV180x to CV183x have `BF16`.
    zh: 不量化时跳过校准，改用 `--quantize F16`。BM1684 用 `F32`，CV180x 到 CV183x 用 `BF16`。
  - en: Your program must still normalise the input, unless you add `--fuse_preprocess` to `model_deploy`.
    zh: 应用里仍要自己归一化，除非给 `model_deploy` 加上 `--fuse_preprocess`。
sources:
  - https://github.com/sophgo/tpu-mlir/blob/07f3a6d905c2b12254f2a99d01df06a7bfca4715/docs/quick_start/source_en/03_onnx.rst
