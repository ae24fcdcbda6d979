title:
  en: Results are wrong on the GPU or at low precision
  zh: GPU 或低精度下结果不对
cause: dtype
strength: likely
match:
- - (?:opencl|vulkan|metal|opengl|\bgpu\b|Precision_Low|arm82)[^\n]{0,80}(?:wrong|incorrect|differ|mismatch|inaccurate|garbage|changes?\b|不正确|不对|不一致|不同|不一样|对不齐|异常|误差|全[为是] ?0|全黑|很大的数|检测不[到出]|\bnan\b)
  - \bcpu\b|Precision_High
- - (?:wrong|incorrect|differ|mismatch|inaccurate|garbage|changes?\b|不正确|不对|不一致|不同|不一样|对不齐|异常|误差|全[为是] ?0|全黑|很大的数|检测不[到出])[^\n]{0,40}(?:opencl|vulkan|metal|\bgpu\b)
  - \bcpu\b
unless:
- Can't Find type|quantized\.out|量化
examples:
- OpenCL gives wrong results and the CPU is right.
- OpenCL 输出全黑，CPU 正常。
symptoms:
- The CPU backend is right and the GPU backend is not.
- CPU 后端正常，GPU 后端结果不对。
explanation:
  en: GPU backends compute in fp16 unless told otherwise, and their tensors cannot be read in place.
  zh: GPU 后端默认用 fp16 计算，而且其 tensor 不能直接读写。
steps:
- en: 'Set `BackendConfig::Precision_High` (`precision: ''high''` in Python) to turn off fp16, and compare with the CPU backend.'
  zh: '设置 `BackendConfig::Precision_High`（Python 里是 `precision: ''high''`）关闭 fp16，并与 CPU 后端的结果对比。'
- en: Do not touch `host()` on session tensors, which may be NC4HW4 or on the GPU. Make an NCHW copy, `Tensor t(x, Tensor::CAFFE)`, and use `copyFromHostTensor` and `copyToHostTensor`; with the Module API, convert to NCHW.
  zh: 不要直接读写 session tensor 的 `host()`，它可能是 NC4HW4 布局或在 GPU 上。建一个 NCHW 的 `Tensor t(x, Tensor::CAFFE)`，用 `copyFromHostTensor` 和 `copyToHostTensor` 拷贝；Module API 则先 convert 成 NCHW。
  source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/faq.md
- en: Upgrade MNN to the latest release (`pip install -U MNN`, or rebuild `MNNConvert`), convert again, and run with the same version.
  zh: 升级 MNN 到最新版本（`pip install -U MNN` 或重新编译 `MNNConvert`）后重新转换，推理也用同一版本。
  advises:
    component: mnn
sources:
- https://github.com/alibaba/MNN/issues/2872
- https://github.com/alibaba/MNN/issues/1736
