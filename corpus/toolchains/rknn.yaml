name: Rockchip RKNN
marks:
  output:
    - '\b[EWID] RKNN(?:API)?:'
    - 'rknn[-_]toolkit(?:2|[-_]lite2?)? version'
    - 'rknn(?:lite)?[/\\.](?:api|base)[/\\.]\w+'
    - '\bRKNN_ERR_[A-Z_]+'
    - '\blibrknn(?:m?rt|c|_runtime) version'
    - '^[EW] (?:load_(?:onnx|pytorch|tflite|tensorflow|caffe|darknet|rknn)|init_runtime|export_rknn|accuracy_analysis|hybrid_quantization_step\d):'
    - '^E (?:build|config|inference): '
    - '^E Catch exception when '
    - '\[RK_nn_\w+:\d+\]|\bRKNNlib\b|Create RKNN model fail|RKNN init failed'
    - '\b[EWI] NPUTransfer:|\bRKNPU (?:driver|ERROR)|\brknn_init (?:fail|error)'
    - '\b[EWI] rkllm:|rkllm-(?:toolkit|runtime) version|rkllm init (?:fail|succ)'
  usage:
    - 'from (?:rknn|rknnlite|rkllm)\.api import'
    - '\brknn\w*\.(?:config|load_\w+|build|export_rknn|init_runtime|inference|accuracy_analysis|eval_perf)\b'
    - '\brknn_(?:init|run|query|inputs_set|outputs_get|set_io_mem|create_mem|set_core_mask|dup_context|matmul_\w+)\b'
    - '\btarget_platform ?= ?\[?["'']r[kv]\d'
    - '\bRKNN(?:Lite)?\(|\bexport_rk(?:nn|llm)\b|\brkllm_(?:init|run)\b|\bdo_quantization\b'
    - 'format ?= ?["'']?rknn|\brknn[-_]toolkit\S*\.whl'
  names:
    - 'rknn|\brknpu2?\b|rkllm'
    - '\brockchip\b|瑞芯微|\btoybrick\b'
    - '\b(?:rk(?:35(?:62|66|68|76|82|88)[a-z]?|3399 ?pro|180[68]|182[08])|rv11(?:03|06|09|26)b?)\b'
