"""The game's phrases and its music. Each phrase has its own instrument, register and rhythm."""

from band import Instrument, Note, part

DULCIMER, ACCORDION, GUITAR, BASS = Instrument

# Two voices come together from above and below, and ring as one.
MARRIAGE = [
    *part(DULCIMER, "D6 - B5 - G5+B5+D6:5~", 0.1, 92, held=2),
    *part(DULCIMER, "- D5 - F#5", 0.1, 84, held=2),
]
# Two brisk strums, and the hand comes down on the strings.
MADE = [
    *part(GUITAR, "B2+F#3+B3+D#4", 0.13, 100, held=0.6),
    *part(GUITAR, "E2+B2+E3+G#3+B3+E4:3", 0.13, 118, start=0.16),
]
# Three low sighs, each a step further down.
MISSED = [*part(ACCORDION, "G3+Bb3:1.5 - F#3+A3:1.5 - F3+Ab3:7", 0.13, 84, held=0.96)]
# Four steps up, and a chord that waits.
BARREL = [
    *part(BASS, "G1 B1 C2 C#2 D2:3", 0.22, 112, held=0.6),
    *part(ACCORDION, "G4 B4 C5 C#5", 0.22, 84, start=0.11, held=0.3),
    *part(ACCORDION, "F#4+A4+C5+D5:2", 0.22, 92, start=0.99),
]
FALL = [
    *part(GUITAR, "D5 Bb4 G4 Eb4 C4 A3 F#3 Eb3", 0.065, 100),
    *part(BASS, "G1:3", 0.2, 120, start=0.58),
]
# The whole band, in a polka.
_POLKA = "D5:.5 E5:.5 | G5 G5:.5 A5:.5 B5 G5 | C6:.5 B5:.5 A5 F#5 A5 | B4+D5+G5:5"
_OFF_BEATS = "- | - G3+B3+D4 - G3+B3+D4 | - A3+C4+E4 - A3+C4+F#4 | G2+D3+G3+B3+G4:6"
WIN = [
    *part(ACCORDION, _POLKA, 0.17, 92, held=0.85),
    *part(GUITAR, _OFF_BEATS, 0.17, 100, held=0.9),
    *part(BASS, "- | G2:2 D2:2 | C2:2 D2:2 | G1:6", 0.17, 110, held=0.8),
    *part(DULCIMER, "-:9 | G5:.5 B5:.5 D6:.5 G6:4~", 0.17, 84, held=2),
]
LOSS = [
    *part(GUITAR, "D4 C4 Bb3 A3 G2+D3+G3+Bb3:4", 0.3, 88, held=1.2),
    *part(ACCORDION, "C3+Eb3:2 D3+F#3:2 D3+G3:3", 0.3, 48),
]

# The music is a slow kujawiak in A minor, in three strains of eight bars: a tune and its chords.
_BEAT = 0.7
_CHORDS = {
    "Am": "A2 E3 A3 C4", "Dm": "D3 A3 D4 F4", "E": "E2 E3 G#3 D4", "C": "C3 G3 C4 E4",
    "G": "G2 D3 G3 B3", "F": "F2 F3 A3 C4",
}  # fmt: skip
_ASKING = (
    "E4:.5 A4:.5 C5 B4 | A4:.5 G#4:.5 A4 E4 | F4:.5 A4:.5 D5 C5 | B4:3 |"
    "C5:.5 D5:.5 E5 C5 | D5:.5 C5:.5 A4 F4 | E4:.5 F4:.5 E4 A4 | G#4:2 -",
    "Am Am Dm E Am Dm Am E",
)
_ANSWER = (
    "E4:.5 A4:.5 C5 B4 | A4:.5 B4:.5 C5 E5 | F5:.5 E5:.5 D5 A4 | C5:3 |"
    "D5:.5 C5:.5 B4 F4 | E4:.5 A4:.5 C5 A4 | B4:.75 C5:.25 B4 G#4 | A4:2 -",
    "Am Am Dm F Dm Am E Am",
)
_BRIGHTER = (
    "G4:.5 C5:.5 E5 E5 | D5:.5 E5:.5 D5 B4 | A4:.5 C5:.5 F5 E5 | E5:.5 D5:.5 D5:2 |"
    "E5:.5 G5:.5 E5 C5 | D5:.5 F5:.5 D5 A4 | C5:.5 B4:.5 A4 C5 | B4:2 -",
    "C G F G C Dm F E",
)
_VERSES = [
    (_ASKING, GUITAR, 84), (_ANSWER, GUITAR, 84), (_BRIGHTER, ACCORDION, 52),
    (_ASKING, DULCIMER, 58), (_BRIGHTER, GUITAR, 80), (_ANSWER, ACCORDION, 50),
]  # fmt: skip
_VERSE_SECONDS = 8 * 3 * _BEAT
MUSIC_SECONDS = len(_VERSES) * _VERSE_SECONDS


def music() -> list[Note]:
    notes: list[Note] = []
    for number, ((tune, chords), soloist, force) in enumerate(_VERSES):
        start = number * _VERSE_SECONDS
        bars = [_CHORDS[chord].split() for chord in chords.split()]
        roots = " ".join(f"{bar[0]}:3" for bar in bars)
        plucked = " ".join(f"-:.5 {low}:.5 {middle}+{high} {middle}" for _root, low, middle, high in bars)
        notes += part(soloist, tune, _BEAT, force, start=start, held=0.98)
        notes += part(GUITAR, roots, _BEAT, 66, start=start)
        notes += part(GUITAR, plucked, _BEAT, 48, start=start)
    return notes
