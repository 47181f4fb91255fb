"""Synthesises assets/sounds: `python build/assets/make_sounds.py`. Cards are noise; news is a chime."""

import math
import wave
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from thousand.ui.sound import Sound as Name
from thousand.ui.sound import takes

Sound = NDArray[np.float64]

SOUNDS = Path(__file__).resolve().parents[2] / "assets" / "sounds"
RATE = 44_100
# A struck wooden bar: each partial's pitch and strength beside the fundamental's.
PARTIALS = ((1, 1), (2, 0.22), (4, 0.07))
C3, G3, C4, D4, E4, F4, G4, A4 = (440 * 2 ** (step / 12) for step in (-21, -14, -9, -7, -5, -4, -2, 0))
C5, D5, E5, G5, A5, C6, E6, G6 = (2 * pitch for pitch in (C4, D4, E4, G4, A4, 2 * C4, 2 * E4, 2 * G4))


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


def flick(random: Generator) -> Sound:
    rush = slide(random, 0.07, random.uniform(3200, 4800))
    return mixed((0, 0.4 * rush), (random.uniform(0.03, 0.05), snap(random, 0.006)))


def slap(random: Generator) -> Sound:
    return mixed(
        (0, snap(random, random.uniform(0.007, 0.012))), (0.003, random.uniform(0.7, 1.3) * thud(random))
    )


def sweep(random: Generator) -> Sound:
    seconds = random.uniform(0.25, 0.32)
    return mixed((0, slide(random, seconds, random.uniform(2000, 2800))), (0.8 * seconds, 0.9 * thud(random)))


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


def chord(pitches: list[float], decay: float) -> Sound:
    """Rolled a little, as a hand would play it."""
    return tune(pitches, 0.014, decay) / math.sqrt(len(pitches))


def knock(random: Generator, pitch: float) -> Sound:
    """A knuckle on hollow wood."""
    time = times(0.25)
    ring = sum(
        np.sin(2 * np.pi * pitch * ratio * time) * struck(time, 0.001, 0.04 / ratio)
        for ratio in (1, 2.3, 3.9)
    )
    return mixed((0, np.asarray(ring)), (0, 0.12 * snap(random, 0.004)))


def fanfare() -> Sound:
    """A run up, three chords that come home, and sparkle over the last."""
    return mixed(
        (0, 0.8 * tune([G4, C5, E5, G5], 0.1, 0.14)),
        (0.46, chord([F4, A4, C5, A5], 0.16)),
        (0.72, chord([G3, G4, D5, G5], 0.16)),
        (0.98, 1.5 * chord([C3, C4, G4, E5, C6], 0.36)),
        (1.2, 0.25 * tune([G5, C6, E6, G6, E6, G6], 0.08, 0.14)),
    )


def climb(random: Generator) -> Sound:
    """Three steps up the barrel's side, and a chord that waits."""
    steps = [(0.13 * step, knock(random, pitch)) for step, pitch in enumerate((G3, C4, E4))]
    return mixed(*steps, (0.42, chord([G4, D5, G5], 0.2)))


def tumble(random: Generator) -> Sound:
    """Down the barrel's side in quickening bumps, and on to the floor."""
    bumps = [(0.17 * bump**0.85, knock(random, 330 * 0.85**bump)) for bump in range(4)]
    return mixed(*bumps, (0.58, 0.6 * thud(random)), (0.58, 0.7 * chime(C3, 0.12)))


def save(file_name: str, sound: Sound, peak: float) -> None:
    fade = np.minimum(1, np.arange(len(sound))[::-1] / (0.02 * RATE))  # a sound cut short clicks
    samples = sound * fade * peak / np.abs(sound).max()
    with wave.open(str(SOUNDS / file_name), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(samples * 32767).astype("<i2").tobytes())


def main() -> None:
    random = np.random.default_rng(1000)
    # Each sound with its peak. Those made of noise come out differently at each take.
    recipes: dict[Name, tuple[Callable[[], Sound], float]] = {
        "shuffle": (lambda: riffle(random), 0.3),
        "deal": (lambda: flick(random), 0.18),
        "card": (lambda: slap(random), 0.36),
        "trick": (lambda: sweep(random), 0.2),
        "bid": (lambda: chime(G4, 0.06), 0.22),
        "turn": (lambda: tune([G4, D5], 0.07, 0.07), 0.13),
        "refused": (lambda: mixed((0, knock(random, 190)), (0.11, 0.8 * knock(random, 160))), 0.24),
        "count": (lambda: chime(E6, 0.008), 0.1),
        "marriage": (lambda: tune([E5, G5, C6], 0.1, 0.2), 0.32),
        "made": (
            lambda: mixed(
                (0, 0.4 * thud(random)), (0, chord([G4, D5], 0.08)), (0.14, chord([C4, E5, G5, C6], 0.2))
            ),
            0.36,
        ),
        "missed": (
            lambda: mixed((0, 0.4 * thud(random)), (0, chord([F4, A4], 0.1)), (0.2, chord([D4, F4], 0.18))),
            0.26,
        ),
        "barrel": (lambda: climb(random), 0.36),
        "fall": (lambda: tumble(random), 0.32),
        "win": (fanfare, 0.46),
        "loss": (
            lambda: mixed((0, 0.7 * tune([A4, G4, F4], 0.28, 0.2)), (0.9, chord([C3, G3, E4], 0.3))),
            0.2,
        ),
    }
    for name, (recipe, peak) in recipes.items():
        for file_name in takes(name):
            save(file_name, recipe(), peak)


if __name__ == "__main__":
    main()
