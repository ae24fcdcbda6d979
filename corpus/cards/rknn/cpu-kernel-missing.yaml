title:
  en: The runtime has no kernel for an operator
  zh: runtime 没有该算子的实现
cause: unsupported_op
match:
- Unsupport(?:ed)? CPU op:? (?P<op>\w+)
- unsupport(?:ed)? (?:cpu )?(?P<op>(?-i:[A-Z])\w+) op\b
examples:
- 'E RKNN: [00:39:42.701] Unsupport CPU op: CumSum in this librknnrt.so, please try to register custom op'
- 'E RKNN: [10:47:25.873] ERROR: unsupport Einsum op in current'
- 'E RKNN: unsupport cpu Pow op, op name: Pow:Pow_44 in current'
symptoms:
- The conversion passes, and the board then aborts on an unsupported op.
- 转换没报错，板端运行时提示不支持某个 CPU 算子。
explanation:
  en: The compiler left {{op}} to the CPU, and the board's runtime has no CPU kernel for it. The cut-down runtime of RV1103 and RV1106 has very few.
  zh: 编译器把 {{op}} 分给了 CPU，而板端 runtime 没有它的 CPU 实现。RV1103 和 RV1106 的精简版 runtime 只有很少的 CPU 算子。
steps:
- en: Rewrite the Einsum as `matmul` with `reshape` and `permute`, and export again.
  zh: 把 Einsum 改写成 `matmul` 加 `reshape`、`permute`，再重新导出。
  when: einsum
- en: Replace {{op|the operator}} with equivalent supported operators, or cut the model before it (`outputs=[...]`) and compute it on the CPU in post-processing.
  zh: 把 {{op|该算子}} 换成等价的受支持算子，或者在它之前截断模型（`outputs=[...]`），放到 CPU 后处理里计算。
- en: Update the board's `librknnrt.so` and rknn-toolkit2 to the same, latest version, and convert again.
  zh: 把板端 `librknnrt.so` 和 rknn-toolkit2 更新到同一个最新版本，再重新转换。
  advises:
    component: runtime
  source: https://github.com/airockchip/rknn-toolkit2/blob/v1.5.2/doc/Rockchip_Trouble_Shooting_RKNN_Toolkit2_EN-1.5.2.pdf
- en: Or implement it as a custom operator and register it with `rknn_register_custom_ops`.
  zh: 或者自己实现为自定义算子，用 `rknn_register_custom_ops` 注册。
  unless: rv110[36]|luckfox
  source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/doc/04_Rockchip_RKNPU_API_Reference_RKNNRT_V2.3.2_EN.pdf
sources:
- https://github.com/airockchip/rknn_model_zoo/issues/312
- https://github.com/immich-app/immich/issues/17098
- https://github.com/airockchip/rknn-toolkit2/issues/482
- https://github.com/rockchip-linux/rknn-toolkit2/issues/366
