title:
  en: TensorRT crashes without a message
  zh: TensorRT 没有报错就崩溃
cause: converter_bug
strength: weak
match:
  - - Segmentation fault|段错误
    - Building engine|Registering layer|--onnx=
examples:
  - 'Building engine, please wait for a while...

    Segmentation fault (core dumped)'
symptoms:
  - The build ends in a segmentation fault.
  - 构建 engine 时段错误。
explanation:
  en: A crash while building is a defect of that release, or two releases loaded together.
  zh: 构建时崩溃，多半是该版本的缺陷，或同时加载了两个版本的库。
steps:
  - en: Upgrade TensorRT to the latest release that your GPU supports (on Jetson, a newer JetPack) and build again.
    zh: 升级 TensorRT 到显卡支持的最新版本（Jetson 上要升级 JetPack）后重新构建。
    advises:
      component: tensorrt
  - en: Check with `ldd` that only one `libnvinfer` is loaded, and use the TensorRT version that the project names; recompile plugins and delete cached engines.
    zh: 用 `ldd` 确认只加载了一份 `libnvinfer`，并使用项目指定的 TensorRT 版本；重新编译插件，删除缓存的 engine。
  - en: 'Simplify the model and build from the result: `onnxsim {{model|model.onnx}} sim.onnx`.'
    zh: 先简化模型再构建：`onnxsim {{model|model.onnx}} sim.onnx`。
    source: https://github.com/NVIDIA/TensorRT/blob/a892d22267d9/documents/import_workflows.md
sources:
  - https://github.com/NVIDIA/TensorRT-LLM/issues/621
  - https://github.com/wang-xinyu/tensorrtx/issues/1104
  - https://github.com/ceccocats/tkDNN/issues/71
