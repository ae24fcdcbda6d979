title:
  en: An .espdl model is slow
  zh: espdl 模型很慢
kind: slow_result
asked:
  - esp-dl inference takes seconds on my ESP32
  - My espdl model is slower than the published latency
  - Which layer is slow in ESP-DL?
  - YOLO11n with esp-dl is very slow on the S3
  - The watchdog fires during model->run()
  - esp-dl 推理太慢
  - espdl 模型耗时比官方高
  - esp-dl 怎么看每层耗时
  - ESP32-S3 上 esp-dl 帧率很低
  - esp-dl 推理时触发看门狗
  - ESP-DL inference is slow
  - model takes seconds on ESP32-S3
  - profile layers in ESP-DL
  - speed up an espdl
  - esp-dl 推理很慢
  - esp32-s3 一帧要好几秒
  - esp-dl 每层耗时怎么看
  - espdl 怎么提速
answer:
  en: Call `model->profile(true)` to list the layers by time. Only the ESP32-S3 and P4 have accelerated kernels, and most of the rest is input size and memory speed.
  zh: 调用 `model->profile(true)` 按耗时列出各层。只有 ESP32-S3 和 P4 有指令加速，其余主要取决于输入尺寸和内存速度。
steps:
  - en: In `idf.py menuconfig`, choose the highest CPU and PSRAM clocks, the largest data cache, and optimisation for performance.
    zh: 在 `idf.py menuconfig` 里选择最高的 CPU 和 PSRAM 频率、最大的数据缓存，以及性能优先的编译优化。
  - en: Leave `param_copy` true, so that the weights are not read from flash.
    zh: 保持 `param_copy` 为 true，避免从 flash 读取权重。
    source: https://github.com/espressif/esp-dl/blob/12c0616de145/docs/en/tutorials/how_to_load_test_profile_model.rst
  - en: Use 8 bits where you can, and a smaller input.
    zh: 尽量使用 8 位量化和更小的输入。
sources:
  - https://github.com/espressif/esp-dl/blob/master/docs/en/tutorials/how_to_load_test_profile_model.rst
