title:
  en: The demo crashes with your own detector
  zh: demo 换成自己的检测模型就崩溃
cause: shape_mismatch
strength: likely
match:
- - segmentation fault|segfault|SIGSEGV|crash|段错误|崩溃|闪退|崩了
  - \b(?:custom|my own|our own|self[- ]trained|own trained)\b|自己(?:训练|的|转|数据)|自训练|自定义模型
  - yolo|picodet
- - (?:只有|仅有) ?(?:1|一) ?个 ?(?:output|输出)|only (?:has )?(?:1|one) output
  - yolo
- - dims ?= ?\[1, ?(?:\d+, ?8400|25200, ?\d+)\b
  - rknn_yolo\w+_demo
unless:
- ^E (?:build|load_\w+):|Building model|rknn building|Invalid RKNN|rknn_init|unsupport
examples:
- My custom yolov5 ends in a segmentation fault in the C demo.
- 自己训练的 yolov5 只有 1 个输出，demo 跑不起来。
symptoms:
- The stock model runs in the demo and a self-trained one crashes.
- 官方模型能跑，自己训练的模型一跑就段错误。
explanation:
  en: The demo's post-processing is written for 80 classes and the separate heads of Rockchip's export. With other outputs it reads past the end of the buffers.
  zh: demo 的后处理是按 80 个类别和瑞芯微导出的多个输出头写的，输出不一样就会越界访问。
steps:
- en: 'Set the demo to your model: `OBJ_CLASS_NUM` in `postprocess.h` (`CLASSES` in Python) to your number of classes, with your label file, anchors and input size, and rebuild.'
  zh: 把 demo 改成与你的模型一致：`postprocess.h` 里的 `OBJ_CLASS_NUM`（Python 里是 `CLASSES`）改成你的类别数，标签文件、anchors 和输入尺寸也一并修改，再重新编译。
- en: 'Export with Rockchip''s fork (`airockchip/yolov5`: `export.py --rknpu`; `airockchip/ultralytics_yolov8`: `format=''rknn''`). It removes the decode and NMS post-processing from the model, as the rknn_model_zoo demos expect.'
  zh: 用 Rockchip 的仓库导出（`airockchip/yolov5`：`export.py --rknpu`；`airockchip/ultralytics_yolov8`：`format='rknn'`），它会去掉模型里的解码和 NMS 后处理，输出与 rknn_model_zoo 的 demo 一致。
- en: 'Convert again for the board''s own chip: `rknn.config(target_platform=''{{chip|<chip>}}'')`. A `.rknn` file only runs on the chip family it was built for.'
  zh: 按板子的实际芯片重新转换：`rknn.config(target_platform='{{chip|<芯片型号>}}')`。`.rknn` 文件只能在转换时指定的芯片系列上运行。
  source: https://github.com/airockchip/rknn-toolkit2/blob/v1.5.2/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
sources:
- https://github.com/airockchip/rknn-toolkit2/issues/103
- https://github.com/rockchip-linux/rknn-toolkit/issues/192
- https://github.com/airockchip/rknn_model_zoo/issues/50
- https://github.com/cqu20160901/yolov8n_rknn_Cplusplus_dfl/issues/1
