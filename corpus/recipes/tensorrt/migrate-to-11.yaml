title:
  en: Move to TensorRT 11 and strong typing
  zh: 迁移到 TensorRT 11 和强类型网络
kind: how_to
asked:
  - What changed in TensorRT 11?
  - The precision flags are gone from trtexec 11, what do I use now?
  - What is a strongly typed network?
  - migrate my weakly typed builder and INT8 calibrator to TRT 11
  - Do I still need stronglyTyped?
  - TensorRT 11 有哪些不兼容的改动
  - 升级到 trt 11 之后 calibrator 没了怎么办
  - 强类型和弱类型网络是什么意思
  - BuilderFlag 里的精度选项被删了，代码怎么改
  - TensorRT 10 迁移到 11
  - how to get fp16 now that the flag is gone in TensorRT 11
  - int8 calibrator was removed, what replaces it
  - tensorrt 11 有哪些变化
  - 强类型网络是什么意思
  - trt 11 没有 --fp16 了怎么办
  - 升级 tensorrt 11 后 int8 怎么量化
answer:
  en: >-
    In TensorRT 11 every network is strongly typed: it computes in exactly the types of the ONNX
    file. The precision flags (`--fp16`, `--int8`, `--best`), calibrators and per-layer precisions
    are gone, so a float32 file gives a float32 engine. Put the precision into the file with
    ModelOpt.
  zh: TensorRT 11 的所有网络都是强类型：严格按 ONNX 文件里的类型计算。精度参数（`--fp16`、`--int8`、`--best`）、calibrator 和逐层精度设置都已移除，float32 的文件只会得到 float32 的 engine。请用 ModelOpt 把精度写进文件。
steps:
  - en: Convert to float16, or quantize to INT8 with an array of preprocessed inputs, and build.
    zh: 转成 float16，或用预处理后的输入数组量化成 INT8，然后构建。
    code: |
      pip install "nvidia-modelopt[onnx]"
      python -m modelopt.onnx.autocast --onnx_path {{model|model.onnx}} --output_path {{stem|model}}.fp16.onnx --keep_io_types
      python -m modelopt.onnx.quantization --onnx_path {{model|model.onnx}} --quantize_mode int8 \
        --calibration_data_path calib.npy --output_path {{stem|model}}.int8.onnx
      trtexec --onnx={{stem|model}}.fp16.onnx --saveEngine={{stem|model}}.engine
  - en: >-
      In builder code, call `builder.create_network(0)` and delete everything that sets a precision
      or a calibrator. `--stronglyTyped` is accepted and does nothing.
    zh: 构建代码里改用 `builder.create_network(0)`，删掉所有设置精度和 calibrator 的语句。`--stronglyTyped` 仍可使用，但不起作用。
    source: https://github.com/NVIDIA/TensorRT/blob/a892d22267d9/.agents/skills/trt-strong-typing-migration/SKILL.md
  - en: >-
      `trtexec` now uses CUDA graphs and skips the copies by default. Add `--noCudaGraph
      --includeDataTransfers` to compare with older timings.
    zh: '`trtexec` 现在默认使用 CUDA graph 且不计拷贝。要与旧版本的耗时对比，请加 `--noCudaGraph --includeDataTransfers`。'
    releases: {component: tensorrt, since: '11.0'}
    source: https://github.com/NVIDIA/TensorRT/blob/release/11.0/samples/common/sampleOptions.cpp
sources:
  - https://github.com/NVIDIA/TensorRT/blob/main/.agents/skills/trt-strong-typing-migration/SKILL.md
  - https://github.com/NVIDIA/TensorRT/blob/release/11.0/samples/common/sampleOptions.cpp
