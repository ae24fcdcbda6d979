title:
  en: Measure an om's latency, operator times and NPU load
  zh: 测量 om 的时延、算子耗时和 NPU 占用
kind: how_to
asked:
  - How do I benchmark an om?
  - msprof per-operator timing
  - How do I see AI Core utilisation and NPU memory?
  - Measure FPS on Atlas with ais_bench
  - Which operators run on the AI CPU?
  - om 模型怎么测性能
  - msprof 怎么用
  - 怎么看昇腾 NPU 利用率和显存
  - 想知道 om 每一层的耗时
  - 310P 上测纯推理吞吐率
  - how to measure om inference time
  - benchmark an om with ais_bench
  - profile each operator with msprof
  - see NPU utilisation on Ascend
  - 怎么看每个算子的耗时
  - 怎么查看昇腾 npu 利用率
answer:
  en: >-
    `ais_bench` gives the pure inference time and throughput, `msprof` the time of each operator,
    and `npu-smi info watch` the live load.
  zh: '`ais_bench` 测纯推理时延和吞吐率，`msprof` 给出每个算子的耗时，`npu-smi info watch` 显示实时占用。'
steps:
  - en: With no input given, it feeds zeros and reports the time as `NPU_compute_time`.
    zh: 不指定输入时工具自动构造全零数据，耗时见输出中的 `NPU_compute_time`。
    code: |
      python3 -m ais_bench --model {{stem|model}}.om --warmup_count 10 --loop 200
    source: https://github.com/Ascend/tools/blob/9d6da90fd0d3/ais-bench_workload/tool/ais_bench/Readme.md
  - en: >-
      Profile it. `op_statistic_*.csv` totals the time by type; `op_summary_*.csv` lists each
      operator and whether it ran on the AI Core or the slower AI CPU.
    zh: 采集性能数据。`op_statistic_*.csv` 按类型汇总耗时；`op_summary_*.csv` 列出每个算子及其运行在 AI Core 还是较慢的 AI CPU 上。
    code: |
      msprof --output=prof --application="$(which python3) -m ais_bench --model $PWD/{{stem|model}}.om --loop 10"
      find prof -name "op_s*.csv"
  - en: Watch load and memory from another terminal with `npu-smi info watch`.
    zh: 在另一个终端用 `npu-smi info watch` 观察利用率和内存。
sources:
  - https://github.com/Ascend/tools/blob/9d6da90fd0d3e5d232676c7a4527f7d92ac70e5c/ais-bench_workload/tool/ais_bench/Readme.md
  - https://hiascend.com/doc_center/source/zh/CANNCommunityEdition/80RC1alpha002/devaids/auxiliarydevtool/atlasprofiling_16_0005.html
