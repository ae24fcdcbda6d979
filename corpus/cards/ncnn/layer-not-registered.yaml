title:
  en: The param file names a layer that ncnn lacks
  zh: param 里有 ncnn 不存在的层
cause: unsupported_op
match:
- layer (?P<op>[\w.:]+) not exists or registered
- ^(?:custom )?layer (?P<op>[A-Za-z]\w+) not exists$
- layer (?:index )?-?\d+ not exists
unless:
- layer (?:pnnx\.Expression|Shape|Tensor\.(?:view|reshape)|YoloV5Focus) not exists
examples:
- layer torch.topk not exists or registered
- layer NonZero not exists or registered
symptoms:
- load_param says that a layer is not registered.
- 加载时提示 layer not exists or registered。
explanation:
  en: The converter could not translate `{{op}}` and kept its name, or this library is too old or cut down to have it.
  zh: 转换器没能转换 `{{op}}`，把名字原样留了下来；也可能是库太旧或被裁剪过。
steps:
- en: Export without the end-to-end head (TopK, NMS), and do that selection in your own post-processing.
  zh: 导出时去掉端到端的后处理（TopK、NMS），在自己的代码里做筛选。
  when: topk|NonMaxSupp|\bnms\b
- en: Replace {{op|the operator}} with supported operators in the source model, or remove it from the export and do it in your own post-processing.
  zh: 在原模型里把 {{op|该算子}} 替换成受支持的算子，或者导出时去掉它，放到自己的后处理里实现。
- en: Upgrade pnnx and ncnn to the latest release, and convert again with `pnnx {{model|model.pt}} inputshape=[{{shape|1,3,224,224}}]`, using your input size.
  zh: 把 pnnx 和 ncnn 都升级到最新版本，再用 `pnnx {{model|model.pt}} inputshape=[{{shape|1,3,224,224}}]` 重新转换，尺寸按实际填写。
  advises:
    component: pnnx
- en: Or implement it as a custom layer, and call `net.register_custom_layer` before `load_param`.
  zh: 或者实现为自定义层，在 `load_param` 之前调用 `net.register_custom_layer` 注册。
  source: https://github.com/Tencent/ncnn/blob/a4d2ea1d4422/docs/developer-guide/how-to-implement-custom-layer-step-by-step.md
sources:
- https://github.com/Tencent/ncnn/issues/168
- https://github.com/Tencent/ncnn/blob/a4d2ea1d4422c9e849f166fd7a4aefb52f942f6a/docs/how-to-use-and-FAQ/FAQ-ncnn-throw-error.md
- https://github.com/THU-MIG/yolov10/issues/118
- https://github.com/Tencent/ncnn/issues/4775
