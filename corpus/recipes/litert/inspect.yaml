title:
  en: See a TFLite file's inputs, outputs and operators
  zh: 查看 TFLite 文件的输入、输出和算子
kind: how_to
asked:
  - How do I see the input shape and type of a tflite?
  - List the operators in a TFLite model
  - Is my tflite really quantized?
  - The outputs of my tflite are in another order and named StatefulPartitionedCall
  - Get tflite outputs by name with a signature
  - 怎么查看 tflite 的输入输出
  - tflite 里用了哪些算子
  - 怎么判断 tflite 是不是 int8
  - tflite 多个输出的顺序乱了
  - 查看 tflite 模型结构
  - view the structure of a tflite
  - get_input_details and get_output_details
  - check the quantization parameters of a tflite
  - tflite outputs are in a different order
  - 查看 tflite 的输入输出
  - 怎么看 tflite 有没有量化
  - tflite 用了哪些算子
  - tflite 的输出名字怎么对应
answer:
  en: >-
    `get_input_details()` and `get_output_details()` give names, shapes, types and scales, and
    Netron draws the graph. Output order can change in conversion, so fetch outputs by name through
    the signature.
  zh: '`get_input_details()` 和 `get_output_details()` 给出名称、形状、类型和 scale，Netron 可以显示整张图。转换可能改变输出顺序，请通过 signature 按名称获取。'
steps:
  - en: A fully quantized model shows no float32 tensors.
    zh: 全整型量化的模型里不会有 float32 张量。
    syntax: python
    code: |
      from collections import Counter

      from ai_edge_litert.interpreter import Interpreter

      model = Interpreter(model_path="{{stem|model}}.tflite")
      for tensor in model.get_input_details() + model.get_output_details():
          print(tensor["name"], tensor["shape_signature"], tensor["dtype"], tensor["quantization"])
      print(model.get_signature_list())
      print(Counter(tensor["dtype"].__name__ for tensor in model.get_tensor_details()))
  - en: '`model.get_signature_runner()` takes inputs by keyword and returns a dictionary with the original names.'
    zh: '`model.get_signature_runner()` 按关键字接收输入，返回以原始名称为键的字典。'
    source: https://github.com/google-ai-edge/LiteRT/blob/f67457790c9c/tflite/g3doc/guide/signatures.ipynb
  - en: With onnx2tf, convert with `-coion` to keep them.
    zh: 使用 onnx2tf 时加 `-coion` 保留名称。
    source: https://github.com/PINTO0309/onnx2tf/blob/2c0cb019b77b/README.md
  - en: >-
      With TensorFlow installed,
      `tf.lite.experimental.Analyzer.analyze(model_path="{{stem|model}}.tflite",
      gpu_compatibility=True)` lists every operator and marks those that the GPU refuses.
    zh: 装有 TensorFlow 时，`tf.lite.experimental.Analyzer.analyze(model_path="{{stem|model}}.tflite", gpu_compatibility=True)` 会列出全部算子，并标出 GPU 不支持的。
    source: https://github.com/google-ai-edge/LiteRT/blob/f67457790c9c/tflite/g3doc/guide/model_analyzer.ipynb
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/f67457790c9c2ab67347d6fe53270e8d3df20868/tflite/g3doc/guide/inference.md
  - https://github.com/google-ai-edge/LiteRT/blob/f67457790c9c2ab67347d6fe53270e8d3df20868/tflite/python/analyzer.py
  - https://github.com/PINTO0309/onnx2tf/blob/2c0cb019b77bb7464828123eb3b708e05b4737a7/README.md
