title:
  en: Read and edit an ncnn .param file
  zh: 读懂并修改 ncnn 的 .param 文件
kind: how_to
asked:
  - What do the numbers in an ncnn param file mean?
  - how to edit the param file by hand
  - what is 7767517
  - delete a layer from an ncnn model
  - what does -23300 mean in param
  - why are there Split layers in my ncnn model
  - what are 0= 1= 6= on a Convolution line
  - ncnn 的 param 文件格式是什么
  - param 里的数字是什么意思
  - 怎么手动修改 param 文件
  - ncnn 怎么删除或添加一层
  - param 第二行的两个数怎么改
  - 为什么多了很多 Split 层
  - param 里 -23300 和 -233 是什么
answer:
  en: >-
    The first line is the magic number 7767517, and the second the counts of layers and blobs. Each
    other line is the type, name, input count, output count, blob names, and `key=value` parameters,
    whose keys `docs/developer-guide/operators.md` lists.
  zh: 第一行是魔数 7767517，第二行是层数和 blob 数。其余每行依次是类型、名字、输入个数、输出个数、blob 名和 `key=value` 参数，各 key 的含义见 `docs/developer-guide/operators.md`。
steps:
  - en: >-
      For Convolution, 0 is the output channels, 1 the kernel, 2 the dilation, 3 the stride, 4 the
      padding, 5 the bias flag and 6 the weight count.
    zh: 对 Convolution，0 是输出通道数，1 是卷积核，2 是膨胀，3 是步长，4 是填充，5 表示有无偏置，6 是权重个数。
  - en: A key of -23300 minus n is parameter n as an array, with its length first.
    zh: -23300 减 n 的 key 表示第 n 个参数是数组，第一个值是长度。
    source: https://github.com/Tencent/ncnn/blob/a4d2ea1d4422/docs/developer-guide/param-and-model-file-structure.md
  - en: >-
      After an edit, correct both counts. Each blob may feed only one layer, hence the Split layers.
      Do not remove or reorder layers with weights in the middle, because the `.bin` is read in
      layer order.
    zh: 修改后要更正这两个计数。每个 blob 只能被一个层使用，所以才有 Split 层。不要删除或调换中间带权重的层，因为 `.bin` 是按层的顺序读取的。
sources:
  - https://github.com/Tencent/ncnn/blob/master/docs/developer-guide/param-and-model-file-structure.md
  - https://github.com/Tencent/ncnn/blob/master/docs/developer-guide/operators.md
