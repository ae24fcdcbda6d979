title:
  en: TensorRT is no faster than expected
  zh: TensorRT 没有预期的快
kind: slow_result
asked:
  - TensorRT is no faster than PyTorch
  - trtexec says 3 ms but my application takes 20 ms per frame
  - the engine is slower than onnxruntime on the same GPU
  - 转成 tensorrt 后速度没有提升
  - trtexec 测出来很快，自己代码里却很慢
  - engine 推理比 pytorch 还慢
  - TensorRT is slower than PyTorch
  - no speedup after converting to TensorRT
  - my code is much slower than trtexec reports
  - how to make the engine faster
  - tensorrt 比 pytorch 还慢
  - 转成 trt 后速度没有提升
  - 自己的代码比 trtexec 测的慢很多
  - engine 推理耗时太长怎么优化
answer:
  en: >-
    First time the engine alone with `trtexec`. If that is fast, the time goes into your
    preprocessing, copies or allocation; if it is slow, the engine is usually still float32, or
    tuned for another shape.
  zh: 先用 `trtexec` 单独测 engine。如果它很快，时间就花在你的预处理、拷贝或显存分配上；如果它也慢，通常是 engine 仍为 float32，或者是按别的形状调优的。
steps:
  - en: >-
      Compare GPU Compute Time with your own figure. Time PyTorch with `torch.cuda.synchronize()`
      too, or it looks faster than it is.
    zh: 把 GPU Compute Time 与自己测的数对比。给 PyTorch 计时也要加 `torch.cuda.synchronize()`，否则会显得偏快。
    code: |
      trtexec --loadEngine={{stem|model}}.engine --dumpProfile --separateProfileRun
  - en: >-
      If your program is the slow part, create the context and buffers once, use pinned memory, and
      warm up. A slow copy back is usually the inference itself, which is asynchronous and is waited
      for there.
    zh: 如果慢在自己的程序：context 和缓冲区只创建一次，使用锁页内存，并先预热。拷回结果很慢，通常是因为推理是异步的，等待时间算在了这里。
  - en: >-
      If the engine is slow, up to TensorRT 10, build with `--fp16` and with `--optShapes` at the
      shape that you really use.
    zh: 如果慢在 engine，TensorRT 10 及以前请加 `--fp16` 构建，并把 `--optShapes` 设为实际使用的形状。
    releases: {component: tensorrt, before: '11.0'}
  - en: >-
      If the engine is slow in TensorRT 11, convert the ONNX with `python -m modelopt.onnx.autocast
      --onnx_path {{model|model.onnx}} --keep_io_types`, since a float32 file stays float32.
    zh: TensorRT 11 中 engine 慢时，先用 `python -m modelopt.onnx.autocast --onnx_path {{model|model.onnx}} --keep_io_types` 转换，因为 float32 的文件会一直按 float32 计算。
    releases: {component: tensorrt, since: '11.0'}
  - en: >-
      If Enqueue Time is near GPU Compute Time, launching kernels is the limit: use a CUDA graph
      (`--useCudaGraph` shows the gain; TensorRT 11 uses one unless you add `--noCudaGraph`). If
      time grows in step with the batch, the GPU is already full.
    zh: 如果 Enqueue Time 接近 GPU Compute Time，瓶颈在内核下发，请用 CUDA graph（TensorRT 11 默认启用，加 `--noCudaGraph` 才关闭；更早的版本用 `--useCudaGraph` 可测出收益）。耗时随 batch 线性增长说明 GPU 已经跑满。
sources:
  - https://github.com/NVIDIA/TensorRT/blob/release/10.3/samples/common/sampleOptions.cpp
  - https://github.com/NVIDIA/TensorRT/blob/main/.agents/skills/trt-strong-typing-migration/SKILL.md
