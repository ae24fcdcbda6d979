title:
  en: Run your own YOLO model in DeepStream
  zh: 在 DeepStream 里运行自己的 YOLO 模型
kind: how_to
asked:
  - how to run YOLOv8 in DeepStream
  - custom YOLO model with DeepStream-Yolo
  - nvinfer config for YOLOv5
  - can DeepStream use the ONNX from yolo export
  - what CUDA_VER for the DeepStream YOLO library
  - deploy YOLO11 with DeepStream on Jetson
  - INT8 calibration in DeepStream-Yolo
  - deepstream 怎么部署 yolov8
  - deepstream 跑自己训练的 yolo
  - deepstream-yolo 的配置文件怎么改
  - deepstream 用的 onnx 怎么导出
  - jetson 上 deepstream 部署 yolov5
  - deepstream 类别数怎么修改
  - deepstream yolo 怎么开 int8
only_if: deep.?stream|nvinfer
answer:
  en: >-
    Use DeepStream-Yolo, and export with its own script from `utils/`: its box parser does not read
    the output of the stock `yolo export`. Compile its library for your CUDA, then set the file and
    the class count in the config.
  zh: 使用 DeepStream-Yolo，并用它 `utils/` 下的脚本导出：它的解析函数读不了官方 `yolo export` 的输出。按你的 CUDA 版本编译它的库，再在配置里填写模型文件和类别数。
steps:
  - en: >-
      In the DeepStream-Yolo folder, export and compile. `CUDA_VER` is 12.6 for DeepStream 7.1 and
      12.2 for 7.0 and 6.4; on a Jetson it is 11.4 for 6.1 to 6.3, and 10.2 for 6.0. `--dynamic`
      needs DeepStream 6.1 or later.
    zh: 在 DeepStream-Yolo 目录中导出并编译。DeepStream 7.1 的 `CUDA_VER` 是 12.6，7.0 和 6.4 是 12.2；Jetson 上 6.1 到 6.3 是 11.4，6.0 是 10.2。`--dynamic` 需要 DeepStream 6.1 及以上。
    code: |
      python3 utils/export_yoloV8.py -w best.pt --dynamic
      export CUDA_VER=12.6
      make -C nvdsinfer_custom_impl_Yolo clean && make -C nvdsinfer_custom_impl_Yolo
  - en: >-
      Set `onnx-file` and `num-detected-classes` in `config_infer_primary_yoloV8.txt`, name that
      file under `[primary-gie]`, and run `deepstream-app -c deepstream_app_config.txt`. Building
      the engine can take over ten minutes.
    zh: 在 `config_infer_primary_yoloV8.txt` 里设置 `onnx-file` 和 `num-detected-classes`，在 `[primary-gie]` 下指向该文件，然后运行 `deepstream-app -c deepstream_app_config.txt`。构建 engine 可能超过十分钟。
    source: https://github.com/marcoslucianops/DeepStream-Yolo/blob/2ccf52987ce1/docs/YOLOv8.md
  - en: >-
      For INT8, compile with `OPENCV=1`, export `INT8_CALIB_IMG_PATH` (a list of 500 or more
      pictures) and `INT8_CALIB_BATCH_SIZE`, and set `network-mode=1` and
      `int8-calib-file=calib.table`.
    zh: 做 INT8 时，带 `OPENCV=1` 编译，设置环境变量 `INT8_CALIB_IMG_PATH`（500 张以上图片的列表）和 `INT8_CALIB_BATCH_SIZE`，并配置 `network-mode=1` 和 `int8-calib-file=calib.table`。
    source: https://github.com/marcoslucianops/DeepStream-Yolo/blob/2ccf52987ce1/docs/INT8Calibration.md
    when: int8|calib|量化|校准
sources:
  - https://github.com/marcoslucianops/DeepStream-Yolo/blob/master/docs/YOLOv8.md
  - https://github.com/marcoslucianops/DeepStream-Yolo/blob/master/docs/INT8Calibration.md
