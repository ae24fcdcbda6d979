title:
  en: Run a vision-language model with RKNN and RKLLM
  zh: 用 RKNN 和 RKLLM 运行多模态模型
kind: how_to
asked:
  - How do I deploy Qwen2-VL on the RK3588?
  - multimodal model on the Rockchip NPU
  - export the vision encoder of a VLM to rknn
  - InternVL with rkllm
  - give an image to a vision-language model in RKLLM
  - Qwen2.5-VL 怎么部署到 RK3588？
  - rkllm 多模态模型怎么转换
  - 多模态大模型的视觉部分怎么转 rknn
  - RK3576 上跑 qwen3-vl
  - rkllm 的 VLM 怎么输入图片
  - How to run a multimodal LLM with RKLLM?
  - convert Qwen2.5-VL for the Rockchip NPU
  - Qwen3-VL image input on RK3576
  - change the picture size of the VL vision encoder
  - RK3588 怎么部署多模态大模型
  - qwen2-vl 怎么转换
  - 多模态模型的视觉部分怎么转 rknn
  - rkllm 多模态 demo 怎么运行
only_if: vl|multimodal|vision.language|多模态
answer:
  en: >-
    It becomes two files: the vision encoder as `.rknn` at a fixed picture size, and the language
    model as `.rkllm`. `examples/multimodal_model_demo` in airockchip/rknn-llm has the scripts for
    both.
  zh: 需要两个文件：视觉编码器按固定图片尺寸转成 `.rknn`，语言模型转成 `.rkllm`。airockchip/rknn-llm 的 `examples/multimodal_model_demo` 提供了两部分的脚本。
steps:
  - en: >-
      Export both parts; this is for Qwen3-VL. The language part first needs calibration data from
      `data/make_input_embeds_for_quantize.py`. Keep the two toolkits in separate environments.
    zh: 以 Qwen3-VL 为例导出两部分。语言部分要先用 `data/make_input_embeds_for_quantize.py` 生成校准数据。两个 toolkit 请装在不同的环境里。
    code: |
      cd export
      pip install transformers==4.57.0
      python export_vision.py --path=/path/to/Qwen3-VL --model_name=qwen3-vl --height=448 --width=448
      python export_vision_rknn.py --path=./onnx/qwen3-vl_vision.onnx --model_name=qwen3-vl \
        --height=448 --width=448 --target-platform {{chip|rk3588}}
      cd ..
      python export/export_rkllm.py --path /path/to/Qwen3-VL --target-platform {{chip|rk3588}} \
        --num_npu_core 3 --quantized_dtype w8a8 --device cpu --savepath llm.rkllm
  - en: >-
      Run the demo on the board. The last three arguments are the model's own image tokens, which
      differ between families.
    zh: 在板端运行示例。最后三个参数是模型自己的图像标记，不同系列不一样。
    code: |
      ./demo demo.jpg vision.rknn llm.rkllm 2048 4096 3 {{chip|rk3588}} "<|vision_start|>" "<|vision_end|>" "<|image_pad|>"
    source: https://github.com/airockchip/rknn-llm/blob/878f9361fd3a/README.md
sources:
  - https://github.com/airockchip/rknn-llm/blob/main/README.md
  - https://github.com/airockchip/rknn-llm/blob/main/examples/multimodal_model_demo/README.md
