name: Qualcomm SNPE / QNN
marks:
  output:
    - '\bqti[./\\]aisw\b|\bsnpe[./\\]converters\b'
    - '\b(?:INFO_(?:CONVERSION_SUCCESS|DLC_SAVE_LOCATION|INITIALIZATION_SUCCESS|STATIC_RESHAPE)|WARNING_(?:OP_NOT_SUPPORTED\w*|GEMM|OPSET_VERSION|UNSUPPORTED_ATTRIBUTE\w*)|ERROR_(?:TF_\w+|CAFFE2?_\w+|WEIGHTS_MISSING_KEY|UNSUPPORTED_ATTRIBUTE\w*))\b'
    - '\berror_code=\d+; error_message=|\berror_component=(?:Dl |Host |DSP |GPU |CPU |Model |System )'
    - '\bQnn(?:Dsp|Htp|Gpu|Cpu)\w* <[EWIV]>|\bQnn(?:Backend|Graph|Context|Device|Model|Tensor|Mem)(?:_|::)\w+'
    - '\bQNN_[A-Z_]+_ERROR_[A-Z_]+|\bMODEL_(?:GRAPH|TENSOR|GRAPH_OP_VALIDATION)_ERROR\b'
    - '\bqnn_(?:execution_provider|backend_manager|model(?:_wrapper)?)\.cc\b|\[Qnn ExecuTorch\]|\[QNN Partitioner Op Support\]|\[Qnn Delegate\]|QNN SetupBackend failed|QNN\.backendValidateOpConfig'
    - '\bgraph_prepare\.cc:\d+|Graph Finalize failure|Create From Binary failure|Could not create context from binary|Using libGenie\.so|Failed to create the dialog'
    - '\bqai_hub(?:_models)?[./\\]\w+|\baimet_(?:torch|onnx|common|tensorflow)[./\\]\w+|AI Hub has detected'
    - 'Unable to permute shape|Converter does not support .{1,40} op type|No translation registered for op type|\blibDlModelToolsPy|\blibPyIrGraph'
  usage:
    - 'onnxruntime[-_]qnn'
    - '\b(?:snpe|qnn)-(?:onnx|tensorflow|tflite|pytorch|caffe2?|dlc|net|model|context|platform|throughput|sample|op)-[a-z-]+|\bqairt-(?:converter|quantizer|dlc-\w+)|\bgenie-t2t-run\b'
    - '\b(?:SNPE_ROOT|QNN_SDK_ROOT|QAIRT_SDK_ROOT|ADSP_LIBRARY_PATH)\b'
    - '\bzdl::|\bSNPEBuilder\b|\bSNPEFactory\b|com\.qualcomm\.qti\.(?:snpe|qnn)|\bQNNExecutionProvider\b'
    - '\blibQnn\w+\.so|\bQnn(?:Htp|Cpu|Gpu|System)\w*\.dll|\blibSNPE\w*\.so|\blibsnpe_\w+\.so'
    - '\bqai[-_]hub|\bsubmit_(?:compile|quantize|profile|inference|link)_job\b|\bQuantizationSimModel\b'
    - '\b(?:backends|examples)[./]qualcomm\b|\bQnn(?:Partitioner|Quantizer)\b'
  names:
    - '\bqnn_\w+'
    - '\b(?:snpe|qairt|aimet)|(?:^|[^.\w])qnn(?:[^.\w]|\.(?:\s|$)|$)'
    - '\bqualcomm\b|高通|\bsnapdragon\b|骁龙|\bAI Hub\b'
    - '\bdlc\b|\bHTP\b'
    - '\b(?:sm[678]\d[257][05]|qcs\d{3,4}|qcm\d{4}|sa8\d{3}p?|qrb5165)\b'
commands: [snpe-onnx-to-dlc, snpe-tensorflow-to-dlc, snpe-tflite-to-dlc, snpe-pytorch-to-dlc,
  snpe-caffe-to-dlc, snpe-dlc-quantize, snpe-dlc-quant, snpe-dlc-graph-prepare, snpe-dlc-info,
  snpe-net-run, snpe-platform-validator, qnn-onnx-converter, qnn-tensorflow-converter,
  qnn-tflite-converter, qnn-pytorch-converter, qnn-model-lib-generator, qnn-context-binary-generator,
  qnn-net-run, qnn-platform-validator, qairt-converter, qairt-quantizer, qairt-dlc-info, genie-t2t-run]
