title:
  en: A Mat outlives its allocator
  zh: Mat 比它的分配器活得更久
cause: bad_argument
match:
- pool allocator (?:destroyed too early|get wild)
examples:
- FATAL ERROR! pool allocator destroyed too early
symptoms:
- A fatal allocator error appears at exit.
- 退出时报 pool allocator destroyed too early。
explanation:
  en: The network or pool was destroyed while a `Mat` or `Extractor` still used its memory.
  zh: 网络或内存池已经销毁，而还有 `Mat` 或 `Extractor` 在使用它的内存。
steps:
- en: Destroy extractors and output `Mat`s before `net.clear()`, and the net before your own allocators. `clone()` outputs that must live longer.
  zh: 先释放 Extractor 和输出的 `Mat`，再 `net.clear()`，最后才销毁自定义的分配器。需要保留的输出先 `clone()`。
- en: Do not share an `UnlockedPoolAllocator` between threads.
  zh: 不要在多个线程间共用 `UnlockedPoolAllocator`。
  source: https://github.com/Tencent/ncnn/blob/a4d2ea1d4422/docs/developer-guide/custom-allocator.md
sources:
- https://github.com/Tencent/ncnn/blob/a4d2ea1d4422c9e849f166fd7a4aefb52f942f6a/src/allocator.cpp
