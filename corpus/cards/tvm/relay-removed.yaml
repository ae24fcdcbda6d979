title:
  en: Relay was removed in TVM 0.20
  zh: TVM 0.20 已移除 Relay
cause: dependency_version
match:
  - cannot import name '(?:relay|autotvm|auto_scheduler|graph_executor)' from 'tvm|No module named 'tvm\.(?:relay|autotvm|auto_scheduler|driver\.tvmc|contrib\.graph_executor)|module 'tvm' has no attribute 'relay'|module 'tvm\.te' has no attribute 'create_schedule'
  - 'tvmc: command not found|No module named tvm\.driver\.tvmc'
culprit: apache-tvm
examples:
  - 'ImportError: cannot import name ''relay'' from ''tvm'''
symptoms:
  - from tvm import relay fails on a new install.
  - 新装的 TVM 里 from tvm import relay 失败。
explanation:
  en: Relay, AutoTVM, the auto-scheduler, TE schedules and tvmc are gone from 0.20 on.
  zh: 从 0.20 起，Relay、AutoTVM、auto-scheduler、TE schedule 和 tvmc 都已移除。
steps:
  - en: With `torch.compile`, use `backend=relax_dynamo()` from `tvm.relax.frontend.torch`.
    zh: '`torch.compile` 请改用 `tvm.relax.frontend.torch` 里的 `backend=relax_dynamo()`。'
    when: torch\.compile|dynamo
    source: https://github.com/apache/tvm/blob/5d4dc8721307/docs/how_to/tutorials/import_model.py
  - en: 'Switch to Relax: `from tvm.relax.frontend.onnx import from_onnx`, `ex = tvm.compile(from_onnx(model), target="llvm")`, then `relax.VirtualMachine(ex, tvm.cpu())`.'
    zh: 改用 Relax：`from tvm.relax.frontend.onnx import from_onnx`，`ex = tvm.compile(from_onnx(model), target="llvm")`，再用 `relax.VirtualMachine(ex, tvm.cpu())` 运行。
  - en: To keep this code as it is, build TVM v0.19.0, the last release with Relay, AutoTVM and tvmc.
    zh: 想让现有代码不改，就编译 TVM v0.19.0，这是带 Relay、AutoTVM 和 tvmc 的最后一版。
sources:
  - https://github.com/apache/tvm/pull/17656
  - https://github.com/pytorch/pytorch/issues/188866
