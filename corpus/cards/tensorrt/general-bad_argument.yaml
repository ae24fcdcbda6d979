title:
  en: A flag or API call is wrong
  zh: 参数或接口调用有误
cause: bad_argument
general: true
symptoms:
  - trtexec prints its help and an unknown option.
  - An API Usage Error says that a parameter check failed.
  - It works in trtexec but not through the API.
  - trtexec 提示未知选项。
  - 报 API Usage Error，参数检查失败。
  - trtexec 正常，用 API 就不行。
explanation:
  en: TensorRT was called in a way that this release does not accept.
  zh: 调用方式不被当前版本的 TensorRT 接受。
steps:
  - en: 'Use this release''s flags, as `--name=value`: in TensorRT 10, `--workspace=N` became `--memPoolSize=workspace:N`, `--buildOnly` became `--skipInference`, and `--explicitBatch` must be removed.'
    zh: 使用当前版本的参数，写成 `--name=value`：TensorRT 10 里 `--workspace=N` 改为 `--memPoolSize=workspace:N`，`--buildOnly` 改为 `--skipInference`，`--explicitBatch` 要去掉。
    when: Unknown option|--workspace|--explicitBatch
  - en: Set flags and profiles on the config that you pass to `build_serialized_network`, and run with `execute_v2` or `execute_async_v3`, not `execute`.
    zh: 把各项设置和 profile 加在传给 `build_serialized_network` 的 config 上，推理用 `execute_v2` 或 `execute_async_v3` 而不是 `execute`。
  - en: Create the network with `EXPLICIT_BATCH`.
    zh: 用 `EXPLICIT_BATCH` 创建 network。
    releases: {component: tensorrt, before: '10.0'}
  - en: Set every input's shape and give every input and output a device buffer of the right size; keep the runtime and engine alive as long as the context, with one context for each thread.
    zh: 设置每个输入的形状，给每个输入输出分配大小正确的显存；runtime 和 engine 的生命周期要覆盖 context，每个线程用各自的 context。
  - en: Compare with `trtexec --onnx={{model|model.onnx}} --saveEngine=model.engine`; shapes are written `--shapes=NAME:1x3x224x224`.
    zh: 用 `trtexec --onnx={{model|model.onnx}} --saveEngine=model.engine` 对照；形状写法是 `--shapes=NAME:1x3x224x224`。
    source: https://github.com/NVIDIA/TensorRT/blob/a892d22267d9/samples/trtexec/README.md
sources:
  - https://github.com/NVIDIA/TensorRT/blob/a892d22267d9cd2dedc1a0893e6892ac901f6d3d/samples/common/sampleOptions.cpp
  - https://github.com/NVIDIA/TensorRT/blob/a892d22267d9cd2dedc1a0893e6892ac901f6d3d/samples/trtexec/README.md
