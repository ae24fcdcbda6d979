title:
  en: Export and run a large language model with MNN
  zh: 用 MNN 导出并运行大语言模型
kind: how_to
asked:
  - How do I run Qwen with MNN?
  - llmexport.py usage
  - build MNN with LLM support
  - deploy a fine-tuned llama on a phone using MNN-LLM
  - mnn llm_demo config.json for the GPU
  - MNN 怎么部署大模型？
  - qwen 怎么导出成 mnn
  - llm_demo 怎么编译运行
  - MNN-LLM 4bit 量化导出
  - 手机上用 MNN 跑千问
  - How to deploy an LLM with MNN?
  - convert a Hugging Face LLM to MNN
  - how to run llm_demo
  - export Qwen3 to mnn
  - MNN 怎么部署大模型
  - llmexport 怎么用
  - 手机上用 MNN 跑大模型的步骤
only_if: llm|qwen|llama|deepseek|language model|大模型|千问
answer:
  en: >-
    Export the Hugging Face folder with `llmexport.py --export mnn`, build MNN with
    `-DMNN_BUILD_LLM=ON`, and run `llm_demo` on the exported `config.json`. Use one MNN release for
    the export and the runtime.
  zh: 用 `llmexport.py --export mnn` 导出 Hugging Face 模型目录，以 `-DMNN_BUILD_LLM=ON` 编译 MNN，再用 `llm_demo` 加载导出的 `config.json`。导出和运行要用同一个 MNN 版本。
steps:
  - en: >-
      Run this in the MNN repository; the exporter uses the `MNNConvert` in `build/`. Picture or
      audio input also needs `-DMNN_BUILD_LLM_OMNI=ON`.
    zh: 在 MNN 仓库里运行，导出脚本会使用 `build/` 下的 `MNNConvert`。图像或音频输入还需要 `-DMNN_BUILD_LLM_OMNI=ON`。
    code: |
      cmake -B build -DMNN_BUILD_LLM=ON -DMNN_BUILD_CONVERTER=ON && cmake --build build -j4
      cd transformers/llm/export && pip install -r requirements.txt
      python llmexport.py --path /path/to/model --export mnn --quant_bit 4 --hqq --dst_path model
      ../../../build/llm_demo model/config.json
  - en: >-
      Copy the whole exported folder to the device. In `config.json`, `backend_type` (`cpu`,
      `opencl`, `metal`) and `thread_num` choose where it runs. If answers are poor, export with
      `--quant_bit 8`.
    zh: 把整个导出目录拷到设备上。`config.json` 里的 `backend_type`（`cpu`、`opencl`、`metal`）和 `thread_num` 决定运行方式。回答质量差时改用 `--quant_bit 8` 导出。
  - en: >-
      The default export needs a recent MNN engine. For an app with an older one, export with
      `--disable_transformer_c4`.
    zh: 默认导出的模型需要较新的 MNN 引擎。应用中的引擎较旧时，导出时加上 `--disable_transformer_c4`。
    source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/transformers/llm.md
sources:
  - https://github.com/alibaba/MNN/blob/master/docs/transformers/llm.md
