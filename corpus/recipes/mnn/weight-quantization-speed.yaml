title:
  en: Whether MNN's weightQuantBits makes a model faster
  zh: MNN 的 weightQuantBits 能提速吗
kind: fact
asked:
  - weightQuantBits 8 shrank the file but the speed is the same
  - does MNNConvert --fp16 speed up inference
  - MNN weight quantization vs quantized.out
  - what does MNN_LOW_MEMORY do
  - MNN memory use did not fall after weight quantization
  - is weightQuantBits real int8 inference
  - weightQuantBits 之后速度没变
  - MNN 权值量化能加速吗
  - MNN 权值量化和离线量化的区别
  - MNN_LOW_MEMORY 有什么用
  - MNNConvert 加 --fp16 没变快
  - MNN 权重量化后内存没降
answer:
  en: >-
    Not by itself. `--weightQuantBits` and `--fp16` only shrink the file, and the weights are expanded
    again at loading. To compute in INT8 from a weight-quantized file, build MNN with `-DMNN_LOW_MEMORY=ON`
    and set the memory mode to low. `quantized.out` is the other route, and also quantizes activations
    from calibration data.
  zh: >-
    单靠它不能。`--weightQuantBits` 和 `--fp16` 只减小文件，加载时权重会被还原。要让权值量化的模型以 INT8 计算，需用 `-DMNN_LOW_MEMORY=ON`
    编译 MNN 并把 memory 设为 low。另一条路是 `quantized.out`，它用校准数据把激活也量化。
steps:
  - en: >-
      Set `memory = BackendConfig::Memory_Low` in the `BackendConfig`. Float16 arithmetic is a separate
      setting, `Precision_Low`.
    zh: 在 `BackendConfig` 里设置 `memory = BackendConfig::Memory_Low`。float16 计算是另一个选项 `Precision_Low`。
    source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/tools/compress.md
sources:
  - https://github.com/alibaba/MNN/blob/master/docs/faq.md
