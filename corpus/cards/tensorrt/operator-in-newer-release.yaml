title:
  en: The operator arrived in a later TensorRT
  zh: 该算子在更高版本的 TensorRT 才支持
cause: unsupported_op
match:
  - (?:No importer registered for op|(?:could not|cannot) find plugin):? (?P<op>GridSample|NonZero|RoiAlign|Trilu|Mod|OneHot|ScatterND|ScatterElements|Einsum|Round|Sign|HardSwish)\b
unless:
  - Cannot deserialize plugin
examples:
  - 'No importer registered for op: GridSample. Attempting to import as plugin.'
symptoms:
  - A model with grid_sample or NonZero does not parse on an old JetPack.
  - 模型里有 grid_sample 或 ScatterND，旧版 TensorRT 解析不了。
explanation:
  en: '{{op}} is newer than this parser. ScatterND, Einsum, Round and Sign are listed from 8.2, HardSwish from 8.4, and GridSample, NonZero, RoiAlign, Trilu, Mod and OneHot from 8.5.'
  zh: 当前解析器还不支持 {{op}}。ScatterND、Einsum、Round、Sign 从 8.2 起支持，HardSwish 从 8.4 起，GridSample、NonZero、RoiAlign、Trilu、Mod、OneHot 从 8.5 起。
steps:
  - en: 'ScatterND comes from in-place slice assignment (`y[..., 0:2] = ...`): rewrite it with `torch.cat` (YOLOv5: `inplace=False`) and re-export.'
    zh: ScatterND 来自切片原地赋值（`y[..., 0:2] = ...`），改写成 `torch.cat`（YOLOv5 设 `inplace=False`）后重新导出。
    when: ScatterND
  - en: 'NonZero comes from boolean-mask indexing or one-argument `torch.where`: replace it with `topk` or a multiplication by the mask, or move that post-processing outside the model.'
    zh: NonZero 来自布尔掩码索引或单参数的 `torch.where`，改用 `topk` 或乘以掩码，或者把这段后处理移到模型外。
    when: NonZero
  - en: Upgrade TensorRT to 8.5 or later (8.6 if you can), which imports {{op}} natively.
    zh: 升级 TensorRT 到 8.5 或更高版本（最好 8.6），可原生支持 {{op}}。
    advises:
      component: tensorrt
      version: '8.5'
  - en: Replace {{op|the operator}} in the source model with an equivalent made of supported operators and re-export; if it belongs to post-processing, remove it from the graph and run it outside the model.
    zh: 在原模型里把 {{op|该算子}} 替换成由受支持算子组成的等价实现后重新导出；如果它属于后处理，就从图里去掉，放到模型外面做。
    unless: ScatterND|NonZero
  - en: 'Fold constants and build from the result: `polygraphy surgeon sanitize {{model|model.onnx}} --fold-constants -o folded.onnx` (or `onnxsim`).'
    zh: 先做常量折叠，再用结果构建：`polygraphy surgeon sanitize {{model|model.onnx}} --fold-constants -o folded.onnx`（或用 `onnxsim`）。
    source: https://github.com/NVIDIA/TensorRT/blob/a892d22267d9/documents/import_workflows.md
sources:
  - https://github.com/onnx/onnx-tensorrt/blob/96e781103cfc4adf4a6bb557e94bac8e693f6f4c/docs/operators.md
  - https://github.com/onnx/onnx-tensorrt/blob/96e781103cfc4adf4a6bb557e94bac8e693f6f4c/docs/faq.md
