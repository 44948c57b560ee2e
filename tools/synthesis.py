"""The few parts that every sound is built from. Times are in seconds and pitches in hertz."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 22050

Wave = NDArray[np.float64]

_FADE_IN, _FADE_OUT = 0.002, 0.04
_CEILING = 0.7  # which leaves room for other sounds
_GLANCE = 0.1  # over which the ear judges loudness


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def curve(seconds: float, *values: float) -> Wave:
    """Through values that are evenly spaced in time."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values)


def band(wave: Wave, low: float, high: float) -> Wave:
    """What lies between two pitches, falling away by 12 dB an octave outside them."""
    size = len(wave) + RATE // 4  # or the end would wrap round to the start
    pitch = np.maximum(np.fft.rfftfreq(size, 1 / RATE), 1e-3)
    gain = ((1 + (low / pitch) ** 4) * (1 + (pitch / high) ** 4)) ** -0.5
    return np.fft.irfft(np.fft.rfft(wave, size) * gain, size)[: len(wave)]


def noise(seconds: float, low: float, high: float, seed: int) -> Wave:
    """As strong whatever its band. This generator is the one whose numbers numpy promises never to change."""
    wave = band(np.random.RandomState(seed).standard_normal(len(clock(seconds))), low, high)
    return wave / float(wave.std()) / 2


def tone(pitch: Wave, overtones: Sequence[float] = (1,)) -> Wave:
    """`pitch` is given for each sample, and `overtones` are the strengths of its multiples."""
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    return np.asarray(np.sin(np.outer(phase, np.arange(1, len(overtones) + 1))) @ np.array(overtones, dtype=float))


def fall(seconds: float, start: float, end: float, within: float) -> Wave:
    """A pitch that drops fast and then levels out."""
    return end + (start - end) * np.exp(-clock(seconds) / within)


def struck(wave: Wave, decay: float, attack: float = 0.001) -> Wave:
    """It starts and ends at nothing, so that it can be placed anywhere without a click."""
    time = clock(len(wave) / RATE)
    return np.asarray(wave * (1 - np.exp(-time / attack)) * np.exp(-time / decay) * (1 - (time / time[-1]) ** 4))


def swelling(wave: Wave, peak: float) -> Wave:
    """It is loudest `peak` of the way through."""
    return wave * np.sin(np.interp(np.linspace(0, 1, len(wave)), (0, peak, 1), (0, np.pi / 2, np.pi))) ** 1.5


def ring(seconds: float, pitches: Sequence[float], decay: float) -> Wave:
    """Something hard that has been hit. Its higher modes die first."""
    modes = (
        struck(tone(curve(seconds, pitch)), decay / (1 + 0.4 * n)) / (1 + 0.5 * n) for n, pitch in enumerate(pitches)
    )
    return mix(*((0, mode) for mode in modes))


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Each with when it starts."""
    whole = np.zeros(max(round(start * RATE) + len(wave) for start, wave in parts))
    for start, wave in parts:
        whole[round(start * RATE) :][: len(wave)] += wave
    return whole


def loudness(wave: Wave) -> float:
    """In decibels below full scale, at its loudest, discounting the bass as ears and small speakers do."""
    power = np.cumsum(np.pad(band(wave, 150, 8000), window := round(_GLANCE * RATE)) ** 2)
    return float(10 * np.log10((power[window:] - power[:-window]).max() / window))


def mastered(wave: Wave, decibels: float) -> Wave:
    """Brought to a loudness, with its peaks rounded off under the ceiling and silence at both ends."""
    wave = band(wave, 45, 8500)
    for _ in range(3):
        wave = _CEILING * np.tanh(wave * 10 ** ((decibels - loudness(wave)) / 20) / _CEILING)
    time = clock(len(wave) / RATE)
    return np.asarray(wave * np.minimum(1, np.minimum(time / _FADE_IN, (time[-1] - time) / _FADE_OUT)))
