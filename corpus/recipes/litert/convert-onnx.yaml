title:
  en: Convert an ONNX model to TFLite with onnx2tf
  zh: 用 onnx2tf 把 ONNX 模型转换为 TFLite
kind: how_to
asked:
  - How do I convert ONNX to TFLite?
  - onnx2tf basic usage
  - onnx-tf or onnx2tf, which should I use?
  - I have an .onnx and need a .tflite for Android
  - Get a SavedModel and a LiteRT file from ONNX
  - onnx 怎么转 tflite
  - onnx2tf 怎么安装使用
  - 有没有比 onnx-tf 好用的转换工具
  - 想把 onnx 模型放到安卓上用 tflite 跑
  - onnx 转 LiteRT 的命令
  - onnx to tflite
  - how to use onnx2tf
  - convert onnx to a TensorFlow SavedModel
  - best tool for turning an onnx into LiteRT
  - onnx2tf 怎么用
  - onnx 转 tensorflow
  - onnx2tf 的安装和命令
answer:
  en: >-
    Use onnx2tf, which writes a float32 and a float16 `.tflite` and turns NCHW into NHWC. The older
    onnx-tf is no longer maintained and fills the graph with transposes.
  zh: 使用 onnx2tf，它会生成 float32 和 float16 两个 `.tflite`，并把 NCHW 改成 NHWC。较早的 onnx-tf 已停止维护，还会在图里插入大量转置。
steps:
  - en: >-
      Use a fresh environment, because it pins its dependencies; current releases need Python 3.12.
      `-ois` takes the ONNX's own shape, and `-cotof` compares the result with the ONNX.
    zh: 请使用全新的虚拟环境，因为它锁定了依赖版本；新版本需要 Python 3.12。`-ois` 填 ONNX 自己的形状，`-cotof` 会把转换结果与 ONNX 对比。
    code: |
      pip install onnx2tf
      onnx2tf -i {{model|model.onnx}} -o converted -ois {{input|images}}:{{shape|1,3,640,640}} -cotof
  - en: >-
      Feed `converted/{{stem|model}}_float32.tflite` NHWC data. For an input that is not a picture,
      add `-kat {{input|images}}` so that its axes stay as they are.
    zh: '`converted/{{stem|model}}_float32.tflite` 的输入是 NHWC。输入不是图像时加 `-kat {{input|images}}`，保持各轴不变。'
  - en: >-
      Add `-coion` to keep the ONNX's input and output names. If the default backend fails, install
      `onnx2tf[tensorflow]` and add `-tb tf_converter`.
    zh: 加 `-coion` 可保留 ONNX 的输入输出名。默认后端失败时，安装 `onnx2tf[tensorflow]` 并加 `-tb tf_converter`。
    source: https://github.com/PINTO0309/onnx2tf/blob/2c0cb019b77b/README.md
sources:
  - https://github.com/PINTO0309/onnx2tf/blob/2c0cb019b77bb7464828123eb3b708e05b4737a7/README.md
