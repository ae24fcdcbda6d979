title:
  en: Change batch, input size or precision in tensorrtx
  zh: 在 tensorrtx 里修改 batch、输入尺寸或精度
kind: how_to
asked:
  - how to change the input size in tensorrtx
  - batch inference with tensorrtx
  - how to do INT8 in tensorrtx
  - does tensorrtx support dynamic input size
  - can kInputH and kInputW differ
  - where do calibration images go for USE_INT8
  - switch tensorrtx from FP16 to FP32
  - tensorrtx 怎么修改输入尺寸
  - tensorrtx 多 batch 推理
  - tensorrtx 怎么做 int8 量化
  - tensorrtx 支持动态尺寸吗
  - 改了 kBatchSize 要重新生成 engine 吗
  - tensorrtx 怎么改成 1280 或长方形输入
  - tensorrtx 的校准图片放哪里
only_if: tensorrtx|wts|kBatchSize|kInput[HW]|USE_INT8|USE_FP16
answer:
  en: >-
    They are constants in `config.h`: `kBatchSize`, `kInputH`, `kInputW`, and one of `USE_FP16`,
    `USE_FP32` and `USE_INT8`. After a change, run `make` and serialize again; the `.wts` stays the
    same. The size is fixed in the engine, need not be square, and must be a multiple of 32.
  zh: 它们都是 `config.h` 里的常量：`kBatchSize`、`kInputH`、`kInputW`，以及 `USE_FP16`、`USE_FP32`、`USE_INT8` 三选一。修改后要重新 `make` 并重新生成 engine，`.wts` 不用变。尺寸固定在 engine 里，可以不是正方形，但必须是 32 的倍数。
steps:
  - en: >-
      Edit `src/config.h` (`include/config.h` for YOLOv8), then rebuild. YOLOv8's GPU
      post-processing takes only batch 1.
    zh: 修改 `src/config.h`（YOLOv8 是 `include/config.h`）后重新构建。YOLOv8 的 GPU 后处理只支持 batch 1。
    code: |
      cd build && make && ./yolov5_det -s best.wts best.engine s
  - en: >-
      For INT8, put about 1000 of your own training pictures in `build/coco_calib/`, set `USE_INT8`
      in `src/config.h`, and run `make` and `-s` again.
    zh: 要用 INT8，把约 1000 张自己的训练图片放进 `build/coco_calib/`，在 `src/config.h` 中设置 `USE_INT8`，再重新 `make` 并用 `-s` 生成引擎。
    source: https://github.com/wang-xinyu/tensorrtx/blob/3ff22bb4be76/yolov5/README.md
  - en: >-
      The pictures need no labels. Delete `int8calib.table` whenever the model or pictures change,
      or the old one is reused.
    zh: 校准图片不需要标注。模型或图片变了就要删除 `int8calib.table`，否则会沿用旧表。
sources:
  - https://github.com/wang-xinyu/tensorrtx/blob/master/yolov5/src/config.h
  - https://github.com/wang-xinyu/tensorrtx/blob/master/yolov5/src/model.cpp
  - https://github.com/wang-xinyu/tensorrtx/blob/master/yolov8/yolov8_det.cpp
