title:
  en: What pass_through means in RKNN
  zh: RKNN 的 pass_through 是什么
kind: fact
asked:
  - What does pass_through do in rknn_input?
  - should pass_through be 0 or 1
  - results are wrong with pass_through = 1
  - is pass through mode faster
  - does pass_through skip mean and std
  - inputs_pass_through meaning
  - pass_through 是什么意思
  - pass_through 设 0 还是 1
  - 开了透传结果不对
  - 透传模式还会做归一化吗
  - pass_through 能提速吗
  - rknn 输入直通模式怎么用
only_if: pass.?through|透传|直通
answer:
  en: >-
    With `pass_through = 0` the runtime converts your buffer from the `type` and `fmt` that you state,
    and applies mean, std and quantization. With 1 the bytes reach the model untouched, so you must
    normalize, quantize and lay them out yourself. Use 0 for ordinary pictures.
  zh: '`pass_through = 0` 时，运行时按你填写的 `type` 和 `fmt` 转换数据，并完成 mean、std 和量化；为 1 时数据原样送入模型，归一化、量化和排布都要自己做。普通图片用
    0。'
steps:
  - en: For raw pixels, set `pass_through = 0`, `type = RKNN_TENSOR_UINT8` and `fmt = RKNN_TENSOR_NHWC`.
    zh: 输入原始像素时，设置 `pass_through = 0`、`type = RKNN_TENSOR_UINT8`、`fmt = RKNN_TENSOR_NHWC`。
    source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7/doc/04_Rockchip_RKNPU_API_Reference_RKNNRT_V2.3.2_EN.pdf
sources:
  - https://github.com/airockchip/rknn-toolkit2/blob/master/rknpu2/runtime/Linux/librknn_api/include/rknn_api.h
