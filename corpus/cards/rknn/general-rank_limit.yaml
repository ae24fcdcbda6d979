title:
  en: A tensor has a rank that the NPU cannot take
  zh: tensor 的维数超出 NPU 的限制
cause: rank_limit
general: true
symptoms:
- A five-dimensional reshape or transpose fails.
- A video model with Conv3d does not convert.
- A model with a 2-D or 3-D input fails on the board.
- 模型里有 5 维或 6 维的 tensor，转换报错。
- 三维卷积无法转换。
- 非四维输入在板端结果不对。
explanation:
  en: The NPU works on 4-D tensors; other ranks are only partly supported.
  zh: NPU 按 4 维 tensor 计算，其他维数只有部分支持。
steps:
- en: 'Rewrite that part with 4-D tensors only: drop size-1 axes, merge neighbouring axes with a reshape, and give 2-D or 3-D inputs extra axes of size 1. Then export again.'
  zh: 把这部分改写成只用 4 维 tensor：去掉大小为 1 的轴，用 reshape 合并相邻的轴，2 维或 3 维输入补成 4 维，然后重新导出。
- en: If the 5-D tensors are in the head, cut the model before them with `outputs=[...]` and do the reshape and decode in post-processing.
  zh: 如果 5 维 tensor 在输出头里，用 `outputs=[...]` 在它之前截断，把 reshape 和解码放到后处理。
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
- en: Replace 3-D convolutions with equivalent 2-D ones.
  zh: 把 3D 卷积替换成等价的 2D 卷积。
  when: conv3d|3d ?(?:conv|卷积)
  source: https://github.com/airockchip/rknn-toolkit2/blob/v1.5.2/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
sources:
- https://github.com/airockchip/rknn-toolkit2/blob/b2564c1b011b34cebf7a5d39b5c5d986fea8979c/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
