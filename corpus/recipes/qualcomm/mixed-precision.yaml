title:
  en: Keep some tensors in 16 bits, or use AIMET encodings
  zh: 让部分张量保持 16 位，或使用 AIMET 的 encodings
kind: how_to
asked:
  - Mixed precision in QNN
  - How do I write a quantization_overrides json?
  - Use AIMET encodings with the SNPE converter
  - Keep only the last layers in 16 bit on the HTP
  - Import my QAT scales into a DLC
  - snpe 混合量化怎么做
  - quantization_overrides 文件格式
  - 高通上怎么指定某几层不用 int8
  - aimet 导出的 encodings 怎么给 qnn 用
  - QAT 模型转 dlc 怎么保留量化参数
  - how to use quantization_overrides
  - keep some layers in 16 bit for SNPE
  - import AIMET encodings
  - qnn 混合精度量化怎么做
  - snpe 怎么指定某些层 16 位
  - quantization_overrides 的 json 怎么写
  - aimet 的 encodings 怎么导入
answer:
  en: >-
    Pass a JSON file to the converter with `--quantization_overrides`. It names tensors and their
    bit widths; an AIMET `.encodings` file goes in the same place.
  zh: 给转换器传入 `--quantization_overrides` JSON 文件，在其中按张量名指定位宽；AIMET 导出的 `.encodings` 也通过这个参数传入。
steps:
  - en: >-
      Use tensor names from the ONNX, and list the inputs and outputs of each layer that you want in
      16 bits. Both sections must be present. Take `min` and `max` from real data.
    zh: 使用 ONNX 里的张量名，把要用 16 位的层的输入和输出都列上。两个部分都必须存在。`min` 和 `max` 按真实数据填写。
    code: |
      cat > overrides.json <<'JSON'
      {
        "activation_encodings": {
          "{{output|output0}}": [{"bitwidth": 16, "min": 0.0, "max": 640.0}]
        },
        "param_encodings": {}
      }
      JSON
      qairt-converter --input_network {{model|model.onnx}} --quantization_overrides overrides.json --output_path {{stem|model}}.dlc
      qairt-quantizer --input_dlc {{stem|model}}.dlc --input_list input_list.txt --output_dlc {{stem|model}}_mixed.dlc
  - en: '`snpe-dlc-quant` ignores the overrides unless you add `--override_params`.'
    zh: 使用 `snpe-dlc-quant` 时必须加 `--override_params`，否则这些设置不生效。
    source: https://github.com/qdsp6sw/qualcomm-ai-engine-direct-sdk/blob/e32f4b482c9d/docs/SNPE/html/general/tools.html
  - en: >-
      With complete QAT or AIMET encodings, replace `--input_list` with `--float_fallback`: tensors
      without an encoding stay float.
    zh: 已有完整的 QAT 或 AIMET encodings 时，把 `--input_list` 换成 `--float_fallback`，没有 encoding 的张量会保持浮点。
check:
  en: '`snpe-dlc-info -i {{stem|model}}_mixed.dlc` shows each tensor''s bit width.'
  zh: '`snpe-dlc-info -i {{stem|model}}_mixed.dlc` 会显示每个张量的位宽。'
sources:
  - https://github.com/qdsp6sw/qualcomm-ai-engine-direct-sdk/blob/e32f4b482c9d0f941eae317e5a5d6dd48d600352/docs/QNN/general/quantization.html
  - https://github.com/qdsp6sw/qualcomm-ai-engine-direct-sdk/blob/e32f4b482c9d0f941eae317e5a5d6dd48d600352/docs/QNN/general/tools.html
  - https://github.com/qdsp6sw/qualcomm-ai-engine-direct-sdk/blob/e32f4b482c9d0f941eae317e5a5d6dd48d600352/docs/SNPE/html/general/tools.html
