title:
  en: A defect in this MNN release
  zh: 当前 MNN 版本的缺陷
cause: converter_bug
general: true
symptoms:
- The converter crashes on a valid model.
- The correctness test reports an error.
- The GPU backend differs from the CPU.
- 转换器段错误。
- 正确性校验不通过。
- OpenCL 结果和 CPU 不一致。
explanation:
  en: The model looks valid, and MNN's optimiser or a kernel mishandles it.
  zh: 模型看起来没有问题，是 MNN 的图优化或某个算子实现出错。
steps:
- en: Upgrade MNN to the latest release (`pip install -U MNN`, or rebuild `MNNConvert`), convert again, and run with the same version.
  zh: 升级 MNN 到最新版本（`pip install -U MNN` 或重新编译 `MNNConvert`）后重新转换，推理也用同一版本。
  advises:
    component: mnn
- en: 'Set `BackendConfig::Precision_High` (`precision: ''high''` in Python) to turn off fp16, and compare with the CPU backend.'
  zh: '设置 `BackendConfig::Precision_High`（Python 里是 `precision: ''high''`）关闭 fp16，并与 CPU 后端的结果对比。'
  when: opencl|vulkan|metal|gpu|fp16|arm82
- en: Simplify with `python -m onnxsim {{model|model.onnx}} sim.onnx`, with fixed shapes where you can, and convert `sim.onnx`.
  zh: 先用 `python -m onnxsim {{model|model.onnx}} sim.onnx` 简化（尽量固定 shape），再转换 `sim.onnx`。
- en: >-
    Leave `--optimizeLevel` at its default of 1, since 2 can give wrong results, and remove inputs
    that are passed straight to an output.
  zh: '`--optimizeLevel` 保持默认值 1（设为 2 可能算错），并去掉不经计算直接当作输出的输入。'
- en: >-
    Run `python tools/script/testMNNFromOnnx.py {{model|model.onnx}}`. `TEST_SUCCESS` means that
    MNN itself converts and runs the model correctly; otherwise add `DEBUG` to find the layer.
  zh: 运行 `python tools/script/testMNNFromOnnx.py {{model|model.onnx}}`。显示 `TEST_SUCCESS` 说明MNN 本身的转换和推理都没问题；否则加上 `DEBUG` 参数定位出错的层。
  source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/tools/convert.md
sources:
- https://github.com/alibaba/MNN/issues/2832
- https://github.com/alibaba/MNN/issues/1550
- https://github.com/alibaba/MNN/blob/4d40bdbd7efb73a58383bb5da867a6f41eb1776e/docs/faq.md