components:
  sdk:
    label: SNPE / QNN / QAIRT SDK
    patterns:
      - '(?:snpe|qnn|qairt)(?:[-_ ]?sdk)?[-_/\\]v?(?P<version>(?:1\.\d{1,2}|2\.\d{1,2})\.\d{1,2})[._]\d{3,}'
      - '(?:^|[^-_\w]|--)(?:snpe|qnn|qairt|neural processing|AI engine direct)(?:[-_ ]?sdk)?(?:[-_/\\]| ?(?:(?:==?|[:：(（]|version|is|的?版本号?[是为:：]?) ?){0,3})(?:v ?)?(?P<version>[12]\.\d{1,2}(?:\.\d{1,2})?)'
      - '\b(?:snpe|qnn|qairt)-[a-z-]+ v(?P<version>[12]\.\d{1,2}(?:\.\d{1,2})?)'
      - 'qnn-(?:net-run|sample-app) build version: v(?P<version>2\.\d{1,2}\.\d{1,2})'
    implied_by: ['\b(?:snpe|qnn|qairt)']
    newest_known: '2.51.0'
  hub_models:
    label: qai-hub-models
    patterns:
      - '(?:qai[-_]hub[-_]models|AI Hub Models)(?: ?(?:==|[-:：(（]|version|is|的?版本号?[是为:：]?) ?){0,2} ?v?(?P<version>0\.\d{1,2}(?:\.\d+)?)'
    implied_by: ['qai[-_]hub[-_]models']
    packages: [qai-hub-models]
  aimet:
    label: AIMET
    patterns:
      - '\baimet(?:[-_]?(?:torch|onnx|tensorflow))?(?: ?(?:==|[-:：(（]|version|is|的?版本号?[是为:：]?) ?){0,2} ?v?(?P<version>[12]\.\d{1,2}(?:\.\d+)?)'
    implied_by: ['\baimet']
    packages: [aimet-torch, aimet-onnx]
  ort_qnn:
    label: onnxruntime-qnn
    patterns:
      - 'onnxruntime[-_.]qnn(?: ?(?:==|[-:：(（]|version|is|的?版本号?[是为:：]?) ?){0,2} ?v?(?P<version>[12]\.\d{1,2}(?:\.\d+)?)'
    implied_by: ['QNNExecutionProvider|\bQNN EP\b|onnxruntime[-_.]qnn']
    packages: [onnxruntime-qnn]
    newest_known: '2.7.0'
chips:
  - '\b(?P<chip>sm[4678]\d{3}|qc[sm]\d{3,4}|sa[678]\d{3}p?|qrb\d{4}|sdm\d{3}|sc8\d{3}xp?|sxr\d{4}p?)\b'
  - '(?P<chip>(?:snapdragon|骁龙) ?(?:[678]s?\+? ?(?:gen ?\d|elite(?: gen ?\d)?)|x2? (?:elite|plus)|[678]\d\d\b))'
  - '\b(?P<chip>[78]s? ?gen ?[1-5])\b'
real_chips:
  as_of: '2.51.0'
  names: >-
    sm8650 sm8550 sm8750 sm8975 sm8950 sm8850 sm8847 sm8845 sm8735 sm8635 sm8475 sm8450 sm8350
    sm8325 sm8250 sm8150 sm7950 sm7775 sm7750 sm7675 sm7635 sm7550 sm7525 sm7475 sm7450 sm7435
    sm7350 sm7325 sm7315 sm7250 sm7225 sm7150 sm6850 sm6650 sm6475 sm6450 sm6435 sm6375 sm6370
    sm6350 sm6250 sm6150 sm6125 sm6115 sm4875 sm4850 sm4635 sm4450 sm4375 sm4350 sm4250 sc8480xp
    sc8440xp sc8380xp sc8340xp sc8280xp sc8280x sc7280x sa8797 sa8787 sa8775p sa8620p sa8540
    sa8295 sa8255 sa8195 sa525m qrb5165 qrb4210 qcs9100 qcs9075 qcs8845 qcs8625 qcs8550 qcs8300
    qcs8275 qcs7230 qcs6690 qcs6490 qcs615 qcs6125 qcs610 qcs5430 qcs4490 qcs410 qcs405 qcs403
    qcs2290 qcm8838 qcm8550 qcm8538 qcm6690 qcm6490 qcm6125 qcm5430 qcm4490 qcm2290
  others: '\d+|v\d\d|(?:sdm|sxr|ssg|sa|sc|qrb|iq|cq)-?\d{3,4}\w*|sm\d{4}[a-z]|qcs(?:8250|6125|605|603)|.*(?:gen|elite|snapdragon|骁龙).*'
