title:
  en: Compare an om with its ONNX layer by layer
  zh: 逐层对比 om 与 ONNX 的精度
kind: how_to
asked:
  - How do I find the layer where the om diverges from ONNX?
  - msquickcmp usage
  - Ascend accuracy comparison tool
  - dump every operator's output of an om
  - cosine similarity per layer on CANN
  - om 和 onnx 怎么逐层比对
  - 昇腾精度比对工具怎么用
  - 怎么 dump om 每层的输出
  - 想定位是哪个算子引入误差
  - 一键式精度比对命令
  - how to compare om and ONNX accuracy per layer
  - dump every operator's output on Ascend
  - how to use msit debug compare
  - find which op loses precision in the om
  - om 和 onnx 怎么逐层精度比对
  - 昇腾怎么 dump 每层输出
  - 精度比对工具怎么用
  - 怎么定位 om 哪个算子精度有问题
answer:
  en: >-
    Use msquickcmp (packaged in some msit releases as `msit debug compare`). It runs the ONNX and
    the om on one input and writes a CSV with each operator's cosine similarity.
  zh: 使用 msquickcmp（部分 msit 版本中为 `msit debug compare`）。它用同一份输入运行 ONNX 和 om，生成包含每个算子余弦相似度的 CSV。
steps:
  - en: >-
      On the device, in `msquickcmp` of the Ascend tools repository, compare an om built without
      AIPP. Save a real input with `x.tofile("input.bin")`, and use absolute paths.
    zh: 在设备上进入 Ascend tools 仓库的 `msquickcmp` 目录，比对不带 AIPP 的 om。用 `x.tofile("input.bin")` 保存一份真实输入，路径都用绝对路径。
    code: |
      python3 main.py -m $HOME/{{model|model.onnx}} -om $HOME/{{stem|model}}.om -i $HOME/input.bin \
          -c $ASCEND_HOME_PATH -o $HOME/compare
  - en: >-
      Find the first operator whose similarity falls below about 0.99 and stays low, or shows NaN.
      List its name in a file and convert again with `--keep_dtype=keep.cfg`.
    zh: 找到第一个相似度低于约 0.99 且之后不再恢复、或出现 NaN 的算子，把名字写进文件，加 `--keep_dtype=keep.cfg` 重新转换。
  - en: >-
      For raw dumps alone, run `python3 -m ais_bench --model {{stem|model}}.om --input input.bin
      --output out --dump 1`.
    zh: 只想 dump 原始数据时，运行 `python3 -m ais_bench --model {{stem|model}}.om --input input.bin --output out --dump 1`。
    source: https://github.com/Ascend/tools/blob/9d6da90fd0d3/ais-bench_workload/tool/ais_bench/Readme.md
sources:
  - https://github.com/Ascend/tools/blob/9d6da90fd0d3e5d232676c7a4527f7d92ac70e5c/msquickcmp/Readme.md
  - https://github.com/Ascend/tools/blob/9d6da90fd0d3e5d232676c7a4527f7d92ac70e5c/ais-bench_workload/tool/ais_bench/Readme.md
  - https://hiascend.com/document/detail/zh/canncommercial/800/devaids/devtools/atc/atlasatcparam_16_0074.html
