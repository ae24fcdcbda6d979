title:
  en: What minShapes, optShapes and maxShapes mean
  zh: minShapes、optShapes、maxShapes 的含义
kind: fact
asked:
  - What is optShapes for?
  - how should I choose the opt shape of an optimization profile
  - can opt equal max in a profile
  - difference between min, opt and max shapes
  - does a large maxShapes waste memory
  - must the input match kOPT
  - optShapes 应该填多少
  - min opt max 三个 shape 分别是什么意思
  - opt 和 max 能设成一样吗
  - maxShapes 设大了有什么影响
  - 输入不等于 opt 尺寸能跑吗
  - optimization profile 里的 opt 起什么作用
answer:
  en: >-
    `minShapes` and `maxShapes` bound the sizes that the engine accepts; `optShapes` is the size for
    which kernels are timed and chosen. Set opt to your commonest size. It may equal min or max; other
    sizes in the range still run, perhaps less efficiently, and memory is reserved for max.
  zh: >-
    `minShapes` 和 `maxShapes` 限定 engine 可接受的范围，`optShapes` 是挑选 kernel 时用来计时的尺寸，应设为最常用的尺寸。它可以等于 min 或
    max；范围内的其他尺寸照样能跑，只是效率可能略低，显存按 max 预留。
steps:
  - en: For a batch that is usually 4 and at most 8, build like this. The ONNX batch axis must be dynamic.
    zh: batch 通常为 4、最大为 8 时这样构建。ONNX 的 batch 维必须是动态的。
    syntax: sh
    code: |
      trtexec --onnx={{model|model.onnx}} --saveEngine={{stem|model}}.engine \
        --minShapes={{input|input}}:1x{{sample_shape_x|3x224x224}} \
        --optShapes={{input|input}}:4x{{sample_shape_x|3x224x224}} \
        --maxShapes={{input|input}}:8x{{sample_shape_x|3x224x224}}
sources:
  - https://github.com/NVIDIA/TensorRT/blob/main/samples/common/sampleOptions.cpp