commands: [rknn_convert, rknn_benchmark, rknn_server, npu_transfer_proxy]
components:
  toolkit2:
    label: rknn-toolkit2
    patterns:
      - 'rknn[-_ ]?toolkit2 version:? ?(?P<version>[12]\.\d\.\d+)'
      - 'rknn[-_ ]?tool(?:kit)?[-_ ]?2(?: ?(?:==|[-_:：(（]|version|is|的?版本号?[是为:：]?) ?){0,2} ?v?(?P<version>[12]\.\d(?:\.\d+)?)'
      - '\btoolkit2(?: ?(?:==|[-_:：(（]|version|is|的?版本号?[是为:：]?) ?){0,2} ?v?(?P<version>[12]\.\d(?:\.\d+)?)'
      - 'librknnc version: (?P<version>[12]\.\d\.\d+)'
      - 'RKNN Model Information[^\n]{0,30}toolkit version: (?P<version>[12]\.\d\.\d+)'
      - 'RKNN Model version: (?P<version>[12]\.\d\.\d+)'
      - '\b(?:rknn[-_ ]?)?toolkit[- ]v?(?P<version>2\.\d\.\d+)'
    implied_by:
      - 'toolkit[-_ ]?2\b|\brknpu2\b|librknn(?:m?rt|c)\b'
      - '^[EW] (?:load_\w+|build|config|init_runtime|inference): '
      - '\b(?:rk35\d\d[a-z]?|rv110[36]b?|rv1126b|rk2118)\b'
    packages: [rknn-toolkit2]
    chips: ['rk35\d\d', 'rv110[36]', 'rv1126b', 'rk2118']
    newest_known: '2.5.0'
    widely_used: ['2.3.2']
  toolkit1:
    label: rknn-toolkit
    instead_of: toolkit2
    shapes_omit_batch: true
    patterns:
      - 'rknn[-_ ]?toolkit(?: ?(?:==|[-_:：(（]|version|is|的?版本号?[是为:：]?) ?){0,2} ?v?(?P<version>[01]\.\d(?:\.\d+)?)'
    implied_by:
      - 'toolkit[-_ ]?1\b(?:[^.]|$)|(?:一代|老版本?|旧版本?|\bold|first.generation)[ 的]*(?:rknn[-_ ]?)?toolkit(?:[^2]|$)'
      - '\bRKNNlib\b|\[RK_nn_\w+:\d+\]|\[(?:setup_node|compute_node|vsi_nn_\w+):\d+\]'
      - '^E Catch exception when (?:loading|building)|log_feedback_to_the_rknn_toolkit'
      - '\b(?:reorder_channel|channel_mean_value|pre_compile|galcore|librknn_runtime)\b'
      - '\b(?:rk3399 ?pro|rk180[68]|rv1109|rv1126)\b'
    packages: [rknn-toolkit]
    chips: ['rk3399 ?pro', 'rk180[68]', 'rv1109', 'rv1126\b']
    newest_known: '1.7.5'
  lite2:
    label: rknn-toolkit-lite2
    patterns:
      - 'rknn[-_ ]?(?:toolkit2?[-_ ]?)?lite2(?: ?(?:==|[-_:：(（]|version|is|的?版本号?[是为:：]?) ?){0,2} ?v?(?P<version>[12]\.\d(?:\.\d+)?)'
    implied_by: ['toolkit[-_ ]?lite2']
    packages: [rknn-toolkit-lite2]
    chips: ['rk35\d\d', 'rv1126b']
    newest_known: '2.3.2'
  runtime:
    label: librknnrt
    not_older_than: toolkit2
    patterns:
      - 'librknnm?rt(?:\.so)?(?: ?(?:[:：(（]|version|is|的?版本号?[是为:：]?) ?){0,2} ?v?(?P<version>[12]\.\d\.\d+)'
      - 'rknn runtime version:? (?P<version>[12]\.\d\.\d+)'
      - '\brknpu2[-_ ]v?(?P<version>[12]\.\d\.\d+)'
    implied_by: ['librknnm?rt']
    chips: ['rk35\d\d', 'rv110[36]', 'rv1126b']
    newest_known: '2.5.0'
  server:
    label: rknn_server
    patterns:
      - 'rknn[_ ]server(?: ?(?:[:：,(（]|version|is|的?版本号?[是为:：]?) ?){0,3} ?v?(?P<version>[012]\.\d\.\d+)'
    implied_by: ['\brknn_server\b']
    newest_known: '2.5.0'
  driver:
    label: RKNPU driver
    patterns:
      - 'RKNN Driver Information[:,] version: (?P<version>0\.\d\.\d+)'
      - '(?:rk)?npu ?(?:driver|驱动)(?: ?(?:[:：(（]|version|is|的?版本号?[是为:：]?) ?){0,2} ?v?(?P<version>0\.\d\.\d+)'
      - '(?:driver|drv) version: (?P<version>0\.[4-9]\.\d+)'
      - 'Initialized rknpu (?P<version>0\.\d\.\d+)'
    chips: ['rk35\d\d', 'rv110[36]', 'rv1126b']
    newest_known: '0.9.8'
  rkllm:
    label: RKLLM
    patterns:
      - '(?:rkllm|rknn-llm)(?:[-_ ](?:toolkit|runtime))?(?: ?(?:==|[-_:：(（]|version|release|is|的?版本号?[是为:：]?) ?){0,3} ?v?(?P<version>1\.\d\.\d+)'
    implied_by: ['rkllm|rknn-llm']
    packages: [rkllm-toolkit]
    chips: ['rk35(?:88|76|62)', 'rv1126b']
    newest_known: '1.3.0'
