title:
  en: Convert and quantize an ONNX model to an axmodel
  zh: 把 ONNX 模型量化并转换为 axmodel
kind: how_to
asked:
  - How do I convert ONNX to axmodel?
  - pulsar2 build config json example
  - How do I pack the calibration dataset for Pulsar2?
  - calibration_mean and calibration_std, what do I put there?
  - Fix a dynamic input shape in pulsar2 build
  - onnx 怎么转 axmodel
  - pulsar2 build 的配置文件怎么写
  - 爱芯量化校准集怎么准备
  - AX650 部署自己的模型
  - pulsar2 的 input_processors 怎么配置
  - how to convert ONNX to axmodel
  - pulsar2 build example
  - how to write the Pulsar2 config json
  - calibration dataset for AX650
  - pulsar2 build 怎么用
  - pulsar2 配置文件怎么写
  - 爱芯模型量化步骤
answer:
  en: Pack real pictures into a tar file, describe the preprocessing in a JSON file, and run `pulsar2 build`. It quantizes and compiles in one go, and writes `compiled.axmodel`.
  zh: 把真实图片打成 tar 包，在 JSON 里写好预处理，再运行 `pulsar2 build`。它一次完成量化和编译，生成 `compiled.axmodel`。
steps:
  - en: '`tensor_format` is the channel order of training, and the `src_` keys describe what you will feed: here uint8 NHWC pixels, which the model normalises itself.'
    zh: '`tensor_format` 是训练时的通道顺序，`src_` 开头的字段描述运行时的输入：这里是 uint8 NHWC 像素，归一化由模型完成。'
    code: |
      tar -cf calibration.tar -C images .
      cat > config.json <<'EOF'
      {
        "model_type": "ONNX",
        "npu_mode": "NPU1",
        "quant": {
          "input_configs": [{
            "tensor_name": "DEFAULT",
            "calibration_dataset": "calibration.tar",
            "calibration_size": 32,
            "calibration_mean": [{{mean_255|0,0,0}}],
            "calibration_std": [{{std_255|255,255,255}}]
          }],
          "calibration_method": "MinMax"
        },
        "input_processors": [{
          "tensor_name": "DEFAULT", "tensor_format": "RGB",
          "src_format": "RGB", "src_dtype": "U8", "src_layout": "NHWC"
        }]
      }
      EOF
      onnxslim {{model|model.onnx}} slim.onnx
      pulsar2 build --target_hardware {{chip|AX650}} --input slim.onnx --config config.json --output_dir output
  - en: If the input has open sizes, add `--input_shapes {{input|images}}:{{shape_x|1x3x640x640}}`.
    zh: 输入是动态 shape 时，加上 `--input_shapes {{input|images}}:{{shape_x|1x3x640x640}}`。
    source: https://github.com/AXERA-TECH/pulsar2-docs-en/blob/83fa86a48e45/source/user_guides_advanced/advanced_build_guides.md
sources:
  - https://github.com/AXERA-TECH/pulsar2-docs-en/blob/main/source/user_guides_quick/quick_start_ax650.md
  - https://github.com/AXERA-TECH/pulsar2-docs-en/blob/main/source/user_guides_advanced/advanced_build_guides.md
