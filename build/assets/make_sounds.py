"""Makes assets/sounds: `python build/assets/make_sounds.py`.

The sounds of cards are shaped noise, and the tunes are played by band.py.
It needs Debian's `fluidsynth`, `fluid-soundfont-gm` and `vorbis-tools`.
"""

import subprocess
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

import tunes
from band import RATE, Note, play
from thousand.ui.sound import MUSIC, takes
from thousand.ui.sound import Sound as Name

Sound = NDArray[np.float64]

SOUNDS = Path(__file__).resolve().parents[2] / "assets" / "sounds"
# A struck wooden bar: each partial's pitch and strength beside the fundamental's.
PARTIALS = ((1, 1), (2, 0.22), (4, 0.07))
G4, D5, E6 = (440 * 2 ** (step / 12) for step in (-2, 5, 19))
FAINT = 0.01  # of its peak, where a phrase has died away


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


def knock(random: Generator, pitch: float) -> Sound:
    """A knuckle on hollow wood."""
    time = times(0.25)
    ring = sum(
        np.sin(2 * np.pi * pitch * ratio * time) * struck(time, 0.001, 0.04 / ratio)
        for ratio in (1, 2.3, 3.9)
    )
    return mixed((0, np.asarray(ring)), (0, 0.12 * snap(random, 0.004)))


def phrase(notes: list[Note]) -> Sound:
    sound = play(notes)
    heard = np.flatnonzero(np.abs(sound) > FAINT * np.abs(sound).max())
    return faded(sound[: heard[-1]], 0.2)


def music() -> Sound:
    """The music as a loop: the last notes ring on over the first."""
    sound, count = play(tunes.music()), round(tunes.MUSIC_SECONDS * RATE)
    return mixed((0, sound[:count]), (0, sound[count:]))


def faded(sound: Sound, seconds: float) -> Sound:
    """Fade the end out, because a sound that is cut short clicks."""
    return np.asarray(sound * np.minimum(1, np.arange(len(sound))[::-1] / (seconds * RATE)))


def save(file_name: str, sound: Sound, peak: float, quality: int) -> None:
    samples = np.round(sound * peak / np.abs(sound).max() * 32767).astype("<i2")
    options = f"--quiet --raw --raw-chan=1 --raw-rate={RATE} --quality={quality} --serial=1000".split()
    subprocess.run(["oggenc", *options, "-o", SOUNDS / file_name, "-"], input=samples.tobytes(), check=True)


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
        "marriage": (lambda: phrase(tunes.MARRIAGE), 0.4),
        "made": (lambda: phrase(tunes.MADE), 0.42),
        "missed": (lambda: phrase(tunes.MISSED), 0.24),
        "barrel": (lambda: phrase(tunes.BARREL), 0.38),
        "fall": (lambda: phrase(tunes.FALL), 0.36),
        "win": (lambda: phrase(tunes.WIN), 0.5),
        "loss": (lambda: phrase(tunes.LOSS), 0.3),
    }
    for name, (recipe, peak) in recipes.items():
        for file_name in takes(name):
            save(file_name, faded(recipe(), 0.02), peak, quality=4)
    save(MUSIC, music(), 0.5, quality=0)


if __name__ == "__main__":
    main()
