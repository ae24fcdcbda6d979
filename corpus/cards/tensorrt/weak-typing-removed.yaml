title:
  en: TensorRT 11 has no precision flags or calibrators
  zh: TensorRT 11 删除了精度开关和校准器
cause: dependency_version
match:
  - 'BuilderFlag'' has no attribute ''(?P<flag>FP16|INT8|BF16|\w+_PRECISION_CONSTRAINTS)''|module ''tensorrt'' has no attribute ''IInt8\w+|Unknown option: --(?:fp16|int8|best)'
examples:
  - 'AttributeError: type object ''tensorrt_bindings.tensorrt.BuilderFlag'' has no attribute ''FP16'''
symptoms:
  - The FP16 flag is gone after upgrading to TensorRT 11.
  - 升级到 TensorRT 11 后 FP16 选项没有了。
explanation:
  en: 'TensorRT 11 removed weak typing and implicit quantization: precision now comes from the types in the model.'
  zh: TensorRT 11 删除了弱类型网络和隐式量化，精度改由模型里的类型决定。
steps:
  - en: 'Downgrade to TensorRT 10 for this script: `pip install "tensorrt<11"`.'
    zh: 要继续用这个脚本就降级到 TensorRT 10：`pip install "tensorrt<11"`。
  - en: Or drop the flag and build a strongly typed network from an ONNX that is already FP16, or that holds Q/DQ nodes for INT8.
    zh: 或去掉该选项，用本身就是 FP16、或带 Q/DQ 节点（INT8）的 ONNX 构建强类型网络。
    source: https://github.com/NVIDIA/TensorRT/blob/a892d22267d9/.agents/skills/trt-strong-typing-migration/SKILL.md
sources:
  - https://github.com/NVIDIA/TensorRT/blob/a892d22267d9cd2dedc1a0893e6892ac901f6d3d/README.md
