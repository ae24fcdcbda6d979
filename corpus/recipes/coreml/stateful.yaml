title:
  en: Keep a state or KV cache in the model
  zh: 在模型中保存状态或 KV cache
kind: how_to
asked:
  - stateful Core ML model
  - kv cache in coremltools
  - ct.StateType example
  - keep a hidden state between Core ML predictions
  - which iOS version supports MLState
  - how to use make_state
  - convert an LLM with a cache to Core ML
  - coreml 有状态模型怎么转
  - coreml 的 kv cache 怎么做
  - StateType 怎么用
  - coreml 两次预测之间保留隐藏状态
  - MLState 需要什么 iOS 版本
  - make_state 怎么用
  - 带缓存的大模型转 coreml
answer:
  en: >-
    From iOS 18 and macOS 15, register the state as a buffer, update it in place, and name it in
    `states=[ct.StateType(...)]`. On older systems, pass the state as an ordinary input and output.
  zh: 从 iOS 18 和 macOS 15 起，把状态注册为 buffer，原地更新，并在 `states=[ct.StateType(...)]` 中写明它的名字。更早的系统上，只能把状态作为普通的输入和输出传递。
steps:
  - en: The name must be the buffer's.
    zh: 名字必须与 buffer 一致。
    syntax: python
    code: |
      import coremltools as ct
      import torch

      class Net(torch.nn.Module):
          def __init__(self):
              super().__init__()
              self.register_buffer("memory", torch.zeros(1, 8))

          def forward(self, x):
              self.memory.add_(x)
              return self.memory * 0.5

      model = ct.convert(torch.jit.trace(Net().eval(), torch.zeros(1, 8)),
                         inputs=[ct.TensorType(name="x", shape=(1, 8))],
                         states=[ct.StateType(wrapped_type=ct.TensorType(shape=(1, 8)), name="memory")],
                         minimum_deployment_target=ct.target.iOS18)
      model.save("stateful.mlpackage")
  - en: On a Mac, call `state = model.make_state()` once for each sequence, then `model.predict(inputs, state=state)`.
    zh: 在 Mac 上，每个序列调用一次 `state = model.make_state()`，然后用 `model.predict(inputs, state=state)`。
    source: https://github.com/apple/coremltools/blob/e0e2f42b0b7c/docs-guides/source/stateful-models.md
sources:
  - https://github.com/apple/coremltools/blob/e0e2f42b0b7c601958c0c2b53ce12c8a39023d00/docs-guides/source/stateful-models.md
