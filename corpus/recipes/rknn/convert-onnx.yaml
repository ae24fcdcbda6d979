title:
  en: Convert an ONNX model to RKNN, without quantization
  zh: 把 ONNX 模型转换为 RKNN（不量化）
kind: how_to
offer: float
asked:
  - How do I convert an ONNX model to RKNN?
  - onnx to rknn script for the RK3588
  - I have a trained PyTorch model. How do I get it onto the Rockchip NPU?
  - Convert to a float16 rknn file, no quantization
  - onnx 怎么转 rknn？
  - 求一个 onnx 转 rknn 的完整脚本
  - 自己训练的模型如何部署到 RK3568 的 NPU 上
  - 不量化，直接转 fp16 的 rknn 模型怎么写
  - example script to convert onnx to rknn
  - steps to deploy my own model on RK3568
  - how to generate the .rknn file
  - config, load_onnx, build and export_rknn usage
  - onnx 怎么转 rknn
  - rknn 模型转换的完整流程
  - 自己的模型怎么部署到 RK3588
  - 求一个 onnx2rknn 转换脚本
answer:
  en: >-
    Convert it with rknn-toolkit2: `config`, `load_onnx`, `build`, `export_rknn`. Without
    quantization the NPU computes in float16, and no calibration pictures are needed.
  zh: >-
    用 rknn-toolkit2 转换，依次调用 `config`、`load_onnx`、`build`、`export_rknn`。不量化时 NPU
    以 float16 计算，不需要校准图片。
steps:
  - en: >-
      Run this where rknn-toolkit2 is installed. The model then computes (pixel - mean) / std
      itself, so give it raw pixels of 0 to 255.
    zh: 在装有 rknn-toolkit2 的机器上运行。模型内部会计算 (像素 - mean) / std，推理时直接输入 0 到 255 的像素。
    syntax: python
    runs: true
    code: |
      from rknn.api import RKNN

      rknn = RKNN()
      rknn.config(
          mean_values=[[{{mean_255|0,0,0}}]],
          std_values=[[{{std_255|255,255,255}}]],
          target_platform="{{chip|rk3588}}",
      )
      assert rknn.load_onnx(model="{{model|model.onnx}}") == 0
      assert rknn.build(do_quantization=False) == 0
      assert rknn.export_rknn("{{stem|model}}.rknn") == 0
    source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/doc/03_Rockchip_RKNPU_API_Reference_RKNN_Toolkit2_V2.3.2_EN.pdf
check:
  en: Compare the simulator's output with ONNX Runtime's on one real picture before you move to the board.
  zh: 上板之前，先用一张真实图片对比模拟器和 ONNX Runtime 的输出。
trial:
  environment: rknn
  makes: [model.rknn]
