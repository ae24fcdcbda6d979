title:
  en: RKNN has no implementation of an operator
  zh: RKNN 不支持某个算子
cause: unsupported_op
general: true
symptoms:
- The conversion stops at an operator that RKNN does not support.
- The model converts, but the board says that an op is not supported.
- Does the NPU support GridSample or deformable convolution?
- 转 rknn 时提示算子不支持。
- 板端运行时报某个 op 没有实现。
- 模型里有自定义算子，rknn 转不了。
explanation:
  en: RKNN cannot import or run {{op|one of the model's operators}} in this release.
  zh: 当前版本的 RKNN 无法导入或运行 {{op|模型中的某个算子}}。
steps:
- en: 'Export with Rockchip''s fork (`airockchip/yolov5`: `export.py --rknpu`; `airockchip/ultralytics_yolov8`: `format=''rknn''`). It removes the decode and NMS post-processing from the model, as the rknn_model_zoo demos expect.'
  zh: 用 Rockchip 的仓库导出（`airockchip/yolov5`：`export.py --rknpu`；`airockchip/ultralytics_yolov8`：`format='rknn'`），它会去掉模型里的解码和 NMS 后处理，输出与 rknn_model_zoo 的 demo 一致。
  when: yolo
- en: Replace {{op|the operator}} in the source model with equivalent supported operators, and export again.
  zh: 修改原模型，把 {{op|该算子}} 替换成等价的、受支持的算子，再重新导出。
- en: Cut the model before {{op|that operator}} with `rknn.load_onnx(model, outputs=[...])` and do the rest on the CPU as post-processing.
  zh: 用 `rknn.load_onnx(model, outputs=[...])` 在 {{op|该算子}} 之前截断模型，剩下的部分放到 CPU 后处理里实现。
  source: https://github.com/airockchip/rknn-toolkit2/blob/v1.5.2/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
- en: Upgrade rknn-toolkit2 to the latest release (`pip install -U rknn-toolkit2`) and convert again; update the board's `librknnrt.so` to the same version.
  zh: 升级 rknn-toolkit2 到最新版本（`pip install -U rknn-toolkit2`）后重新转换，板端 `librknnrt.so` 也更新到同一版本。
  advises:
    component: toolkit2
  unless: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
- en: Upgrade rknn-toolkit to 1.7.5 and convert again. Toolkit2 cannot target RV1109, RV1126, RK1808 or RK3399Pro.
  zh: 升级 rknn-toolkit 到 1.7.5 后重新转换。toolkit2 不支持 RV1109、RV1126、RK1808 和 RK3399Pro。
  advises:
    component: toolkit1
    version: 1.7.5
  when: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
- en: Simplify the graph with fixed shapes, `python -m onnxsim {{model|model.onnx}} sim.onnx`, and convert `sim.onnx`.
  zh: 先在固定 shape 下简化模型：`python -m onnxsim {{model|model.onnx}} sim.onnx`，再转换 `sim.onnx`。
sources:
- https://github.com/airockchip/rknn-toolkit2/blob/b2564c1b011b34cebf7a5d39b5c5d986fea8979c/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
- https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7f5ff03c9076e2ec7b1b1288ffd08/doc/RKNNToolKit2_OP_Support-2.3.2.md
- https://github.com/rockchip-linux/rknn-toolkit2/issues/10
- https://github.com/rockchip-linux/rknn-toolkit/issues/153
