title:
  en: Toolkit 1 models take minutes to load
  zh: 一代模型加载非常慢
cause: resources
strength: likely
match:
- - (?:rknn_init|init_runtime|load\w* (?:the )?model|加载|初始化)[^\n]{0,30}(?:too slow|very slow|takes? (?:too long|minutes|\d+ ?s)|很慢|太慢|过久|很久|太长)
  - 'rv1109|rv1126\b|rk180[68]|3399 ?pro|RKNNlib|RK_nn_|reorder_channel|rknn[-_ ]toolkit(?: version:)?[- =]+v?[01]\.\d'
unless:
- Traceback|预编译模型[^\n]{0,20}(?:无法|不对)
culprit: pre_compile
examples:
- rv1126 上 rknn_init 耗时过久，平均 98 秒。
symptoms:
- rknn_init takes over a minute on RV1126.
- RV1126 加载模型要一分多钟。
explanation:
  en: Unless the model is precompiled, the board compiles it at every start.
  zh: 没有预编译的模型，每次启动都要在板端重新编译。
steps:
- en: >-
    Precompile with the board attached: `load_rknn`, `init_runtime(target='{{chip|rv1126}}',
    rknn2precompile=True)`, then `export_rknn_precompile_model`.
  zh: 连板做在线预编译：先 `load_rknn`，再 `init_runtime(target='{{chip|rv1126}}', rknn2precompile=True)`，最后调用 `export_rknn_precompile_model`。
  source: https://github.com/rockchip-linux/rknn-toolkit/blob/8e30ee72e772/docs/02_Rockchip_User_Guide_RKNN_Toolkit_V1.7.5_EN.pdf
- en: On rknn-toolkit 1.7.3 or earlier, `rknn.build(..., pre_compile=True)` does it offline.
  zh: rknn-toolkit 1.7.3 及更早版本也可以用 `rknn.build(..., pre_compile=True)` 离线预编译。
sources:
- https://github.com/airockchip/rknn_model_zoo/issues/141
