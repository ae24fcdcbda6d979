title:
  en: Install nncase for the K230 or K210
  zh: 为 K230 或 K210 安装 nncase
kind: how_to
asked:
  - How do I install nncase on Windows?
  - Which nncase version goes with my CanMV firmware?
  - Does nncase 2 support the K210?
  - What is nncase-kpu and do I need dotnet?
  - set up the K230 model converter on Ubuntu
  - nncase 怎么安装
  - K230 该用哪个版本的 nncase
  - windows 下 nncase-kpu 装不上
  - K210 能用 nncase 2.x 吗
  - 怎么查看 nncase 版本
  - how to install nncase
  - which nncase for K210
  - nncase version for my CanMV firmware
  - install nncase-kpu on Windows
  - k210 用哪个版本 nncase
  - nncase 和固件版本对应
  - nncase-kpu 怎么装
answer:
  en: For the K230, install .NET 7, `nncase` and the same version of `nncase-kpu`; that version must be the one in the board's firmware. nncase 2 does not support the K210 or K510, which need nncase 1 or older.
  zh: K230 需要安装 .NET 7、`nncase` 和同版本的 `nncase-kpu`，版本要与板端固件里的一致。nncase 2 不支持 K210 和 K510，它们要用 nncase 1 或更早的版本。
steps:
  - en: On Linux, run this with your firmware's version. Install .NET on the system, and not inside a conda environment.
    zh: Linux 下按固件的版本运行以下命令。.NET 要装在系统里，不要装进 conda 环境。
    code: |
      sudo apt-get install -y dotnet-sdk-7.0
      pip install nncase=={{version|2.9.0}} nncase-kpu=={{version|2.9.0}}
      python -c "import nncase, _nncase; print(_nncase.__version__)"
  - en: On Windows, install .NET 7 from Microsoft and `pip install nncase`. Then download the `nncase-kpu` wheel of the same version from the GitHub releases, and install that file.
    zh: Windows 下先从微软安装 .NET 7 并 `pip install nncase`，再从 GitHub 的 release 页下载同版本的 `nncase-kpu` wheel 手动安装。
    source: https://github.com/kendryte/nncase/blob/99431d9db29f/docs/FAQ_EN.md
sources:
  - https://github.com/kendryte/nncase/blob/master/docs/USAGE_v2_EN.md
  - https://github.com/kendryte/nncase/blob/master/docs/FAQ_EN.md
