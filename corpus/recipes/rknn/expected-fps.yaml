title:
  en: What frame rate to expect from each Rockchip chip
  zh: 各瑞芯微芯片能达到的帧率
kind: fact
asked:
  - How many FPS does YOLOv8 get on the RK3588?
  - is 30 ms normal for yolov5s on RK3568
  - RK3576 versus RK3588 NPU performance
  - which YOLO is fastest on the Rockchip NPU
  - why is yolo11 slower than yolov8 on rknn
  - official RKNN benchmark table
  - can RK3566 do real-time detection
  - RK3588 跑 yolov8 能到多少帧
  - RK3568 上 yolov5s 一般多少毫秒
  - RK3576 和 RK3588 哪个 NPU 快
  - rknn 上哪个 yolo 版本最快
  - yolo11 比 yolov8 慢正常吗
  - 官方的性能数据是多少
  - RV1126 跑检测模型大概多少帧
answer:
  en: >-
    At 640 by 640 in INT8, Rockchip lists YOLOv8n at 74 FPS on one RK3588 core, 90 on one RK3576
    core, and 34 on RK3566 or RK3568. That is the NPU's time alone, at maximum clocks, with the
    decoding removed.
  zh: 640×640、INT8 下，瑞芯微给出的 YOLOv8n 数据是：RK3588 单核 74 FPS，RK3576 单核 90 FPS，RK3566/RK3568 34 FPS。这只是 NPU 的耗时，条件是最高频率且去掉了解码。
steps:
  - en: >-
      Compare with these frames per second, for INT8 inference alone at the highest NPU clock. The
      RK3588 and RK3576 columns are for one NPU core.
    zh: 可以对照下面的帧率（INT8，NPU 最高频率，只计推理）。RK3588 和 RK3576 两列是单个 NPU 核的数据。
    syntax: text
    code: |
      Model         RK356x  RK3562  RK3588  RK3576  RV1126
      YOLOv5n         40      47      83     113      53
      YOLOv5s         19      24      48      58      20
      yolov5s_relu    26      33      66      65      29
      YOLOv8n         34      41      74      90      35
      YOLOv8s         15      18      38      41      13
      YOLO11n         21      34      60      78      17
      YOLO11s         10      17      33      38       7
      resnet50        38      55     110      99      36
    source: https://github.com/airockchip/rknn_model_zoo/blob/bad6c7334531/README.md
  - en: >-
      RK3588 has three cores and RK3576 two, each of which can run its own stream. YOLO11 is slower
      than YOLOv8 here despite fewer operations.
    zh: RK3588 有三个核，RK3576 有两个，每个核都可以单独跑一路。YOLO11 计算量更小，在这里却比 YOLOv8 慢。
sources:
  - https://github.com/airockchip/rknn_model_zoo/blob/main/README.md
