sources:
  - url: https://github.com/Ascend/metadef.git#master:error_manager/error_code.json
    kind: git
    licence: "Apache-2.0"
  - url: https://github.com/Ascend/samples.git#growthpath,inference/modelInference/*.md
    kind: git
  - url: https://github.com/Ascend/tools.git#ais-bench_workload/tool/ais_bench/*.md,msame/*.md,msquickcmp/*.md
    kind: git
  - url: https://github.com/Ascend/msit.git#msit/docs
    kind: git
  - url: https://github.com/k2-fsa/sherpa.git#docs/source/onnx/ascend/*.rst
    kind: git
  - url: https://github.com/Ascend/agent-skills.git#skills/atc-model-converter/references/[ACFIP]*.md
    kind: git
  - url: https://github.com/Ascend/samples/issues
    kind: github
  - url: https://github.com/Ascend/pytorch/issues
    kind: github
  - url: https://discuss.mindspore.cn
    kind: discourse
