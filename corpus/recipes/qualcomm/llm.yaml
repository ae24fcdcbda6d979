title:
  en: Run an LLM on the Snapdragon NPU with Genie
  zh: 用 Genie 在骁龙 NPU 上运行大模型
kind: how_to
asked:
  - How do I run Llama on the Snapdragon NPU?
  - genie-t2t-run example
  - Can the QCS6490 run an LLM on its HTP?
  - Export Qwen to QNN context binaries
  - What hardware does Genie need?
  - 高通 NPU 怎么跑大模型
  - 骁龙 8 Gen 3 部署 llama
  - genie 的 bundle 怎么生成
  - qwen 能用 qnn 跑吗
  - 手机上跑大模型对骁龙芯片有什么要求
  - how to run an LLM on the Snapdragon NPU
  - deploy Llama with QNN
  - how to use genie-t2t-run
  - run Qwen on 8 Gen 3
  - qnn 部署 qwen
  - genie 怎么用
  - 骁龙手机上部署 llama
only_if: llm|llama|qwen|genie|language model|大模型|语言模型|千问
answer:
  en: >-
    Export a supported model with `qai-hub-models` and run the bundle with Genie; the ordinary ONNX
    converters are not the way. The tutorial asks for Hexagon v73 or later (8 Gen 2, X Elite), and
    12 GB of memory for 3B or 16 GB for 7B.
  zh: 用 `qai-hub-models` 导出已支持的模型，再用 Genie 运行，不要走普通的 ONNX 转换流程。官方教程要求 Hexagon v73 及以上（8 Gen 2、X Elite），3B 模型需 12 GB 内存，7B 需 16 GB。
steps:
  - en: The export needs AI Hub and Hugging Face accounts, much memory and two to three hours.
    zh: 导出需要 AI Hub 和 Hugging Face 账号、大量内存，耗时两到三小时。
    code: |
      pip install "qai-hub-models[llama-v3-2-3b-instruct]"
      python -m qai_hub_models.models.llama_v3_2_3b_instruct.export \
          --chipset qualcomm-snapdragon-8gen3 --skip-profiling --output-dir genie_bundle
    source: https://github.com/qualcomm/ai-hub-apps/blob/540a46e8ca9f/tutorials/llm_on_genie/README.md
  - en: >-
      On the device, use the QAIRT release that compiled it and your chip's Hexagon folder. Write
      the prompt in the model's own chat template.
    zh: 设备上要使用编译时的同一 QAIRT 版本，以及芯片对应的 Hexagon 目录。提示词必须按模型自己的对话模板书写。
    code: |
      export LD_LIBRARY_PATH=$QAIRT_HOME/lib/aarch64-android
      export ADSP_LIBRARY_PATH=$QAIRT_HOME/lib/hexagon-v75/unsigned
      cd genie_bundle
      $QAIRT_HOME/bin/aarch64-android/genie-t2t-run -c genie_config.json -p "$(cat prompt.txt)"
sources:
  - https://github.com/qualcomm/ai-hub-apps/blob/540a46e8ca9f19a7c1fbcd96de11baa6387c2612/tutorials/llm_on_genie/README.md
