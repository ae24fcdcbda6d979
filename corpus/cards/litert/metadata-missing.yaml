title:
  en: The model lacks the Task Library's metadata
  zh: 模型缺少 Task Library 需要的 metadata
cause: invalid_model
match:
  - requires specifying Normalization ?Options metadata|expected to have exactly 4 outputs
culprit: '{{flag|NormalizationOptions}}'
examples:
  - 'Input tensor has type kTfLiteFloat32: it requires specifying NormalizationOptions metadata to preprocess input images.'
symptoms:
  - ObjectDetector or ImageClassifier refuses my model.
  - ObjectDetector 或 ImageClassifier 不接受我的模型。
explanation:
  en: The Task Library and MediaPipe read the mean, std and labels from metadata in the file, and take only certain output layouts.
  zh: Task Library 和 MediaPipe 从文件的 metadata 里读取均值、方差和标签，且只支持特定的输出格式。
steps:
  - en: Add metadata with `tflite_support.metadata_writers`, giving the normalization mean and std and the label file, and ship the file that it writes.
    zh: 用 `tflite_support.metadata_writers` 添加 metadata（归一化的均值、标准差和标签文件），并使用它生成的文件。
    source: https://github.com/google-ai-edge/LiteRT/blob/f67457790c9c/tflite/g3doc/models/convert/metadata_writer_tutorial.ipynb
  - en: For YOLO or any other output layout, use the plain `Interpreter` with your own pre- and post-processing.
    zh: YOLO 或其他输出格式请直接用 `Interpreter`，自己做前后处理。
sources:
  - https://github.com/tensorflow/tensorflow/issues/47559
  - https://github.com/tensorflow/tensorflow/issues/52183
