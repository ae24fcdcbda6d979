title:
  en: nncase needs the .NET runtime
  zh: nncase 需要 .NET 运行时
cause: environment
match:
  - Failed to (?:initialize hostfxr|get hostfxr path)
examples:
  - 'RuntimeError: Failed to get hostfxr path.'
  - 'RuntimeError: Failed to initialize hostfxr'
symptoms:
  - import nncase fails straight after pip install.
  - pip 安装后 import nncase 就报错。
explanation:
  en: The compiler of nncase 2 is a .NET program, and pip does not install .NET.
  zh: nncase 2 的编译器是 .NET 程序，而 pip 不会安装 .NET。
steps:
  - en: 'Install .NET 7, outside any conda environment: on Windows with Microsoft''s x64 installer, on Ubuntu with `sudo apt-get install dotnet-sdk-7.0`. Open a new terminal and check `dotnet --list-runtimes`.'
    zh: 在 conda 环境之外安装 .NET 7：Windows 用微软的 x64 安装包，Ubuntu 用 `sudo apt-get install dotnet-sdk-7.0`。打开新终端，用 `dotnet --list-runtimes` 确认。
  - en: If it is installed and still not found, set `DOTNET_ROOT` to its folder, as in `export DOTNET_ROOT=/usr/share/dotnet`.
    zh: 已安装仍找不到时，把 `DOTNET_ROOT` 设为它的目录，如 `export DOTNET_ROOT=/usr/share/dotnet`。
    source: https://github.com/kendryte/nncase/blob/99431d9db29f/docs/FAQ_EN.md
sources:
  - https://github.com/kendryte/nncase/blob/master/docs/FAQ_EN.md
  - https://github.com/kendryte/nncase/issues/1266
