title:
  en: normal, mmse and kl_divergence in RKNN
  zh: RKNN 的 normal、mmse、kl_divergence 有何区别
kind: fact
asked:
  - What is the difference between normal and mmse?
  - which quantized_algorithm should I choose
  - what does kl_divergence do in rknn.config
  - mmse quantization is very slow, is that normal
  - does mmse slow down inference on the NPU
  - how many pictures does mmse need
  - quantized_algorithm 怎么选
  - mmse 和 normal 哪个精度高
  - rknn 三种量化算法的区别
  - mmse 量化特别慢正常吗
  - kl_divergence 什么时候用
  - 用 mmse 会影响推理速度吗
answer:
  en: >-
    They choose each tensor's range differently. `normal`, the default, takes the minimum and maximum:
    fast, but hurt by outliers. `mmse` searches for the range with the least squared error: often more
    accurate, but far slower and hungrier for memory. `kl_divergence` matches the distribution and suits
    long tails. Inference speed is the same for all.
  zh: >-
    区别在于如何确定每个张量的范围。默认的 `normal` 直接取最小、最大值，快，但怕离群值；`mmse` 搜索均方误差最小的范围，通常更准，但慢得多也更耗内存；`kl_divergence`
    匹配数据分布，适合长尾数据。三者的推理速度相同。
steps:
  - en: >-
      Start with `normal`. If accuracy drops, pass `quantized_algorithm="mmse"` to `rknn.config` and
      calibrate on 20 to 50 pictures.
    zh: 先用 `normal`。精度下降时给 `rknn.config` 传 `quantized_algorithm="mmse"`，用 20 到 50 张图片校准。
    source: https://github.com/airockchip/rknn-toolkit2/blob/v1.5.2/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
sources:
  - https://github.com/airockchip/rknn-toolkit2/blob/master/rknn-toolkit2/examples/functions/quantize_algorithm_mmse/test.py
