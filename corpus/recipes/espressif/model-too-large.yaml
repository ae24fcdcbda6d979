title:
  en: Fit an .espdl model into flash and RAM
  zh: 让 .espdl 模型装进 flash 和内存
kind: how_to
asked:
  - espdl model is too large for the app partition
  - not enough memory to load a model on ESP32-S3
  - load an espdl from the SD card
  - put the model in its own flash partition
  - does ESP-DL need PSRAM
  - what does param_copy do
  - how much RAM does my espdl use
  - espdl 模型太大放不下
  - esp32-s3 加载模型内存不足
  - 从 sd 卡加载 espdl
  - 模型怎么放到单独的分区
  - esp-dl 必须用 psram 吗
  - param_copy 是什么意思
  - 怎么看 espdl 占多少内存
answer:
  en: >-
    Keep the model in its own flash partition or on an SD card, and turn on PSRAM. By default ESP-DL
    copies the weights into RAM; `param_copy` false leaves them in flash, which saves that memory
    but is slower. `profile_memory()` prints what is used.
  zh: 把模型放在单独的 flash 分区或 SD 卡上，并开启 PSRAM。ESP-DL 默认把权重拷贝到内存；`param_copy` 设为 false 则留在 flash 里，省内存但更慢。`profile_memory()` 会打印内存占用。
steps:
  - en: >-
      Add `model, data, spiffs, , 4000K,` to the partition table, flash the file with
      `esptool_py_flash_to_partition` in CMake, and load it by that name. `idf.py app-flash` then
      skips the model.
    zh: 在分区表里加上 `model, data, spiffs, , 4000K,`，在 CMake 里用 `esptool_py_flash_to_partition` 烧录文件，再按分区名加载。之后 `idf.py app-flash` 就不会重复烧录模型。
    source: https://github.com/espressif/esp-dl/blob/12c0616de145/docs/en/tutorials/how_to_load_test_profile_model.rst
    syntax: cpp
    code: |
      dl::Model *model = new dl::Model("model", fbs::MODEL_LOCATION_IN_FLASH_PARTITION);
      // Or: new dl::Model("/sdcard/model.espdl", fbs::MODEL_LOCATION_IN_SDCARD);
      model->profile_memory();
  - en: If the intermediate tensors are what does not fit, use a smaller input.
    zh: 如果放不下的是中间张量，就缩小输入尺寸。
sources:
  - https://github.com/espressif/esp-dl/blob/master/docs/en/tutorials/how_to_load_test_profile_model.rst
