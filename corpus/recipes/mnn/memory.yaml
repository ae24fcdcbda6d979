title:
  en: Lower or free MNN's memory
  zh: 降低或释放 MNN 的内存
kind: how_to
asked:
  - MNN uses too much memory
  - how to release an MNN session and model
  - what does releaseModel do
  - MNN memory grows on every inference
  - check how much memory an MNN session uses
  - valgrind reports leaks in MNN
  - MNN memory keeps rising with Metal
  - MNN 内存占用太大
  - MNN 怎么释放模型和 session
  - releaseModel 什么时候调用
  - MNN 循环推理内存泄漏
  - 怎么查看 MNN 占用的内存
  - valgrind 报 MNN 内存泄漏
  - iOS 上 MNN 内存一直涨
answer:
  en: >-
    Call `releaseModel()` once you will create or resize no more sessions; it frees the copy of the
    file. `Interpreter::destroy(net)` frees the rest. Growth on each frame usually comes from host
    tensors made with `new` or `Tensor::create` and never deleted.
  zh: 不再创建或 resize Session 之后调用 `releaseModel()`，可释放模型文件的那份拷贝；`Interpreter::destroy(net)` 释放其余部分。每帧都增长，通常是用 `new` 或 `Tensor::create` 创建的 host 张量没有删除。
steps:
  - en: >-
      Create the session, host tensors and `ImageProcess` once, and never delete the tensors that a
      session returns. `getSessionInfo(session, MNN::Interpreter::MEMORY, &megabytes)` gives the
      use. For less, convert with `--weightQuantBits 8` and run with `Memory_Low` in a
      `-DMNN_LOW_MEMORY=ON` build.
    zh: Session、host 张量和 `ImageProcess` 都只创建一次，Session 返回的张量不要删除。`getSessionInfo(session, MNN::Interpreter::MEMORY, &megabytes)` 可查看用量。要进一步降低，用 `--weightQuantBits 8` 转换，并在 `-DMNN_LOW_MEMORY=ON` 的构建里设置 `Memory_Low`。
  - en: >-
      With Metal, wrap the calls in `@autoreleasepool`. Leaks that valgrind reports in MNN's
      registration are one-time allocations.
    zh: 用 Metal 时把调用放进 `@autoreleasepool`。valgrind 报告的注册相关泄漏是一次性分配。
    source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/faq.md
sources:
  - https://github.com/alibaba/MNN/blob/master/include/MNN/Interpreter.hpp
  - https://github.com/alibaba/MNN/blob/master/docs/faq.md