subjects:
  - 'Error occurred due to op ?: (?P<node>[^\s;]+)'
  - 'ERROR - Node (?P<node>[^\s:]+):'
  - 'Converter does not support ''(?P<op>\w+)'' op type'
  - 'No translation registered for op type ''?(?:onnx_)?(?P<op>\w+)'
  - 'op validator (?P<node>[^\s:]+):qti\.aisw:(?P<op>\w+)'
  - 'Failed to validate op (?P<node>\S+) with error'
  - 'backendValidateOpConfig\(\) failed for node `(?P<node>[^`]+)` of type `(?P<op>\w+)`'
  - 'Unsupported nodes in QNN EP: \{ name: (?P<node>[^,]+), type: (?P<op>\w+)'
  - 'could not create op: (?:q::)?(?:QNN_)?(?P<op>[\w.]*\w)'
  - 'error_message=[^\n]{0,80}\bLayer (?P<node>[^\s:]+) ?:'
  - 'Graph has no buffer (?P<tensor>[^\s,]+), referred to as input for (?P<node>[^\s''"]+)'
wrappers:
  - 'Graph (?:Finalize|Prepare|Execution) failure|(?:Device|Context) Creation failure|Create From Binary (?:failure|FAILED)'
  - 'Failure to initialize model|Failed to create the dialog'
  - 'Encountered error \d+ while finalizing graphs|Finalize Graph for Idx = \d+ failed|Failed to finalize (?:QNN )?graph'
  - 'Op specific validation failed|Error while building SNPE object|ERROR - Conversion failed!?$|Conversion FAILED!'
noise:
  - match: '<W> (?:Function not called, PrepareLib isn''t loaded|Performance Estimates unsupported|sg_stubPtr is not null|Arch \d+ set by custom config is different)'
    example: '[WARNING] [Qnn ExecuTorch]: QnnDsp <W> Function not called, PrepareLib isn''t loaded!'
    why:
      en: The HTP backend prints this in successful runs too.
      zh: HTP 后端在正常运行时也会打印这一行。
  - match: 'WARNING_OP_NOT_SUPPORTED_BY_ONNX: Unable to register converter supported Operation'
    example: 'WARNING_OP_NOT_SUPPORTED_BY_ONNX: Unable to register converter supported Operation [Resize:Version 10] with your Onnx installation. Got: No schema registered for ''Resize''!. Converter will bail if Model contains this Op.'
    why:
      en: The converter prints this at start-up for every model when the installed onnx lacks that operator version. It matters only if your model uses the operator.
      zh: 已安装的 onnx 没有该算子版本时，转换器启动时对任何模型都会打印这一行；只有模型真的用到该算子才有影响。
  - match: 'WARNING_GEMM: GEMM operation is not supported in the general case'
    example: 'WARNING - WARNING_GEMM: GEMM operation is not supported in the general case, attempting to interpret as FC'
    why:
      en: Each Gemm is turned into a fully connected layer, which is normal.
      zh: 每个 Gemm 都会转成全连接层，属于正常现象。
  - match: 'WARNING_OPSET_VERSION: Warning multiple opset versions specified'
    example: 'WARNING - WARNING_OPSET_VERSION: Warning multiple opset versions specified, using highest.'
    why:
      en: The model only lists more than one operator domain.
      zh: 只是模型里声明了不止一个算子域。
  - match: '<W> (?:Initializing HtpProvider|Backend \d+ free cleanup called during process exit|Cost Based unsupported on soc)'
    example: '<W> Backend 1 free cleanup called during process exit'
    why:
      en: The HTP backend prints this in successful runs too.
      zh: HTP 后端在正常运行时也会打印这一行。
ask:
  log:
    en: Paste the full command and its output as text, from the first `ERROR` or `<E>` line on (add `--debug` to a converter, `--log_level verbose` to `qnn-net-run`; on Android add `adb logcat`).
    zh: 请以文本贴出完整命令和从第一条 `ERROR` 或 `<E>` 开始的输出（转换器加 `--debug`，`qnn-net-run` 加 `--log_level verbose`；Android 上附上 `adb logcat`）。
  version:
    en: Which SDK release, chip and backend (CPU, GPU or HTP) is this? `snpe-net-run --version` or `qnn-net-run --version` shows the release.
    zh: 用的是哪个 SDK 版本、哪款芯片、哪个后端（CPU、GPU 还是 HTP）？版本可用 `snpe-net-run --version` 或 `qnn-net-run --version` 查看。
# Measured on the host emulation of the HTP, with QNN 2.51.0.
float16:
  spelt-norm: always
  unusual-norm: always
  log-of-softmax: always
  false-log-of-zero: always
  exp-of-differences: always
  remainder: always
  spelt-mean: in a build
  exp: in a build
  scores: in a build
  gelu: if unsure
  magnitude: if needed
  sigmoid: if needed
  softplus: if needed
  log-softmax: if needed
pins:
  - component: sdk
    since: '2.25.0'
    before: '2.26.0'
    requirement: numpy<2
    source: https://github.com/qdsp6sw/qualcomm-ai-engine-direct-sdk/blob/e32f4b482c9d0f941eae317e5a5d6dd48d600352/bin/check-python-dependency
