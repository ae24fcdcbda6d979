name: Huawei Ascend (CANN)
marks:
  output:
    - '\bATC (?:start working|run (?:failed|success)|model parse)|Try .?atc --help'
    - '\[FUNC:[\w~]+\] ?\[FILE:[\w.]+\]'
    - '\[(?:ERROR|WARNING|INFO|EVENT)\] (?:GE|FE|TBE|TEFUSION|ASCENDCL|RUNTIME|OP|DRV|AICPU|APP)\(\d+,'
    - '(?-i:\b(?:E(?:1[012469]0\d\d|10[45]\d\d|[1-9]9999|[24]00\d\d|800\d\d)|E[BCEHLZ][01349]\d\d\d|W1100\d)\b(?::|\[PID))'
    - '/Ascend/(?:ascend-toolkit|cann|nnrt|nnae|driver|atc|acllib|opp|latest)\b'
    - '\baclError\b|\[ACL ERROR\]|(?-i:\bACL_ERROR_(?:RT|GE)_\w+)|\blibascend(?:cl|_hal)\.so|\batc\.bin\b'
    - '\bAIcoreEngine\b|GenerateOfflineModel|\bop_impl/(?:built-in/)?ai_core|\bDrvMngGetConsoleLogLevel|\bdcmi mod\w+ init'
    - '\[ERROR\] (?:LITE|ME)\(\d+[,:]|CONVERT RESULT (?:FAILED|SUCCESS)|\bERR\d{5} (?:PTA|OPS|GRAPH)\b'
  usage:
    - '\batc\b[ \\\n]+--\w+'
    - '--soc_version\b|--insert_op_conf\b|--op_select_implmode\b|--dynamic_(?:batch|image)_size\b|--framework[= ]5\b'
    - '\bacl(?:mdl[A-Z]\w+|rt[A-Z]\w+|dvpp\w+|grph\w+|Init)\b|\bacl\.(?:mdl|rt|util|media)\.\w+|\bimport acl(?:runtime)?\b'
    - '\baipp_(?:op|mode)\b|\bamct_(?:onnx|pytorch|caffe|tensorflow)\b|\bais[_-](?:bench|infer)\b|\bmsame\b|\bnpu-smi\b'
    - '\bconverter_lite\b|\bmindspore_lite\b|file_format ?= ?["''](?:AIR|MINDIR)|\btorch_npu\b|\bacllite\w*'
  names:
    - '\bascend(?:\b|[-_ ]?[369]1\d|cl\b)|[昇升]腾'
    - '\bcann\b|\bcann[-_]?\d|(?-i:\bATC\b)|\batc ?(?:转|工具|命令|模型|报错|失败|tool|conver|command|fail|error|crash|stop)|\bpyacl\b|\baipp\b|\bamct\b'
    - '\w\.om\b|\bom ?(?:模型|文件|离线|推理|model|file|inference)|(?:转|转换|导出)[成为到]? ?\.?om\b|\bonnx ?(?:2|to|->) ?\.?om\b'
    - '\batlas ?(?:200|300|500|800)|\b(?:310[BP]\d?|910B\d)\b|\bai ?pro\b[^\n]{0,12}(?:8T|20T|开发板)|(?:orange ?pi|香橙派) ?ai ?pro'
    - '\bmindspore|\bmindir\b|昇思|\bmindx\b|\bmindstudio\b|\bmsit\b|\bmsquickcmp\b'
