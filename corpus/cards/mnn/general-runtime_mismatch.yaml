title:
  en: The MNN library is older than the converter
  zh: MNN 运行库比转换器旧
cause: runtime_mismatch
general: true
symptoms:
- The model runs on the PC but crashes in the app.
- A newly converted model fails with the old library.
- Old models work and new ones do not.
- 电脑上正常，端上加载崩溃。
- 新转的模型在旧版库上跑不了。
- 转换器和推理库版本不一致。
explanation:
  en: A newer converter writes operators that an older library does not know.
  zh: 新版转换器写出的算子，旧版运行库不认识。
steps:
- en: Update the app's MNN library and headers to the converter's version.
  zh: 把应用里的 MNN 库和头文件更新到与转换器相同的版本。
- en: Or convert for the old library with its own `MNNConvert`, or with `--targetVersion`.
  zh: 或者用旧版库配套的 `MNNConvert` 转换，或加 `--targetVersion` 兼容旧版本。
  source: https://github.com/alibaba/MNN/blob/4d40bdbd7efb/docs/tools/convert.md
sources:
- https://github.com/alibaba/MNN/blob/4d40bdbd7efb73a58383bb5da867a6f41eb1776e/docs/tools/convert.md
