title:
  en: Build your own YOLO model with tensorrtx
  zh: 用 tensorrtx 转换自己训练的 YOLO
kind: how_to
asked:
  - how to use tensorrtx with my custom YOLOv5
  - convert pt to wts to engine
  - how to run gen_wts.py
  - change the number of classes in tensorrtx
  - tensorrtx YOLOv8 with my own dataset
  - which tensorrtx branch for my yolov5 version
  - tensorrtx with custom depth and width multiples
  - tensorrtx 怎么转自己训练的模型
  - pt 转 wts 再转 engine 的步骤
  - tensorrtx 类别数在哪里改
  - gen_wts.py 怎么用
  - tensorrtx 和 yolov5 版本怎么对应
  - yolov8 的 wts 怎么生成 engine
  - tensorrtx 用自己的权重要改哪些地方
only_if: tensorrtx|wts
answer:
  en: >-
    Write a `.wts` with `gen_wts.py`, set `kNumClass` in `config.h` (`CLASS_NUM` in `yololayer.h` on
    old tags), compile, and serialize with `-s` and your model's size letter. The tensorrtx tag must
    match the YOLOv5 release that trained the model.
  zh: 用 `gen_wts.py` 生成 `.wts`，在 `config.h` 里改 `kNumClass`（旧版是 `yololayer.h` 里的 `CLASS_NUM`），编译后用 `-s` 加模型规格字母生成 engine。tensorrtx 的 tag 必须与训练所用的 YOLOv5 版本一致。
steps:
  - en: >-
      For YOLOv5 v7.0, take the tag `yolov5-v7.0` and edit `src/config.h` first. Run `gen_wts.py`
      inside the training repository. For your own multiples, replace the last `s` with `c 0.17
      0.25` (depth, width).
    zh: YOLOv5 v7.0 用 `yolov5-v7.0` 这个 tag，先修改 `src/config.h`。`gen_wts.py` 要在训练仓库里运行。自定义深度和宽度时，把最后的 `s` 换成 `c 0.17 0.25`。
    source: https://github.com/wang-xinyu/tensorrtx/blob/3ff22bb4be76/yolov5/README.md
    code: |
      cp tensorrtx/yolov5/gen_wts.py yolov5/
      (cd yolov5 && python gen_wts.py -w best.pt -o ../best.wts)
      mkdir -p tensorrtx/yolov5/build && cd tensorrtx/yolov5/build
      cmake .. && make
      ./yolov5_det -s ../../../best.wts best.engine s
      ./yolov5_det -d best.engine ../images
  - en: >-
      For YOLOv8 the settings are in `include/config.h`, and the last argument of `-d` chooses
      post-processing on the CPU (`c`) or GPU (`g`). Its README asks for ultralytics 8.2.103 or
      older.
    zh: YOLOv8 的配置在 `include/config.h`，`-d` 的最后一个参数选择 CPU（`c`）或 GPU（`g`）后处理。其 README 要求 ultralytics 不高于 8.2.103。
    source: https://github.com/wang-xinyu/tensorrtx/blob/3ff22bb4be76/yolov8/README.md
    code: |
      python gen_wts.py -w best.pt -o best.wts -t detect
      ./yolov8_det -s best.wts best.engine n
      ./yolov8_det -d best.engine ../images c
sources:
  - https://github.com/wang-xinyu/tensorrtx/blob/master/yolov5/README.md
  - https://github.com/wang-xinyu/tensorrtx/blob/master/yolov8/README.md
  - https://github.com/wang-xinyu/tensorrtx/blob/master/tutorials/faq.md
