"""Synthesises assets/sounds: `python build/assets/make_sounds.py`. Cards are noise; news is a chime."""

import wave
from pathlib import Path

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Sound = NDArray[np.float64]

SOUNDS = Path(__file__).resolve().parents[2] / "assets" / "sounds"
RATE = 44_100
# A struck wooden bar: each partial's pitch and strength beside the fundamental's.
PARTIALS = ((1, 1), (2, 0.22), (4, 0.07))
C4, E4, F4, G4, A4, C5, E5, G5, C6 = (440 * 2 ** (step / 12) for step in (-9, -5, -4, -2, 0, 3, 7, 10, 15))


def times(seconds: float) -> Sound:
    return np.arange(round(seconds * RATE)) / RATE


def struck(time: Sound, attack: float, decay: float) -> Sound:
    return np.asarray((1 - np.exp(-time / attack)) * np.exp(-time / decay))


def noise(random: Generator, seconds: float, low: float, high: float) -> Sound:
    """Noise of unit power, mostly between two frequencies."""
    count = len(times(seconds))
    hertz = np.fft.rfftfreq(count, 1 / RATE)
    band = hertz**2 / (hertz**2 + low**2) / (1 + (hertz / high) ** 4)
    sound = np.fft.irfft(np.fft.rfft(random.standard_normal(count)) * band, count)
    return np.asarray(sound / sound.std())


def mixed(*parts: tuple[float, Sound]) -> Sound:
    """Sounds laid over one another, each from its own second."""
    starts = [(round(start * RATE), sound) for start, sound in parts]
    mix = np.zeros(max(start + len(sound) for start, sound in starts))
    for start, sound in starts:
        mix[start : start + len(sound)] += sound
    return mix


def snap(random: Generator, decay: float) -> Sound:
    return noise(random, 8 * decay, 900, 4500) * struck(times(8 * decay), 0.0006, decay)


def thud(random: Generator) -> Sound:
    return noise(random, 0.14, 110, 380) * struck(times(0.14), 0.002, 0.02)


def slide(random: Generator, seconds: float, high: float) -> Sound:
    swell = np.sin(np.pi * (times(seconds) / seconds) ** 0.7) ** 2
    return np.asarray(noise(random, seconds, high / 5, high) * swell)


def riffle(random: Generator) -> Sound:
    """The 24 cards falling faster and faster, then the pack pushed square and tapped."""
    falls = [
        (0.48 * (card / 24) ** 0.8 + random.uniform(0, 0.005), snap(random, 0.005) * random.uniform(0.5, 1))
        for card in range(24)
    ]
    return mixed(*falls, (0.5, 0.2 * slide(random, 0.24, 3000)), (0.74, 0.8 * thud(random)))


def chime(pitch: float, decay: float) -> Sound:
    time = times(6 * decay)
    partials = [
        strength * np.sin(2 * np.pi * pitch * ratio * time) * struck(time, 0.004, decay / ratio)
        for ratio, strength in PARTIALS
    ]
    return np.asarray(np.sum(partials, axis=0))


def tune(pitches: list[float], beat: float, decay: float) -> Sound:
    return mixed(*((step * beat, chime(pitch, decay)) for step, pitch in enumerate(pitches)))


def save(name: str, sound: Sound, peak: float) -> None:
    fade = np.minimum(1, np.arange(len(sound))[::-1] / (0.02 * RATE))  # a sound cut short clicks
    samples = sound * fade * peak / np.abs(sound).max()
    with wave.open(str(SOUNDS / f"{name}.wav"), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(samples * 32767).astype("<i2").tobytes())


def main() -> None:
    random = np.random.default_rng(1000)
    chord = mixed(*((0, 0.5 * chime(pitch, 0.32)) for pitch in (C4, G4, E5, C6)))
    save("shuffle", riffle(random), 0.3)
    save("deal", mixed((0, 0.4 * slide(random, 0.07, 4000)), (0.04, snap(random, 0.006))), 0.18)
    save("card", mixed((0, snap(random, 0.009)), (0.003, thud(random))), 0.36)
    save("trick", mixed((0, slide(random, 0.3, 2400)), (0.24, 0.9 * thud(random))), 0.2)
    save("bid", chime(G4, 0.06), 0.22)
    save("marriage", tune([E5, G5, C6], 0.1, 0.2), 0.32)
    save("win", mixed((0, tune([G4, C5, E5, G5], 0.13, 0.18)), (0.58, chord)), 0.4)
    save("loss", tune([A4, F4, E4, C4], 0.22, 0.22), 0.26)


if __name__ == "__main__":
    main()
