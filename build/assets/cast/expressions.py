"""Eyes, brows and mouths in the manner of Open Peeps, whose own faces can neither look down nor blink.

They are drawn on a head that faces right, with the neck's pivot at 0, 0.
"""

from typing import NamedTuple

from cast.brush import INK, disc, flick, inside, oval, paint, pen
from drawing import mirrored, placed
from thousand.ui.paint.pictures import Mood

NEAR_EYE, FAR_EYE, MOUTH = (36, -172), (130, -174), (80, -66)
NOSE = flick("M96 -150C126 -140 130 -108 98 -106Q88 -106 80 -110", 12)


def open_mouth(path: str) -> str:
    return paint(path, INK) + inside([path], paint(oval(4, 42, 26, 20), "#f2777a")) + pen(path, 9)


class Expression(NamedTuple):
    """A brow is drawn as over the near eye, with the nose to the right. The far one is its mirror image."""

    near_brow: str
    far_brow: str
    mouth: str
    eye_size: float = 1
    smiling_eyes: bool = False


EASY_BROW = "M20 -50Q-4 -64 -28 -46"
RAISED_BROW = "M20 -60Q-4 -80 -28 -56"
LEVEL_BROW = "M22 -41Q-2 -48 -28 -42"
ANXIOUS_BROW = "M20 -64Q4 -46 -28 -42"

EXPRESSIONS: dict[Mood, Expression] = {
    "calm": Expression(EASY_BROW, EASY_BROW, flick("M-36 -6C-20 20 16 22 36 -2", 13)),
    "happy": Expression(
        RAISED_BROW, RAISED_BROW, open_mouth("M-40 -16Q0 -6 40 -14C38 52 -34 54 -40 -16Z"), smiling_eyes=True
    ),
    "thinking": Expression(LEVEL_BROW, RAISED_BROW, flick("M-22 10Q4 12 28 0", 13)),
    "worried": Expression(ANXIOUS_BROW, ANXIOUS_BROW, flick("M-30 16C-16 -2 12 -4 28 12", 13)),
    "surprised": Expression(RAISED_BROW, RAISED_BROW, open_mouth(oval(0, 12, 16, 21)), eye_size=1.22),
    "proud": Expression(
        EASY_BROW,
        RAISED_BROW,
        flick("M-44 -12C-26 26 22 26 42 -8", 14) + flick("M-54 -4Q-48 -16 -36 -20", 8),
        smiling_eyes=True,
    ),
}


def eye(expression: Expression, looking_up: bool, blinking: bool, lashes: bool) -> str:
    """The near eye, about its middle."""
    if expression.smiling_eyes:
        shape, lash = flick("M19 8C14 -18 -14 -18 -20 8", 13), "M-14 -4L-31 -10"
    elif blinking:
        shape, lash = flick("M19 6Q0 22 -21 5", 12), "M-14 9L-31 6"
    elif looking_up:
        shape = paint(oval(0, -2, 13.5, 21), INK) + paint(disc(0, -11, 4.2), "#fff")
        lash = "M-6 -12L-25 -21"
    else:
        pupil = paint("M-11 0Q2 -5 15 0C17 32 -13 32 -11 0Z", INK)
        shape, lash = pupil + flick("M20 3Q0 -8 -21 2", 10), "M-12 -1L-30 -5"
    return placed(shape + flick(lash, 8) if lashes else shape, scale=expression.eye_size)


def eyes_and_brows(mood: Mood, looking_up: bool, blinking: bool, lashes: bool) -> str:
    expression = EXPRESSIONS[mood]
    one_eye, thickness = eye(expression, looking_up, blinking, lashes), 12 if lashes else 16
    near = one_eye + flick(expression.near_brow, thickness)
    far = mirrored(one_eye + flick(expression.far_brow, thickness))
    return placed(near, *NEAR_EYE) + placed(f'<g transform="scale(.86 .97)">{far}</g>', *FAR_EYE)


def mouth(mood: Mood) -> str:
    return placed(EXPRESSIONS[mood].mouth, *MOUTH)
