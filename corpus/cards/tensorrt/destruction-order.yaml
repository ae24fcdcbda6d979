title:
  en: The runtime is destroyed before its engine
  zh: runtime 先于 engine 被销毁
cause: bad_argument
match:
  - Destroying a runtime before destroying
examples:
  - Destroying a runtime before destroying deserialized engines created by the runtime leads to undefined behavior.
symptoms:
  - The runtime is destroyed before its engine.
  - runtime 先于 engine 被销毁。
explanation:
  en: Often the runtime is a local variable.
  zh: 常见原因是 runtime 是局部变量。
steps:
  - en: Create the runtime, the engine and the context in that order, and destroy them in reverse.
    zh: 按 runtime、engine、context 的顺序创建，按相反顺序销毁。
    source: https://github.com/NVIDIA/TensorRT/blob/a892d22267d9/.agents/skills/trt-cpp-runtime-quickstart/SKILL.md
  - en: Make the runtime a class member, declared before the engine.
    zh: 把 runtime 改为类成员，并声明在 engine 之前。
sources:
  - https://github.com/NVIDIA/TensorRT/issues/4436
  - https://github.com/NVIDIA/TensorRT/issues/3739
