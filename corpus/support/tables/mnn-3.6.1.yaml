# Written by `graphmedic preflight measure`.
format: 1
converter: MNN
basis: measured
features:
  open batch: null
  open size: null
  negative dimension: null
  data-dependent shape: null
  If on data: null
  If on a shape: null
  Loop: null
  Scan: {says: 'These Op Not Support: ONNX::Scan'}
  sequence: null
  local function: {says: 'These Op Not Support: ONNX::Act'}
  custom operator: {says: 'These Op Not Support: ONNX::Unheard'}
  scalar input: null
  weights listed as inputs: null
  unused input: null
  constant output: null
  shape arithmetic: null
  open shape arithmetic: null
operators:
  Abs: {works: [open batch, open size, rank>4, rank>5, type=float32, type=float64, type=int32, type=int64]}
  Acos: {works: [type=float32]}
  Acosh: {works: [type=float32]}
  Add: {works: [B variable, every operand is broadcast, open batch, open size, rank>4, rank>5, scalar operand, type=float32, type=float64, type=int32, type=int64, type=int8], fails: [{when: [type=uint8], verdict: crashed, says: killed by SIGSEGV}]}
  AffineGrid: {works: [], fails: [{says: 'These Op Not Support: ONNX::AffineGrid'}]}
  And: {works: [B variable, open batch, open size, rank>4, rank>5, type=bool]}
  ArgMax: {works: [keepdims=0, open batch, open size, rank>4, rank>5, type=float32, type=float64, type=int32, type=int64], fails: [{when: [select_last_index=1], verdict: wrong numbers}]}
  ArgMin: {works: [keepdims=0, type=float32], fails: [{when: [select_last_index=1], verdict: wrong numbers}]}
  Asin: {works: [type=float32]}
  Asinh: {works: [type=float32]}
  Atan: {works: [type=float32]}
  Atanh: {works: [type=float32]}
  Attention: {works: [], fails: [{says: 'These Op Not Support: ONNX::Attention'}]}
  AveragePool: {works: [a last window that ceil_mode adds, auto_pad=SAME_UPPER, ceil_mode=1, count_include_pad=1, open batch, open size, pads, pads uneven, pads>1, rank>4, strides>1, type=float32, window wider than the input], fails: [{when: [strides unstated], verdict: crashed, says: killed by SIGFPE}, {when: [dilations>1], verdict: wrong numbers}, {when: [pads unstated, rank>4], verdict: crashed, says: killed by SIGSEGV}]}
  BatchNormalization: {works: [open batch, open size, rank>4, type=float32], fails: [{when: [B variable], verdict: crashed, says: killed by SIGSEGV}, {when: [several outputs], says: 'the result does not run: SystemError: <built-in function load_module_from_file> returned a result with an exception set'}]}
  Bernoulli: {works: [], fails: [{says: 'These Op Not Support: ONNX::Bernoulli'}]}
  BitCast: {works: [], fails: [{says: 'These Op Not Support: ONNX::BitCast'}]}
  BitShift: {works: [Y variable, direction=LEFT, direction=RIGHT, type=int32, type=int64, type=int8], fails: [{when: [type=uint8], says: 'the result does not run: RuntimeError: it gives no output'}]}
  BitwiseAnd: {works: [], fails: [{says: 'These Op Not Support: ONNX::BitwiseAnd'}]}
  BitwiseNot: {works: [], fails: [{says: 'These Op Not Support: ONNX::BitwiseNot'}]}
  BitwiseOr: {works: [], fails: [{says: 'These Op Not Support: ONNX::BitwiseOr'}]}
  BitwiseXor: {works: [], fails: [{says: 'These Op Not Support: ONNX::BitwiseXor'}]}
  Cast: {works: [open batch, open size, rank>4, rank>5, to=1, to=10, to=11, to=6, to=7, to=9, type=bool, type=float16, type=float32, type=float64, type=int32, type=int64, type=uint8], fails: [{when: [to=2], verdict: crashed, says: killed by SIGSEGV}, {when: [rank=3, to=9], verdict: wrong numbers}]}
  CausalConvWithState: {works: [], fails: [{says: 'These Op Not Support: ONNX::CausalConvWithState'}]}
  Ceil: {works: [type=float32]}
  Celu: {works: [type=float16, type=float32]}
  CenterCropPad: {works: [], fails: [{says: 'These Op Not Support: ONNX::CenterCropPad'}]}
  Clip: {works: [max variable, min variable, open batch, open size, rank>4, rank>5, scalar operand, type=float32, type=float64, type=int32, type=int64], fails: [{when: [type=int8], verdict: wrong numbers}]}
  Col2Im: {works: [], fails: [{says: 'These Op Not Support: ONNX::Col2Im'}]}
  Compress: {works: [condition variable, type=float32]}
  Concat: {works: [open batch, open size, rank>4, rank>5, type=bool, type=float16, type=float32, type=float64, type=int32, type=int64]}
  ConstantOfShape: {works: [type=int64]}
  Conv: {works: [W variable, auto_pad=SAME_LOWER, depthwise, dilations>1, grouped, open batch, open size, pads, pads as wide as the kernel, pads uneven, rank>4, strides>1, type=float16, type=float32, type=float64], fails: [{when: [B variable], says: 'These Op Not Support: ONNX::Conv'}, {when: [dilations>1, rank>4], verdict: wrong numbers}]}
  ConvInteger: {works: [], fails: [{says: 'These Op Not Support: ONNX::ConvInteger'}]}
  ConvTranspose: {works: [W variable, auto_pad=SAME_UPPER, depthwise, dilations>1, grouped, open batch, open size, output_padding, output_shape set, pads, pads uneven, strides>1, type=float32], fails: [{when: [rank>4], verdict: wrong numbers}, {when: [B variable], says: 'These Op Not Support: ONNX::ConvTranspose'}]}
  Cos: {works: [open batch, open size, rank>4, rank>5, type=float32]}
  Cosh: {works: [type=float32]}
  CumProd: {works: [], fails: [{says: 'These Op Not Support: ONNX::CumProd'}]}
  CumSum: {works: [exclusive=1, open batch, open size, rank>4, rank>5, reverse=1, type=float32, type=float64, type=int32, type=int64]}
  DFT: {works: [], fails: [{says: 'These Op Not Support: ONNX::DFT'}]}
  DeformConv: {works: [], fails: [{says: 'These Op Not Support: ONNX::DeformConv'}]}
  DepthToSpace: {works: [mode=CRD, mode=DCR, open batch, open size, type=float32]}
  DequantizeLinear: {works: [type=uint8], fails: [{when: [block_size=2], verdict: wrong numbers}]}
  DequantizePacked: {works: [], fails: [{says: 'These Op Not Support: ONNX::DequantizePacked'}]}
  Det: {works: [type=float32], fails: [{when: [rank=2], verdict: wrong numbers}]}
  Div: {works: [B variable, every operand is broadcast, open batch, open size, rank>4, rank>5, scalar operand, type=float32, type=float64, type=int32, type=int64, type=int8], fails: [{when: [type=uint8], verdict: crashed, says: killed by SIGSEGV}]}
  Dropout: {works: [type=float32], fails: [{when: [several outputs], says: 'the result does not run: Compute Shape Error for y'}, {when: [no other node], says: 'the result does not run: RuntimeError: it gives no output'}]}
  DynamicQuantizeLinear: {works: [], fails: [{verdict: wrong numbers}]}
  Einsum: {works: [matrix product, not a matrix product, operands=1, relative-position product, scalar operand, type=float32, type=float64], fails: [{when: [operands=3], says: 'These Op Not Support: ONNX::Einsum'}]}
  Elu: {works: [open batch, open size, rank>4, rank>5, type=float32]}
  Equal: {works: [B variable, every operand is broadcast, open batch, open size, rank>4, rank>5, type=bool, type=float32, type=float64, type=int32, type=int64, type=int8], fails: [{when: [type=uint8], says: 'the result does not run: RuntimeError: it gives no output'}]}
  Erf: {works: [open batch, open size, outside a GELU, part of a GELU, rank>4, rank>5, type=float32]}
  Exp: {works: [open batch, open size, rank>4, rank>5, type=float32]}
  Expand: {works: [rank>4, rank>5, shape variable, type=bool, type=float16, type=float32, type=float64, type=int32, type=int64]}
  Expm1: {works: [scalar operand, type=float16, type=float32, type=float64]}
  EyeLike: {works: [dtype=1, dtype=11, k=1, type=int32]}
  Flatten: {works: [open batch, open size, rank>4, rank>5, type=bool, type=float32, type=int64]}
  Floor: {works: [open batch, open size, rank>4, rank>5, type=float32]}
  GRU: {works: [direction=bidirectional, direction=forward, initial_h variable, linear_before_reset=1, open size, several outputs, type=float32], fails: [{when: [direction=reverse], verdict: wrong numbers}, {when: [no bias], verdict: wrong numbers}, {when: [open batch], says: 'the result does not run: Compute Shape Error for Reshape34'}]}
  Gather: {works: [indices variable, negative indices, open batch, open size, rank>4, rank>5, scalar index, type=bool, type=float16, type=float32, type=float64, type=int32, type=int64]}
  GatherElements: {works: [indices variable, open batch, open size, rank>4, rank>5, type=bool, type=float32, type=int64], fails: [{when: [negative indices], verdict: wrong numbers}]}
  GatherND: {works: [batch_dims=1, indices variable, negative indices, open batch, open size, rank>4, rank>5, slices of several axes, type=bool, type=float32, type=int32, type=int64]}
  GeGLU: {works: [], fails: [{says: 'These Op Not Support: ONNX::GeGLU'}]}
  Gelu: {works: [approximate=none, approximate=tanh, open batch, open size, rank>4, rank>5, type=float32]}
  Gemm: {works: [B variable, a Gemm of the same input added to it, open batch, transA=1, transB=1, type=float32]}
  GlobalAveragePool: {works: [open batch, open size, rank>4, type=float32]}
  GlobalLpPool: {works: [open batch, open size, p=3, type=float32], fails: [{when: [rank>4], verdict: wrong numbers}]}
  GlobalMaxPool: {works: [open batch, open size, rank>4, type=float32]}
  Greater: {works: [B variable, every operand is broadcast, open batch, open size, rank>4, rank>5, type=float32, type=float64, type=int32, type=int64, type=int8], fails: [{when: [type=uint8], says: 'the result does not run: RuntimeError: it gives no output'}]}
  GreaterOrEqual: {works: [B variable, open batch, open size, rank>4, rank>5, type=float32, type=int64, type=int8], fails: [{when: [type=uint8], says: 'the result does not run: RuntimeError: it gives no output'}]}
  GridSample: {works: [align_corners=1, grid variable, mode=bilinear, mode=linear, mode=nearest, padding_mode=border, padding_mode=zeros, rank>4, type=float32], fails: [{when: [mode=cubic], verdict: wrong numbers}, {when: [padding_mode=reflection], verdict: wrong numbers}, {when: [mode=bicubic], verdict: wrong numbers}]}
  GroupNormalization: {works: [], fails: [{says: 'These Op Not Support: ONNX::GroupNormalization'}]}
  GroupedMatMul: {works: [], fails: [{says: 'These Op Not Support: ONNX::GroupedMatMul'}]}
  HardSigmoid: {works: [open batch, open size, rank>4, rank>5, type=float32]}
  HardSwish: {works: [open batch, open size, rank>4, rank>5, type=float32]}
  Hardmax: {works: [], fails: [{says: 'These Op Not Support: ONNX::Hardmax'}]}
  Identity: {works: [type=float32]}
  ImageDecoder: {works: [], fails: [{says: 'These Op Not Support: ONNX::ImageDecoder'}]}
  InstanceNormalization: {works: [B variable, open batch, open size, rank>4, scale variable, type=float16, type=float32]}
  IsInf: {works: [], fails: [{says: 'These Op Not Support: ONNX::IsInf'}]}
  IsNaN: {works: [], fails: [{says: 'These Op Not Support: ONNX::IsNaN'}]}
  LRN: {works: [type=float16, type=float32]}
  LSTM: {works: [direction=bidirectional, direction=forward, initial_c variable, initial_h variable, open batch, open size, several outputs, type=float32], fails: [{when: [final state unstated], verdict: crashed, says: killed by SIGABRT}, {when: [direction=reverse], verdict: wrong numbers}]}
  LayerNormalization: {works: [B variable, Scale variable, open batch, open size, rank>4, rank>5, several outputs, type=float32]}
  LeakyRelu: {works: [open batch, open size, rank>4, rank>5, type=float32]}
  Less: {works: [B variable, every operand is broadcast, open batch, open size, rank>4, rank>5, type=float32, type=float64, type=int32, type=int64, type=int8], fails: [{when: [type=uint8], says: 'the result does not run: RuntimeError: it gives no output'}]}
  LessOrEqual: {works: [B variable, open batch, open size, rank>4, rank>5, type=float32, type=int64, type=int8], fails: [{when: [type=uint8], says: 'the result does not run: RuntimeError: it gives no output'}]}
  LinearAttention: {works: [], fails: [{says: 'These Op Not Support: ONNX::LinearAttention'}]}
  Log: {works: [open batch, open size, rank>4, rank>5, type=float32]}
  Log1p: {works: [scalar operand, type=float16, type=float32, type=float64]}
  LogCumSumExp: {works: [], fails: [{says: 'These Op Not Support: ONNX::LogCumSumExp'}]}
  LogSoftmax: {works: [a negative axis after a linear layer, open batch, open size, rank>4, rank>5, type=float16, type=float32, type=float64]}
  LpNormalization: {works: [p=1, type=float32]}
  LpPool: {works: [ceil_mode=1, open batch, open size, p=3, pads, pads>1, strides>1, type=float32, window wider than the input], fails: [{when: [a last window that ceil_mode adds], verdict: wrong numbers}, {when: [strides unstated], verdict: crashed, says: killed by SIGFPE}, {when: [dilations>1], verdict: wrong numbers}, {when: [pads uneven], verdict: wrong numbers}, {when: [rank>4], says: 'These Op Not Support: ONNX::LpPool'}]}
  MatMul: {works: [B variable, open batch, open size, rank>4, rank>5, type=float16, type=float32, type=float64]}
  MatMulInteger: {works: [], fails: [{says: 'These Op Not Support: ONNX::MatMulInteger'}]}
  Max: {works: [every operand is broadcast, open batch, open size, rank>4, rank>5, type=float16, type=float32, type=float64, type=int32, type=int64, type=int8], fails: [{when: [type=uint8], verdict: crashed, says: killed by SIGSEGV}]}
  MaxPool: {works: [a last window that ceil_mode adds, auto_pad=SAME_UPPER, ceil_mode=1, open batch, open size, pads, pads uneven, pads>1, rank>4, strides>1, type=float32, window wider than the input], fails: [{when: [several outputs], verdict: wrong numbers}, {when: [dilations>1], verdict: wrong numbers}, {when: [strides unstated], verdict: crashed, says: killed by SIGFPE}, {when: [pads unstated, rank>4], verdict: crashed, says: killed by SIGSEGV}]}
  MaxUnpool: {works: [I variable, rank>4, rank>5, strides>1, type=float32]}
  Mean: {works: [type=float32], fails: [{when: [rank=4], says: 'the result does not run: RuntimeError: it gives no output'}]}
  MeanVarianceNormalization: {works: [type=float32, type=float64]}
  Min: {works: [every operand is broadcast, open batch, open size, rank>4, rank>5, type=float16, type=float32, type=float64, type=int32, type=int64, type=int8], fails: [{when: [type=uint8], verdict: crashed, says: killed by SIGSEGV}]}
  Mish: {works: [], fails: [{says: 'These Op Not Support: ONNX::Mish'}]}
  Mod: {works: [B variable, fmod=1, type=float16, type=float64, type=int32, type=int64, type=int8], fails: [{when: [type=uint8], verdict: crashed, says: killed by SIGSEGV}, {when: [B variable, fmod=1], verdict: wrong numbers}, {when: [type=float32], verdict: wrong numbers}]}
  Mul: {works: [B variable, every operand is broadcast, open batch, open size, rank>4, rank>5, scalar operand, type=float32, type=float64, type=int32, type=int64, type=int8], fails: [{when: [type=uint8], verdict: crashed, says: killed by SIGSEGV}]}
  Neg: {works: [open batch, open size, rank>4, rank>5, type=float32, type=float64, type=int32, type=int64]}
  NegativeLogLikelihoodLoss: {works: [rank>4, rank>5, rank>6, reduction=mean, reduction=none, reduction=sum, target variable, type=float32]}
  NonMaxSuppression: {works: [center_point_box=1, scores variable, type=float32]}
  NonZero: {works: [type=bool]}
  Not: {works: [open batch, open size, rank>4, rank>5, type=bool]}
  OneHot: {works: [], fails: [{verdict: wrong numbers}]}
  OptionalGetElement: {works: [], fails: [{says: 'These Op Not Support: ONNX::OptionalGetElement'}]}
  OptionalHasElement: {works: [], fails: [{says: 'These Op Not Support: ONNX::OptionalHasElement'}]}
  Or: {works: [B variable, open batch, open size, rank>4, rank>5, type=bool]}
  PRelu: {works: [one slope, other slopes, slope per channel, slope variable, type=float32], fails: [{when: [other slopes, rank=4], verdict: wrong numbers}]}
  Pack: {works: [], fails: [{says: 'These Op Not Support: ONNX::Pack'}]}
  Pad: {works: [fills with other than 0, mode=constant, mode=edge, mode=reflect, open batch, open size, pads, pads variable, rank>4, rank>5, stored zero pads before a Conv or pool, type=bool, type=float32, type=int32, type=int64, zeros that a MaxPool compares with negative numbers], fails: [{when: [mode=wrap], says: 'These Op Not Support: ONNX::Pad'}, {when: [negative pads], verdict: crashed, says: killed by SIGSEGV}]}
  Pow: {works: [Y variable, every operand is broadcast, open batch, open size, rank>4, rank>5, type=float32, type=int64], fails: [{when: [type=int32], says: 'the result does not run: Compute Shape Error for z'}]}
  QLinearConv: {works: [], fails: [{says: 'These Op Not Support: ONNX::QLinearConv'}]}
  QLinearMatMul: {works: [], fails: [{says: 'These Op Not Support: ONNX::QLinearMatMul'}]}
  QuantizeLinear: {works: [], fails: [{verdict: wrong numbers}]}
  RMSNormalization: {works: [], fails: [{says: 'These Op Not Support: ONNX::RMSNormalization'}]}
  RNN: {works: [direction=bidirectional, direction=forward, initial_h variable, layout=1, no bias, open batch, open size, several outputs, type=float32], fails: [{when: [direction=reverse], verdict: wrong numbers}]}
  RandomNormal: {works: []}
  RandomNormalLike: {works: [type=float32]}
  RandomUniform: {works: []}
  RandomUniformLike: {works: [type=float32]}
  Range: {works: [limit variable, scalar operand, type=int64]}
  Reciprocal: {works: ['an RMS norm around it, weight first', open batch, open size, rank>4, rank>5, type=float32]}
  ReduceL1: {works: [type=float32], fails: [{when: [keepdims=0], verdict: wrong numbers}, {when: [axes constant], verdict: wrong numbers}]}
  ReduceL2: {works: [keepdims=0, type=float32], fails: [{when: [rank>4], verdict: wrong numbers}, {when: [open batch], verdict: wrong numbers}, {when: [open size], verdict: wrong numbers}, {when: [rank=2], verdict: wrong numbers}, {when: [keepdims=0, rank=4], verdict: wrong numbers}, {when: [axes constant, keepdims unstated], verdict: wrong numbers}]}
  ReduceLogSum: {works: [], fails: [{verdict: wrong numbers}]}
  ReduceLogSumExp: {works: [type=float16, type=float32], fails: [{when: [keepdims=0], verdict: wrong numbers}, {when: [type=float64], verdict: wrong numbers}, {when: [axes constant, keepdims unstated], verdict: wrong numbers}]}
  ReduceMax: {works: [keepdims=0, open batch, open size, rank>4, rank>5, type=bool, type=float32, type=float64, type=int32, type=int64]}
  ReduceMean: {works: [keepdims=0, open batch, open size, rank>4, rank>5, type=float32, type=int64]}
  ReduceMin: {works: [keepdims=0, open batch, open size, rank>4, rank>5, type=bool, type=float32, type=int64]}
  ReduceProd: {works: [keepdims=0, type=float32]}
  ReduceSum: {works: [keepdims=0, open batch, open size, rank>4, rank>5, type=float32, type=float64, type=int32, type=int64]}
  ReduceSumSquare: {works: [type=float32], fails: [{when: [keepdims=0], verdict: wrong numbers}, {when: [axes constant], verdict: wrong numbers}]}
  Relu: {works: [open batch, open size, rank>4, rank>5, type=float32]}
  Reshape: {works: [allowzero=1, open batch, open size, rank>4, rank>5, rank>6, shape variable, type=bool, type=float16, type=float32, type=float64, type=int32, type=int64]}
  Resize: {works: [coordinate_transformation_mode=align_corners, coordinate_transformation_mode=asymmetric, coordinate_transformation_mode=half_pixel, coordinate_transformation_mode=pytorch_half_pixel, enlarges, keep_aspect_ratio_policy=stretch, mode=cubic, mode=linear, mode=nearest, nearest_mode=floor, open batch, open size, rank>4, shrinks, type=float32, uneven factor], fails: [{when: [nearest_mode=round_prefer_floor], verdict: wrong numbers}, {when: [coordinate_transformation_mode=half_pixel_symmetric], verdict: wrong numbers}, {when: [coordinate_transformation_mode=tf_crop_and_resize], verdict: wrong numbers}, {when: [antialias=1], verdict: wrong numbers}, {when: [exclude_outside=1], verdict: wrong numbers}, {when: [nearest_mode=ceil], verdict: wrong numbers}, {when: [nearest_mode=round_prefer_ceil], verdict: wrong numbers}, {when: [coordinate_transformation_mode=half_pixel, rank>4], says: 'the result does not run: RuntimeError: it gives no output'}, {when: [coordinate_transformation_mode=half_pixel, enlarges, mode=cubic], verdict: wrong numbers}, {when: [coordinate_transformation_mode=half_pixel, mode=cubic, uneven factor], verdict: wrong numbers}, {when: [coordinate_transformation_mode=pytorch_half_pixel, enlarges, mode=cubic], verdict: wrong numbers}, {when: [coordinate_transformation_mode=pytorch_half_pixel, mode=cubic, uneven factor], verdict: wrong numbers}, {when: [mode=linear, version=10], verdict: wrong numbers}]}
  ReverseSequence: {works: [type=float32], fails: [{when: [batch_axis=0], says: 'the result does not run: RuntimeError: it gives no output'}]}
  RoiAlign: {works: [batch_indices variable, coordinate_transformation_mode=half_pixel, coordinate_transformation_mode=output_half_pixel, mode=avg, rois variable, type=float32], fails: [{when: [mode=max], verdict: wrong numbers}]}
  RotaryEmbedding: {works: [], fails: [{says: 'These Op Not Support: ONNX::RotaryEmbedding'}]}
  Round: {works: [open batch, open size, rank>4, rank>5, type=float32]}
  STFT: {works: [type=float32]}
  Scatter: {works: [type=float32, updates variable]}
  ScatterElements: {works: [indices variable, open batch, open size, rank>4, rank>5, reduction=max, reduction=mean, reduction=none, type=bool, type=float32, type=int64, updates variable], fails: [{when: [reduction=add], verdict: wrong numbers}, {when: [negative indices], verdict: wrong numbers}, {when: [reduction=min], verdict: wrong numbers}, {when: [reduction=mul], verdict: wrong numbers}]}
  ScatterND: {works: [indices variable, negative indices, open batch, open size, rank>4, rank>5, reduction=mean, reduction=none, type=bool, type=float32, type=int64, updates variable], fails: [{when: [slices listed in fewer axes than they index], verdict: wrong numbers}, {when: [reduction=max], verdict: wrong numbers}, {when: [reduction=min], verdict: wrong numbers}, {when: [reduction=mul], verdict: wrong numbers}]}
  Selu: {works: [type=float32]}
  Shrink: {works: [], fails: [{verdict: wrong numbers}]}
  Sigmoid: {works: [open batch, open size, rank>4, rank>5, type=float32]}
  Sign: {works: [open batch, open size, rank>4, rank>5, type=float32, type=int64]}
  Sin: {works: [open batch, open size, rank>4, rank>5, type=float32]}
  Sinh: {works: [type=float32]}
  Slice: {works: [ends variable, negative step, open batch, open size, rank>4, rank>5, starts variable, step>1, type=bool, type=float16, type=float32, type=float64, type=int32, type=int64]}
  Softmax: {works: ['attention around it, with constant queries', open batch, open size, rank>4, rank>5, type=float32]}
  SoftmaxCrossEntropyLoss: {works: [labels variable, rank>4, rank>5, rank>6, reduction=mean, reduction=none, reduction=sum, type=float32], fails: [{when: [several outputs], says: 'the result does not run: SystemError: <built-in function load_module_from_file> returned a result with an exception set'}]}
  Softplus: {works: [open batch, open size, rank>4, rank>5, type=float32]}
  Softsign: {works: [type=float32]}
  SpaceToDepth: {works: [mode=DCR, open batch, open size, type=float32], fails: [{when: [mode=CRD], verdict: wrong numbers}]}
  Split: {works: [open batch, open size, rank>4, rank>5, type=bool, type=float32, type=int64]}
  Sqrt: {works: [open batch, open size, rank>4, rank>5, type=float32]}
  Squeeze: {works: [rank>4, rank>5, type=bool, type=float32, type=int64]}
  Sub: {works: [B variable, every operand is broadcast, open batch, open size, rank>4, rank>5, scalar operand, type=float32, type=float64, type=int32, type=int64, type=int8], fails: [{when: [type=uint8], verdict: crashed, says: killed by SIGSEGV}]}
  Sum: {works: [type=float32]}
  SwiGLU: {works: [], fails: [{says: 'These Op Not Support: ONNX::SwiGLU'}]}
  Swish: {works: [], fails: [{says: 'These Op Not Support: ONNX::Swish'}]}
  Tan: {works: [type=float32]}
  Tanh: {works: [open batch, open size, rank>4, rank>5, type=float32]}
  TensorScatter: {works: [], fails: [{says: 'These Op Not Support: ONNX::TensorScatter'}]}
  TfIdfVectorizer: {works: [], fails: [{says: 'These Op Not Support: ONNX::TfIdfVectorizer'}]}
  ThresholdedRelu: {works: [type=float32]}
  Tile: {works: [open batch, open size, rank>4, rank>5, repeats variable, type=bool, type=float32, type=float64, type=int32, type=int64]}
  TopK: {works: [K variable, largest=0, open batch, open size, rank>4, rank>5, several outputs, type=float32, type=int64]}
  Transpose: {works: [leading axis in use, leading axis of 1, not between Reshapes, open batch, open size, rank>4, rank>5, rank>6, type=bool, type=float16, type=float32, type=float64, type=int32, type=int64]}
  Trilu: {works: [open batch, open size, rank>4, rank>5, type=bool, type=float32, type=int64, upper=0]}
  Unique: {works: [several outputs, type=float32, type=int64], fails: [{when: [sorted=0], verdict: wrong numbers}]}
  Unpack: {works: [], fails: [{says: 'These Op Not Support: ONNX::Unpack'}]}
  Unsqueeze: {works: [open batch, open size, rank>4, rank>5, rank>6, type=bool, type=float16, type=float32, type=float64, type=int32, type=int64]}
  Upsample: {works: [enlarges, mode=linear, mode=nearest, type=float32]}
  Where: {works: [X variable, Y variable, open batch, open size, rank>4, rank>5, type=bool, type=float32, type=float64, type=int32, type=int64]}
  Xor: {works: [B variable, type=bool]}
