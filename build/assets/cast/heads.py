"""Heads from Open Peeps, lit and retouched, and the faces that go on them. The neck's pivot is at 0, 0."""

import re
from typing import NamedTuple

import npm
from cast import expressions
from cast.brush import HEAD_AREA, INK, RIM_LIGHT, bead, disc, flick, halos, lit, oval, paint, pen, under
from drawing import placed
from make_faces import BEARD, HATS, MOUSTACHES, PACKAGES, TO_SVG, options
from thousand.characters import CHARACTERS, Character
from thousand.ui.paint.pictures import Mood

# Places in a peep's own drawing, whose parts come in this order, with the beard after the face.
PEEP_NECK = (390, 540)
PEEP_HEAD = '<g transform="matrix(.99789 0 0 1 156 62)">'
PEEP_FACE = '<g transform="translate(315 248)">'
PEEP_GLASSES = '<g transform="translate(203 303)">'

HEAD_SHADE = (50, -10)
BOWED, RAISED = 6, -2  # degrees forwards
BLUSH = paint(oval(-18, -104, 38, 23), "#f0705a", 0.24)
FRECKLES = "".join(paint(disc(x, y, 4.5), "#c4661f") for x, y in ((-42, -112), (-20, -100), (-8, -118)))


def gloss(path: str) -> str:
    """A shine on black hair."""
    return flick(path, 15, "#8f7480", 0.85)


# By the name of the head. Plain lines close gaps in its outline, which would show against a dark room.
RETOUCHES = {
    "bangs": pen(
        "M-140 -366C-80 -422 40 -436 118 -396M-222 30Q-190 24 -160 31Q-120 26 -84 30M170 28Q206 26 234 4"
        "M176 -282Q170 -268 168 -256",
        10,
    ),
    "bangs2": gloss(
        "M-50 -384C-140 -366 -196 -290 -204 -190M-206 -156Q-212 -110 -212 -50M50 -386Q120 -366 156 -300"
    ),
    "bun": gloss("M-216 -290Q-220 -350 -186 -388M-220 -488Q-206 -514 -176 -516M-60 -480Q-10 -494 36 -476")
    + flick("M-96 -40Q-78 -22 -48 -10", 13)
    + pen("M168 -98Q160 -30 92 11", 15),
    "grayBun": flick(
        "M-170 -220Q-140 -320 -20 -356M-110 -262Q-50 -320 30 -332M-190 -400Q-176 -444 -140 -452", 7, "#a9a2bd"
    ),
    "short2": gloss("M-142 -270Q-124 -350 -50 -380"),
    "short4": pen("M-50 -434Q10 -434 76 -434", 13),
}
EAR_LOBES = {"bun": (-150, -50)}
USUAL_EAR_LOBE = (-150, -84)


class Peep(NamedTuple):
    """The parts of a drawing from Open Peeps that we use."""

    head: str
    beard: str
    glasses: str


def fetch_peeps() -> dict[str, Peep]:
    wanted = [options(character.looks, "smile") for character in CHARACTERS.values()]
    return dict(zip(CHARACTERS, map(taken_apart, npm.run(TO_SVG, PACKAGES, wanted)), strict=True))


def taken_apart(svg: str) -> Peep:
    inked = svg.removesuffix("</g></svg>").replace('"#000"', f'"{INK}"')
    starts = "|".join(map(re.escape, (PEEP_HEAD, PEEP_FACE, BEARD, PEEP_GLASSES)))
    _shoulders, head, _face, beard, glasses = re.split(f"(?={starts})", inked)
    return Peep(*map(about_neck, (head, beard, glasses)))


def about_neck(part: str) -> str:
    return placed(f'<g fill="none">{part}</g>', -PEEP_NECK[0], -PEEP_NECK[1])


def tilted(drawing: str, looking_up: bool) -> str:
    return placed(drawing, turn=RAISED if looking_up else BOWED)


def head(character: Character, peep: Peep, looking_up: bool) -> str:
    """Everything but the eyes, the brows and the mouth."""
    looks, outfit = character.looks, character.outfit
    parts = [peep.head, RETOUCHES.get(looks.head, ""), BLUSH, peep.beard, expressions.NOSE, peep.glasses]
    parts.append(about_neck(HATS[looks.hat].replace('"#000"', f'"{INK}"')))
    if outfit.freckles:
        parts.append(FRECKLES)
    if outfit.earring:
        parts.append(bead(*EAR_LOBES.get(looks.head, USUAL_EAR_LOBE), 12, f"#{outfit.earring}"))
    whole = "".join(parts)
    return tilted(halos(whole, HEAD_AREA, *RIM_LIGHT) + lit(whole, HEAD_AREA, HEAD_SHADE), looking_up)


def face(character: Character, peep: Peep, mood: Mood, looking_up: bool, blinking: bool) -> str:
    """The eyes, the brows and the mouth, to lay over the head."""
    mouth = expressions.mouth(mood)
    if character.looks.beard in MOUSTACHES:
        mouth = under(peep.beard, placed(mouth, y=18))
    eyes = expressions.eyes(mood, looking_up, blinking, character.outfit.lashes)
    brows = expressions.brows(mood, fine=character.outfit.lashes)
    if character.looks.glasses:
        brows = placed(brows, y=-12)
    return tilted(eyes + brows + mouth, looking_up)
