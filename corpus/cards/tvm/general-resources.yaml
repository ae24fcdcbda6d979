title:
  en: Memory or time runs out
  zh: 内存不足或耗时过长
cause: resources
general: true
symptoms:
  - The build is killed.
  - Importing a large model takes hours.
  - The GPU runs out of memory.
  - 编译进程被杀掉。
  - 导入大模型要几个小时。
  - 显存不够。
explanation:
  en: Weights are copied during import and constant folding, and deep graphs use a lot of stack.
  zh: 导入和常量折叠会复制权重，很深的图还会占用大量栈空间。
steps:
  - en: Reduce the batch or input size, or use float16; add swap, and lower `make -j` or the number of parallel tuning jobs.
    zh: 减小 batch 或输入尺寸，或改用 float16；增加 swap，并调低 `make -j` 或调优的并行数。
  - en: >-
      Keep weights out of the module: import with `keep_params_in_input=True` from ONNX or
      `keep_params_as_input=True` from PyTorch, then call `relax.frontend.detach_params(mod)`.
    zh: 不要把权重放进模块：从 ONNX 导入时加 `keep_params_in_input=True`，从 PyTorch 导入时加 `keep_params_as_input=True`，再调用 `relax.frontend.detach_params(mod)`。
    when: relax
    source: https://github.com/apache/tvm/blob/5d4dc8721307/docs/how_to/tutorials/import_model.py
  - en: For a deep graph, run `ulimit -s unlimited` and simplify it with `onnxsim` first.
    zh: 图很深时执行 `ulimit -s unlimited`，并先用 `onnxsim` 简化。
sources:
  - https://github.com/apache/tvm/blob/5d4dc8721307cf9677becacf0395c19be130e206/python/tvm/relax/frontend/onnx/onnx_frontend.py
  - https://github.com/apache/tvm/pull/18663
