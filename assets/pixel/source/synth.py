"""Small instruments for `sounds.py` and `music.py`, and the mixing and encoding of what they play."""

import io
import wave

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 22_050
FULL_SCALE = 32_767
SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}


def pitch(note: str) -> float:
    """The frequency of a note such as `D4` or `F#5`."""
    return 440 * 2 ** ((SEMITONES[note[0]] + ("#" in note)) / 12 + int(note[-1]) - 4)


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE)) / RATE


def faded(signal: Signal, attack: float, release: float) -> Signal:
    """Ease in from silence and out to it, so that neither end clicks."""
    time = np.arange(len(signal)) / RATE
    ramp = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    return signal * np.sin(ramp * np.pi / 2) ** 2


def struck(frequency: float, seconds: float, partials: list[tuple[float, float]]) -> Signal:
    """Partials, each a (ratio, level), of which the higher die away sooner."""
    time = clock(seconds)
    signal = sum(
        level * np.sin(2 * np.pi * frequency * ratio * time) * np.exp(-5 * ratio**0.6 * time / seconds)
        for ratio, level in partials
        if frequency * ratio < RATE * 0.4
    )
    return faded(signal, 0.002, seconds / 4)


def lute(note: str, seconds: float = 0.5) -> Signal:
    return struck(pitch(note), seconds, [(n, np.sin(n * 0.7) / n**1.2) for n in range(1, 10)])


def bell(note: str, seconds: float = 0.6) -> Signal:
    return struck(pitch(note), seconds, [(1, 0.7), (1.003, 0.2), (2, 0.25), (2.76, 0.15), (5.4, 0.04)])


def knock(frequency: float, seconds: float = 0.08) -> Signal:
    return struck(frequency, seconds, [(1, 1), (1.58, 0.45), (2.57, 0.3), (4.1, 0.12)])


def drum(frequency: float, seconds: float = 0.4) -> Signal:
    time = clock(seconds)
    phase = 2 * np.pi * np.cumsum(frequency * (1 + 0.7 * np.exp(-time * 35))) / RATE
    skin = np.sin(phase) + 0.4 * np.sin(2.3 * phase) * np.exp(-time * 14)
    return faded(skin * np.exp(-5 * time / seconds), 0.003, seconds / 4)


def horn(note: str, seconds: float) -> Signal:
    time = clock(seconds)
    bend = 1 - 0.015 * np.exp(-time * 40) + 0.004 * np.sin(2 * np.pi * 5.5 * time) * np.minimum(time * 3, 1)
    phase = 2 * np.pi * np.cumsum(pitch(note) * bend) / RATE
    breath = faded(np.exp(-time * 0.8), 0.035, seconds * 0.45)
    return sum(np.sin(n * phase) * breath * (0.6 * breath) ** (n - 1) / n**0.4 for n in range(1, 9))


def flute(note: str, seconds: float) -> Signal:
    time = clock(seconds)
    vibrato = 1 + 0.003 * np.sin(2 * np.pi * 4.8 * time) * np.minimum(time, 1)
    phase = 2 * np.pi * np.cumsum(pitch(note) * vibrato) / RATE
    tone = np.sin(phase) + 0.18 * np.sin(2 * phase) + 0.07 * np.sin(3 * phase)
    return faded(tone * np.exp(-0.35 * time), 0.07, min(0.6, seconds / 2))


def drone(note: str, seconds: float) -> Signal:
    """Two strings a little out of tune with each other, swelling and dying away."""
    phase = 2 * np.pi * pitch(note) * clock(seconds)
    tone = sum(np.sin(n * phase * tuning) / n**2 for n in range(1, 5) for tuning in (0.999, 1.001))
    return faded(tone / 2, seconds / 3, seconds / 2)


def noise(seconds: float, centre: float, seed: int) -> Signal:
    """Noise about an octave either side of `centre` hertz."""
    white = np.random.RandomState(seed).standard_normal(round(seconds * RATE))
    octaves = np.log2(np.maximum(np.fft.rfftfreq(len(white), 1 / RATE), 1) / centre)
    band = np.fft.irfft(np.fft.rfft(white) * np.exp(-(octaves**2)), len(white))
    return band / np.abs(band).max()


def swish(seconds: float, centre: float, seed: int, swell: float = 0.3) -> Signal:
    """Sliding card or moving air, loudest after the `swell` share of its length."""
    return faded(noise(seconds, centre, seed), seconds * swell, seconds * (1 - swell))


def roar(seconds: float) -> Signal:
    time = clock(seconds)
    arc = np.sin(np.pi * (time / seconds) ** 0.6)
    phase = 2 * np.pi * np.cumsum(62 + 48 * arc + 14 * noise(seconds, 30, 1)) / RATE
    throat = sum(np.sin(n * phase) * np.exp(-(((n - 2 - 3 * arc) / 4) ** 2)) / n**0.5 for n in range(1, 15))
    rasp = 1 + 0.45 * np.sin(2 * np.pi * 27 * time)
    return faded((0.4 * throat + noise(seconds, 600, 2) * arc) * rasp, 0.15, seconds * 0.6)


def mix(*voices: tuple[float, float, Signal]) -> Signal:
    """Add up voices, each a (start in seconds, level, signal)."""
    total = np.zeros(max(round(start * RATE) + len(signal) for start, _, signal in voices))
    for start, level, signal in voices:
        first = round(start * RATE)
        total[first : first + len(signal)] += level * signal
    return total


def in_hall(signal: Signal) -> Signal:
    echoes = [(0, 1), (0.043, 0.2), (0.071, 0.15), (0.113, 0.11), (0.167, 0.07), (0.229, 0.04)]
    return mix(*((delay, level, signal) for delay, level in echoes))


def as_loop(signal: Signal, seconds: float) -> Signal:
    """What rings on past the end, a hall's echo included, is heard at the start, so the loop has no seam."""
    length = round(seconds * RATE)
    dry = np.pad(signal, (0, -len(signal) % length)).reshape(-1, length).sum(axis=0)
    hall = faded(noise(2.4, 700, 11) * np.exp(-2.9 * clock(2.4)), 0.03, 0.5)
    wet = np.fft.irfft(np.fft.rfft(dry) * np.fft.rfft(hall, length), length)
    return dry + 0.4 * wet * dry.std() / wet.std()


def to_wav(signal: Signal, peak: float) -> bytes:
    """16-bit mono PCM whose loudest sample is `peak` of full scale."""
    samples = np.round(signal * peak * FULL_SCALE / np.abs(signal).max()).astype("<i2")
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(samples.tobytes())
    return buffer.getvalue()
