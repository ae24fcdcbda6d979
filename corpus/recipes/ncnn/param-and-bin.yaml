title:
  en: What ncnn's .param and .bin files are
  zh: ncnn 的 .param 和 .bin 是什么
kind: fact
asked:
  - What do the param and bin files hold?
  - do I need both ncnn files
  - can ncnn run with only the .bin
  - load_param or load_model first
  - why does ncnn make two files
  - can I use a param with another model's bin
  - param 和 bin 分别是什么
  - ncnn 两个文件都要吗
  - 只有 bin 没有 param 能用吗
  - load_param 和 load_model 的顺序
  - ncnn 权重存在哪个文件里
  - param 和 bin 必须配套吗
answer:
  en: >-
    You need both. The `.param` is text that lists the layers and their connections; the `.bin` holds
    their weights, in that order and without names. They must come from the same conversion, and `load_param`
    must be called before `load_model`.
  zh: 两个都需要。`.param` 是描述各层及其连接的文本，`.bin` 按同样的顺序存放权重，不含名称。两者必须来自同一次转换，并且先 `load_param` 再 `load_model`。
steps:
  - en: Both calls return 0 on success.
    zh: 两个调用成功时都返回 0。
    syntax: cpp
    code: |
      ncnn::Net net;
      if (net.load_param("{{stem|model}}.ncnn.param") || net.load_model("{{stem|model}}.ncnn.bin"))
          return -1;
    source: https://github.com/Tencent/ncnn/blob/a4d2ea1d4422/docs/how-to-use-and-FAQ/ncnn-load-model.md
sources:
  - https://github.com/Tencent/ncnn/blob/master/src/net.h
