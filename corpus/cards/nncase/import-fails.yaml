title:
  en: nncase cannot load what it needs outside Python
  zh: nncase 缺少 Python 之外的依赖
cause: environment
strength: likely
match:
  - DLL load failed while importing _nncase
  - 'import(?:ing)? nncase\W{0,3}(?:\w+ ){0,2}(?:fails|error|leads to)|(?:cannot|can''t|unable to) import nncase|(?:import|导入) ?nncase\W{0,3}[^\n]{0,4}(?:报错|失败|出错)'
examples:
  - 'ImportError: DLL load failed while importing _nncase: 找不到指定的模块。'
  - import nncase fails on Windows.
symptoms:
  - nncase installs on Windows but does not import.
  - Windows 上 nncase 装好了却无法导入。
explanation:
  en: pip installs neither the .NET runtime, which nncase 2 needs, nor the OpenMP library that its Windows build links to.
  zh: pip 不会安装 nncase 2 需要的 .NET 运行时，也不会安装其 Windows 版本依赖的 OpenMP 库。
steps:
  - en: 'Supply `libomp140.x86_64.dll`, which comes with Visual Studio''s C++ tools: copy it beside `_nncase` in `site-packages`.'
    zh: 补上 `libomp140.x86_64.dll`（随 Visual Studio 的 C++ 工具提供）：把它复制到 `site-packages` 里 `_nncase` 所在的目录。
    when: DLL load failed|libomp
  - en: Install the .NET 7 runtime (x64), open a new terminal, and check that `dotnet --list-runtimes` shows it.
    zh: 安装 .NET 7 运行时（x64），打开新终端，用 `dotnet --list-runtimes` 确认。
  - en: For the K230 on Windows, also install the `nncase_kpu` wheel of the same version, from the GitHub releases.
    zh: Windows 上为 K230 编译，还要从 GitHub 的 release 页安装同版本的 `nncase_kpu` wheel。
    source: https://github.com/kendryte/nncase/blob/99431d9db29f/docs/FAQ_EN.md
sources:
  - https://github.com/kendryte/nncase/issues/1266
  - https://github.com/kendryte/nncase/issues/451
  - https://github.com/kendryte/nncase/issues/389
  - https://github.com/kendryte/nncase/blob/master/docs/FAQ_EN.md
