"""Real inputs that are not colour pictures: speech, music, sentences, frames and files."""

from __future__ import annotations

import io
import shutil
import subprocess
import warnings
from collections.abc import Callable, Iterator
from functools import cache
from itertools import count, cycle
from pathlib import Path

import numpy as np
import onnxruntime

from corpus.errors import GraphmedicError
from evals.conversion.pictures import SENTENCES, lines, photographs
from evals.conversion.sources import Downloads, Feed

Signal = Callable[[Downloads], Iterator[Feed]]

SILERO = ("silero-vad==6.3", "silero_vad/data/silero_vad.onnx")
WAKE_WORD = "openwakeword==0.4.0"
WATERMARK = "invisible-watermark==0.2.0"
_RATE = 16_000
_VOICES = ("en-us", "en-gb+f3", "en-us+m3", "en-us+f2")
_TOKENS = 24


@cache
def _speech(number: int) -> np.ndarray:
    """One sentence at 16 kHz, with a little noise, as from a microphone."""
    from scipy.io import wavfile
    from scipy.signal import resample_poly

    if not shutil.which("espeak-ng"):
        raise GraphmedicError("The speech samples need espeak-ng: apt-get install espeak-ng")
    voice, text = _VOICES[number % len(_VOICES)], SENTENCES[number % len(SENTENCES)]
    command = ["espeak-ng", "-v", voice, "--stdout", text]
    sound = subprocess.run(command, capture_output=True, check=True).stdout
    with warnings.catch_warnings(action="ignore"):  # A piped header cannot hold the length.
        rate, wave = wavfile.read(io.BytesIO(sound))
    wave = resample_poly(wave / 32768, _RATE, rate) * 0.7
    noise = np.random.default_rng(number).normal(0, 0.002 * (1 + number % 5), len(wave))
    return (wave + noise).astype(np.float32)


def voice_activity(downloads: Downloads) -> Iterator[Feed]:
    """Windows from a running stream, each with the state that the model had reached."""
    session = onnxruntime.InferenceSession(downloads.read(*SILERO))
    for number in count():
        wave, state = _speech(number), np.zeros((2, 1, 128), np.float32)
        for start in range(0, 512 * (8 + 2 * number % 50), 512):
            feed = {"input": wave[None, start : start + 576], "state": state, "sr": np.array(_RATE)}
            state = session.run(None, feed)[1]
        yield feed


def whisper_features(_: Downloads) -> Iterator[Feed]:
    from transformers import WhisperFeatureExtractor

    extractor = WhisperFeatureExtractor()
    for number in count():
        features = extractor(_speech(number), sampling_rate=_RATE, return_tensors="np")
        yield {"input_features": features["input_features"]}


def nine_seconds(_: Downloads) -> Iterator[Feed]:
    return ({"input_1": np.resize(_speech(number), (1, 144_160))} for number in count())


def _mels(wave: np.ndarray, hop: int, bands: int) -> np.ndarray:
    """Frames by bands, scaled as the speechmos package scales them."""
    from transformers.audio_utils import mel_filter_bank, spectrogram, window_function

    filters = mel_filter_bank(hop + 1, bands, 0, _RATE / 2, _RATE, "slaney", "slaney")
    window = window_function(2 * hop + 1)
    mels = spectrogram(wave, window, len(window), hop, power=2, mel_filters=filters, log_mel="dB")
    return (((mels - mels.max()).clip(-80) + 40) / 40).T.astype(np.float32)


def nine_seconds_of_mels(downloads: Downloads) -> Iterator[Feed]:
    for feed in nine_seconds(downloads):
        yield {"input_1": _mels(feed["input_1"][0, :-160], 160, 120)[None, :900]}


def echoing_calls(_: Downloads) -> Iterator[Feed]:
    """The far end, the microphone that hears its echo, and what a canceller leaves of that."""
    for number in count():
        far, near = (np.resize(_speech(number + n), 2 * _RATE) for n in (0, 5))
        echo = np.roll(far, 800)
        waves = (far, near + 0.6 * echo, near + 0.1 * (number % 4) * echo)
        mels = np.stack([_mels(wave, 256, 160) for wave in waves])
        yield {"input": mels[None], "h0": np.zeros((4, 1, 64), np.float32)}


def melodies(_: Downloads) -> Iterator[Feed]:
    """Two seconds of plucked notes at 22,050 Hz, with a little noise."""
    random, seconds = np.random.default_rng(0), np.arange(43_844) / 22_050
    while True:
        wave = random.normal(0, 0.003, len(seconds))
        for start in np.arange(0, 1.8, 0.3):
            hertz, since = 440 * 2 ** (random.integers(-24, 12) / 12), (seconds - start).clip(0)
            tone = sum(np.sin(2 * np.pi * hertz * n * since) / n**1.5 for n in range(1, 7))
            wave += 0.2 * tone * np.exp(-3 * since)
        yield {"serving_default_input_2:0": wave[None, :, None].astype(np.float32)}


def watermarked_frames(downloads: Downloads) -> Iterator[Feed]:
    """Photographs as clips of one frame, each marked with 32 bits by the model's own encoder."""
    encoder = downloads.read(WATERMARK, "imwatermark/rivagan_encoder.onnx")
    session, random = onnxruntime.InferenceSession(encoder), np.random.default_rng(0)
    for picture in photographs(downloads, (64, 64)):
        frame = np.asarray(picture, np.float32).transpose(2, 0, 1)[None, ::-1, None] / 127.5 - 1
        bits = random.integers(2, size=(1, 32)).astype(np.float32)
        yield {"frame": session.run(None, {"frame": frame, "data": bits})[0].clip(-1, 1)}


def wake_word_mels(downloads: Downloads) -> Iterator[Feed]:
    front = downloads.read(WAKE_WORD, "openwakeword/resources/models/melspectrogram.onnx")
    session = onnxruntime.InferenceSession(front)
    for number in count():
        mels = session.run(None, {"input": _speech(number)[None] * 32768})[0].reshape(-1, 32)
        yield {"input_1": mels[None, 20:96, :, None] / 10 + 2}


def sentences(repository: str) -> Signal:
    def tokens(_: Downloads) -> Iterator[Feed]:
        from transformers import AutoTokenizer

        tokenizer = AutoTokenizer.from_pretrained(repository)
        tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
        for text in cycle(SENTENCES):
            found = tokenizer([text], padding="max_length", max_length=_TOKENS, truncation=True)
            yield {name: np.array(found[name]) for name in ("input_ids", "attention_mask")}

    return tokens


def grey_lines(downloads: Downloads) -> Iterator[Feed]:
    for line in lines(downloads, (192, 64)):
        yield {"input1": np.asarray(line.convert("L"), np.float32)[None, None] / 255}


def file_ends(_: Downloads) -> Iterator[Feed]:
    """The first and last kilobyte of files of several kinds, from this project."""
    root = Path(__file__).parents[2]
    kinds = (sorted(root.glob(f"[ace]*/**/*.{kind}")) for kind in ("py", "yaml", "html", "jsonl"))
    long = [cycle([path for path in paths if path.stat().st_size > 2048]) for paths in kinds]
    for path in map(next, cycle(long)):
        content = path.read_bytes().strip()
        yield {"bytes": np.array([list(content[:1024] + content[-1024:])], np.int32)}
