title:
  en: ncnn loads slowly or its first run is slow
  zh: ncnn 加载慢或首次推理慢
kind: slow_result
asked:
  - the first ncnn inference takes seconds
  - load_model is very slow with Vulkan
  - ncnn initialisation takes too long
  - how to cache Vulkan shaders in ncnn
  - app start is slow because of ncnn
  - only the first frame is slow in ncnn
  - ncnn pipeline cache usage
  - ncnn 第一次推理特别慢
  - ncnn 加载模型很慢
  - 开 vulkan 后初始化要好几秒
  - ncnn 怎么缓存 shader
  - ncnn 首帧耗时很长
  - ncnn 需要预热吗
  - load_model 耗时太久
answer:
  en: >-
    That is normal: loading repacks the weights and, with Vulkan, compiles shaders, and the first
    run allocates memory. Load once in a background thread, run one dummy input, and keep the `Net`.
  zh: 这是正常的：加载时要重排权重，Vulkan 还要编译着色器，首次推理要分配内存。在后台线程加载一次，用假数据预热一次，并一直保留 `Net`。
steps:
  - en: >-
      If your ncnn has `save_cache`, it can save the compiled pipelines. Keep the cache object alive
      while the `Net` is in use. The file suits only the same ncnn build, GPU and driver.
    zh: 如果所用的 ncnn 有 `save_cache`，就可以保存编译好的管线。`Net` 还在使用时不能销毁缓存对象。缓存文件只适用于同一份 ncnn 构建、同一 GPU 和同一驱动版本。
    syntax: cpp
    code: |
      #include "net.h"
      #include "pipelinecache.h"

      ncnn::PipelineCache cache(ncnn::get_gpu_device(0));
      cache.load_cache("model.vkcache");  // fails harmlessly the first time
      ncnn::Net net;
      net.opt.use_vulkan_compute = true;
      net.opt.pipeline_cache = &cache;
      net.load_param("{{stem|model}}.ncnn.param");
      net.load_model("{{stem|model}}.ncnn.bin");
      cache.save_cache("model.vkcache");
    source: https://github.com/Tencent/ncnn/blob/a4d2ea1d4422/docs/developer-guide/vulkan-pipeline-cache.md
  - en: >-
      On the CPU, `net.opt.use_winograd_convolution = false` shortens loading, at some cost in
      speed.
    zh: 用 CPU 时，`net.opt.use_winograd_convolution = false` 可缩短加载时间，但推理会慢一些。
sources:
  - https://github.com/Tencent/ncnn/blob/master/docs/developer-guide/vulkan-pipeline-cache.md