commands: [atc, aoe, amct_onnx, converter_lite, msame, ais_bench, npu-smi]
components:
  cann:
    label: CANN
    patterns:
      - '_(?:running|installed)_version=\[[\w.]+:(?P<version>\d\.\d\.(?:RC|T)?\d+(?:\.\d+)?(?:\.(?:alpha|beta)\d+)?)\]'
      - '/(?:ascend-toolkit|nnrt|nnae)/(?P<version>[3-9]\.\d\.(?:RC|T)?\d+(?:\.\d+)?(?:\.(?:alpha|beta)\d+)?)'
      - '\bcann(?:[-_ ]?(?:toolkit|nnrt|nnae))?(?: ?(?:==|[-_:：=(（]|version|is|的?版本号?|[是为]|社区版|商用版) ?){0,4} ?v?(?P<version>[3-9]\.\d(?:\.?(?:RC|T)\d+|\.\d+)?(?:\.\d\b)?(?:\.?(?:alpha|beta)\d+)?)'
      - '\b(?:ascend[-_ ]toolkit|atc)(?: ?(?:[_:：(（]|version|is|的?版本号?|[是为]) ?){0,3} ?v?(?P<version>[3-9]\.\d\.(?:RC|T)?\d+(?:\.(?:alpha|beta)\d+)?)'
      - '(?P<version>\b[5-9]\.\d\.RC\d(?:\.(?:alpha|beta)\d+)?) ?的? ?(?:atc|cann)'
    implied_by: ['\batc\b|\bcann\b|ascend-toolkit']
    newest_known: '9.1.0'
  driver:
    label: Ascend driver
    patterns:
      - '(?:npu-smi|\bdriver|\bhdk|驱动)(?: ?(?:[_:：=(（]|version|is|的?版本号?|[是为]) ?){0,3} ?(?P<version>2[0-6]\.\d\.(?:rc)?\d+(?:\.\d+)?)'
      - '\bpackage_version=(?P<version>2[0-6]\.\d\.(?:rc)?\d+(?:\.\d+)?)'
  mindspore:
    label: MindSpore
    patterns:
      - '\bmindspore(?:[-_](?:ascend|gpu))?(?: ?(?:==|[-:：=(（]|version|is|的?版本号?|[是为]) ?){0,3} ?v?(?P<version>[12]\.\d+(?:\.\d+)?)'
    implied_by: ['\bmindspore\b']
    packages: [mindspore]
  mindspore_lite:
    label: MindSpore Lite
    patterns:
      - '\bmindspore[-_ ]?lite(?: ?(?:==|[-:：=(（]|version|is|的?版本号?|[是为]) ?){0,3} ?v?(?P<version>[12]\.\d+(?:\.\d+)?)'
    implied_by: ['\bconverter_lite\b|mindspore[-_ ]?lite']
    packages: [mindspore-lite]
  torch_npu:
    label: torch_npu
    patterns:
      - '\btorch[-_]npu(?: ?(?:==|[-:：=(（]|version|is|的?版本号?|[是为]) ?){0,3} ?v?(?P<version>[12]\.\d+(?:\.\d+)?(?:\.post\d+)?)'
    implied_by: ['\btorch[-_]npu\b']
    packages: [torch-npu]
chips:
  - '\b(?P<chip>Ascend ?(?:310(?:P\d?|B\d?)?|610|710|910(?:_93\d\d|Pro[AB]|PremiumA|B\dC?|[AB])?))\b'
  - '\b(?P<chip>310[BP]\d?|910B(?:\dC?)?|910A|910Pro[AB])\b'
  - '[昇升]腾 ?(?P<chip>[39]10)\b'
real_chips:
  as_of: '9.1.0'
  names: >-
    Ascend310 Ascend310B1 Ascend310B4 Ascend310P1 Ascend310P3 Ascend710 Ascend910A Ascend910ProA
    Ascend910B1 Ascend910B2 Ascend910B3 Ascend910B4 Ascend910_9391 Ascend910_9392
  others: '(?:ascend[_-]?)?(?:310(?:[bp]\d?)?|(?:610|710|950)\w*|910(?:[abc]\d?c?(?:-\d)?|pro[ab]|premiuma|_9\d{1,3})?)(?:vir\d+)?|(?:kirin|mc|as|bs|sd|hi)x?\d\w*|optg'
chip_spelling:
  prefix: Ascend
  words: [Pro, Premium, Vir, Lite]
  families: ['310B', '310P', '910', '910B', '910C', '910_93']
