title:
  en: The RKNN model's output differs from the original's
  zh: RKNN 模型的输出与原模型不一致
kind: wrong_result
asked:
  - My rknn model gives completely different results from the ONNX
  - converted without errors but the predictions on the Rockchip NPU are garbage
  - rknn classifier always returns the same class
  - output mismatch between pytorch and RKNN
  - the rknn output hardly changes whatever image I feed
  - rknn 推理结果和 onnx 对不上
  - 转换没报错，但是 rknn 结果完全不对
  - 不管输入什么图 rknn 输出都一样
  - 不量化的 rknn 结果也是错的
  - pt 模型正常，转到 RK3588 上识别全错
  - RKNN inference results are wrong
  - onnx and rknn outputs are different
  - the result is incorrect after converting to rknn
  - large error between the original model and rknn even in fp16
  - onnx 转 rknn 后结果不一致
  - rknn 推理结果错误
  - 转换后输出差异很大
  - rknn 分类结果不对，怎么排查
answer:
  en: >-
    The usual cause is the input: normalised twice, NCHW data read as NHWC, or BGR for RGB. Go from
    ONNX to the float16 simulator, to INT8, to the board, with one input; the first stage that
    differs names the cause.
  zh: 最常见的原因在输入：归一化做了两次、NCHW 数据被当成 NHWC、或 RGB 与 BGR 弄反。用同一个输入依次对比 ONNX、float16 模拟器、INT8、板端，最先出现差异的环节就是原因。
steps:
  - en: >-
      Save the exact array that works in ONNX Runtime as `input.npy`, and compare with no mean, std
      or quantization.
    zh: 把在 ONNX Runtime 上结果正确的输入数组存为 `input.npy`，在不设 mean、std 且不量化的条件下对比。
    syntax: python
    runs: true
    code: |
      import numpy as np
      import onnxruntime as ort
      from rknn.api import RKNN

      rknn = RKNN()
      rknn.config(target_platform="{{chip|rk3588}}")
      assert rknn.load_onnx(model="{{model|model.onnx}}") == 0
      assert rknn.build(do_quantization=False) == 0 and rknn.init_runtime() == 0
      x = np.load("input.npy")
      session = ort.InferenceSession("{{model|model.onnx}}")
      wanted = session.run(None, {session.get_inputs()[0].name: x})
      for a, b in zip(wanted, rknn.inference(inputs=[x], data_format=["nchw"])):
          print("relative error %.4f" % (abs(a.ravel() - b.ravel()).max() / abs(a).max()))
  - en: >-
      Below about 0.01, the conversion is right. Then check your feeding: with `mean_values` and
      `std_values` set, pass raw 0 to 255 pixels, as `[1,H,W,C]`, in training's channel order.
    zh: 误差低于约 0.01 说明转换没问题，应检查输入：设置了 `mean_values` 和 `std_values` 就要传 0 到 255 的原始像素，形状为 `[1,H,W,C]`，通道顺序与训练一致。
  - en: >-
      If it is larger, call `rknn.accuracy_analysis(inputs=["input.npy"])` and look at the first bad
      layer: inf means float16 overflow; otherwise try `optimization_level=0` in `config`.
    zh: 误差更大时，调用 `rknn.accuracy_analysis(inputs=["input.npy"])` 看第一个异常层：出现 inf 是 float16 溢出，否则在 `config` 里试 `optimization_level=0`。
  - en: >-
      If only INT8 is wrong, calibrate on real pictures and cut off the post-processing. If only the
      board is wrong, give it the librknnrt of the toolkit's release.
    zh: 只有 INT8 不对，就用真实图片校准并去掉后处理；只有板端不对，就把 librknnrt 换成与 toolkit 相同的版本。
  - en: >-
      If the demo works with its own model but not with yours, export as that demo's README says:
      for YOLO, with Rockchip's fork.
    zh: 示例自带的模型正常、换成自己的就不对时，应按该示例 README 的要求导出：YOLO 要用瑞芯微的分支。
    when: yolo|demo|zoo|示例|例程
    source: https://github.com/airockchip/rknn_model_zoo/blob/bad6c7334531/FAQ.md
trial:
  environment: rknn
  prints: relative error 0\.00