chips:
  - 'current platform is (?P<chip>r[kv]\d{4}[a-z]*)'
  - 'target(?:_platform)? ?[=:] ?\[?["'']?(?P<chip>r[kv]\d{4}(?:pro|b)?)'
  - '\b(?P<chip>rk(?:35(?:62|66|68|76|88)|3399pro|180[68]|182[08]|2118)|rv11(?:03|06|09|26)b?)[sjmg]?\d?\b'
real_chips:
  as_of: '2.5.0'
  names: >-
    rk3588 rk3576 rk3568 rk3566 rk3562 rk2118 rv1103 rv1103b rv1106 rv1106b rv1126b rv1126 rv1109
    rk3399pro rk1808 rk1806 rk1820 rk1828
  others: 'rk35(?:88|76|6[268])[sjmg]\d?'
boards:
  rk3588: '(?:orange ?pi|香橙派) ?5|\brock ?5[abc]\b|nanopc-?t6|nanopi ?r6|\b3588s?\b ?(?:板|上|的|board)'
  rk3576: '\b3576\b ?(?:板|上|的|board)'
  rk3568: '\brock ?3[ab]\b|\b3568\b ?(?:板|上|的|board)'
  rk3566: '(?:orange ?pi|香橙派) ?3b|泰山派|\b3566\b ?(?:板|上|的|board)'
  rv1106: 'luckfox ?pico'
subjects:
  - 'No lowering found for: (?P<node>[^\s,]+), node type = (?P<op>\w+)'
  - 'The input \d+ of (?P<op>\w+)\(''(?P<node>[^'']+)''\)'
  - 'The input shape \[[^\]]*\] of ''(?P<tensor>[^'']+)'''
  - 'The ''(?P<tensor>[^'']+)'' in (?:out|in)puts='
  - 'Meet unsupported (?P<op>(?-i:[A-Z])\w+) '
  - 'unsupport(?:ed)? (?:cpu )?(?P<op>(?-i:[A-Z])\w+) op\b'
  - 'Unsupport(?:ed)? (?:CPU )?op:? (?P<op>(?-i:[A-Z])\w+)'
  - 'op name: (?P<op>\w+):(?P<node>[^\s,]+)'
  - 'Op type: ?(?P<op>\w+), name: ?(?P<node>[^\s,]+)'
  - 'Setup node\[\d+\] (?P<op>\w+) fail'
  - 'Try match (?P<node>(?P<op>[A-Za-z]+)_\S+?):out\d+ failed'
  - 'Detect Input node:(?P<tensor>\S+) is dynamic'
  - 'Node \((?P<node>[^)]+)\) Op \((?P<op>\w+)\)'
  - 'while running (?P<op>\w+) node\. Name:''(?P<node>[^'']+)'''
wrappers:
  - 'Catch exception when'
  - '(?:Load|Build|Export|Init)(?: \w+){0,2} (?:model|environment) failed'
  - 'RKNN init failed\. error code: RKNN_ERR_FAIL'
  - 'Create RKNN model fail'
  - 'rknn_init,? (?:load model )?(?:fail|error)'
  - 'rknn_run (?:fail|error)'
  - 'rkllm init failed'
  - 'Please feedback the detailed log file'