boards:
  Ascend310B: '(?:orange ?pi|香橙派) ?ai ?pro|atlas ?200i'
  Ascend310P3: 'atlas ?300(?:i ?(?:pro|duo)|v ?pro)'
subjects:
  - '\bOp ?\[(?P<node>[^\],\s]+), optype ?\[(?P<op>[^\]\s]+)\]'
  - 'found for \[(?P<node>[^\]\s]+)\], optype ?\[(?P<op>[^\]\s]+)\]'
  - '(?:Failed to compile|Pre-compile|Compile) op ?\[(?P<node>[^\],\s]+)'
  - '\bop_?type:? ?\[(?:ai\.onnx::\d+::)?(?P<op>[\w.:]+)\]'
  - 'InferShapeAndType for node:(?P<node>[^\s(]+)\((?P<op>\w+)\)'
  - '\bOpName:\[(?P<node>[^\]\s]+)\]'
  - '\bOpname \[(?P<tensor>[^\]\s]+)\] specified'
  - '\bIn op ?\[(?P<op>\w+)\]'
wrappers:
  - 'ATC run failed|ATC (?:model parse ret fail|Generate execute failed)'
  - 'GenerateOfflineModel execute failed|GE GenerateOfflineModel|build graph failed, graph id'
  - '\bE[1-9A-Z]9999\b.{0,50}Inner Error'
  - 'Model parse to graph failed|subgraph \d+ optimize failed|Call OptimizeFusedGraph failed'
  - 'Failed to process failed task|Failed to pre-compile graph|GEInitialize failed|GeGenerator initialize failed'
  - 'Solution: See the host log for details'
  - 'CONVERT RESULT FAILED|Convert model failed'
noise:
  - match: '^.{0,20}\bW11001\b.*high-priority operator'
    example: 'W11001: Op [/model.22/Cast] does not hit the high-priority operator information library, which might result in compromised performance.'
    why:
      en: The operator runs on a slower engine, usually the AI CPU. It costs speed and does not stop the conversion.
      zh: 该算子落到了较慢的引擎（通常是 AI CPU）上，只影响性能，不会导致转换失败。
  - match: '^DrvMngGetConsoleLogLevel failed\. ?\([\w=]+\) ?$'
    example: 'DrvMngGetConsoleLogLevel failed. (g_conLogLevel=3)'
    why:
      en: The driver could not read its log level and took the default. Any real fault is on a later line.
      zh: 驱动没读到日志级别，改用了默认值；真正的问题（如果有）在后面的行里。
ask:
  log:
    en: Paste the whole `atc` command and its output as text, above all the line with the code (such as `E10016`). If it only says that it failed, run `export ASCEND_SLOG_PRINT_TO_STDOUT=1`, add `--log=error` and paste the first `[ERROR]` lines.
    zh: 请以文本形式贴出完整的 `atc` 命令和输出，尤其是带错误码（如 `E10016`）的那一行。如果只提示失败，先 `export ASCEND_SLOG_PRINT_TO_STDOUT=1`，加上 `--log=error` 重跑，贴出最前面的 `[ERROR]` 行。
  version:
    en: Which CANN version and chip? `cat /usr/local/Ascend/ascend-toolkit/latest/version.cfg` gives the version (from 8.5, read `ascend_toolkit_install.info` under `/usr/local/Ascend/cann*`), and `npu-smi info` the chip and driver.
    zh: CANN 版本和芯片型号是什么？`cat /usr/local/Ascend/ascend-toolkit/latest/version.cfg` 可查版本（8.5 起看 `/usr/local/Ascend/cann*` 下的 `ascend_toolkit_install.info`），`npu-smi info` 可查芯片和驱动。
pins:
  - component: cann
    before: '8.3.RC1'
    requirement: numpy<2
    source: https://github.com/vllm-project/vllm-ascend/issues/2210
