title:
  en: The graph optimiser raises an internal error
  zh: 图优化阶段出现内部错误
cause: converter_bug
strength: weak
match:
- - (?:Key|Index|Type|Attribute|Assertion|Value|Runtime)Error
  - GraphOptimizer\.(?:fuse_ops|_fuse_ops|fold_constant|correct_ops|run)|graph_optimizer\._p_\w+
- Inferred (?:elem type differs from|shape and existing shape differ)|vector::_M_range_check
examples:
- 'File "rknn/api/graph_optimizer.py", line 960, in rknn.api.graph_optimizer.GraphOptimizer.fold_constant

  KeyError: ''/decoder/ifi_1/Transpose_4_output_0'''
symptoms:
- The build ends in a KeyError inside fold_constant.
- build 在 fuse_ops 里报 KeyError。
explanation:
  en: The toolkit tripped over its own rewrite of the graph; the message says little about the model.
  zh: toolkit 在改写计算图时自身出错，报错信息与模型关系不大。
steps:
- en: Upgrade rknn-toolkit2 to the latest release (`pip install -U rknn-toolkit2`) and convert again; update the board's `librknnrt.so` to the same version.
  zh: 升级 rknn-toolkit2 到最新版本（`pip install -U rknn-toolkit2`）后重新转换，板端 `librknnrt.so` 也更新到同一版本。
  advises:
    component: toolkit2
  unless: 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
- en: Simplify the graph with fixed shapes, `python -m onnxsim {{model|model.onnx}} sim.onnx`, and convert `sim.onnx`.
  zh: 先在固定 shape 下简化模型：`python -m onnxsim {{model|model.onnx}} sim.onnx`，再转换 `sim.onnx`。
- en: Lower the optimization level with `rknn.config(optimization_level=2)`, then 1 or 0, to turn off the rewrite at fault.
  zh: 降低优化等级：`rknn.config(optimization_level=2)`，不行再试 1 或 0，关闭出问题的图优化。
  source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/doc/03_Rockchip_RKNPU_API_Reference_RKNN_Toolkit2_V2.3.2_EN.pdf
- en: If it worked on an earlier release, go back to that toolkit version, with its matching runtime.
  zh: 如果旧版本上是正常的，先回退到那个版本的 toolkit，并配套使用对应的 runtime。
sources:
- https://github.com/airockchip/rknn-toolkit2/issues/50
- https://github.com/airockchip/rknn-toolkit2/blob/b2564c1b011b34cebf7a5d39b5c5d986fea8979c/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
- https://github.com/rockchip-linux/rknn-toolkit2/issues/365
