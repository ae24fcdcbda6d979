title:
  en: Convert an ONNX model to an om file with ATC
  zh: 用 ATC 把 ONNX 模型转换为 om
kind: how_to
offer: float
asked:
  - How do I convert onnx to om for Ascend 310B4?
  - atc command for an ONNX model
  - I have a PyTorch model and an Atlas 300I card, how do I deploy it?
  - What do --framework and --input_shape mean in atc?
  - atc with a model that has two inputs
  - onnx 怎么转 om
  - 求一条 atc 模型转换命令
  - 香橙派 AIpro 上怎么把自己的模型转成离线模型
  - pth 模型如何部署到昇腾 310P
  - atc 多输入模型的 input_shape 怎么写
  - how to convert ONNX to om
  - what is the atc command for an ONNX model
  - convert a PyTorch model for Ascend
  - atc with several inputs
  - atc 模型转换命令怎么写
  - pytorch 模型怎么部署到昇腾
  - 多输入模型 atc 的 input_shape 怎么填
answer:
  en: >-
    Run `atc` with `--framework=5` (ONNX), the chip's full name in `--soc_version` and a fixed
    `--input_shape`. It needs the CANN toolkit but no NPU, and computes in float16 by default.
  zh: 运行 `atc`：`--framework=5` 表示 ONNX，`--soc_version` 填完整芯片名，`--input_shape` 填固定形状。转换只需要 CANN toolkit，不需要 NPU，默认以 float16 计算。
steps:
  - en: >-
      Convert. `--output` takes no `.om` ending. Join several inputs with semicolons, as in
      `"a:1,3,224,224;b:1,10"`.
    zh: 执行转换。`--output` 不要带 `.om` 后缀。多个输入用英文分号分隔，如 `"a:1,3,224,224;b:1,10"`。
    code: |
      source /usr/local/Ascend/ascend-toolkit/set_env.sh  # CANN 8.5+: /usr/local/Ascend/cann/set_env.sh
      atc --model={{model|model.onnx}} --framework=5 --soc_version={{chip|Ascend310P3}} \
          --output={{stem|model}} --input_shape="{{input|images}}:{{shape|1,3,640,640}}"
  - en: >-
      The chip's name is `Ascend` plus the Name column of `npu-smi info` on the target, suffix
      included.
    zh: 芯片名是 `Ascend` 加上目标设备上 `npu-smi info` 的 Name 列，后缀不能省。
    source: https://github.com/Ascend/agent-skills/blob/155ac37bd169/skills/atc-model-converter/SKILL.md
  - en: >-
      ATC does not read `.pt` files. Export to ONNX first; opset 11 or 13 suits every CANN.
      TensorFlow `.pb` is `--framework=3`, and Caffe is `0` with `--weight`.
    zh: ATC 不能直接读 `.pt`，要先导出 ONNX，opset 11 或 13 兼容性最好。TensorFlow 的 `.pb` 用 `--framework=3`，Caffe 用 `0` 并加 `--weight`。
  - en: >-
      On a small board, run `export TE_PARALLEL_COMPILER=1 MAX_COMPILE_CORE_NUMBER=1` first, or ATC
      may run out of memory.
    zh: 在开发板上转换前先执行 `export TE_PARALLEL_COMPILER=1 MAX_COMPILE_CORE_NUMBER=1`，否则可能内存不足。
check:
  en: It ends with `ATC run success` and writes `{{stem|model}}.om`.
  zh: 最后打印 `ATC run success`，并生成 `{{stem|model}}.om`。
sources:
  - https://www.hiascend.com/document/detail/en/canncommercial/850/devaids/atctool/atlasatc_16_0003.html
  - https://hiascend.com/document/detail/zh/canncommercial/80RC1/devaids/auxiliarydevtool/atlasatc_16_0050.html
