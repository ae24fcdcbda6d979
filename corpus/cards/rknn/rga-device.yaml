title:
  en: The RGA device cannot be opened
  zh: 无法打开 RGA 设备
cause: environment
match:
  - failed to open RGA
culprit: /dev/rga
examples:
  - failed to open RGA:No such file or directory.
  - failed to open RGA:Permission denied.
symptoms:
  - The demo crashes after it prints resize with RGA.
  - demo 打印 resize with RGA 之后崩溃。
explanation:
  en: The demo resizes pictures through `/dev/rga`, which is missing or closed to this user.
  zh: demo 通过 `/dev/rga` 缩放图片，而这个设备不存在，或者当前用户没有权限。
steps:
  - en: Run the demo with `sudo`, or give your user read and write access to `/dev/rga`.
    zh: 用 `sudo` 运行 demo，或者给当前用户 `/dev/rga` 的读写权限。
    when: 'RGA: ?Permission'
  - en: In Docker, add `--device /dev/rga`. If the board itself has no `/dev/rga`, use the vendor's kernel with the multi-RGA driver enabled.
    zh: 在 Docker 里加上 `--device /dev/rga`。如果板子本身就没有 `/dev/rga`，请使用启用了 multi-RGA 驱动的厂商内核。
    unless: 'RGA: ?Permission'
  - en: 'Or do without RGA: resize with `cv::resize`, or append `-r 1` to rknn_model_zoo''s `./build-linux.sh`.'
    zh: 也可以不用 RGA：改用 `cv::resize`，或者给 rknn_model_zoo 的 `./build-linux.sh` 命令的末尾加上 `-r 1`。
sources:
  - https://github.com/rockchip-linux/rknpu2/issues/92
  - https://github.com/cqu20160901/yolov8_rknn_Cplusplus/issues/7
