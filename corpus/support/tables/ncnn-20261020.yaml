# Written by `graphmedic preflight measure`.
format: 1
converter: pnnx
basis: measured
by_patterns: true
opsets: [null, 26]
highest_ir: 13
features:
  open batch: null
  open size: null
  negative dimension: null
  data-dependent shape: {says: 'the result does not run: layer torch.gt not exists or registered'}
  If on data: {says: 'the result does not run: layer torch.gt not exists or registered'}
  If on a shape: null
  Loop: {says: 'the result does not run: layer pnnx.Expression not exists or registered'}
  Scan: {says: 'the result does not run: layer Scan not exists or registered'}
  sequence: {says: 'the result does not run: layer SplitToSequence not exists or registered'}
  local function: null
  custom operator: {verdict: crashed, says: killed by SIGSEGV}
  scalar input: null
  weights listed as inputs: null
  unused input: null
  constant output: null
  ConstantOfShape with no value: null
  shape arithmetic: null
  open shape arithmetic: null
operators:
  Abs: {works: [open batch, open size, type=float32, type=float64], fails: [{when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}, {when: [type=int32], verdict: wrong numbers}, {when: [type=int64], verdict: wrong numbers}]}
  Acos: {works: [type=float32]}
  Acosh: {works: [type=float32]}
  Add: {works: [B variable, every operand is broadcast, open batch, open size, scalar operand, type=float32], fails: [{when: [type=int64], verdict: wrong numbers}, {when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}, {when: [type=int32], verdict: wrong numbers}, {when: [type=float64], verdict: crashed, says: killed by SIGABRT}, {when: [type=int8], verdict: wrong numbers}, {when: [type=uint8], verdict: wrong numbers}]}
  AffineGrid: {works: [], fails: [{says: 'the result does not run: layer AffineGrid not exists or registered'}]}
  And: {works: [], fails: [{verdict: crashed, says: killed by SIGSEGV}]}
  ArgMax: {works: [], fails: [{says: 'the result does not run: layer ArgMax not exists or registered'}]}
  ArgMin: {works: [], fails: [{says: 'the result does not run: layer ArgMin not exists or registered'}]}
  Asin: {works: [type=float32]}
  Asinh: {works: [type=float32]}
  Atan: {works: [type=float32]}
  Atanh: {works: [type=float32]}
  Attention: {works: [], fails: [{says: 'the result does not run: layer Attention not exists or registered'}]}
  AveragePool: {works: [a last window that ceil_mode adds, ceil_mode=1, count_include_pad=1, open batch, open size, pads, pads>1, rank>4, strides>1, type=float32, window wider than the input], fails: [{when: [auto_pad=SAME_UPPER], verdict: wrong numbers}, {when: [dilations>1], says: 'the result does not run: layer F.avg_pool2d not exists or registered'}, {when: [pads uneven], says: 'the result does not run: layer AveragePool not exists or registered'}, {when: [a last window that ceil_mode adds, count_include_pad=1], verdict: wrong numbers}, {when: [auto_pad=SAME_LOWER], verdict: wrong numbers}]}
  BatchNormalization: {works: [open batch, open size, rank>4, type=float32], fails: [{when: [B variable], says: 'the result does not run: layer F.batch_norm not exists or registered'}, {when: [several outputs], says: 'the result does not run: layer BatchNormalization not exists or registered'}]}
  Bernoulli: {works: [], fails: [{says: 'the result does not run: layer Bernoulli not exists or registered'}]}
  BitCast: {works: [], fails: [{says: 'the result does not run: layer BitCast not exists or registered'}]}
  BitShift: {works: [], fails: [{says: 'the result does not run: layer BitShift not exists or registered'}]}
  BitwiseAnd: {works: [], fails: [{says: 'the result does not run: layer torch.bitwise_and not exists or registered'}]}
  BitwiseNot: {works: [], fails: [{says: 'the result does not run: layer torch.bitwise_not not exists or registered'}]}
  BitwiseOr: {works: [], fails: [{says: 'the result does not run: layer torch.bitwise_or not exists or registered'}]}
  BitwiseXor: {works: [], fails: [{says: 'the result does not run: layer torch.bitwise_xor not exists or registered'}]}
  Cast: {works: [to=1, type=float32], fails: [{when: [type=int64], says: 'the result does not run: layer Tensor.to not exists or registered'}, {when: [type=bool], verdict: crashed, says: killed by SIGSEGV}, {when: [to=7], says: 'the result does not run: layer Tensor.to not exists or registered'}, {when: [to=10], says: 'the result does not run: layer Tensor.to not exists or registered'}, {when: [to=11], says: 'the result does not run: layer Tensor.to not exists or registered'}, {when: [to=2], says: 'the result does not run: layer Tensor.to not exists or registered'}, {when: [to=6], says: 'the result does not run: layer Tensor.to not exists or registered'}, {when: [to=9], says: 'the result does not run: layer Tensor.to not exists or registered'}, {when: [type=float16], says: 'the result does not run: layer Tensor.to not exists or registered'}, {when: [type=float64], says: 'the result does not run: layer Tensor.to not exists or registered'}, {when: [type=int32], says: 'the result does not run: layer Tensor.to not exists or registered'}, {when: [type=uint8], says: 'the result does not run: layer Tensor.to not exists or registered'}, {when: [no other node], says: 'the result does not run: RuntimeError: Convert ncnn.Mat to numpy.ndarray. Support only elemsize 1, 2, 4; but given 0'}]}
  Ceil: {works: [type=float32]}
  Celu: {works: [type=float32]}
  CenterCropPad: {works: [], fails: [{says: 'the result does not run: layer CenterCropPad not exists or registered'}]}
  Clip: {works: [open batch, open size, type=float32], fails: [{when: [rank=3], says: 'the result does not run: layer Tensor.to not exists or registered'}, {when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}, {when: [max variable], says: 'the result does not run: RuntimeError: ncnn cannot load it'}]}
  Col2Im: {works: [], fails: [{says: 'the result does not run: layer Col2Im not exists or registered'}]}
  Compress: {works: [], fails: [{verdict: crashed, says: killed by SIGSEGV}]}
  Concat: {works: [open batch, open size, type=float16, type=float32, type=float64], fails: [{when: [type=bool], verdict: crashed, says: killed by SIGSEGV}, {when: [type=int64], verdict: wrong numbers}, {when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}, {when: [type=int32], verdict: wrong numbers}]}
  ConstantOfShape: {works: [], fails: [{says: 'the result does not run: layer torch.ones not exists or registered'}]}
  Conv: {works: [B variable, W variable, depthwise, dilations>1, grouped, open batch, open size, pads, pads as wide as the kernel, pads uneven, rank>4, strides>1, type=float32], fails: [{when: [auto_pad=SAME_LOWER], says: 'the result does not run: layer Conv not exists or registered'}, {when: [type=float16], says: 'the result does not run: layer Conv not exists or registered'}, {when: [type=float64], verdict: crashed, says: killed by SIGSEGV}]}
  ConvInteger: {works: [], fails: [{says: 'the result does not run: layer pnnx.Expression not exists or registered'}]}
  ConvTranspose: {works: [B variable, W variable, depthwise, dilations>1, grouped, open batch, open size, output_padding, output_shape set, pads, rank>4, strides>1, type=float32], fails: [{when: [pads uneven], says: 'the result does not run: layer ConvTranspose not exists or registered'}, {when: [auto_pad=SAME_UPPER], says: 'the result does not run: layer ConvTranspose not exists or registered'}]}
  Cos: {works: [open batch, open size, type=float32], fails: [{when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}]}
  Cosh: {works: [type=float32]}
  CumProd: {works: [], fails: [{says: 'the result does not run: layer pnnx.Expression not exists or registered'}]}
  CumSum: {works: [], fails: [{says: 'the result does not run: layer pnnx.Expression not exists or registered'}]}
  DFT: {works: [], fails: [{says: 'the result does not run: layer DFT not exists or registered'}]}
  DeformConv: {works: [], fails: [{says: 'the result does not run: layer DeformConv not exists or registered'}]}
  DepthToSpace: {works: [mode=CRD, open batch, open size, type=float32], fails: [{when: [mode=DCR], says: 'the result does not run: layer DepthToSpace not exists or registered'}]}
  DequantizeLinear: {works: [], fails: [{says: 'the result does not run: layer pnnx.Expression not exists or registered'}]}
  Det: {works: [], fails: [{says: 'the result does not run: layer Det not exists or registered'}]}
  Div: {works: [B variable, every operand is broadcast, open batch, open size, scalar operand, type=float32], fails: [{when: [type=int64], verdict: wrong numbers}, {when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}, {when: [type=int32], verdict: wrong numbers}, {when: [type=float64], verdict: crashed, says: killed by SIGABRT}, {when: [type=int8], verdict: crashed, says: killed by SIGSEGV}, {when: [type=uint8], verdict: crashed, says: killed by SIGSEGV}]}
  Dropout: {works: [type=float32], fails: [{when: [several outputs], verdict: crashed, says: killed by SIGSEGV}, {when: [no other node], verdict: crashed, says: killed by SIGSEGV}]}
  DynamicQuantizeLinear: {works: [], fails: [{says: 'the result does not run: layer DynamicQuantizeLinear not exists or registered'}]}
  Einsum: {works: [matrix product, not a matrix product, operands=1, operands=3, relative-position product, scalar operand, type=float32, type=float64]}
  Elu: {works: [open batch, open size, type=float32], fails: [{when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}]}
  Equal: {works: [], fails: [{says: 'the result does not run: layer torch.eq not exists or registered'}]}
  Erf: {works: [open batch, open size, outside a GELU, part of a GELU, type=float32], fails: [{when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}]}
  Exp: {works: [open batch, open size, type=float32], fails: [{when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}]}
  Expand: {works: [type=float16, type=float32, type=float64], fails: [{when: [type=bool], verdict: crashed, says: killed by SIGSEGV}, {when: [type=int64], verdict: wrong numbers}, {when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}, {when: [shape variable], verdict: crashed, says: killed by SIGSEGV}, {when: [type=int32], verdict: wrong numbers}]}
  EyeLike: {works: [], fails: [{says: 'the result does not run: layer EyeLike not exists or registered'}]}
  Flatten: {works: [open batch, open size, type=float32], fails: [{when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}, {when: [type=bool], verdict: crashed, says: killed by SIGSEGV}, {when: [type=int64], verdict: wrong numbers}]}
  Floor: {works: [open batch, open size, type=float32], fails: [{when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}]}
  GRU: {works: [direction=forward, linear_before_reset=1, type=float32], fails: [{when: [several outputs], says: 'the result does not run: RuntimeError: ncnn cannot load it'}, {when: [no bias], says: 'the result does not run: RuntimeError: ncnn cannot load it'}, {when: [direction=bidirectional], says: 'the result does not run: RuntimeError: ncnn cannot load it'}, {when: [direction=reverse], says: 'the result does not run: RuntimeError: ncnn cannot load it'}, {when: [direction stated], says: 'the result does not run: RuntimeError: ncnn cannot load it'}, {when: [sequence_lens constant], says: 'the result does not run: layer pnnx.Expression not exists or registered'}]}
  Gather: {works: [indices variable, negative indices, open batch, open size, scalar index, type=float32], fails: [{when: [axis=last], says: 'the result does not run: layer Gather not exists or registered'}, {when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}, {when: [type=bool], verdict: crashed, says: killed by SIGSEGV}, {when: [type=int32], verdict: wrong numbers}, {when: [type=int64], verdict: wrong numbers}, {when: [type=float16], verdict: wrong numbers}, {when: [type=float64], verdict: wrong numbers}, {when: [axis stated, indices variable], says: 'the result does not run: layer Gather not exists or registered'}, {when: [indices variable, rank=4], says: 'the result does not run: layer F.embedding not exists or registered'}]}
  GatherElements: {works: [], fails: [{says: 'the result does not run: layer GatherElements not exists or registered'}]}
  GatherND: {works: [], fails: [{says: 'the result does not run: layer GatherND not exists or registered'}]}
  Gelu: {works: [approximate=none, approximate=tanh, open batch, open size, type=float32], fails: [{when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}]}
  Gemm: {works: [B variable, a Gemm of the same input added to it, open batch, transA=1, transB=1, type=float32], fails: [{when: [transB unstated], says: 'the result does not run: layer F.linear not exists or registered'}]}
  GlobalAveragePool: {works: [open batch, open size, rank>4, type=float32]}
  GlobalLpPool: {works: [], fails: [{says: 'the result does not run: layer GlobalLpPool not exists or registered'}]}
  GlobalMaxPool: {works: [open batch, open size, rank>4, type=float32]}
  Greater: {works: [], fails: [{says: 'the result does not run: layer torch.gt not exists or registered'}]}
  GreaterOrEqual: {works: [], fails: [{says: 'the result does not run: layer torch.ge not exists or registered'}]}
  GridSample: {works: [align_corners=1, grid variable, mode=bicubic, mode=bilinear, mode=linear, mode=nearest, padding_mode=border, padding_mode=reflection, padding_mode=zeros, rank>4, type=float32], fails: [{when: [mode=cubic], verdict: wrong numbers}]}
  GroupNormalization: {works: [type=float32]}
  HardSigmoid: {works: [open batch, open size, type=float32], fails: [{when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}]}
  HardSwish: {works: [open batch, open size, type=float32], fails: [{when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}]}
  Hardmax: {works: [], fails: [{says: 'the result does not run: layer Hardmax not exists or registered'}]}
  Identity: {works: [type=float32], fails: [{when: [no other node], verdict: crashed, says: killed by SIGSEGV}]}
  ImageDecoder: {works: [], fails: [{verdict: crashed, says: killed by SIGSEGV}]}
  InstanceNormalization: {works: [open batch, open size, rank>4, type=float32], fails: [{when: [B variable], says: 'the result does not run: layer F.instance_norm not exists or registered'}, {when: [type=float16], says: 'the result does not run: layer nn.InstanceNorm1d not exists or registered'}, {when: [rank=3], says: 'the result does not run: layer nn.InstanceNorm1d not exists or registered'}]}
  IsInf: {works: [], fails: [{says: 'the result does not run: layer IsInf not exists or registered'}]}
  IsNaN: {works: [], fails: [{says: 'the result does not run: layer IsNaN not exists or registered'}]}
  LRN: {works: [type=float16, type=float32]}
  LSTM: {works: [direction=forward, type=float32], fails: [{when: [several outputs], says: 'the result does not run: RuntimeError: ncnn cannot load it'}, {when: [no bias], says: 'the result does not run: RuntimeError: ncnn cannot load it'}, {when: [direction=bidirectional], says: 'the result does not run: RuntimeError: ncnn cannot load it'}, {when: [direction=reverse], says: 'the result does not run: RuntimeError: ncnn cannot load it'}, {when: [initial_c variable], says: 'the result does not run: RuntimeError: ncnn cannot load it'}, {when: [direction stated], says: 'the result does not run: RuntimeError: ncnn cannot load it'}, {when: [sequence_lens constant], says: 'the result does not run: layer pnnx.Expression not exists or registered'}]}
  LayerNormalization: {works: [open batch, open size, rank>4, type=float32], fails: [{when: [several outputs], says: 'the result does not run: layer F.layer_norm not exists or registered'}, {when: [B variable], says: 'the result does not run: layer F.layer_norm not exists or registered'}, {when: [rank>5], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat with batch only dims <=5 support now, but given 6'}, {when: [axis=inner], verdict: wrong numbers}]}
  LeakyRelu: {works: [open batch, open size, type=float32], fails: [{when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}]}
  Less: {works: [], fails: [{says: 'the result does not run: layer torch.lt not exists or registered'}]}
  LessOrEqual: {works: [], fails: [{says: 'the result does not run: layer torch.le not exists or registered'}]}
  Log: {works: [open batch, open size, type=float32], fails: [{when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}]}
  LogSoftmax: {works: [a negative axis after a linear layer, open batch, open size, type=float16, type=float32, type=float64], fails: [{when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}]}
  LpNormalization: {works: [], fails: [{says: 'the result does not run: layer LpNormalization not exists or registered'}]}
  LpPool: {works: [], fails: [{says: 'the result does not run: layer LpPool not exists or registered'}]}
  MatMul: {works: [B variable, open batch, open size, type=float16, type=float32, type=float64], fails: [{when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}]}
  MatMulInteger: {works: [], fails: [{says: 'the result does not run: layer pnnx.Expression not exists or registered'}]}
  Max: {works: [every operand is broadcast, open batch, open size, type=float16, type=float32, type=float64], fails: [{when: [type=int64], verdict: wrong numbers}, {when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}, {when: [type=int32], verdict: wrong numbers}, {when: [type=int8], verdict: wrong numbers}, {when: [type=uint8], verdict: wrong numbers}, {when: [data_0 constant, type=float64], verdict: crashed, says: killed by SIGABRT}]}
  MaxPool: {works: [a last window that ceil_mode adds, auto_pad=SAME_LOWER, auto_pad=SAME_UPPER, ceil_mode=1, open batch, open size, pads, pads uneven, pads>1, rank>4, strides>1, type=float32, window wider than the input], fails: [{when: [several outputs], says: 'the result does not run: layer F.max_pool2d not exists or registered'}, {when: [dilations>1], says: 'the result does not run: layer F.max_pool2d not exists or registered'}, {when: [type=uint8], verdict: wrong numbers}]}
  MaxUnpool: {works: [], fails: [{verdict: crashed, says: killed by SIGSEGV}]}
  Mean: {works: [], fails: [{says: 'the result does not run: layer Mean not exists or registered'}]}
  MeanVarianceNormalization: {works: [], fails: [{says: 'the result does not run: layer MeanVarianceNormalization not exists or registered'}]}
  Min: {works: [every operand is broadcast, open batch, open size, type=float16, type=float32, type=float64], fails: [{when: [type=int64], verdict: wrong numbers}, {when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}, {when: [type=int32], verdict: wrong numbers}, {when: [type=int8], verdict: wrong numbers}, {when: [type=uint8], verdict: wrong numbers}, {when: [data_0 constant, type=float64], verdict: crashed, says: killed by SIGABRT}]}
  Mish: {works: [type=float32]}
  Mod: {works: [fmod=1, type=float32], fails: [{when: [type=int64], verdict: crashed, says: killed by SIGABRT}, {when: [type=int32], says: 'the result does not run: layer pnnx.Expression not exists or registered'}, {when: [type=float64], verdict: crashed, says: killed by SIGABRT}]}
  Mul: {works: [B variable, every operand is broadcast, open batch, open size, scalar operand, type=float32], fails: [{when: [type=int64], verdict: wrong numbers}, {when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}, {when: [type=int32], verdict: wrong numbers}, {when: [type=float64], verdict: crashed, says: killed by SIGABRT}, {when: [type=int8], verdict: wrong numbers}, {when: [type=uint8], verdict: wrong numbers}]}
  Neg: {works: [open batch, open size, type=float32, type=float64], fails: [{when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}, {when: [type=int32], verdict: wrong numbers}, {when: [type=int64], verdict: wrong numbers}]}
  NegativeLogLikelihoodLoss: {works: [], fails: [{verdict: crashed, says: killed by SIGSEGV}]}
  NonMaxSuppression: {works: [], fails: [{says: 'the result does not run: layer pnnx.Expression not exists or registered'}]}
  NonZero: {works: [], fails: [{verdict: crashed, says: killed by SIGSEGV}]}
  Not: {works: [], fails: [{verdict: crashed, says: killed by SIGSEGV}]}
  OneHot: {works: [], fails: [{says: 'the result does not run: layer pnnx.Expression not exists or registered'}]}
  OptionalGetElement: {works: [], fails: [{verdict: crashed, says: killed by SIGSEGV}]}
  OptionalHasElement: {works: [], fails: [{verdict: crashed, says: killed by SIGSEGV}]}
  Or: {works: [], fails: [{verdict: crashed, says: killed by SIGSEGV}]}
  PRelu: {works: [one slope, slope per channel, type=float32], fails: [{when: [other slopes], verdict: wrong numbers}, {when: [slope variable], says: 'the result does not run: layer PRelu not exists or registered'}]}
  Pad: {works: [fills with other than 0, mode=constant, mode=edge, mode=reflect, stored zero pads before a Conv or pool, type=float32, zeros that a MaxPool compares with negative numbers], fails: [{when: [mode unstated], says: 'the result does not run: layer Pad not exists or registered'}, {when: [mode=wrap], verdict: wrong numbers}, {when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}, {when: [type=int32], verdict: wrong numbers}, {when: [negative pads], says: 'the result does not run: layer F.pad not exists or registered'}]}
  Pow: {works: [Y variable, every operand is broadcast, open batch, open size, type=float32], fails: [{when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}, {when: [type=int64], verdict: wrong numbers}, {when: [type=int32], verdict: wrong numbers}, {when: [Y constant, open batch], says: 'the result does not run: RuntimeError: Convert ncnn.Mat to numpy.ndarray. Support only elemsize 1, 2, 4; but given 0'}, {when: [Y constant, open size], says: 'the result does not run: RuntimeError: Convert ncnn.Mat to numpy.ndarray. Support only elemsize 1, 2, 4; but given 0'}, {when: [Y constant, rank=1], says: 'the result does not run: RuntimeError: Convert ncnn.Mat to numpy.ndarray. Support only elemsize 1, 2, 4; but given 0'}]}
  QLinearConv: {works: [], fails: [{says: 'the result does not run: layer pnnx.Expression not exists or registered'}]}
  QLinearMatMul: {works: [], fails: [{says: 'the result does not run: layer pnnx.Expression not exists or registered'}]}
  QuantizeLinear: {works: [], fails: [{says: 'the result does not run: layer pnnx.Expression not exists or registered'}]}
  RMSNormalization: {works: [type=float32]}
  RNN: {works: [direction=forward, type=float32], fails: [{when: [several outputs], says: 'the result does not run: RuntimeError: ncnn cannot load it'}, {when: [no bias], says: 'the result does not run: RuntimeError: ncnn cannot load it'}, {when: [direction=bidirectional], says: 'the result does not run: RuntimeError: ncnn cannot load it'}, {when: [direction=reverse], says: 'the result does not run: RuntimeError: ncnn cannot load it'}, {when: [direction stated], says: 'the result does not run: RuntimeError: ncnn cannot load it'}, {when: [sequence_lens constant], says: 'the result does not run: layer pnnx.Expression not exists or registered'}]}
  RandomNormal: {works: []}
  RandomNormalLike: {works: [type=float32]}
  RandomUniform: {works: []}
  RandomUniformLike: {works: [type=float32]}
  Range: {works: [], fails: [{says: 'the result does not run: layer torch.arange not exists or registered'}]}
  Reciprocal: {works: [open batch, open size, type=float32], fails: [{when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}, {when: ['an RMS norm around it, weight first'], verdict: wrong numbers}]}
  ReduceL1: {works: [keepdims=0, type=float32], fails: [{when: [axes constant, keepdims unstated], verdict: wrong numbers}]}
  ReduceL2: {works: [keepdims=0, type=float32], fails: [{when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}, {when: [open batch], verdict: wrong numbers}, {when: [open size], verdict: wrong numbers}, {when: [rank=2], verdict: wrong numbers}, {when: [axes constant, keepdims unstated], verdict: wrong numbers}]}
  ReduceLogSum: {works: [], fails: [{says: 'the result does not run: layer ReduceLogSum not exists or registered'}]}
  ReduceLogSumExp: {works: [keepdims=0, type=float16, type=float32], fails: [{when: [type=float64], verdict: wrong numbers}, {when: [axes constant, keepdims unstated], verdict: wrong numbers}]}
  ReduceMax: {works: [keepdims=0, type=float32], fails: [{when: [axes constant], says: 'the result does not run: layer ReduceMax not exists or registered'}, {when: [version=11], says: 'the result does not run: layer ReduceMax not exists or registered'}]}
  ReduceMean: {works: [keepdims=0, type=float32], fails: [{when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}, {when: [type=int64], verdict: wrong numbers}, {when: [open batch], verdict: wrong numbers}, {when: [open size], verdict: wrong numbers}, {when: [rank=2], verdict: wrong numbers}, {when: [rank=3], verdict: wrong numbers}, {when: [axes constant, keepdims unstated], verdict: wrong numbers}]}
  ReduceMin: {works: [type=float32], fails: [{when: [keepdims=0], says: 'the result does not run: layer ReduceMin not exists or registered'}, {when: [axes constant], says: 'the result does not run: layer ReduceMin not exists or registered'}]}
  ReduceProd: {works: [keepdims=0, type=float32]}
  ReduceSum: {works: [keepdims=0, type=float32], fails: [{when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}, {when: [type=int64], verdict: wrong numbers}, {when: [open batch], verdict: wrong numbers}, {when: [open size], verdict: wrong numbers}, {when: [type=int32], verdict: wrong numbers}, {when: [type=float64], verdict: wrong numbers}, {when: [axis=inner], verdict: wrong numbers}, {when: [rank=2], verdict: wrong numbers}, {when: [axes constant, keepdims unstated], verdict: wrong numbers}]}
  ReduceSumSquare: {works: [type=float32], fails: [{when: [keepdims=0], says: 'the result does not run: layer ReduceSumSquare not exists or registered'}, {when: [axes constant], says: 'the result does not run: layer pnnx.Expression not exists or registered'}]}
  Relu: {works: [open batch, open size, type=float32], fails: [{when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}]}
  Reshape: {works: [allowzero=1, open batch, open size, type=float16, type=float32, type=float64], fails: [{when: [rank>4], says: 'the result does not run: layer Tensor.reshape not exists or registered'}, {when: [shape variable], verdict: crashed, says: killed by SIGSEGV}, {when: [type=bool], verdict: crashed, says: killed by SIGSEGV}, {when: [type=int32], verdict: wrong numbers}, {when: [type=int64], verdict: wrong numbers}]}
  Resize: {works: [antialias=1, coordinate_transformation_mode=align_corners, coordinate_transformation_mode=asymmetric, coordinate_transformation_mode=half_pixel, coordinate_transformation_mode=pytorch_half_pixel, enlarges, exclude_outside=1, keep_aspect_ratio_policy=stretch, mode=cubic, mode=linear, mode=nearest, nearest_mode=floor, open batch, open size, shrinks, type=float32, uneven factor], fails: [{when: [nearest_mode=round_prefer_floor], says: 'the result does not run: layer Resize not exists or registered'}, {when: [coordinate_transformation_mode=align_corners, mode=nearest], verdict: wrong numbers}, {when: [coordinate_transformation_mode=asymmetric, mode=cubic], verdict: wrong numbers}, {when: [coordinate_transformation_mode=asymmetric, mode=linear], verdict: wrong numbers}, {when: [coordinate_transformation_mode=half_pixel_symmetric], verdict: wrong numbers}, {when: [coordinate_transformation_mode=tf_crop_and_resize], says: 'the result does not run: layer Resize not exists or registered'}, {when: [rank>4], verdict: wrong numbers}, {when: [nearest_mode=ceil], says: 'the result does not run: layer Resize not exists or registered'}, {when: [nearest_mode=round_prefer_ceil], says: 'the result does not run: layer Resize not exists or registered'}, {when: [coordinate_transformation_mode=half_pixel, enlarges, mode=nearest], verdict: wrong numbers}, {when: [coordinate_transformation_mode=half_pixel, mode=nearest, uneven factor], verdict: wrong numbers}, {when: [coordinate_transformation_mode=pytorch_half_pixel, enlarges, mode=nearest], verdict: wrong numbers}, {when: [coordinate_transformation_mode=pytorch_half_pixel, mode=nearest, uneven factor], verdict: wrong numbers}, {when: [version=10], says: 'the result does not run: layer Resize not exists or registered'}, {when: [antialias=1, coordinate_transformation_mode stated], verdict: wrong numbers}]}
  ReverseSequence: {works: [], fails: [{says: 'the result does not run: layer ReverseSequence not exists or registered'}]}
  RoiAlign: {works: [], fails: [{verdict: crashed, says: killed by SIGSEGV}]}
  RotaryEmbedding: {works: [], fails: [{says: 'the result does not run: layer RotaryEmbedding not exists or registered'}]}
  Round: {works: [open batch, open size, type=float32], fails: [{when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}]}
  STFT: {works: [], fails: [{says: 'the result does not run: layer pnnx.Expression not exists or registered'}]}
  Scatter: {works: [], fails: [{says: 'the result does not run: layer Scatter not exists or registered'}]}
  ScatterElements: {works: [], fails: [{says: 'the result does not run: layer ScatterElements not exists or registered'}]}
  ScatterND: {works: [], fails: [{says: 'the result does not run: layer ScatterND not exists or registered'}]}
  Selu: {works: [type=float32]}
  Shrink: {works: [type=float32]}
  Sigmoid: {works: [open batch, open size, type=float32], fails: [{when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}]}
  Sign: {works: [open batch, open size, type=float32, type=int64], fails: [{when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}]}
  Sin: {works: [open batch, open size, type=float32], fails: [{when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}]}
  Sinh: {works: [type=float32]}
  Slice: {works: [open batch, open size, type=float16, type=float32, type=float64], fails: [{when: [negative step], says: 'the result does not run: RuntimeError: Convert ncnn.Mat to numpy.ndarray. Support only elemsize 1, 2, 4; but given 0'}, {when: [step>1], says: 'the result does not run: layer Tensor.slice not exists or registered'}, {when: [ends variable], verdict: crashed, says: killed by SIGSEGV}, {when: [rank>4], says: 'the result does not run: RuntimeError: ncnn cannot load it'}, {when: [type=bool], verdict: crashed, says: killed by SIGSEGV}, {when: [type=int32], verdict: wrong numbers}, {when: [type=int64], verdict: wrong numbers}]}
  Softmax: {works: ['attention around it, with constant queries', open batch, open size, type=float32], fails: [{when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}, {when: [axis=inner, rank=3], verdict: wrong numbers}]}
  SoftmaxCrossEntropyLoss: {works: [], fails: [{verdict: crashed, says: killed by SIGSEGV}]}
  Softplus: {works: [open batch, open size, type=float32], fails: [{when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}]}
  Softsign: {works: [], fails: [{says: 'the result does not run: layer Softsign not exists or registered'}]}
  SpaceToDepth: {works: [], fails: [{verdict: wrong numbers}]}
  Split: {works: [open batch, open size, type=float32], fails: [{when: [rank>4], says: 'the result does not run: RuntimeError: ncnn cannot load it'}, {when: [type=bool], verdict: crashed, says: killed by SIGSEGV}, {when: [type=int64], verdict: wrong numbers}]}
  Sqrt: {works: [open batch, open size, type=float32], fails: [{when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}]}
  Squeeze: {works: [type=float32], fails: [{when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}, {when: [type=bool], verdict: crashed, says: killed by SIGSEGV}, {when: [type=int64], verdict: wrong numbers}]}
  Sub: {works: [B variable, every operand is broadcast, open batch, open size, scalar operand, type=float32], fails: [{when: [type=int64], verdict: wrong numbers}, {when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}, {when: [type=int32], verdict: wrong numbers}, {when: [type=float64], verdict: crashed, says: killed by SIGABRT}, {when: [type=int8], verdict: wrong numbers}, {when: [type=uint8], verdict: wrong numbers}]}
  Sum: {works: [type=float32]}
  Swish: {works: [type=float32]}
  Tan: {works: [type=float32]}
  Tanh: {works: [open batch, open size, type=float32], fails: [{when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}]}
  TensorScatter: {works: [], fails: [{says: 'the result does not run: layer TensorScatter not exists or registered'}]}
  TfIdfVectorizer: {works: [], fails: [{says: 'the result does not run: layer TfIdfVectorizer not exists or registered'}]}
  ThresholdedRelu: {works: [], fails: [{says: 'the result does not run: layer ThresholdedRelu not exists or registered'}]}
  Tile: {works: [], fails: [{says: 'the result does not run: layer torch.tile not exists or registered'}]}
  TopK: {works: [], fails: [{says: 'the result does not run: layer pnnx.Expression not exists or registered'}]}
  Transpose: {works: [open batch, open size, type=float16, type=float32, type=float64], fails: [{when: [rank>4], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}, {when: [type=bool], verdict: crashed, says: killed by SIGSEGV}, {when: [type=int64], verdict: wrong numbers}, {when: [type=int32], verdict: wrong numbers}]}
  Trilu: {works: [], fails: [{says: 'the result does not run: layer pnnx.Expression not exists or registered'}]}
  Unique: {works: [], fails: [{says: 'the result does not run: layer Unique not exists or registered'}]}
  Unsqueeze: {works: [open batch, open size, rank>4, type=float16, type=float32, type=float64], fails: [{when: [rank>5], says: 'the result does not run: RuntimeError: convert numpy.ndarray to ncnn.Mat only dims <=4 support now, but given 5'}, {when: [type=bool], verdict: crashed, says: killed by SIGSEGV}, {when: [type=int32], verdict: wrong numbers}, {when: [type=int64], verdict: wrong numbers}]}
  Upsample: {works: [enlarges, mode=nearest, type=float32], fails: [{when: [mode=linear], verdict: wrong numbers}]}
  Where: {works: [], fails: [{verdict: crashed, says: killed by SIGSEGV}]}
  Xor: {works: [], fails: [{verdict: crashed, says: killed by SIGSEGV}]}
