title:
  en: Whether --sparsity makes an engine faster
  zh: --sparsity 能让 engine 更快吗
kind: fact
asked:
  - Will --sparsity=enable speed up my model?
  - sparsity enable vs force
  - what is 2:4 sparsity
  - accuracy is gone with --sparsity=force
  - SPARSE_WEIGHTS changed nothing
  - can I reach Orin's sparse TOPS
  - trt 开 sparsity 能加速吗
  - sparsity 的 enable 和 force 区别
  - 2:4 稀疏是什么
  - sparsity=force 之后结果全错
  - 开了稀疏速度没变
  - Orin 的稀疏算力怎么用上
only_if: spars|2:4|稀疏
answer:
  en: >-
    Only if the weights were pruned to the 2:4 pattern (two zeros in every four) and fine-tuned, on
    an Ampere or newer GPU in float16 or INT8. `--sparsity=enable` does nothing for an ordinary model.
    `force` overwrites weights with zeros, which ruins accuracy, and is only for estimating speed.
  zh: >-
    只有权重按 2:4 模式（每四个里两个为零）剪枝并微调过，且在 Ampere 及更新的 GPU 上使用 float16 或 INT8 才有效。`--sparsity=enable` 对普通模型没有作用；`force`
    会直接把权重置零，精度会被破坏，只能用来估计速度。
steps:
  - en: >-
      Time a `--sparsity=force` build before you spend on retraining. That value is deprecated: its
      successor is `polygraphy surgeon prune`, followed by `--sparsity=enable`. A whole network
      usually gains far less than twice.
    zh: 花精力重新训练之前，先用 `--sparsity=force` 构建并测速。这个取值已弃用，替代做法是先用 `polygraphy surgeon prune`，再加 `--sparsity=enable`。整个网络的加速通常远不到两倍。
sources:
  - https://github.com/NVIDIA/TensorRT/blob/main/samples/common/sampleOptions.cpp
