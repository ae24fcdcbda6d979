title:
  en: Convert for RV1126, RV1109, RK1808 or RK3399Pro
  zh: 为 RV1126、RV1109、RK1808、RK3399Pro 转换模型
kind: how_to
asked:
  - How do I convert an ONNX model for the RV1126?
  - rknn-toolkit 1.7.5 conversion script
  - deploy on RK3399Pro NPU
  - what does pre_compile do
  - what should reorder_channel be for RK1808
  - RV1126 怎么转 rknn 模型？
  - rknn-toolkit 1.7 的转换脚本怎么写
  - RV1109 部署自己的模型
  - rv1126 模型预编译怎么开
  - RK3399Pro 上量化和 reorder_channel 怎么设置
  - deploy a model on RV1126
  - how to install rknn-toolkit for RV1109
  - RV1126 model loading is very slow, do I precompile
  - RK1808 quantization script
  - RV1126 怎么转换模型
  - rv1126 用哪个版本的工具
  - RK3399Pro 怎么部署 onnx
  - RV1126 模型加载很慢，怎么预编译
only_if: rv11(09|26)|rk180[68]|3399|toolkit ?(v?1|一代)|pre_?compile
answer:
  en: >-
    These chips use the first rknn-toolkit (1.7.5, Python 3.6 to 3.8 on x86 Linux), not toolkit2;
    only the RV1126B uses toolkit2. Export ONNX with opset 11 and quantize, because float models are
    very slow on them.
  zh: 这些芯片用一代 rknn-toolkit（1.7.5，x86 Linux 下支持 Python 3.6 到 3.8），不是 toolkit2；只有 RV1126B 用 toolkit2。ONNX 按 opset 11 导出并量化，浮点模型在这些芯片上非常慢。
steps:
  - en: >-
      Install the wheel from the releases of rockchip-linux/rknn-toolkit and run this.
      `reorder_channel="0 1 2"` keeps the channel order, and `"2 1 0"` swaps it.
    zh: 从 rockchip-linux/rknn-toolkit 的 releases 安装 whl 后运行。`reorder_channel="0 1 2"` 保持通道顺序，`"2 1 0"` 交换。
    syntax: python
    code: |
      from rknn.api import RKNN

      rknn = RKNN()
      rknn.config(mean_values=[[{{mean_255|0,0,0}}]], std_values=[[{{std_255|255,255,255}}]],
                  reorder_channel="0 1 2", target_platform=["{{chip|rv1126}}"])
      assert rknn.load_onnx(model="{{model|model.onnx}}") == 0
      assert rknn.build(do_quantization=True, dataset="dataset.txt") == 0
      assert rknn.export_rknn("{{stem|model}}.rknn") == 0
  - en: >-
      Precompiling makes loading on the board fast, but the simulator cannot run such a file.
      Release 1.7.5 has disabled `build(pre_compile=True)`: with the board attached, call
      `load_rknn`, `init_runtime(target="{{chip|rv1126}}", rknn2precompile=True)` and
      `export_rknn_precompile_model`.
    zh: 预编译能大幅缩短板端加载时间，但这样的文件不能在模拟器上运行。1.7.5 已停用 `build(pre_compile=True)`，要连板依次调用 `load_rknn`、`init_runtime(target="{{chip|rv1126}}", rknn2precompile=True)` 和 `export_rknn_precompile_model`。
  - en: >-
      The board's libraries come from rockchip-linux/rknpu (RK3399Pro: airockchip/RK3399Pro_npu),
      not rknpu2, and should be of the same release.
    zh: 板端库来自 rockchip-linux/rknpu（RK3399Pro 用 airockchip/RK3399Pro_npu），不是 rknpu2，版本应与工具一致。
sources:
  - https://github.com/rockchip-linux/rknn-toolkit/blob/master/README.md
  - https://github.com/airockchip/rknn-toolkit2/blob/master/doc/RKNNToolKit2_API_Difference_With_Toolkit1-2.3.2.md
