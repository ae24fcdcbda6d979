title:
  en: Threads, CPU load and batches in ncnn
  zh: ncnn 的线程、CPU 占用和批量推理
kind: how_to
asked:
  - How do I set the number of threads in ncnn?
  - ncnn keeps all cores at 100%, how to lower it
  - is ncnn::Net thread safe
  - bind ncnn to the big cores
  - ncnn 线程数怎么设置？
  - ncnn CPU 占用太高怎么降
  - 多个线程能共用一个 ncnn::Net 吗
  - ncnn 怎么绑定大核
  - ncnn multi-threaded inference
  - how to bind ncnn to the big cores
  - num_threads has no effect
  - high CPU usage with ncnn
  - ncnn 怎么设置线程数
  - ncnn 多线程调用同一个模型安全吗
  - ncnn CPU 占用太高
answer:
  en: >-
    Set `net.opt.num_threads` before loading, usually to the number of big cores. Several threads
    may share one loaded `Net` as long as each has its own `Extractor`, which is also the usual way
    to process a batch.
  zh: 在加载之前设置 `net.opt.num_threads`，一般取大核数量。多个线程可以共用一个已加载的 `Net`，只要各用各的 `Extractor`；批量处理通常也是这样做。
steps:
  - en: >-
      Bind to the big cores and stop idle threads from spinning. If you run pictures in parallel,
      use `num_threads = 1`.
    zh: 绑定大核，并让空闲线程不再空转。多张图并行处理时用 `num_threads = 1`。
    syntax: cpp
    code: |
      #include "cpu.h"
      #include "net.h"

      ncnn::set_cpu_powersave(2);  // 0: all cores, 1: little, 2: big
      net.opt.num_threads = ncnn::get_big_cpu_count();
      net.opt.openmp_blocktime = 0;
  - en: >-
      `openmp_blocktime` works only with clang's OpenMP. With GCC or MSVC, start the program with
      `OMP_WAIT_POLICY=PASSIVE`.
    zh: '`openmp_blocktime` 只对 clang 的 OpenMP 有效；GCC 或 MSVC 要在启动前设置 `OMP_WAIT_POLICY=PASSIVE`。'
    source: https://github.com/Tencent/ncnn/blob/a4d2ea1d4422/docs/how-to-use-and-FAQ/openmp-best-practice.md
  - en: If the thread count has no effect, ncnn was built without OpenMP.
    zh: 线程数不起作用时，多半是编译 ncnn 时没有启用 OpenMP。
sources:
  - https://github.com/Tencent/ncnn/blob/master/docs/how-to-use-and-FAQ/openmp-best-practice.md
