title:
  en: Use the zero-copy API
  zh: 使用零拷贝接口
kind: how_to
asked:
  - How do I use zero copy with RKNN?
  - rknn_create_mem and rknn_set_io_mem example
  - pass a DMA buffer fd straight to the NPU
  - rknn_inputs_set takes too long, can I avoid the copy
  - what are w_stride and NC1HWC2
  - rknn 零拷贝怎么用？
  - 零拷贝和通用 API 有什么区别
  - rknn_create_mem_from_fd 怎么接 dma buf
  - 零拷贝输出的 NC1HWC2 怎么解析
  - size_with_stride 和 size 不一样怎么拷数据
  - RKNN zero-copy API example
  - difference between the general API and zero copy
  - how to convert NC1HWC2 output to NCHW
  - share a buffer between RGA and the NPU
  - rknn 零拷贝怎么用
  - 零拷贝和通用接口有什么区别
  - NC1HWC2 怎么转成 NCHW
  - rknn_create_mem_from_fd 怎么用
answer:
  en: >-
    Allocate each input and output once with `rknn_create_mem`, bind it with `rknn_set_io_mem`, then
    only write to `virt_addr` and call `rknn_run`. Do not mix this with `rknn_inputs_set` or
    `rknn_outputs_get`.
  zh: 用 `rknn_create_mem` 为每个输入输出分配一次内存，用 `rknn_set_io_mem` 绑定，之后只需写 `virt_addr` 并调用 `rknn_run`。不要与 `rknn_inputs_set`、`rknn_outputs_get` 混用。
steps:
  - en: >-
      Copy row by row, because the NPU's rows are `w_stride` pixels long and may be wider than the
      picture. Bind every output, not only the first.
    zh: 要逐行拷贝，因为 NPU 每行是 `w_stride` 个像素，可能比图像宽。每个输出都要绑定，不只是第一个。
    syntax: cpp
    code: |
      rknn_tensor_attr in = {}, out = {};  // index 0
      rknn_query(ctx, RKNN_QUERY_NATIVE_INPUT_ATTR, &in, sizeof(in));
      in.type = RKNN_TENSOR_UINT8;  // the NPU normalises and quantizes
      in.fmt = RKNN_TENSOR_NHWC;
      rknn_tensor_mem* in_mem = rknn_create_mem(ctx, in.size_with_stride);
      rknn_set_io_mem(ctx, in_mem, &in);

      rknn_query(ctx, RKNN_QUERY_OUTPUT_ATTR, &out, sizeof(out));
      out.type = RKNN_TENSOR_FLOAT32;
      rknn_tensor_mem* out_mem = rknn_create_mem(ctx, out.n_elems * sizeof(float));
      rknn_set_io_mem(ctx, out_mem, &out);

      // For each frame:
      int h = in.dims[1], w = in.dims[2], c = in.dims[3], stride = in.w_stride ? in.w_stride : w;
      for (int y = 0; y < h; y++)
          memcpy((char*)in_mem->virt_addr + y * stride * c, rgb + y * w * c, w * c);
      rknn_run(ctx, nullptr);
      const float* result = (const float*)out_mem->virt_addr;
  - en: >-
      For a buffer from RGA or a decoder, use `rknn_create_mem_from_fd(ctx, fd, virt_addr, size,
      0)`. Free the handles with `rknn_destroy_mem`.
    zh: RGA 或解码器的缓冲区用 `rknn_create_mem_from_fd(ctx, fd, virt_addr, size, 0)` 接入。句柄用 `rknn_destroy_mem` 释放。
  - en: >-
      `RKNN_QUERY_NATIVE_OUTPUT_ATTR` also saves the output conversion, but gives NC1HWC2: element
      (c, y, x) is at `((c / C2 * H + y) * W + x) * C2 + c % C2`, with C2 in `dims[4]`, and is still
      quantized.
    zh: 用 `RKNN_QUERY_NATIVE_OUTPUT_ATTR` 还能省掉输出转换，但布局是 NC1HWC2：元素 (c, y, x) 位于 `((c / C2 * H + y) * W + x) * C2 + c % C2`，C2 即 `dims[4]`，数值仍是量化的。
sources:
  - https://github.com/airockchip/rknn-toolkit2/blob/master/rknpu2/runtime/Linux/librknn_api/include/rknn_api.h
  - https://github.com/airockchip/rknn_model_zoo/blob/main/examples/yolov5/cpp/rknpu2/yolov5_rv1106_1103.cc
