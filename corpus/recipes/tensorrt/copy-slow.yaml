title:
  en: Copying the result back seems slower than TensorRT's inference
  zh: 拷回结果看起来比 TensorRT 推理还慢
kind: slow_result
asked:
  - cudaMemcpy from device to host is very slow after inference
  - cudaStreamSynchronize takes most of the time
  - enqueue takes 1 ms but the copy takes 30 ms
  - tensor.cpu() is slow after the engine runs
  - stream.synchronize() is the bottleneck
  - how to time asynchronous TensorRT calls correctly
  - use pinned memory with TensorRT
  - 推理后 cudaMemcpy 很慢
  - cudaStreamSynchronize 耗时很长
  - enqueue 很快但拷贝结果很慢
  - gpu 到 cpu 的数据拷贝太耗时
  - trt 推理完 .cpu() 很慢
  - 异步推理怎么正确计时
  - memcpy_dtoh 占了大部分时间
answer:
  en: >-
    The copy is rarely slow. `enqueue` only queues the work and returns, so the next copy or
    synchronize waits for the whole inference and gets the blame. Synchronize before you stop the
    inference timer.
  zh: 拷贝本身很少是慢的。`enqueue` 只是把任务排队就返回，随后的拷贝或同步要等整个推理完成，耗时就算到了它头上。停止推理计时之前先同步。
steps:
  - en: >-
      Compare with the H2D Latency, GPU Compute Time and D2H Latency that this prints. In TensorRT
      11, add `--includeDataTransfers`, or no copies are made.
    zh: 与它打印的 H2D Latency、GPU Compute Time 和 D2H Latency 对比。TensorRT 11 要加 `--includeDataTransfers`，否则不会执行拷贝。
    code: |
      trtexec --loadEngine={{stem|model}}.engine
  - en: >-
      If D2H really is large, allocate host buffers once with `cudaMallocHost`, and shrink the
      output by putting ArgMax or NMS in the model.
    zh: 如果 D2H 确实很大，就用 `cudaMallocHost` 一次性分配主机缓冲区，并把 ArgMax 或 NMS 放进模型以缩小输出。
sources:
  - https://github.com/NVIDIA/TensorRT/blob/release/10.3/samples/common/sampleReporting.cpp
