title:
  en: Whisper and other speech models on RKNN
  zh: 在 RKNN 上运行 Whisper 等语音模型
kind: how_to
asked:
  - How do I run Whisper on the RK3588 NPU?
  - speech recognition with RKNN
  - convert whisper tiny or base to rknn with 30 second audio
  - streaming ASR on Rockchip, zipformer
  - is there a TTS example for RKNN
  - whisper 怎么部署到 RK3588？
  - rknn 能跑语音识别吗
  - whisper 转 rknn 的 encoder 和 decoder 怎么导出
  - 瑞芯微 NPU 上做实时语音转文字
  - rknn 语音合成有例子吗
  - deploy an ASR model on Rockchip
  - text to speech on the RK3588 NPU
  - how to change the audio length of rknn whisper
  - does the rknn whisper demo support Chinese
  - RK3588 怎么部署语音识别
  - whisper 怎么转 rknn
  - rknn 有语音合成的例子吗
  - zipformer 流式识别怎么在 NPU 上跑
only_if: whisper|speech|asr|tts|zipformer|wav2vec|audio|语音
answer:
  en: >-
    rknn_model_zoo has `whisper`, `zipformer` (streaming Chinese and English), `wav2vec2` and
    `mms_tts`, all in float16 with fixed lengths. Whisper's encoder and decoder are converted
    separately. On an RK3588 core it lists a real-time factor of 0.215 for Whisper base and 0.065
    for Zipformer.
  zh: rknn_model_zoo 提供 `whisper`、`zipformer`（中英文流式）、`wav2vec2` 和 `mms_tts`，都是 float16、固定长度。Whisper 的编码器和解码器要分开转换。官方数据里 RK3588 单核的实时率为 Whisper base 0.215、Zipformer 0.065。
steps:
  - en: >-
      In `examples/whisper/python`, export and convert both parts, without quantization. The export
      guide covers tiny, base and medium, and lists small and large as unsupported.
    zh: 在 `examples/whisper/python` 下导出并转换两部分，不要量化。导出说明支持 tiny、base、medium，small 和 large 标为不支持。
    code: |
      pip install openai-whisper==20231117
      python export_onnx.py --model_type base --n_mels 80
      for part in ../model/whisper_*coder_base*.onnx; do python convert.py "$part" {{chip|rk3588}} fp; done
  - en: >-
      That export takes 30 seconds of audio, while the demos assume 20: set `CHUNK_LENGTH` in
      `whisper.py` or `process.h` to match. In C++ also set the width in `ENCODER_OUTPUT_SIZE` to
      384, 512 or 1024 for tiny, base or medium.
    zh: 这样导出的模型输入 30 秒音频，而示例默认 20 秒：要同步修改 `whisper.py` 或 `process.h` 的 `CHUNK_LENGTH`。C++ 还要把 `ENCODER_OUTPUT_SIZE` 里的宽度按 tiny、base、medium 改成 384、512、1024。
    source: https://github.com/airockchip/rknn_model_zoo/blob/bad6c7334531/examples/whisper/export_onnx.md
  - en: Use `--task zh` for Chinese.
    zh: 中文识别用 `--task zh`。
sources:
  - https://github.com/airockchip/rknn_model_zoo/blob/main/examples/whisper/export_onnx.md
  - https://github.com/airockchip/rknn_model_zoo/blob/main/examples/whisper/README.md
  - https://github.com/airockchip/rknn_model_zoo/blob/main/README.md
