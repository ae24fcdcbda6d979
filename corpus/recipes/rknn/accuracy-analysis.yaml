title:
  en: Compare accuracy layer by layer
  zh: 逐层分析精度
kind: how_to
offer: int8
asked:
  - How do I use accuracy_analysis?
  - find which layer loses precision in my rknn model
  - what do entire and single cosine mean in error_analysis.txt
  - dump every layer's output from RKNN
  - per-layer comparison between simulator and NPU
  - rknn 精度分析怎么用？
  - 怎么找出是哪一层量化误差大
  - accuracy_analysis 结果里 entire 和 single 怎么看
  - 如何导出每一层的中间输出
  - 余弦相似度多少算正常
  - How can I compare RKNN with ONNX layer by layer?
  - per-layer quantization error analysis
  - what cosine similarity is good enough in accuracy_analysis
  - simulator_error versus runtime_error columns
  - rknn 怎么做精度分析
  - 如何逐层查看量化误差
  - 精度分析结果里的 entire 和 single 怎么看
answer:
  en: >-
    Call `accuracy_analysis` after `build`. `entire` is the error accumulated up to a layer and
    `single` is that layer's own; the first layers whose `single` cosine falls below about 0.98 are
    the suspects.
  zh: 在 `build` 之后调用 `accuracy_analysis`。`entire` 是累积到该层的误差，`single` 是该层自身的误差；`single` 余弦最先低于约 0.98 的层最可疑。
steps:
  - en: >-
      Run this with a real picture. The table is saved as `snapshot/error_analysis.txt`, with each
      layer's values in the folders beside it.
    zh: 用一张真实图片运行。结果表保存在 `snapshot/error_analysis.txt`，各层的数值在同级目录下。
    syntax: python
    runs: true
    code: |
      from pathlib import Path
      from rknn.api import RKNN

      rknn = RKNN()
      Path("dataset.txt").write_text("\n".join(map(str, Path("images").glob("*.jpg"))))
      rknn.config(mean_values=[[{{mean_255|0,0,0}}]], std_values=[[{{std_255|255,255,255}}]],
                  target_platform="{{chip|rk3588}}")
      assert rknn.load_onnx(model="{{model|model.onnx}}") == 0
      assert rknn.build(do_quantization=True, dataset="dataset.txt") == 0
      rknn.accuracy_analysis(inputs=["test.jpg"], output_dir="snapshot")
  - en: With a board connected, add `target="{{chip|rk3588}}"` to get the NPU's own values too.
    zh: 连板时加上 `target="{{chip|rk3588}}"` 可同时得到 NPU 上的结果。
    source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/doc/03_Rockchip_RKNPU_API_Reference_RKNN_Toolkit2_V2.3.2_EN.pdf
  - en: A layer that is good in the simulator and bad on the board is a runtime or compiler fault, not quantization.
    zh: 模拟器正常而板端异常的层属于运行时或编译器问题，与量化无关。
  - en: >-
      A high cosine can hide a dead part: an output that joins boxes and scores can read 0.9998
      while the scores are ruined. Compare such parts separately.
    zh: 余弦很高也可能掩盖问题：框和分数拼在一起的输出即使是 0.9998，分数也可能已经全坏了，要分开比较。
trial:
  environment: rknn
  makes: [snapshot/error_analysis.txt]
