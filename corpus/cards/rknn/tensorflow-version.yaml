title:
  en: TensorFlow is missing or at the wrong version
  zh: TensorFlow 缺失或版本不对
cause: dependency_version
strength: likely
match:
- '''import tensorflow'' failed|installed TensorFlow version \S+ is not in the range'
- module 'tensorflow[\w.]*' has no attribute|No module named 'tensorflow[\w.]*'
- expects to be colocated with unknown node|NodeDef mentions attr|Op type not registered
culprit: tensorflow
examples:
- '''import tensorflow'' failed! Please use the following command to reinstall it:'
symptoms:
- load_tensorflow fails inside TensorFlow itself.
- load_tensorflow 在 TensorFlow 内部报错。
explanation:
  en: The toolkit reads the graph with the installed TensorFlow, which must suit both the toolkit and the model.
  zh: toolkit 用当前环境的 TensorFlow 读取计算图，它的版本要同时适合 toolkit 和模型。
steps:
- en: 'Install the version that the toolkit expects: `tensorflow==1.14.0` for rknn-toolkit 1.7 on Python 3.6, or `tensorflow==2.8.0` for recent toolkit2.'
  zh: 安装 toolkit 要求的版本：Python 3.6 下的 rknn-toolkit 1.7 用 `tensorflow==1.14.0`，较新的 toolkit2 用 `tensorflow==2.8.0`。
- en: Freeze or export the model again with that same TensorFlow version.
  zh: 用同一版本的 TensorFlow 重新冻结或导出模型。
  source: https://github.com/airockchip/rknn-toolkit2/blob/v1.5.2/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
- en: Or export to ONNX (`torch.onnx.export`, or `tf2onnx` for TensorFlow) and convert with `rknn.load_onnx`.
  zh: 或者先导出为 ONNX（`torch.onnx.export`，TensorFlow 用 `tf2onnx`），再用 `rknn.load_onnx` 转换。
sources:
- https://github.com/rockchip-linux/rknn-toolkit/issues/244
- https://github.com/airockchip/rknn-toolkit2/blob/b2564c1b011b34cebf7a5d39b5c5d986fea8979c/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
- https://github.com/rockchip-linux/rknn-toolkit/blob/8e30ee72e772d6d39f2fcaf4047fead450b3ee89/packages/requirements-cpu.txt
