title:
  en: Dynamic range, float16 or full integer in TFLite
  zh: TFLite 的动态范围、float16 和全整型量化
kind: fact
asked:
  - Dynamic range vs full integer quantization
  - what does tf.lite.Optimize.DEFAULT do
  - which TFLite quantization should I pick
  - why is the input still float32 after Optimize.DEFAULT
  - do I need a representative_dataset
  - which of the float16, dynamic_range and integer_quant files do I use
  - tflite 几种量化方式的区别
  - Optimize.DEFAULT 做了什么
  - 动态范围量化和全整型量化怎么选
  - tflite 量化后输入还是 float32
  - representative_dataset 必须提供吗
  - 导出了好几个 tflite 该用哪个
answer:
  en: >-
    `Optimize.DEFAULT` alone is dynamic range: INT8 weights, float activations, a quarter of the size
    and no data, for CPUs. Float16 halves the size and suits the GPU delegate. Full integer needs a
    `representative_dataset`, quantizes activations too, and is what NPUs, the Edge TPU and microcontrollers
    need.
  zh: >-
    只设 `Optimize.DEFAULT` 是动态范围量化：权重 INT8、激活浮点，体积为四分之一，不需要数据，适合 CPU。float16 体积减半，适合 GPU delegate。全整型需要
    `representative_dataset`，激活也量化，NPU、Edge TPU 和单片机要用这种。
steps:
  - en: >-
      Inputs and outputs stay float32 in all three, unless a full integer conversion sets `inference_input_type`
      and `inference_output_type` to `tf.int8`.
    zh: 三种方式的输入输出默认都是 float32，除非全整型转换时把 `inference_input_type` 和 `inference_output_type` 设为 `tf.int8`。
    source: https://github.com/google-ai-edge/LiteRT/blob/f67457790c9c/tflite/g3doc/performance/post_training_quantization.md
sources:
  - https://github.com/google-ai-edge/LiteRT/blob/main/tflite/g3doc/performance/model_optimization.md
