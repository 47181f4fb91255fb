"""Eyes, brows and mouths in the manner of Open Peeps, whose own faces can neither look down nor blink.

They are drawn on a head that faces right, with the neck's pivot at 0, 0.
"""

from typing import Literal, NamedTuple

from cast.brush import INK, disc, flick, inside, oval, paint, pen
from drawing import mirrored, placed
from thousand.ui.paint.pictures import Mood

NEAR_EYE, FAR_EYE, MOUTH = (36, -168), (130, -170), (80, -66)
NOSE = flick("M96 -150C126 -140 130 -108 98 -106Q88 -106 80 -110", 12)


def open_mouth(path: str) -> str:
    return paint(path, INK) + inside([path], paint(oval(4, 42, 26, 20), "#f2777a")) + pen(path, 9)


class Expression(NamedTuple):
    """A brow is drawn as over the near eye, with the nose to the right. The far one is its mirror image."""

    near_brow: str
    far_brow: str
    mouth: str
    eyes: Literal["usual", "smiling", "wide"] = "usual"


EASY_BROW = "M20 -52Q-6 -62 -28 -42"
RAISED_BROW = "M20 -60Q-4 -80 -28 -56"
LEVEL_BROW = "M22 -44Q-2 -47 -28 -38"
ANXIOUS_BROW = "M20 -64Q4 -46 -28 -42"

EXPRESSIONS: dict[Mood, Expression] = {
    "calm": Expression(EASY_BROW, EASY_BROW, flick("M-36 -6C-20 20 16 22 36 -2", 13)),
    "happy": Expression(
        RAISED_BROW, RAISED_BROW, open_mouth("M-40 -16Q0 -6 40 -14C38 52 -34 54 -40 -16Z"), eyes="smiling"
    ),
    "thinking": Expression(LEVEL_BROW, RAISED_BROW, flick("M-22 10Q4 12 28 0", 13)),
    "worried": Expression(ANXIOUS_BROW, ANXIOUS_BROW, flick("M-30 16C-16 -2 12 -4 28 12", 13)),
    "surprised": Expression(RAISED_BROW, RAISED_BROW, open_mouth(oval(0, 12, 16, 21)), eyes="wide"),
    "proud": Expression(
        EASY_BROW,
        RAISED_BROW,
        flick("M-44 -12C-26 26 22 26 42 -8", 14) + flick("M-54 -4Q-48 -16 -36 -20", 8),
        eyes="smiling",
    ),
}


def eye(expression: Expression, looking_up: bool, blinking: bool, lashes: bool) -> str:
    """The near eye, about its middle."""
    if expression.eyes == "smiling":
        shape, lash = flick("M19 8C14 -18 -14 -18 -20 8", 13), "M-16 0L-31 -2"
    elif blinking:
        shape, lash = flick("M19 8Q0 24 -21 7", 12), "M-14 12L-29 16"
    elif looking_up or expression.eyes == "wide":
        shape = paint(oval(0, 0, 14.5, 20), INK) + paint(disc(0, -8, 4.5), "#fff")
        lash = "M-8 -4Q-18 -4 -25 -11"
    else:
        pupil = paint("M-12 8Q1 0 14 6C16 35 -13 36 -12 8Z", INK)
        shape, lash = pupil + flick("M16 6Q-2 -2 -20 13", 9), "M-14 9Q-21 15 -29 14"
    whole = shape + flick(lash, 7) if lashes else shape
    return placed(whole, scale=1.2 if expression.eyes == "wide" else 1)


def at_both_eyes(near: str, far: str) -> str:
    """The far one is mirrored, and narrower because the head is turned."""
    narrowed = f'<g transform="scale(.86 .97)">{mirrored(far)}</g>'
    return placed(near, *NEAR_EYE) + placed(narrowed, *FAR_EYE)


def eyes(mood: Mood, looking_up: bool, blinking: bool, lashes: bool) -> str:
    one = eye(EXPRESSIONS[mood], looking_up, blinking, lashes)
    return at_both_eyes(one, one)


def brows(mood: Mood, *, fine: bool) -> str:
    expression, width = EXPRESSIONS[mood], 11 if fine else 15
    return at_both_eyes(flick(expression.near_brow, width), flick(expression.far_brow, width))


def mouth(mood: Mood) -> str:
    return placed(EXPRESSIONS[mood].mouth, *MOUTH)
