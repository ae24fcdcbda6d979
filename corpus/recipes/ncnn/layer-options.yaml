title:
  en: Turn off float16 or Vulkan for one ncnn layer
  zh: 对 ncnn 的单个层关闭 float16 或 Vulkan
kind: how_to
asked:
  - How do I disable fp16 for only one layer in ncnn?
  - force a single layer onto the CPU with Vulkan on
  - what does 31= mean in the param file
  - mixed fp16 and fp32 in ncnn
  - one layer overflows but full fp32 is too slow
  - ncnn featmask usage
  - disable winograd for one convolution
  - ncnn 怎么只让某一层用 fp32
  - 怎么指定某层不走 vulkan
  - param 里的 31= 是什么
  - ncnn 能混合 fp16 和 fp32 吗
  - 只有一层溢出，不想全部关闭 fp16
  - ncnn 的 featmask 怎么用
  - 单独关闭某个卷积的 winograd
answer:
  en: >-
    Append `31=3` to that layer's line in the `.param` file to run it in float32, or `31=16` to keep
    it off Vulkan. The `.bin` stays the same.
  zh: 在 `.param` 里该层的行末加 `31=3`，它就以 float32 运行；加 `31=16` 则不走 Vulkan。`.bin` 不用改。
steps:
  - en: >-
      Add the values to combine them: 1 turns off float16 arithmetic, 2 float16 storage, 4 bfloat16,
      8 INT8, 16 Vulkan, 32 sgemm, 64 Winograd and 128 threading.
    zh: 各值可以相加：1 关闭 float16 计算，2 关闭 float16 存储，4 关闭 bfloat16，8 关闭 INT8，16 关闭 Vulkan，32 关闭 sgemm，64 关闭 Winograd，128 关闭多线程。
    source: https://github.com/Tencent/ncnn/blob/a4d2ea1d4422/docs/developer-guide/layer-feat-mask.md
sources:
  - https://github.com/Tencent/ncnn/blob/master/docs/developer-guide/layer-feat-mask.md
