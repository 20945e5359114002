"""The sounds: shaped noise for cards on felt, and a plucked string in maqam Rast for events."""

import io
import math
import random
import wave
from array import array
from collections.abc import Iterator

from banakil_desktop.ui.widgets.speaker import SAMPLE_RATE

Signal = list[float]

_TONIC_HERTZ = 293.66
# Semitones above the tonic. Rast's third and seventh are half-flat.
_RAST = (0, 2, 3.5, 5, 7, 9, 10.5, 12)


def _times(seconds: float) -> list[float]:
    return [frame / SAMPLE_RATE for frame in range(round(seconds * SAMPLE_RATE))]


def _scaled(signal: Signal, peak: float) -> Signal:
    gain = peak / max(map(abs, signal))
    return [sample * gain for sample in signal]


def _mixed(*parts: tuple[float, float, Signal]) -> Signal:
    """Add signals, each given with its start in seconds and its peak."""
    total: Signal = []
    for start, peak, signal in parts:
        first = round(start * SAMPLE_RATE)
        total += [0.0] * (first + len(signal) - len(total))
        for frame, sample in enumerate(_scaled(signal, peak), first):
            total[frame] += sample
    return total


def _faded(signal: Signal) -> Signal:
    """Ease both ends to silence, so that neither clicks."""
    rise, fall = 0.002 * SAMPLE_RATE, len(signal) * 0.25
    return [
        sample * min(1, frame / rise, (len(signal) - 1 - frame) / fall)
        for frame, sample in enumerate(signal)
    ]


def _swish(rng: random.Random, seconds: float, low: float, high: float, swell: float) -> Signal:
    """Noise in a band that glides from `low` to `high` hertz, loudest at `swell` of its time."""
    signal = []
    below = band = smooth = 0.0
    for time in _times(seconds):
        progress = time / seconds
        tuning = 2 * math.sin(math.pi * (low + (high - low) * progress) / SAMPLE_RATE)
        below += tuning * band
        band += tuning * (rng.uniform(-1, 1) - below - 1.1 * band)
        smooth += 0.5 * (band - smooth)
        level = progress / swell if progress < swell else (1 - progress) / (1 - swell)
        signal.append(smooth * level**2)
    return signal


def _ringing(partials: list[tuple[float, float, float]], seconds: float) -> Signal:
    """Decaying sine waves, each given as hertz, level and rate of decay."""
    return _faded(
        [
            sum(
                level * math.exp(-decay * time) * math.sin(math.tau * hertz * time)
                for hertz, level, decay in partials
            )
            for time in _times(seconds)
        ]
    )


def _knock(hertz: float, seconds: float = 0.09) -> Signal:
    return _ringing([(hertz, 1, 5 / seconds), (hertz * 2.3, 0.35, 9 / seconds)], seconds)


def _tap(rng: random.Random, hertz: float) -> Signal:
    return _mixed((0, 1, _swish(rng, 0.05, 2400, 1200, 0.08)), (0.002, 0.7, _knock(hertz)))


def _pluck(degree: int, seconds: float = 0.6) -> Signal:
    """A pair of strings, slightly apart in tune as an oud's are, on a degree of the scale."""
    octave, step = divmod(degree, 7)
    hertz = _TONIC_HERTZ * 2 ** (octave + _RAST[step] / 12)
    partials = [
        (hertz * harmonic * detune, math.sin(harmonic * 0.55) / harmonic**1.5, 2.5 + 2.2 * harmonic)
        for harmonic in range(1, 9)
        for detune in (0.999, 1.001)
    ]
    return _ringing(partials, seconds)


def _phrase(degrees: tuple[int, ...], beat: float, ring: float) -> Signal:
    *lead, last = degrees
    return _mixed(
        *((number * beat, 0.75, _pluck(degree)) for number, degree in enumerate(lead)),
        (len(lead) * beat, 1, _pluck(last, ring)),
        (len(lead) * beat + 0.015, 0.6, _pluck(last - 7, ring)),
    )


def _signals(rng: random.Random) -> Iterator[tuple[str, float, Signal]]:
    flicks = [
        (0.06 * n, rng.uniform(0.6, 1), _swish(rng, 0.06, 1500, 3000, 0.3)) for n in range(10)
    ]
    yield "deal", 0.14, _mixed(*flicks)
    yield "draw", 0.13, _swish(rng, 0.15, 1100, 3000, 0.6)
    gather = [(0.04 * n, 0.6 + 0.1 * n, _swish(rng, 0.12, 900, 2400, 0.5)) for n in range(4)]
    yield "take", 0.15, _mixed(*gather)
    yield (
        "lay",
        0.19,
        _mixed(*((0.055 * n, 0.7 + 0.15 * n, _tap(rng, 190 + 20 * n)) for n in range(3))),
    )
    yield (
        "discard",
        0.19,
        _mixed((0, 0.3, _swish(rng, 0.06, 2400, 1400, 0.7)), (0.045, 1, _tap(rng, 170))),
    )
    yield "slide", 0.12, _mixed((0, 1, _swish(rng, 0.22, 700, 1700, 0.5)), (0.17, 0.7, _knock(440)))
    yield "refuse", 0.18, _mixed((0, 1, _knock(220, 0.13)), (0.11, 0.9, _knock(175, 0.17)))
    yield "turn", 0.12, _mixed((0, 0.7, _pluck(4, 0.4)), (0.1, 1, _pluck(7, 0.55)))
    yield "round_end", 0.2, _phrase((4, 2, 1, 0), 0.14, 0.9)
    drum = [(time, 0.55, _knock(hertz, 0.2)) for time, hertz in ((0, 110), (0.15, 330), (0.3, 110))]
    yield "damoon", 0.28, _mixed(*drum, (0.3, 1, _phrase((0, 1, 2, 3, 4, 5, 6, 7), 0.065, 1)))
    yield "win", 0.28, _phrase((0, 2, 4, 4, 5, 4, 5, 6, 7), 0.13, 1.2)


def recordings() -> Iterator[tuple[str, bytes]]:
    """Each sound's name and WAV file."""
    for name, peak, signal in _signals(random.Random(106)):
        file = io.BytesIO()
        with wave.open(file, "wb") as recording:
            recording.setnchannels(1)
            recording.setsampwidth(2)
            recording.setframerate(SAMPLE_RATE)
            recording.writeframes(array("h", map(round, _scaled(signal, peak * 32_767))).tobytes())
        yield name, file.getvalue()
