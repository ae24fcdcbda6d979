title:
  en: The K230 plug-in is missing or not found
  zh: 缺少 K230 插件或找不到它
cause: environment
match:
  - 'The given key ''k230'' was not present|nncase\.simulator\.k230\.sc: (?:not found|Permiss?ion denied)'
examples:
  - 'KeyNotFoundException: The given key ''K230'' was not present in the dictionary'
  - 'nncase.simulator.k230.sc: not found'
symptoms:
  - nncase does not know the target k230.
  - nncase 不认识 k230 这个 target。
explanation:
  en: The K230 back end and simulator are in `nncase-kpu`, which must have the same version as `nncase`.
  zh: K230 的后端和模拟器在 `nncase-kpu` 里，它的版本必须与 `nncase` 相同。
steps:
  - en: Add the `site-packages` folder that holds `nncase.simulator.k230.sc` to `PATH`, and make that file executable.
    zh: 把 `nncase.simulator.k230.sc` 所在的 `site-packages` 目录加入 `PATH`，并给该文件加上可执行权限。
    when: 'simulator\.k230'
  - en: Run `pip install nncase-kpu=={{version|VERSION}}`, with the version that `pip show nncase` gives. On Windows, take that wheel from the GitHub releases.
    zh: 按 `pip show nncase` 显示的版本运行 `pip install nncase-kpu=={{version|VERSION}}`。Windows 上要从 GitHub 的 release 页下载该 wheel。
    source: https://github.com/kendryte/nncase/blob/99431d9db29f/docs/FAQ_EN.md
sources:
  - https://github.com/kendryte/nncase/blob/master/docs/FAQ_EN.md
