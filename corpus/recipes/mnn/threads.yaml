title:
  en: Threads and concurrent inference in MNN
  zh: MNN 的线程数与并发推理
kind: how_to
asked:
  - Is MNN thread safe?
  - run one MNN model from several threads
  - how to set the number of threads in MNN
  - MNN crashes with concurrent sessions
  - Module::clone usage
  - numThread has no effect
  - share weights between MNN instances
  - MNN 是线程安全的吗
  - MNN 多线程并发推理怎么写
  - MNN 怎么设置线程数
  - 多个线程同时 runSession 崩溃
  - Module 的 clone 怎么用
  - MNN 线程越多越慢
  - MNN 多实例能共享权重吗
answer:
  en: >-
    One Session or Module must not run in two threads at once. Give each thread its own `Executor`
    and a `Module::clone`, which shares the weights. `numThread` is separate: it splits one
    inference, and is best at the number of big cores or fewer.
  zh: 一个 Session 或 Module 不能同时在两个线程里运行。每个线程使用自己的 `Executor` 和 `Module::clone` 出来的实例，权重是共享的。`numThread` 是另一回事：它把单次推理拆给多个线程，取大核数量或更少为宜。
steps:
  - en: >-
      Load the module once, as base, and do this in each worker, creating the inputs inside the
      scope too. The clones share their weights with it.
    zh: 基准 Module（base）只加载一次，在每个工作线程中执行这段代码，输入也要在该作用域内创建。克隆出的实例与它共享权重。
    syntax: cpp
    code: |
      #include <MNN/expr/ExecutorScope.hpp>
      #include <MNN/expr/Module.hpp>
      using namespace MNN::Express;

      MNN::BackendConfig backend;
      auto executor = Executor::newExecutor(MNN_FORWARD_CPU, backend, 1);  // threads for this worker
      ExecutorScope scope(executor);
      std::shared_ptr<Module> module_thread(Module::clone(base.get()), Module::destroy);
      std::vector<VARP> outputs = module_thread->onForward({input});
    source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/inference/module.md
  - en: With the Session API, the simple safe way is one `Interpreter` a thread.
    zh: 使用 Session API 时，最简单稳妥的做法是每个线程一个 `Interpreter`。
sources:
  - https://github.com/alibaba/MNN/blob/master/docs/inference/module.md
