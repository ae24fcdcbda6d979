title:
  en: The builder finds no implementation for a node
  zh: 构建器找不到某个节点的实现
cause: converter_bug
strength: likely
match:
  - Could not find any implementation for node
unless:
  - insuff?icient (?:memory|workspace)|sufficient workspace|increasing (?:the )?workspace
examples:
  - 'Error Code 10: Internal Error (Could not find any implementation for node {ForeignNode[Unsqueeze_93...Softmax_2088]}.)'
symptoms:
  - The ONNX parses, then the build fails with Error Code 10.
  - ONNX 解析通过，构建时报 Error Code 10。
explanation:
  en: 'No kernel could be built for {{node|a fused group of layers}}: the workspace is too small, or this release''s compiler fails on the pattern.'
  zh: '{{node|一组融合层}} 没有可用的 kernel：可能是 workspace 太小，也可能是当前版本的编译器处理不了这种结构。'
steps:
  - en: Add `--fp16` beside `--int8` so that the layer can fall back, or remove the Q/DQ nodes around it.
    zh: 在 `--int8` 之外再加 `--fp16` 让该层可以回退，或去掉它周围的 Q/DQ 节点。
    when: int8|quantiz|量化
    releases: {component: tensorrt, before: '11.0'}
  - en: Remove the Q/DQ nodes around that layer, by quantizing again with `--nodes_to_exclude NAME`.
    zh: 用 `--nodes_to_exclude NAME` 重新量化，去掉该层周围的 Q/DQ 节点。
    when: int8|quantiz|量化
    releases: {component: tensorrt, since: '11.0'}
  - en: 'Increase the workspace size: `trtexec --memPoolSize=workspace:4096`, or `config.set_memory_pool_limit(trt.MemoryPoolType.WORKSPACE, 4 << 30)`.'
    zh: 增大 workspace：`trtexec --memPoolSize=workspace:4096`，或 `config.set_memory_pool_limit(trt.MemoryPoolType.WORKSPACE, 4 << 30)`。
    releases: {component: tensorrt, since: '8.4'}
  - en: 'Increase the workspace size: `trtexec --workspace=4096`, or `config.max_workspace_size = 4 << 30`.'
    zh: 增大 workspace：`trtexec --workspace=4096`，或 `config.max_workspace_size = 4 << 30`。
    releases: {component: tensorrt, before: '8.4'}
  - en: Upgrade TensorRT to the latest release that your GPU supports (8.6 or 10.x; on Jetson, a newer JetPack) and build again.
    zh: 升级 TensorRT 到显卡支持的最新版本（8.6 或 10.x；Jetson 上要升级 JetPack）后重新构建。
    advises:
      component: tensorrt
  - en: 'Fold constants and build from the result: `polygraphy surgeon sanitize {{model|model.onnx}} --fold-constants -o folded.onnx` (or `onnxsim`).'
    zh: 先做常量折叠，再用结果构建：`polygraphy surgeon sanitize {{model|model.onnx}} --fold-constants -o folded.onnx`（或用 `onnxsim`）。
    source: https://github.com/NVIDIA/TensorRT/blob/a892d22267d9/documents/import_workflows.md
sources:
  - https://github.com/NVIDIA/TensorRT/issues/1917
  - https://github.com/onnx/onnx-tensorrt/issues/758
