title:
  en: Install rkllm-toolkit, and what the PC needs
  zh: 安装 rkllm-toolkit 及对电脑的要求
kind: how_to
asked:
  - How do I install rkllm-toolkit?
  - can I convert an LLM on the board itself
  - does rkllm-toolkit work on Windows or a Mac
  - which Python version for rkllm
  - do I need a GPU to convert to rkllm
  - how much PC memory does rkllm conversion need
  - where is the rkllm wheel
  - rkllm-toolkit 怎么安装
  - rkllm 能在板子上直接转换吗
  - rkllm 转换环境怎么搭建
  - 转换大模型必须要显卡吗
  - rkllm 转换需要多大内存
  - rkllm 支持哪个 python 版本
  - rkllm-toolkit 有 arm 版本吗
only_if: llm|qwen|大模型
answer:
  en: >-
    Its wheels are in `rkllm-toolkit/packages` of airockchip/rknn-llm, only for x86_64 Linux (Python
    3.9 to 3.12 in 1.3.0), so it does not run on the board. No GPU is needed.
  zh: wheel 包在 airockchip/rknn-llm 的 `rkllm-toolkit/packages` 里，只支持 x86_64 Linux（1.3.0 支持 Python 3.9 到 3.12），不能在板子上运行。不需要显卡。
steps:
  - en: Use an environment of its own, apart from rknn-toolkit2; on Windows use WSL2.
    zh: 单独建一个环境，不要和 rknn-toolkit2 混用；Windows 上用 WSL2。
    code: |
      git clone --depth 1 https://github.com/airockchip/rknn-llm
      python3.10 -m venv rkllm-env && . rkllm-env/bin/activate
      pip install rknn-llm/rkllm-toolkit/packages/rkllm_toolkit-*-cp310-cp310-linux_x86_64.whl
  - en: >-
      In float32 the weights alone take 4 GB for each billion parameters. If memory is short, add
      swap and pass `device="cpu"` to `load_huggingface`; `dtype="float16"` halves the need, at some
      cost in quantization accuracy.
    zh: float32 下每十亿参数仅权重就要 4 GB。内存不够时，增加 swap 并给 `load_huggingface` 传 `device="cpu"`；`dtype="float16"` 可以让占用减半，但会损失一些量化精度。
sources:
  - https://github.com/airockchip/rknn-llm/blob/main/README.md
  - https://github.com/airockchip/rknn-llm/blob/main/examples/rkllm_api_demo/export/export_rkllm.py