noise:
  - match: 'Pt model version is 1\.6\(same as you can check'
    example: 'W Pt model version is 1.6(same as you can check through <netron>), but the installed pytorch is 1.10.0+cpu. This may cause the model to fail to load.'
    why:
      en: 1.6 is the version of the file format, which later PyTorch releases also write.
      zh: 1.6 是文件格式的版本，更新的 PyTorch 导出的也是它。
  - match: 'DatainEntries overflow, need to tiling more'
    example: 'D RKNN: [07:52:05.871] DatainEntries overflow, need to tiling more, datain_entries: 4608, limitation: 2048'
    why:
      en: A debug line from the compiler's search for a tile size.
      zh: 编译器搜索分块大小时的调试信息。
  - match: 'The config\.(?:mean|std)_values is None, (?:zeros|ones) will be set'
    example: 'W load_onnx: The config.mean_values is None, zeros will be set for input 0!'
    why:
      en: It only says that the model will not normalise its input.
      zh: 只是说明模型内部不会对输入做归一化。
  - match: '={5,} WARN\(\d+\) ={5,}'
    example: 'W build: ===================== WARN(2) ====================='
    why:
      en: A count of the warnings printed so far.
      zh: 只是此前警告条数的统计。
  - match: 'Unkown op target: 0'
    example: 'E RKNN: [04:29:30.525] Unkown op target: 0'
    why:
      en: Healthy conversions print it too.
      zh: 转换正常时也会打印这一行。
  - match: 'pkg_resources is deprecated as an API'
    example: 'rknn/api/rknn.py:51: UserWarning: pkg_resources is deprecated as an API.'
    why:
      en: A deprecation notice from setuptools.
      zh: setuptools 的弃用提示。
  - match: 'The default (?:in|out)put dtype of .* is changed from|Please take care of this change when deploy'
    example: "W build: The default input dtype of 'images' is changed from 'float32' to 'int8' in rknn model for performance!"
    why:
      en: Every quantized build says this.
      zh: 每次量化构建都会有这条提示。
  - match: 'Query dynamic range failed.*static shape RKNN model'
    example: 'W Query dynamic range failed. Ret code: RKNN_ERR_MODEL_INVALID. (If it is a static shape RKNN model, please ignore the above warning message.)'
    why:
      en: Every model with fixed shapes prints it on loading.
      zh: 静态 shape 的模型加载时都会打印。
  - match: 'query RKNN_QUERY_INPUT_DYNAMIC_RANGE error, rknn model is static shape'
    example: 'W RKNN: [10:12:01.100] query RKNN_QUERY_INPUT_DYNAMIC_RANGE error, rknn model is static shape type, please export rknn with dynamic_shapes'
    why:
      en: The Python API asks every model for dynamic shapes, and a static one has none.
      zh: Python 接口会对所有模型查询动态 shape，静态模型查不到是正常的。
  - match: 'It is recommended onnx opset \d+, but your onnx model opset is'
    example: 'W load_onnx: It is recommended onnx opset 12, but your onnx model opset is 10!'
    why:
      en: Advice only. An opset that cannot be read gives an error instead.
      zh: 只是建议；opset 真的不支持时会直接报错。
  - match: 'If you don''t need to crop the model, don''t set'
    example: "W load_onnx: If you don't need to crop the model, don't set 'inputs'/'input_size_list'/'outputs'!"
    why:
      en: Printed whenever one of those arguments is given.
      zh: 只要传了这些参数就会打印。
  - match: 'Verbose file path is invalid, debug info will not dump'
    example: 'W Verbose file path is invalid, debug info will not dump to file.'
    why:
      en: No log file was named, so the log goes to the screen.
      zh: 没有指定日志文件，日志只输出到屏幕。
ask:
  log:
    en: Please paste the script and the whole output with `RKNN(verbose=True)`, and name the chip. For a failure on the board, run it after `export RKNN_LOG_LEVEL=4`.
    zh: 请贴出转换脚本和 `RKNN(verbose=True)` 的完整输出，并说明芯片型号。板端的问题请先 `export RKNN_LOG_LEVEL=4` 再运行。
  version:
    en: Which versions are in use? Run `pip list | grep -i rknn` on the PC, and `strings /usr/lib/librknnrt.so | grep "librknnrt version"` and `sudo cat /sys/kernel/debug/rknpu/version` on the board.
    zh: 用的是哪些版本？请在 PC 上运行 `pip list | grep -i rknn`，在板端运行 `strings /usr/lib/librknnrt.so | grep "librknnrt version"` 和 `sudo cat /sys/kernel/debug/rknpu/version`。
