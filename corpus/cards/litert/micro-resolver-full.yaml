title:
  en: The operator resolver is too small
  zh: 算子 resolver 的容量太小
cause: bad_argument
match:
  - Couldn't register (?:builtin|custom) op [^\n]*resolver size
culprit: MicroMutableOpResolver
examples:
  - 'Couldn''t register builtin op #25, resolver size'
symptoms:
  - Adding one more operator to the resolver fails.
  - 往 resolver 里再添加算子时失败。
explanation:
  en: The resolver's template argument is the most operators that it holds.
  zh: resolver 的模板参数就是它最多能容纳的算子数。
steps:
  - en: Raise the number in `tflite::MicroMutableOpResolver<N>` to the number of your `Add...()` calls.
    zh: 把 `tflite::MicroMutableOpResolver<N>` 里的数字增大到 `Add...()` 调用的个数。
    source: https://github.com/google-ai-edge/LiteRT/blob/f67457790c9c/tflite/g3doc/microcontrollers/get_started_low_level.md
sources:
  - https://github.com/tensorflow/tflite-micro/blob/90b983c2b3f1/tensorflow/lite/micro/micro_mutable_op_resolver.h
