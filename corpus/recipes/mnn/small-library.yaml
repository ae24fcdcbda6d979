title:
  en: Make the MNN library smaller
  zh: 减小 MNN 库的体积
kind: how_to
asked:
  - How do I reduce the size of libMNN.so?
  - MNN_BUILD_MINI option
  - remove unused operators from MNN
  - MNN makes my app too big
  - minimal MNN build
  - what does saveStaticModel do
  - MNN_REDUCE_SIZE
  - MNN 库太大怎么裁剪
  - MNN_BUILD_MINI 怎么用
  - MNN 怎么去掉不用的算子
  - libMNN.so 怎么瘦身
  - MNN 最小化编译
  - MNN 静态模型怎么导出
  - 集成 MNN 后包体积太大
answer:
  en: >-
    Leave unused backends off, build with `-DMNN_REDUCE_SIZE=ON`, and strip the library.
    `-DMNN_BUILD_MINI=ON` is smaller still, but runs only fixed-shape models converted with
    `--saveStaticModel`.
  zh: 不开不用的后端，用 `-DMNN_REDUCE_SIZE=ON` 编译并 strip。`-DMNN_BUILD_MINI=ON` 更小，但只能运行用 `--saveStaticModel` 转换的固定形状模型。
steps:
  - en: >-
      To keep only your models' operators, list them and prune MNN. The script rewrites MNN's
      source, so do not build the converter from that checkout.
    zh: 只保留自己模型用到的算子：先列出算子，再裁剪 MNN。脚本会改写 MNN 源码，所以不要用这份源码编译转换工具。
    code: |
      ./GetMNNInfo {{stem|model}}.mnn   # adds to op.txt; repeat for each model
      python3 tools/script/prue_mnn_ops.py op.txt .
    source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/faq.md
sources:
  - https://github.com/alibaba/MNN/blob/master/docs/faq.md
  - https://github.com/alibaba/MNN/blob/master/docs/compile/cmake.md
