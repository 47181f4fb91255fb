"""Draws assets/faces from Open Peeps: `python build/assets/make_faces.py`. Needs the `art` extra and npm."""

from typing import NamedTuple

import npm
from drawing import ASSETS, GOLD, dot, leaf, line, paired, placed, rendered, save_small
from thousand.characters import CHARACTERS, PERSON_LOOKS, Looks

PACKAGES = ["@dicebear/open-peeps@9.4.3", "@dicebear/core@9.4.3"]
SIZE = 320
# The square of a peep's own drawing that is kept. The game crops it to the circle inside.
MIDDLE, SIDE = (378, 364), 720
FRAME = '<g mask="url(#viewboxMask)">'
BEARD = '<g transform="translate(279 400)">'

TO_SVG = """
import {createAvatar} from "@dicebear/core";
import * as peeps from "@dicebear/open-peeps";
console.log(JSON.stringify(given.map(options => createAvatar(peeps, options).toString())));
"""


class Mood(NamedTuple):
    face: str
    mouth: str = ""  # drawn over the face's own, in which "currentColor" is the skin


LAUGH = (
    '<path d="M432 450Q472 460 514 452C514 520 438 524 432 450Z" fill="#000" stroke="#000" stroke-width="8" '
    'stroke-linejoin="round"/><path d="M452 492Q474 472 497 491Q476 512 452 492Z" fill="#ff8080"/>'
)
GASP = '<path d="M392 446H524V512L484 532H392Z" fill="currentColor"/>' + dot("#000", 468, 486, 26)
# In Open Peeps "calm" has its eyes shut, so our resting face is its "smile".
# Its grins and stares look unkind, so we draw those mouths ourselves.
MOODS = {
    "calm": Mood("smile"),
    "happy": Mood("calm", LAUGH),
    "thinking": Mood("suspicious"),
    "worried": Mood("concerned"),
    "surprised": Mood("explaining", GASP),
    "proud": Mood("calm"),
}
MOUSTACHES = ("moustache9", "full4")  # an open mouth must show beneath them

CAPTAINS_CAP = placed(
    '<g stroke="#000" stroke-width="11" stroke-linejoin="round">'
    '<path d="M-150 0C-176-30-196-62-176-86-130-140 110-156 178-104 204-82 172-36 150 0Z" fill="#fff"/>'
    '<path d="M-152-14Q10-52 152-22L150 26Q10 0-148 40Z" fill="#22406f"/>'
    '<path d="M-50 20Q60 0 150 20 200 36 206 56 70 66-50 20Z" fill="#1d1f27"/></g>'
    + line(GOLD, "M-50 0Q50-16 142-2", 8)
    + placed(dot(GOLD, 0, -8, 15) + paired(leaf(GOLD, 4, 14, 50, 62)), 56, -76),
    388,
    214,
    turn=-5,
)


HATS = {"": "", "captain": CAPTAINS_CAP}
PEOPLE = {face: character.looks for face, character in CHARACTERS.items()} | PERSON_LOOKS


def options(person: Looks, face: str) -> dict[str, object]:
    return {
        "head": [person.head],
        "face": [face],
        "skinColor": [person.skin],
        "clothingColor": [person.clothes],
        "headContrastColor": [person.hair],
        "facialHair": [person.beard],
        "facialHairProbability": 100 if person.beard else 0,
        "accessories": [person.glasses],
        "accessoriesProbability": 100 if person.glasses else 0,
        "maskProbability": 0,
    }


def portrait(svg: str, person: Looks, mood: Mood) -> str:
    """The peep taken out of its own frame, which would cut its shoulders short, and put in ours."""
    mouth = placed(mood.mouth, y=16 if person.beard in MOUSTACHES else 0)
    peep = svg.split(FRAME)[1].removesuffix("</svg>").replace(BEARD, mouth + BEARD)
    whole = f'<g fill="none" color="#{person.skin}">{peep}{HATS[person.hat]}'
    return placed(placed(whole, -MIDDLE[0], -MIDDLE[1]), scale=SIZE / SIDE)


def main() -> None:
    portraits = [(name, mood) for name in PEOPLE for mood in MOODS]
    wanted = [options(PEOPLE[name], MOODS[mood].face) for name, mood in portraits]
    for (name, mood), svg in zip(portraits, npm.run(TO_SVG, PACKAGES, wanted), strict=True):
        picture = rendered(portrait(svg, PEOPLE[name], MOODS[mood]), SIZE, SIZE)
        save_small(picture, ASSETS / "faces" / f"{name}-{mood}.png")


if __name__ == "__main__":
    main()
