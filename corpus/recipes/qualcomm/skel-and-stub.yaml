title:
  en: What Skel, Stub and ADSP_LIBRARY_PATH are
  zh: Skel、Stub 和 ADSP_LIBRARY_PATH 是什么
kind: fact
asked:
  - What is ADSP_LIBRARY_PATH for?
  - difference between the Stub and Skel libraries
  - ADSP_LIBRARY_PATH vs LD_LIBRARY_PATH
  - which Skel file do I ship
  - colons or semicolons in ADSP_LIBRARY_PATH
  - where does the Skel go
  - ADSP_LIBRARY_PATH 是干什么的
  - Skel 和 Stub 有什么区别
  - ADSP_LIBRARY_PATH 怎么设置
  - Skel 库放在哪里
  - 该带哪个版本的 Skel
  - ADSP_LIBRARY_PATH 用分号还是冒号
only_if: skel|stub|adsp_library
answer:
  en: >-
    The Stub runs on the ARM CPU and forwards calls; the Skel is its other half, and runs on the Hexagon.
    `LD_LIBRARY_PATH` finds the Stub, and `ADSP_LIBRARY_PATH` finds the Skel. Its entries are separated
    by semicolons, so quote it. Both files must come from one SDK release and match the chip's Hexagon
    version.
  zh: >-
    Stub 运行在 ARM CPU 上，负责转发调用；Skel 是与之配对、运行在 Hexagon 上的部分。Stub 通过 `LD_LIBRARY_PATH` 查找，Skel 通过 `ADSP_LIBRARY_PATH`
    查找，后者用分号分隔，所以要加引号。两者必须来自同一版本的 SDK，并与芯片的 Hexagon 版本一致。
steps:
  - en: Copy the Skel from the SDK's `lib/hexagon-v<NN>/unsigned`, and set this before the runtime starts.
    zh: 从 SDK 的 `lib/hexagon-v<NN>/unsigned` 拷出 Skel，并在运行时启动前设置。
    syntax: sh
    code: |
      export ADSP_LIBRARY_PATH="/data/local/tmp/run;/system/lib/rfsa/adsp;/system/vendor/lib/rfsa/adsp;/dsp"
    source: https://github.com/qdsp6sw/qualcomm-ai-engine-direct-sdk/blob/e32f4b482c9d/docs/SNPE/html/general/dsp_runtime.html
sources:
  - https://github.com/qdsp6sw/qualcomm-ai-engine-direct-sdk/blob/e32f4b482c9d0f941eae317e5a5d6dd48d600352/docs/SNPE/html/general/dsp_runtime.html
