title:
  en: Find the layer that loses accuracy in SNPE or QNN
  zh: 找出 SNPE 或 QNN 中损失精度的层
kind: how_to
asked:
  - compare QNN outputs layer by layer
  - dump all layer outputs with snpe-net-run
  - which layer loses accuracy on the HTP
  - per-layer cosine similarity for a DLC
  - what does --debug do in qnn-net-run
  - compare CPU and DSP intermediate tensors
  - Qualcomm accuracy analysis per layer
  - qnn 怎么逐层对比精度
  - snpe 怎么 dump 所有层的输出
  - 怎么定位 htp 上哪一层出错
  - dlc 逐层余弦相似度
  - qnn-net-run 的 --debug 怎么用
  - 对比 cpu 和 dsp 的中间结果
  - 高通量化误差分析
answer:
  en: >-
    Run the float model on the CPU and the quantized one on the NPU with `--debug`, which saves
    every layer's output, and compare files of the same name. It needs a DLC or model library, not a
    finished context binary.
  zh: 带 `--debug` 分别在 CPU 上跑浮点模型、在 NPU 上跑量化模型，它会保存每一层的输出，再对比同名文件。要用 DLC 或模型库，不能用编译好的 context binary。
steps:
  - en: >-
      Dump both on the device, and pull the two folders. `qnn-net-run` has the same flag, but not
      for a context binary: give it the model itself.
    zh: 在设备上分别导出两者，再把两个目录拉回电脑。`qnn-net-run` 也有同样的参数，但不能用于 context binary，要直接传模型。
    code: |
      ./snpe-net-run --container {{stem|model}}.dlc --input_list input_list.txt --debug --output_dir cpu
      ./snpe-net-run --container {{stem|model}}_quantized.dlc --input_list input_list.txt --debug --use_dsp --output_dir npu
  - en: >-
      Find the earliest layer of the network whose similarity falls sharply, and give it 16 bits.
    zh: 找到网络中最早出现相似度骤降的层，把它改成 16 位。
    syntax: python
    code: |
      from pathlib import Path
      import numpy as np

      for path in sorted(Path("cpu").rglob("*.raw")):
          other = "npu" / path.relative_to("cpu")
          if other.exists():
              a, b = np.fromfile(path, np.float32), np.fromfile(other, np.float32)
              print(f"{a @ b / (np.linalg.norm(a) * np.linalg.norm(b) + 1e-12):.4f}", path)
sources:
  - https://github.com/qdsp6sw/qualcomm-ai-engine-direct-sdk/blob/e32f4b482c9d0f941eae317e5a5d6dd48d600352/docs/SNPE/html/general/tools.html
  - https://github.com/qdsp6sw/qualcomm-ai-engine-direct-sdk/blob/e32f4b482c9d0f941eae317e5a5d6dd48d600352/docs/QNN/general/tools.html
