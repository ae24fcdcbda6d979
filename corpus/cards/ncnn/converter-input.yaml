title:
  en: The converter cannot read the source model
  zh: 转换工具读不了源模型
cause: invalid_model
match:
- Load torchscript failed|Please export model to torchscript|PytorchStreamReader failed|No method in torchscript
- read_proto_from_(?:binary|text) failed
examples:
- read_proto_from_binary failed
symptoms:
- pnnx does not accept my .pt file.
- pnnx 加载 pt 文件失败。
explanation:
  en: The file is a checkpoint, is incomplete, or is not in the format that this tool reads.
  zh: 这个文件是权重文件、不完整，或者不是该工具能读的格式。
steps:
- en: 'Export TorchScript first: `torch.jit.trace(model.eval(), x).save(''model.pt'')`, or `yolo export format=torchscript`.'
  zh: 先导出 TorchScript：`torch.jit.trace(model.eval(), x).save('model.pt')`，或 `yolo export format=torchscript`。
  when: torchscript|\.pth?\b
- en: Upgrade the files with Caffe's `upgrade_net_proto_text` and `upgrade_net_proto_binary`, and pass the prototxt first.
  zh: 先用 Caffe 的 `upgrade_net_proto_text` 和 `upgrade_net_proto_binary` 升级文件，参数里 prototxt 在前。
  when: caffe
  source: https://github.com/Tencent/ncnn/blob/a4d2ea1d4422/docs/how-to-use-and-FAQ/use-ncnn-with-alexnet.md
- en: Check the path and size, and download or export the model again; a Git LFS pointer needs `git lfs pull`.
  zh: 检查路径和文件大小，重新下载或导出模型；Git LFS 指针需要 `git lfs pull`。
- en: 'Convert with the latest pnnx instead of onnx2ncnn: `pip install -U pnnx`, then `pnnx {{model|model.onnx}} inputshape=[{{shape|1,3,224,224}}]` with your input size. A traced TorchScript file often converts better than ONNX.'
  zh: 改用最新的 pnnx 转换，不用 onnx2ncnn：`pip install -U pnnx`，再执行 `pnnx {{model|model.onnx}} inputshape=[{{shape|1,3,224,224}}]`，尺寸按实际填写。从 TorchScript 转通常比从 ONNX 更顺利。
sources:
- https://github.com/Tencent/ncnn/issues/406
- https://github.com/Tencent/ncnn/blob/a4d2ea1d4422c9e849f166fd7a4aefb52f942f6a/tools/pnnx/src/load_torchscript.cpp
- https://github.com/Tencent/ncnn/blob/a4d2ea1d4422c9e849f166fd7a4aefb52f942f6a/tools/onnx/onnx2ncnn.cpp
