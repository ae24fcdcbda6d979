title:
  en: Core ML conversion or the first load seems to hang
  zh: Core ML 转换或首次加载像是卡住了
kind: slow_result
asked:
  - Converting whisper medium to Core ML has been silent for an hour after the MIL pipeline finished
  - ct.convert is stuck after the progress bars reach 100%
  - ANECompilerService uses a whole core for ages
  - The first load of my Core ML model takes minutes
  - MLModel init is slow every time in Python
  - coreml 转换进度到 100% 后没反应
  - whisper 转 Core ML 卡了一个小时
  - ANECompilerService 一直占着 CPU
  - Core ML 模型第一次加载特别慢
  - 每次加载 mlpackage 都要很久
  - coremltools conversion hangs
  - Core ML model takes minutes to load
  - first launch is slow while the model compiles for the ANE
  - what does skip_model_load do
  - coreml 转换卡住
  - ct.convert 很久没反应
  - coreml 模型加载很慢
  - ANECompilerService 一直占 CPU
answer:
  en: >-
    It is most likely still working. After the last progress bar, coremltools loads the model, and
    macOS compiles it for the Neural Engine with no output; for a large model that can take an hour
    or more. `skip_model_load=True` skips it.
  zh: 多半仍在运行。最后一个进度条之后 coremltools 会加载模型，macOS 要为神经网络引擎编译它，期间没有任何输出；大模型可能需要一小时以上。`skip_model_load=True` 可跳过这一步。
steps:
  - en: >-
      If `ANECompilerService` or Python is using a core, it is alive. If swap keeps growing, memory
      is the limit.
    zh: 只要 `ANECompilerService` 或 Python 还占着一个核，就说明仍在工作。如果 swap 不断增长，则是内存不足。
    code: |
      ps -Ao pcpu,rss,etime,comm | grep -iE "ANECompiler|python"
      sysctl vm.swapusage
  - en: To only save the file, add `skip_model_load=True` to `ct.convert`.
    zh: 只想保存文件，就给 `ct.convert` 加 `skip_model_load=True`。
    source: https://github.com/apple/coremltools/blob/e0e2f42b0b7c/coremltools/converters/_converters_entry.py
  - en: To test it without that compiler, pass `compute_units=ct.ComputeUnit.CPU_AND_GPU` instead.
    zh: 想避开该编译器做测试，则改传 `compute_units=ct.ComputeUnit.CPU_AND_GPU`。
  - en: >-
      The first load on each device pays this cost once, and the result is cached by path. Keep the
      `.mlmodelc` in one place and load that, in Python with `ct.models.CompiledMLModel`.
    zh: 每台设备首次加载时都要编译一次，结果按路径缓存。请把 `.mlmodelc` 放在固定位置并加载它，Python 里用 `ct.models.CompiledMLModel`。
    source: https://github.com/apple/coremltools/blob/e0e2f42b0b7c/docs-guides/source/model-prediction.md
sources:
  - https://github.com/apple/coremltools/blob/e0e2f42b0b7c601958c0c2b53ce12c8a39023d00/docs-guides/source/model-prediction.md
  - https://github.com/apple/coremltools/blob/e0e2f42b0b7c601958c0c2b53ce12c8a39023d00/docs-guides/source/faqs.md
  - https://github.com/ggml-org/whisper.cpp/blob/233fe1fc9b48a09e361d3594520838ca266537fe/README.md