opsets:
  - component: toolkit2
    before: '1.6.0'
    highest: 12
    source: https://github.com/tiwater/arcface/issues/1
  - component: toolkit2
    since: '1.6.0'
    highest: 19
    source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7f5ff03c9076e2ec7b1b1288ffd08/doc/RKNNToolKit2_OP_Support-2.3.2.md
  - component: toolkit1
    highest: 11
    source: https://github.com/rockchip-linux/rknn-toolkit/issues/273
# Measured on the simulator of rknn-toolkit2 2.5.0, which fuses the usual spellings of a norm.
float16:
  log-of-softmax: always
  log-of-zero: always
  unusual-norm: if needed
  magnitude: if needed
  spelt-mean: if needed
pins:
  - component: toolkit2
    since: '2.3.0'
    requirement: onnx<1.19
    source: https://github.com/airockchip/rknn-toolkit2/issues/477
  - component: toolkit2
    requirement: numpy<=1.26.4
    source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7f5ff03c9076e2ec7b1b1288ffd08/rknn-toolkit2/packages/x86_64/requirements_cp38-2.3.2.txt
  - component: toolkit2
    since: '2.3.0'
    requirement: torch>=1.10.1,<=2.4.0
    source: https://github.com/airockchip/rknn-toolkit2/blob/59a913d172e7f5ff03c9076e2ec7b1b1288ffd08/rknn-toolkit2/packages/x86_64/requirements_cp38-2.3.2.txt
  - component: toolkit2
    since: '2.3.0'
    python: ['3.8', '3.9', '3.10', '3.11', '3.12']
    requirement: protobuf>=4.21.6,<=4.25.4
    source: https://github.com/airockchip/rknn-toolkit2/blob/42aa1d426c0a9e0869b6374edba009f7208a1926/rknn-toolkit2/packages/x86_64/requirements_cp38-2.3.2.txt
  - component: toolkit2
    since: '2.3.0'
    python: ['3.7']
    requirement: protobuf>=3.20.2,<=3.20.3
    source: https://github.com/airockchip/rknn-toolkit2/blob/42aa1d426c0a9e0869b6374edba009f7208a1926/rknn-toolkit2/packages/x86_64/requirements_cp37-2.3.2.txt
  - component: toolkit2
    since: '2.3.0'
    python: ['3.6']
    requirement: protobuf>=3.12.2,<=3.19.6
    source: https://github.com/airockchip/rknn-toolkit2/blob/42aa1d426c0a9e0869b6374edba009f7208a1926/rknn-toolkit2/packages/x86_64/requirements_cp36-2.3.2.txt
  # The files for arm64 allow older releases of protobuf.
  - component: toolkit2
    since: '2.3.0'
    python: ['3.7', '3.8', '3.9', '3.10', '3.11']
    requirement: protobuf==3.20.3
    source: https://github.com/airockchip/rknn-toolkit2/blob/42aa1d426c0a9e0869b6374edba009f7208a1926/rknn-toolkit2/packages/arm64/arm64_requirements_cp38.txt
  - component: toolkit2
    since: '2.3.0'
    python: ['3.12']
    requirement: protobuf>=4.21.0,<=4.25.4
    source: https://github.com/airockchip/rknn-toolkit2/blob/42aa1d426c0a9e0869b6374edba009f7208a1926/rknn-toolkit2/packages/arm64/arm64_requirements_cp312.txt
  - component: toolkit2
    since: '2.3.0'
    python: ['3.6']
    requirement: protobuf>=3.12.2,<=3.19.6
    source: https://github.com/airockchip/rknn-toolkit2/blob/42aa1d426c0a9e0869b6374edba009f7208a1926/rknn-toolkit2/packages/arm64/arm64_requirements_cp36.txt
  - component: toolkit2
    since: '2.2.0'
    before: '2.3.0'
    python: ['3.7', '3.8', '3.9', '3.10']
    requirement: protobuf==3.20.3
    source: https://github.com/airockchip/rknn-toolkit2/blob/7efa763d1da04c4c4447fa5632dc2d9c94fb3063/rknn-toolkit2/packages/requirements_cp38-2.2.0.txt
  - component: toolkit2
    since: '2.2.0'
    before: '2.3.0'
    python: ['3.7', '3.8', '3.9', '3.10', '3.11']
    requirement: onnx==1.14.1
    source: https://github.com/airockchip/rknn-toolkit2/blob/7efa763d1da04c4c4447fa5632dc2d9c94fb3063/rknn-toolkit2/packages/requirements_cp38-2.2.0.txt
  - component: toolkit2
    since: '2.2.0'
    before: '2.3.0'
    python: ['3.11', '3.12']
    requirement: protobuf>=4.21.0,<=4.25.4
    source: https://github.com/airockchip/rknn-toolkit2/blob/7efa763d1da04c4c4447fa5632dc2d9c94fb3063/rknn-toolkit2/packages/requirements_cp311-2.2.0.txt
  - component: toolkit2
    since: '2.2.0'
    before: '2.3.0'
    python: ['3.12']
    requirement: onnx==1.16.1
    source: https://github.com/airockchip/rknn-toolkit2/blob/7efa763d1da04c4c4447fa5632dc2d9c94fb3063/rknn-toolkit2/packages/requirements_cp312-2.2.0.txt
  - component: toolkit2
    since: '2.2.0'
    before: '2.3.0'
    python: ['3.6']
    requirement: protobuf>=3.12.2,<=3.19.6
    source: https://github.com/airockchip/rknn-toolkit2/blob/7efa763d1da04c4c4447fa5632dc2d9c94fb3063/rknn-toolkit2/packages/requirements_cp36-2.2.0.txt
  - component: toolkit2
    since: '2.2.0'
    before: '2.3.0'
    python: ['3.6']
    requirement: onnx==1.10.0
    source: https://github.com/airockchip/rknn-toolkit2/blob/7efa763d1da04c4c4447fa5632dc2d9c94fb3063/rknn-toolkit2/packages/requirements_cp36-2.2.0.txt
  - component: toolkit2
    since: '1.6.0'
    before: '2.2.0'
    python: ['3.7', '3.8', '3.9', '3.10', '3.11']
    requirement: protobuf==3.20.3
    source: https://github.com/airockchip/rknn-toolkit2/blob/2c2d03def0c0908c86985b8190e973976ecec74c/rknn-toolkit2/packages/requirements_cp38-1.6.0.txt
  - component: toolkit2
    since: '1.6.0'
    before: '2.2.0'
    python: ['3.7', '3.8', '3.9', '3.10', '3.11']
    requirement: onnx==1.14.1
    source: https://github.com/airockchip/rknn-toolkit2/blob/2c2d03def0c0908c86985b8190e973976ecec74c/rknn-toolkit2/packages/requirements_cp38-1.6.0.txt
  - component: toolkit2
    since: '1.6.0'
    before: '2.2.0'
    python: ['3.6']
    requirement: protobuf==3.12.2
    source: https://github.com/airockchip/rknn-toolkit2/blob/2c2d03def0c0908c86985b8190e973976ecec74c/rknn-toolkit2/packages/requirements_cp36-1.6.0.txt
  - component: toolkit2
    since: '1.6.0'
    before: '2.2.0'
    python: ['3.6']
    requirement: onnx==1.10.0
    source: https://github.com/airockchip/rknn-toolkit2/blob/2c2d03def0c0908c86985b8190e973976ecec74c/rknn-toolkit2/packages/requirements_cp36-1.6.0.txt
