title:
  en: MNNConvert crashes
  zh: MNNConvert 崩溃
cause: converter_bug
strength: likely
match:
- - Segmentation fault|SIGSEGV|段错误
  - Start to (?:Optimize the MNN|Convert Other Model)
- - segment(?:ation)? ?fault|SIGSEGV|段错误|崩溃
  - testMNNFrom\w+
unless:
- Converted (?:Success|Done)|These Op Not Support
examples:
- 'Start to Optimize the MNN Net...

  Segmentation fault (core dumped)'
symptoms:
- The converter dies while optimising.
- 转换到图优化阶段段错误。
explanation:
  en: One of the converter's passes crashed. Such reports have mostly been fixed in a following release.
  zh: 转换器的某个处理步骤崩溃了。这类问题大多在随后的版本里得到修复。
steps:
- en: Upgrade MNN to the latest release (`pip install -U MNN`, or rebuild `MNNConvert`), convert again, and run with the same version.
  zh: 升级 MNN 到最新版本（`pip install -U MNN` 或重新编译 `MNNConvert`）后重新转换，推理也用同一版本。
  advises:
    component: mnn
- en: Remove inputs that are passed straight to an output.
  zh: 去掉不经计算直接当作输出的输入。
- en: Simplify with `python -m onnxsim {{model|model.onnx}} sim.onnx`, with fixed shapes where you can, and convert `sim.onnx`.
  zh: 先用 `python -m onnxsim {{model|model.onnx}} sim.onnx` 简化（尽量固定 shape），再转换 `sim.onnx`。
- en: Export at another opset, such as 11 or 13, without the post-processing.
  zh: 换一个 opset（如 11 或 13）导出，并去掉后处理部分。
sources:
- https://github.com/alibaba/MNN/issues/2778
- https://github.com/alibaba/MNN/issues/2734
- https://github.com/alibaba/MNN/issues/1172
- https://github.com/alibaba/MNN/issues/2832
- https://github.com/alibaba/MNN/issues/1550
- https://github.com/alibaba/MNN/issues/890
