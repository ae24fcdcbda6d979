title:
  en: Resize with RGA before RKNN, and its limits
  zh: 用 RGA 做 RKNN 预处理及其限制
kind: how_to
asked:
  - How do I resize with RGA for rknn?
  - RGA alignment requirements for RGB888
  - the rknn demo fails in RGA for some picture sizes
  - picture is skewed after RGA resize
  - how to disable RGA in rknn_model_zoo
  - RGA fails on my 8 GB board
  - convert NV12 to RGB with librga
  - 怎么用 RGA 做图像缩放
  - RGA 对宽高对齐有什么要求
  - 换一张图片 RGA 就失败
  - RGA 处理后图像错位花屏
  - model zoo 怎么关闭 RGA
  - 8G 内存的板子 RGA 用不了
  - RGA 怎么把 NV12 转成 RGB
only_if: rga
answer:
  en: >-
    Wrap both buffers and call `imresize`, which converts the format too. Rows must be aligned
    (RGB888 to 4 pixels, or 16 on RK3588's RGA3; YUV sizes even), and the RGA2 core reaches only
    memory below 4 GB.
  zh: 封装好两个缓冲区后调用 `imresize`，格式转换会一并完成。每行必须对齐（RGB888 按 4 像素，RK3588 的 RGA3 按 16；YUV 宽高须为偶数），且 RGA2 核只能访问 4 GB 以内的内存。
steps:
  - en: Give the source's real strides, and link `-lrga`.
    zh: 传入源图像实际的 stride，链接时加 `-lrga`。
    syntax: cpp
    code: |
      #include "im2d.h"

      rga_buffer_t src = wrapbuffer_virtualaddr(nv12, w, h, RK_FORMAT_YCbCr_420_SP, w_stride, h_stride);
      rga_buffer_t dst = wrapbuffer_virtualaddr(rgb, {{width|640}}, {{height|640}}, RK_FORMAT_RGB_888);
      IM_STATUS status = imresize(src, dst);
      if (status != IM_STATUS_SUCCESS) printf("%s\n", imStrError(status));
  - en: >-
      On boards with more than 4 GB, allocate from the dma32 heap, as librga's
      `rga_allocator_dma32_demo.cpp` does; colour fill, which the letterbox uses, runs only on RGA2.
      To rule RGA out, build the zoo's demo with `-r 1`.
    zh: 内存大于 4 GB 的板子要从 dma32 堆分配，参见 librga 的 `rga_allocator_dma32_demo.cpp`；letterbox 用到的颜色填充只能在 RGA2 上执行。要排除 RGA 的影响，编译 zoo 示例时加 `-r 1`。
sources:
  - https://github.com/airockchip/librga/blob/main/docs/Rockchip_FAQ_RGA_EN.md
  - https://github.com/airockchip/rknn_model_zoo/blob/main/build-linux.sh
