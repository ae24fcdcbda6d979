# Written by `graphmedic preflight measure`.
format: 1
converter: TVM Relax
basis: measured
features:
  open batch: null
  open size: null
  negative dimension: {says: '...main, loc=param[0], param=x, annotation=R.Tensor((-1, 4, 8, 8), dtype="float32")) match_cast error, shape[0] mismatch to specified constant.'}
  data-dependent shape: null
  If on data: null
  If on a shape: {says: 'AssertionError: only support te.tensor or of te.tensor as function output'}
  Loop: {says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: Loop'}
  Scan: {says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: Scan'}
  sequence: null
  local function: {says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: Act'}
  custom operator: {says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: Unheard'}
  scalar input: null
  weights listed as inputs: null
  unused input: null
  constant output: null
  ConstantOfShape with no value: null
  shape arithmetic: {says: 'TypeError: Reshape requires the input new shape to be Shape. However, the given one is relax.TensorType'}
  open shape arithmetic: {says: 'TypeError: Reshape requires the input new shape to be Shape. However, the given one is relax.TensorType'}
operators:
  Abs: {works: [open batch, open size, rank>4, rank>5, type=float32, type=float64, type=int32, type=int64]}
  Acos: {works: [type=float32]}
  Acosh: {works: [type=float32]}
  Add: {works: [B variable, every operand is broadcast, open batch, open size, rank>4, rank>5, scalar operand, type=float32, type=float64, type=int32, type=int64, type=int8, type=uint8]}
  AffineGrid: {works: [align_corners=1, rank>4, type=float32]}
  And: {works: [B variable, open batch, open size, rank>4, rank>5, type=bool]}
  ArgMax: {works: [keepdims=0, open batch, open size, rank>4, rank>5, select_last_index=1, type=float32, type=float64, type=int32, type=int64]}
  ArgMin: {works: [keepdims=0, select_last_index=1, type=float32]}
  Asin: {works: [type=float32]}
  Asinh: {works: [type=float32]}
  Atan: {works: [type=float32]}
  Atanh: {works: [type=float32]}
  Attention: {works: [], fails: [{says: 'KeyError: ''num_heads'''}]}
  AveragePool: {works: [a last window that ceil_mode adds, auto_pad=SAME_LOWER, auto_pad=SAME_UPPER, auto_pad=VALID, ceil_mode=1, count_include_pad=1, dilations>1, open batch, open size, pads, pads uneven, pads>1, rank>4, strides>1, type=float32, window wider than the input]}
  BatchNormalization: {works: [B variable, input_mean variable, input_var variable, open batch, open size, rank>4, scale variable, type=float32], fails: [{when: [several outputs], verdict: wrong numbers}]}
  Bernoulli: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: Bernoulli'}]}
  BitCast: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: BitCast'}]}
  BitShift: {works: [Y variable, direction=LEFT, direction=RIGHT, type=int32, type=int64, type=int8, type=uint8]}
  BitwiseAnd: {works: [B variable, type=int32, type=uint8]}
  BitwiseNot: {works: [type=int32, type=uint8]}
  BitwiseOr: {works: [B variable, type=int32, type=int8, type=uint8]}
  BitwiseXor: {works: [B variable, type=int32, type=uint8]}
  Cast: {works: [open batch, open size, rank>4, rank>5, to=1, to=10, to=11, to=2, to=6, to=7, to=9, type=bool, type=float16, type=float32, type=float64, type=int32, type=int64, type=uint8]}
  CausalConvWithState: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: CausalConvWithState'}]}
  Ceil: {works: [type=float32]}
  Celu: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: Celu'}]}
  CenterCropPad: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: CenterCropPad'}]}
  Clip: {works: [max variable, min variable, open batch, open size, rank>4, rank>5, scalar operand, type=float32, type=float64, type=int32, type=int64, type=int8]}
  Col2Im: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: Col2Im'}]}
  Compress: {works: [condition variable, type=float32]}
  Concat: {works: [open batch, open size, rank>4, rank>5, type=bool, type=float16, type=float32, type=float64, type=int32, type=int64]}
  ConstantOfShape: {works: [], fails: [{says: '...en. Offending call: R.broadcast_to(metadata["ir.GenericConst"][0], lv) # Metadata omitted. Use show_meta=True in script() method to show it.'}]}
  Conv: {works: [B variable, W variable, auto_pad=SAME_LOWER, depthwise, dilations>1, grouped, open batch, open size, pads, pads as wide as the kernel, pads uneven, rank>4, strides>1, type=float32, type=float64]}
  ConvInteger: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: ConvInteger'}]}
  ConvTranspose: {works: [B variable, W variable, auto_pad=SAME_UPPER, depthwise, dilations>1, grouped, open batch, open size, output_padding, output_shape set, pads, pads uneven, rank>4, strides>1, type=float32]}
  Cos: {works: [open batch, open size, rank>4, rank>5, type=float32]}
  Cosh: {works: [type=float32]}
  CumProd: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: CumProd'}]}
  CumSum: {works: [exclusive=1, open batch, open size, rank>4, rank>5, reverse=1, type=float32, type=float64, type=int32, type=int64]}
  DFT: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: DFT'}]}
  DeformConv: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: DeformConv'}]}
  DepthToSpace: {works: [mode=CRD, mode=DCR, open batch, open size, type=float32]}
  DequantizeLinear: {works: [type=uint8], fails: [{when: [block_size=2], says: 'ValueError: DequantizeLinear blocked quantization is not supported yet.'}]}
  DequantizePacked: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: DequantizePacked'}]}
  Det: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: Det'}]}
  Div: {works: [B variable, every operand is broadcast, open batch, open size, rank>4, rank>5, scalar operand, type=float32, type=float64, type=int32, type=int64, type=int8, type=uint8]}
  Dropout: {works: [several outputs, type=float32]}
  DynamicQuantizeLinear: {works: [several outputs, type=float32]}
  Einsum: {works: [matrix product, not a matrix product, operands=1, operands=3, relative-position product, scalar operand, type=float32, type=float64]}
  Elu: {works: [open batch, open size, rank>4, rank>5, type=float32]}
  Equal: {works: [B variable, every operand is broadcast, open batch, open size, rank>4, rank>5, type=float32, type=float64, type=int32, type=int64, type=int8, type=uint8], fails: [{when: [type=bool], says: '...r: LLVM module verification failed with the following errors: Invalid operand types for FCmp instruction %13 = fcmp oeq i1 %9, %12, !dbg !42'}]}
  Erf: {works: [open batch, open size, outside a GELU, part of a GELU, rank>4, rank>5, type=float32]}
  Exp: {works: [open batch, open size, rank>4, rank>5, type=float32]}
  Expand: {works: [rank>4, rank>5, shape variable, type=bool, type=float16, type=float32, type=float64, type=int32, type=int64]}
  Expm1: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: Expm1'}]}
  EyeLike: {works: [type=int32], fails: [{when: [dtype=1], says: 'ValueError: dtype mismatch between input (int32) and attribute (1)'}, {when: [dtype=11], says: 'ValueError: dtype mismatch between input (int32) and attribute (11)'}]}
  Flatten: {works: [open batch, open size, rank>4, rank>5, type=bool, type=float32, type=int64]}
  Floor: {works: [open batch, open size, rank>4, rank>5, type=float32]}
  GRU: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: GRU'}]}
  Gather: {works: [indices variable, negative indices, open batch, open size, rank>4, rank>5, scalar index, type=bool, type=float16, type=float32, type=float64, type=int32, type=int64]}
  GatherElements: {works: [indices variable, negative indices, open batch, open size, rank>4, rank>5, type=bool, type=float32, type=int64]}
  GatherND: {works: [batch_dims=1, indices variable, open batch, open size, rank>4, rank>5, slices of several axes, type=bool, type=float32, type=int32, type=int64], fails: [{when: [negative indices], says: 'TypeError: GatherND requires the input indices to have int64 dtype. However, the given indices dtype is T.int32'}]}
  GeGLU: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: GeGLU'}]}
  Gelu: {works: [approximate=none, approximate=tanh, open batch, open size, rank>4, rank>5, type=float32]}
  Gemm: {works: [B variable, a Gemm of the same input added to it, open batch, transA=1, transB=1, type=float32], fails: [{when: [rank=3], says: '...ms expects the number of input axes to equal the ndim of the input tensor. However, the tensor ndim is 3 while the given number of axes is 2'}]}
  GlobalAveragePool: {works: [open batch, open size, rank>4, type=float32]}
  GlobalLpPool: {works: [open batch, open size, p=1, p=3, rank>4, type=float32]}
  GlobalMaxPool: {works: [open batch, open size, rank>4, type=float32]}
  Greater: {works: [B variable, every operand is broadcast, open batch, open size, rank>4, rank>5, type=float32, type=float64, type=int32, type=int64, type=int8, type=uint8]}
  GreaterOrEqual: {works: [B variable, open batch, open size, rank>4, rank>5, type=float32, type=int64, type=int8, type=uint8]}
  GridSample: {works: [align_corners=1, grid variable, mode=bicubic, mode=bilinear, mode=cubic, mode=linear, mode=nearest, padding_mode=border, padding_mode=reflection, padding_mode=zeros, rank>4, type=float32]}
  GroupNormalization: {works: [type=float32]}
  GroupedMatMul: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: GroupedMatMul'}]}
  HardSigmoid: {works: [open batch, open size, rank>4, rank>5, type=float32]}
  HardSwish: {works: [open batch, open size, rank>4, rank>5, type=float32]}
  Hardmax: {works: [type=float32]}
  Identity: {works: [type=float32]}
  ImageDecoder: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: ImageDecoder'}]}
  InstanceNormalization: {works: [B variable, open batch, open size, rank>4, scale variable, type=float32], fails: [{when: [type=float16], verdict: wrong numbers}]}
  IsInf: {works: [type=float16, type=float32], fails: [{when: [detect_negative=0], verdict: wrong numbers}, {when: [detect_positive=0], verdict: wrong numbers}]}
  IsNaN: {works: [open batch, open size, rank>4, rank>5, type=float16, type=float32]}
  LRN: {works: [type=float32], fails: [{when: [type=float16], says: '...t16 on the LHS (Type of R.Tensor((1, 5, 1, 1), dtype="float16")), and datatype T.float32 on the RHS (Type of R.Tensor((), dtype="float32")).'}]}
  LSTM: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: LSTM'}]}
  LayerNormalization: {works: [B variable, Scale variable, open batch, open size, rank>4, rank>5, type=float32], fails: [{when: [several outputs], verdict: wrong numbers}]}
  LeakyRelu: {works: [open batch, open size, rank>4, rank>5, type=float32]}
  Less: {works: [B variable, every operand is broadcast, open batch, open size, rank>4, rank>5, type=float32, type=float64, type=int32, type=int64, type=int8, type=uint8]}
  LessOrEqual: {works: [B variable, open batch, open size, rank>4, rank>5, type=float32, type=int64, type=int8, type=uint8]}
  LinearAttention: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: LinearAttention'}]}
  Log: {works: [open batch, open size, rank>4, rank>5, type=float32]}
  Log1p: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: Log1p'}]}
  LogCumSumExp: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: LogCumSumExp'}]}
  LogSoftmax: {works: [a negative axis after a linear layer, open batch, open size, rank>4, rank>5, type=float16, type=float32, type=float64]}
  LpNormalization: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: LpNormalization'}]}
  LpPool: {works: [auto_pad=SAME_LOWER, auto_pad=SAME_UPPER, ceil_mode=1, dilations>1, open batch, open size, p=3, p=4, pads, pads uneven, pads>1, rank>4, strides>1, type=float32, window wider than the input], fails: [{when: [a last window that ceil_mode adds], verdict: wrong numbers}]}
  MatMul: {works: [B variable, open batch, open size, rank>4, rank>5, type=float32, type=float64]}
  MatMulInteger: {works: [type=uint8]}
  Max: {works: [every operand is broadcast, open batch, open size, rank>4, rank>5, type=float16, type=float32, type=float64, type=int32, type=int64, type=int8, type=uint8]}
  MaxPool: {works: [a last window that ceil_mode adds, auto_pad=SAME_LOWER, auto_pad=SAME_UPPER, ceil_mode=1, dilations>1, open batch, open size, pads, pads uneven, pads>1, rank>4, strides>1, type=float32, type=uint8, window wider than the input], fails: [{when: [several outputs], says: 'AssertionError: Missing outputs during conversion. Expected 2 but Got 1 in MaxPool.'}]}
  MaxUnpool: {works: [I variable, rank>4, rank>5, strides>1, type=float32]}
  Mean: {works: [type=float32]}
  MeanVarianceNormalization: {works: [type=float32], fails: [{when: [type=float64], says: '...loat64 on the LHS (Type of R.Tensor((2, 3, 4), dtype="float64")), and datatype T.float32 on the RHS (Type of R.Tensor((), dtype="float32")).'}]}
  Min: {works: [every operand is broadcast, open batch, open size, rank>4, rank>5, type=float16, type=float32, type=float64, type=int32, type=int64, type=int8, type=uint8]}
  Mish: {works: [type=float32]}
  Mod: {works: [B variable, fmod=1, type=float16, type=float32, type=float64, type=int32, type=int64, type=int8, type=uint8]}
  Mul: {works: [B variable, every operand is broadcast, open batch, open size, rank>4, rank>5, scalar operand, type=float32, type=float64, type=int32, type=int64, type=int8, type=uint8]}
  Neg: {works: [open batch, open size, rank>4, rank>5, type=float32, type=float64, type=int32, type=int64]}
  NegativeLogLikelihoodLoss: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: NegativeLogLikelihoodLoss'}]}
  NonMaxSuppression: {works: [center_point_box=1, scores variable, type=float32]}
  NonZero: {works: [type=bool]}
  Not: {works: [open batch, open size, rank>4, rank>5, type=bool]}
  OneHot: {works: [type=int64], fails: [{when: [axis stated], says: '... argument #3 when calling: `relax.op.one_hot(0: ir.Expr, 1: ir.Expr, 2: ir.Expr, 3: int, 4: int) -> ir.Expr`. Expected `int` but got `float`'}]}
  OptionalGetElement: {works: [type=float32]}
  OptionalHasElement: {works: []}
  Or: {works: [B variable, open batch, open size, rank>4, rank>5, type=bool]}
  PRelu: {works: [one slope, other slopes, slope per channel, slope variable, type=float32]}
  Pack: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: Pack'}]}
  Pad: {works: [fills with other than 0, mode=constant, mode=edge, mode=reflect, mode=wrap, negative pads, open batch, open size, pads, rank>4, rank>5, stored zero pads before a Conv or pool, type=bool, type=float32, type=int32, type=int64, zeros that a MaxPool compares with negative numbers], fails: [{when: [pads variable], says: 'ValueError: Dynamic pads are not supported yet.'}, {when: [mode=wrap, version=18], says: 'OpAttributeInvalid: Value wrap in attribute "mode" is invalid for operator Pad.'}]}
  Pow: {works: [Y variable, every operand is broadcast, open batch, open size, rank>4, rank>5, type=float32], fails: [{when: [type=int64], says: 'InternalError: Check failed: (IsFloatType(x.ty())) is false: power only applies to float'}, {when: [type=int32], says: '...ype T.int32 on the LHS (Type of R.Tensor((3,), dtype="int32")), and datatype T.float32 on the RHS (Type of R.Tensor((3,), dtype="float32")).'}]}
  QLinearConv: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: QLinearConv'}]}
  QLinearMatMul: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: QLinearMatMul'}]}
  QuantizeLinear: {works: [type=float32], fails: [{when: [block_size=2], says: 'ValueError: QuantizeLinear blocked quantization is not supported yet.'}]}
  RMSNormalization: {works: [type=float32]}
  RNN: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: RNN'}]}
  RandomNormal: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: RandomNormal'}]}
  RandomNormalLike: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: RandomNormalLike'}]}
  RandomUniform: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: RandomUniform'}]}
  RandomUniformLike: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: RandomUniformLike'}]}
  Range: {works: [limit variable, scalar operand, type=int64]}
  Reciprocal: {works: ['an RMS norm around it, weight first', open batch, open size, rank>4, rank>5, type=float32]}
  ReduceL1: {works: [keepdims=0, type=float32]}
  ReduceL2: {works: [keepdims=0, open batch, open size, rank>4, rank>5, type=float32]}
  ReduceLogSum: {works: [keepdims=0, type=float32]}
  ReduceLogSumExp: {works: [keepdims=0, type=float32, type=float64], fails: [{when: [type=float16], verdict: wrong numbers}]}
  ReduceMax: {works: [keepdims=0, open batch, open size, rank>4, rank>5, type=float32, type=float64, type=int32, type=int64], fails: [{when: [type=bool], says: 'InternalError: Cannot decide min_value for typeT.bool'}]}
  ReduceMean: {works: [keepdims=0, open batch, open size, rank>4, rank>5, type=float32, type=int64]}
  ReduceMin: {works: [keepdims=0, open batch, open size, rank>4, rank>5, type=float32, type=int64], fails: [{when: [type=bool], says: 'InternalError: Cannot decide max_value for typeT.bool'}]}
  ReduceProd: {works: [keepdims=0, type=float32]}
  ReduceSum: {works: [keepdims=0, open batch, open size, rank>4, rank>5, type=float32, type=float64, type=int32, type=int64]}
  ReduceSumSquare: {works: [keepdims=0, type=float32]}
  Relu: {works: [open batch, open size, rank>4, rank>5, type=float32]}
  Reshape: {works: [allowzero=1, open batch, open size, rank>4, rank>5, rank>6, type=bool, type=float16, type=float32, type=float64, type=int32, type=int64], fails: [{when: [shape variable], says: 'TypeError: Reshape requires the input new shape to be Shape. However, the given one is relax.TensorType'}]}
  Resize: {works: [coordinate_transformation_mode=align_corners, coordinate_transformation_mode=asymmetric, coordinate_transformation_mode=half_pixel, coordinate_transformation_mode=pytorch_half_pixel, coordinate_transformation_mode=tf_crop_and_resize, enlarges, exclude_outside=1, extrapolation_value set, keep_aspect_ratio_policy=stretch, mode=cubic, mode=linear, mode=nearest, nearest_mode=ceil, nearest_mode=floor, nearest_mode=round_prefer_ceil, nearest_mode=round_prefer_floor, open batch, open size, rank>4, shrinks, type=float32, uneven factor], fails: [{when: [antialias=1], verdict: wrong numbers}, {when: [coordinate_transformation_mode=half_pixel_symmetric], says: 'ValueError: Unsupported coordinate_transformation_mode: half_pixel_symmetric'}, {when: [keep_aspect_ratio_policy=not_larger], says: 'ValueError: Resize2D expects the given output image size to be a 2-dim shape, while the given one has ndim 0'}, {when: [keep_aspect_ratio_policy=not_smaller], says: 'ValueError: Resize2D expects the given output image size to be a 2-dim shape, while the given one has ndim 0'}, {when: [sizes variable], says: 'ValueError: Type <class ''tvm.ir.expr.Var''> for size is currently unsupported.'}, {when: [version=10], says: 'ValueError: Type <class ''NoneType''> for size is currently unsupported.'}]}
  ReverseSequence: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: ReverseSequence'}]}
  RoiAlign: {works: [batch_indices variable, coordinate_transformation_mode=half_pixel, coordinate_transformation_mode=output_half_pixel, mode=avg, rois variable, type=float32], fails: [{when: [mode=max], verdict: wrong numbers}]}
  RotaryEmbedding: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: RotaryEmbedding'}]}
  Round: {works: [open batch, open size, rank>4, rank>5, type=float32]}
  STFT: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: STFT'}]}
  Scatter: {works: [type=float32, updates variable]}
  ScatterElements: {works: [indices variable, negative indices, open batch, open size, rank>4, rank>5, reduction=add, reduction=max, reduction=min, reduction=mul, reduction=none, type=bool, type=float32, type=int64, updates variable], fails: [{when: [reduction=mean], says: 'ValueError: Only [''update'', ''add'', ''mul'', ''min'', ''max''] reductions are supported, but got mean'}]}
  ScatterND: {works: [indices variable, negative indices, open size, rank>4, rank>5, reduction=add, reduction=max, reduction=min, reduction=mul, reduction=none, slices listed in fewer axes than they index, type=bool, type=float32, type=int64, updates variable], fails: [{when: [reduction=mean], says: 'ValueError: Only [''update'', ''add'', ''mul'', ''min'', ''max''] reductions are supported, but got mean'}, {when: [open batch], says: '...es.shape[:-1] + data.shape[K:]`, but got updates.shape: R.shape([N, 4, 12]), indices.shape: R.shape([1, 1]), data.shape: R.shape([N, 4, 12])'}]}
  Selu: {works: [type=float32]}
  Shrink: {works: [type=float32]}
  Sigmoid: {works: [open batch, open size, rank>4, rank>5, type=float32]}
  Sign: {works: [open batch, open size, rank>4, rank>5, type=float32, type=int64]}
  Sin: {works: [open batch, open size, rank>4, rank>5, type=float32]}
  Sinh: {works: [type=float32]}
  Slice: {works: [ends variable, negative step, open batch, open size, rank>4, rank>5, starts variable, step>1, type=bool, type=float16, type=float32, type=float64, type=int32, type=int64], fails: [{when: [version=1], says: 'ValueError: Cannot cast <class ''NoneType''> to list of Expr'}]}
  Softmax: {works: ['attention around it, with constant queries', open batch, open size, rank>4, rank>5, type=float32]}
  SoftmaxCrossEntropyLoss: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: SoftmaxCrossEntropyLoss'}]}
  Softplus: {works: [open batch, open size, rank>4, rank>5, type=float32]}
  Softsign: {works: [type=float32]}
  SpaceToDepth: {works: [mode=DCR, open batch, open size, type=float32], fails: [{when: [mode=CRD], verdict: wrong numbers}]}
  Split: {works: [open batch, open size, rank>4, rank>5, type=bool, type=float32, type=int64]}
  Sqrt: {works: [open batch, open size, rank>4, rank>5, type=float32]}
  Squeeze: {works: [rank>4, rank>5, type=bool, type=float32, type=int64]}
  Sub: {works: [B variable, every operand is broadcast, open batch, open size, rank>4, rank>5, scalar operand, type=float32, type=float64, type=int32, type=int64, type=int8, type=uint8]}
  Sum: {works: [type=float32]}
  SwiGLU: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: SwiGLU'}]}
  Swish: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: Swish'}]}
  Tan: {works: [type=float32]}
  Tanh: {works: [open batch, open size, rank>4, rank>5, type=float32]}
  TensorScatter: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: TensorScatter'}]}
  TfIdfVectorizer: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: TfIdfVectorizer'}]}
  ThresholdedRelu: {works: [type=float32]}
  Tile: {works: [open batch, open size, rank>4, rank>5, repeats variable, type=bool, type=float32, type=float64, type=int32, type=int64]}
  TopK: {works: [largest=0, open batch, open size, rank>4, rank>5, several outputs, type=float32, type=int64], fails: [{when: [K variable], says: 'ValueError: TopK k must be a constant'}]}
  Transpose: {works: [leading axis in use, leading axis of 1, not between Reshapes, open batch, open size, rank>4, rank>5, rank>6, type=bool, type=float16, type=float32, type=float64, type=int32, type=int64]}
  Trilu: {works: [open batch, open size, rank>4, rank>5, type=bool, type=float32, type=int64, upper=0]}
  Unique: {works: [several outputs, sorted=0, type=float32, type=int64]}
  Unpack: {works: [], fails: [{says: 'OpNotImplemented: The following operators are not supported for frontend ONNX: Unpack'}]}
  Unsqueeze: {works: [open batch, open size, rank>4, rank>5, rank>6, type=bool, type=float16, type=float32, type=float64, type=int32, type=int64]}
  Upsample: {works: [], fails: [{says: 'TypeError: object of type ''NoneType'' has no len()'}]}
  Where: {works: [X variable, Y variable, open batch, open size, rank>4, rank>5, type=bool, type=float32, type=float64, type=int32, type=int64]}
  Xor: {works: [B variable, type=bool]}
