"""A small band that plays written notes, through Debian's `fluidsynth` and `fluid-soundfont-gm`."""

import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from enum import Enum
from pathlib import Path
from random import Random
from typing import NamedTuple

import mido  # type: ignore[import-untyped]
import numpy as np
from numpy.typing import NDArray

SOUND_FONT = Path("/usr/share/sounds/sf2/FluidR3_GM.sf2")
RATE = 44_100
RING = 2  # seconds that the last note is given to die away
_TICKS = 1000  # to a second
_STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_TREMOLO = 0.07  # seconds between a dulcimer's two hammers
_STRUM = 0.014  # and between a guitar's strings


class Instrument(Enum):
    """By its number in General MIDI."""

    DULCIMER = 15
    ACCORDION = 21
    GUITAR = 24
    BASS = 32


class Note(NamedTuple):
    instrument: Instrument
    pitch: int
    start: float  # in seconds
    length: float
    force: int  # up to 127


def part(
    instrument: Instrument, written: str, beat: float, force: int, *, start: float = 0, held: float = 1
) -> Iterator[Note]:
    """`A4 C5+E5:2 -:.5 G#4:3~` is a beat of A, two of a chord, half a beat's rest and a tremolo.

    A beat is in seconds, and each note sounds for `held` times its written length.
    """
    for word in written.replace("|", " ").split():
        names, _, beats = word.removesuffix("~").partition(":")
        length = float(beats or 1) * beat
        strokes = round(length / _TREMOLO) if word.endswith("~") else 1
        for string, name in enumerate(names.split("+") if names != "-" else ()):
            late = 0 if instrument is Instrument.ACCORDION else string * _STRUM
            for stroke in range(strokes):
                at = start + late + stroke * length / strokes
                sounding = length * held if stroke == strokes - 1 else length / strokes - 0.01
                yield Note(instrument, _pitch(name), at, sounding, round(force * (0.72 if stroke else 1)))
        start += length


def play(notes: Iterable[Note]) -> NDArray[np.float64]:
    with tempfile.TemporaryDirectory() as folder:
        written, played = Path(folder, "notes.mid"), Path(folder, "sound.raw")
        _as_midi(notes).save(written)
        options = f"-niq -r {RATE} -T raw -O float -C 0 -o synth.reverb.room-size=0.45".split()
        subprocess.run(["fluidsynth", *options, "-F", played, SOUND_FONT, written], check=True)
        return np.asarray(np.fromfile(played, np.float32).reshape(-1, 2).mean(axis=1), np.float64)


def _pitch(name: str) -> int:
    return 12 * (int(name[-1]) + 1) + _STEPS[name[0]] + name.count("#") - name.count("b")


def _as_midi(notes: Iterable[Note]) -> mido.MidiFile:
    rng = Random(1000)  # varies the force of each note a little, as a real player would
    channels = {instrument: channel for channel, instrument in enumerate(Instrument)}
    timed = [(0.0, mido.Message("program_change", channel=channels[it], program=it.value)) for it in channels]
    for note in notes:
        key = {"channel": channels[note.instrument], "note": note.pitch}
        timed.append((note.start, mido.Message("note_on", velocity=note.force + rng.randint(-5, 5), **key)))
        timed.append((note.start + note.length - 0.003, mido.Message("note_off", **key)))
    timed.sort(key=lambda pair: pair[0])
    timed.append((timed[-1][0] + RING, mido.MetaMessage("end_of_track")))
    track = mido.MidiTrack([mido.MetaMessage("set_tempo", tempo=1_000_000)])
    last = 0
    for second, message in timed:
        tick = round(second * _TICKS)
        track.append(message.copy(time=tick - last))
        last = tick
    return mido.MidiFile(ticks_per_beat=_TICKS, tracks=[track])
