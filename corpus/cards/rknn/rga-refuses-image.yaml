title:
  en: RGA refuses the image's buffer or size
  zh: RGA 不接受图像的内存或尺寸
cause: environment
strength: likely
match:
  - RGA_(?:COLORFILL|BLIT) fail|Failed to call RockChipRga interface|RGA_MMU unsupported Memory larger than 4G|Error on improcess STATUS
culprit: RGA
examples:
  - 'RgaCollorFill(1756) RGA_COLORFILL fail: Invalid argument'
  - 'RgaBlit(1483) RGA_BLIT fail: Invalid argument'
symptoms:
  - The demo prints RGA errors while it resizes the picture.
  - demo 缩放图片时打印 RGA 报错。
explanation:
  en: This comes from RGA, the 2-D engine that resizes and pads the picture, and not from the model. RGA needs aligned widths, and its RGA2 core reaches only memory below 4 GB.
  zh: 报错来自负责缩放和填充图片的 2D 引擎 RGA，与模型无关。RGA 要求宽度对齐，而且 RGA2 核只能访问 4 GB 以内的内存。
steps:
  - en: >-
      If the detections are right, the message is harmless. To be rid of it in rknn_model_zoo,
      resize on the CPU: append `-r 1` to `./build-linux.sh`.
    zh: 如果检测结果正确，这条报错没有影响。要在 rknn_model_zoo 里去掉它，就改用 CPU 缩放：给 `./build-linux.sh` 命令的末尾加上 `-r 1`。
  - en: If `dmesg` says `RGA_MMU unsupported Memory larger than 4G`, allocate the images below 4 GB, as librga's `rga_allocator_dma32_demo.cpp` does. On RK3588, colour fill always needs such memory.
    zh: 如果 `dmesg` 里有 `RGA_MMU unsupported Memory larger than 4G`，就像 librga 的 `rga_allocator_dma32_demo.cpp` 那样把图像分配在 4 GB 以内。RK3588 上的颜色填充必须使用这种内存。
    source: https://github.com/airockchip/librga/blob/31e5e7172942/docs/Rockchip_FAQ_RGA_EN.md
  - en: Otherwise pad the image's width to a multiple of 16, and keep a YUV image's sizes even.
    zh: 否则把图像宽度补齐到 16 的倍数，YUV 图像的宽高要是偶数。
sources:
  - https://github.com/airockchip/rknn_model_zoo/issues/117
  - https://github.com/airockchip/librga/blob/31e5e7172942/docs/Rockchip_FAQ_RGA_EN.md
