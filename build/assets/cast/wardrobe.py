"""The garments that a character's record may name. Each is cut for a build, and takes any two colours.

All are drawn facing right, in the units of Open Peeps (a head is 470 high), with the neck's pivot at 0, 0.
"""

from typing import NamedTuple

from cast.brush import (
    BRASS,
    CREAM,
    INK,
    WHITE,
    bead,
    darker,
    disc,
    flick,
    lighter,
    paint,
    pen,
    printed,
    solid,
    strap,
)
from drawing import around, leaf, placed


class Build(NamedTuple):
    shoulder: float  # from the spine out to the joint
    drop: float  # from the neck's pivot down to that joint
    elbow: float  # from the spine
    arm: float  # its radius
    hand: float = 1  # its size
    neck: float = 76  # half its width
    stoop: float = 8  # how far the head sinks towards the shoulders


class Sleeve(NamedTuple):
    colour: str
    cuff: str
    length: float = 1  # the share of the forearm that it covers
    cuff_width: float = 36
    cuff_marks: str = ""  # about the cuff's middle, with the hand to the right
    pattern: str = ""
    stripe: str = ""  # the colour of one that runs down the arm


class Garment(NamedTuple):
    build: Build
    sleeve: Sleeve
    front: str  # painted on the trunk, between the sleeves
    neckline: str  # a path round the skin that shows
    over: str  # collars and whatever else may stand out from the body
    behind: str = ""  # behind the neck


def cloth(colour: str) -> str:
    return paint("M-500 0H500V800H-500Z", colour)


def flower(x: float, y: float, size: float, petals: str, heart: str = BRASS) -> str:
    return placed(around(paint(disc(0, -15, 10), petals), 5) + paint(disc(0, 0, 8), heart), x, y, size, x)


def shirt_collar(colour: str, marks: str = "") -> str:
    near = "M-84 36Q-50 96 22 128L-30 184Q-96 140 -112 76Z"
    far = "M84 44Q70 96 22 128L84 176Q114 124 108 78Z"
    return solid(far, colour, marks, 10) + solid(near, colour, marks, 10)


RIBBING = pen("M-30 -30H30M-30 -10H30M-30 10H30M-30 30H30", 4, INK, 0.45)
V_NECK = "M-80 60Q-40 110 22 132Q66 104 78 60Z"


def epaulette(x: float, y: float, turn: float, colour: str) -> str:
    bars = pen("M-28 -20V20M-4 -20V20M20 -20V20", 11, BRASS)
    return placed(solid("M-56 -17H44L62 0L44 17H-56Z", colour, bars, 8), x, y, turn=turn)


def dungarees(colour: str, trim: str) -> Garment:
    stripes = printed(paint("M0 0H60V17H0Z", trim), 60, 46, turn=-3)
    return Garment(
        Build(shoulder=150, drop=170, elbow=232, arm=56, hand=0.86, neck=62, stoop=28),
        Sleeve(WHITE, trim, length=0.42, cuff_width=26, pattern=stripes),
        front=cloth(WHITE) + stripes,
        neckline="M-84 70C-70 156 90 160 82 70Z",
        over=strap("M-80 84C-56 158 78 158 78 86", 13, trim)
        + strap("M-118 98Q-88 160 -76 250", 32, colour)
        + strap("M112 104Q122 170 116 250", 28, colour)
        + solid("M-100 232Q20 246 136 230L142 400Q150 470 176 500V620H-166V500Q-108 470 -104 400Z", colour)
        + solid(
            "M-42 296H84V350Q80 392 22 398Q-38 392 -42 350Z",
            lighter(colour, 0.3),
            flower(21, 342, 1.3, WHITE),
            7,
        )
        + bead(-74, 258, 15)
        + bead(112, 256, 14),
    )


def hoodie(colour: str, trim: str) -> Garment:
    return Garment(
        Build(shoulder=188, drop=200, elbow=312, arm=68, neck=70),
        Sleeve(colour, darker(colour, 0.18), cuff_marks=RIBBING, stripe=CREAM),
        front=cloth(colour)
        + solid("M-300 300Q20 330 300 296V372Q20 406 -300 376Z", trim, line=7)
        + pen("M-300 338Q20 368 300 334", 12, CREAM),
        neckline=V_NECK,
        behind=solid("M-190 96C-226 10 -150 -50 -60 -40L90 -20C160 -10 190 50 166 104Z", darker(colour, 0.3)),
        over=solid(
            "M88 30C96 90 60 130 20 156L40 196C120 190 196 130 172 66C160 34 120 20 88 30Z",
            lighter(colour, 0.15),
        )
        + solid(
            "M-92 4C-90 80 -30 132 44 160L28 204C-90 206 -226 140 -204 46C-190 0 -130 -16 -92 4Z",
            lighter(colour, 0.15),
        )
        + flick("M-156 40C-150 100 -90 150 -30 168M140 70Q130 120 92 146", 9)
        + strap("M-22 196Q-36 250 -26 306", 9, CREAM)
        + strap("M72 188Q84 236 78 284", 9, CREAM),
    )


def dress(colour: str, trim: str) -> Garment:
    dots = printed(paint(disc(18, 18, 9) + disc(56, 56, 9), WHITE), 76, 76, turn=12)
    puffs = [
        "M-132 124C-190 88 -262 130 -270 210Q-272 266 -244 296Q-186 322 -122 310C-98 260 -100 180 -132 124Z",
        "M130 126C184 94 250 132 258 206Q262 260 238 290Q184 318 124 308C116 260 112 180 130 126Z",
    ]
    gathers = "M-214 298Q-228 276 -228 250M-164 306Q-168 284 -164 262M200 300Q214 278 214 254"
    return Garment(
        Build(shoulder=158, drop=196, elbow=246, arm=62, hand=0.9, neck=62, stoop=24),
        Sleeve(colour, WHITE, length=0.86, pattern=dots),
        front=cloth(colour)
        + dots
        + solid("M6 140H48L56 700H12Z", colour, line=7)
        + "".join(bead(29 + y / 100, y, 11, WHITE) for y in (290, 364, 438)),
        neckline="M-82 66C-60 150 80 156 80 66Z",
        over=solid(puffs, colour, dots + flick(gathers, 8), 11)
        + strap("M-244 296Q-186 322 -122 310M124 308Q184 318 238 290", 16, WHITE)
        + solid("M22 150L-14 252L14 244L28 262L34 170L58 256L70 236L96 238Z", trim, line=7)
        + solid("M80 66Q76 120 24 140C40 206 130 200 140 140Q138 92 80 66Z", WHITE, line=10)
        + solid("M-84 62Q-60 126 24 140C14 216 -110 222 -148 140Q-146 88 -84 62Z", WHITE, line=10)
        + bead(24, 150, 14, trim),
    )


def braces(colour: str, trim: str) -> Garment:
    check = printed(
        paint("M0 0H84V26H0Z", darker(colour, 0.35), 0.3) + paint("M0 0H26V84H0Z", darker(colour, 0.35), 0.3),
        84,
        84,
        6,
    )
    return Garment(
        Build(shoulder=206, drop=216, elbow=296, arm=100, hand=1.08, neck=90, stoop=30),
        Sleeve(lighter(colour, 0.1), lighter(colour, 0.55), length=0.42, cuff_width=48, pattern=check),
        front=cloth(lighter(colour, 0.1))
        + check
        + flick("M24 150C56 280 70 420 56 640", 10)
        + "".join(bead(x, y, 10, CREAM) for x, y in ((16, 236), (30, 320), (36, 404)))
        + strap("M-140 80C-92 220 -104 400 -120 660", 44, trim)
        + pen("M-140 80C-92 220 -104 400 -120 660", 9, "#d9a857")
        + strap("M116 84C128 220 150 400 150 660", 38, trim)
        + pen("M116 84C128 220 150 400 150 660", 8, "#d9a857")
        + solid("M-134 300H-80V338H-134Z", BRASS, pen("M-120 319H-94", 6), 6),
        neckline="M-96 60Q-50 136 24 176Q80 126 94 60Z",
        over=solid("M96 40Q88 116 24 172L108 176Q138 126 126 74Z", lighter(colour, 0.55), line=10)
        + solid("M-100 28Q-70 116 24 172L-66 188Q-130 136 -136 66Z", lighter(colour, 0.55), line=10),
    )


def blazer(colour: str, trim: str) -> Garment:
    return Garment(
        Build(shoulder=178, drop=158, elbow=262, arm=54, hand=0.9, neck=62, stoop=20),
        Sleeve(colour, trim, length=0.8, cuff_width=40),
        front=cloth(colour) + solid("M-110 70H108L30 480Z", CREAM, line=8) + flick("M28 400L32 640"),
        neckline="M-82 60Q-60 170 22 236Q76 160 80 60Z",
        over=pen("M-70 86Q-34 160 16 166Q58 150 72 90", 7, "#b87a1c")
        + solid("M16 164L32 186L16 210L0 186Z", BRASS, line=5)
        + solid("M72 50Q100 240 28 430Q120 330 174 196L130 190L150 150Q124 84 72 50Z", trim, line=9)
        + solid("M-72 44Q-80 250 28 430Q-110 330 -170 196L-122 190L-150 148Q-126 80 -72 44Z", trim, line=9)
        + flick("M-140 214Q-96 306 -30 362M-108 92Q-124 116 -130 142", 7, lighter(trim, 0.35))
        + bead(40, 456, 13),
    )


def waistcoat(colour: str, trim: str) -> Garment:
    pinstripe = printed(paint("M0 0H3V40H0Z", lighter(colour, 0.5), 0.6), 28, 40)
    return Garment(
        Build(shoulder=182, drop=182, elbow=250, arm=60, neck=72),
        Sleeve("#eef2f4", "#eef2f4", cuff_marks=bead(0, 14, 8)),
        front=cloth(colour)
        + pinstripe
        + solid("M-112 60Q-70 250 28 350Q104 250 110 60Z", "#eef2f4", line=10)
        + flick("M28 350L32 680", 10)
        + flick("M24 180L28 330", 7)
        + "".join(bead(50, y, 10) for y in (384, 444, 504))
        + strap("M-100 336V282", 11, "#d23c4b")
        + strap("M-72 336V294", 11, BRASS)
        + solid("M-122 326L-44 332V356L-122 350Z", darker(colour, 0.2), line=7),
        neckline=V_NECK,
        over=shirt_collar("#fff")
        + solid("M22 150L-46 118Q-60 156 -44 194L22 160L82 190Q96 156 84 120Z", trim, line=8)
        + solid("M8 138H36V174H8Z", darker(trim, 0.2), line=7)
        + strap("M-276 318Q-220 350 -158 336", 18, trim),
    )


def shawl(colour: str, trim: str) -> Garment:
    outline = (
        "M-84 30C-150 50 -236 110 -262 200Q-276 250 -282 292C-190 330 -60 330 26 236C100 316 200 318 284 272"
        "C262 160 200 70 84 40Q80 130 24 176Q-60 130 -84 30Z"
    )
    hem = "M-282 292C-190 330 -60 330 26 236C100 316 200 318 284 272"
    roses = ((-216, 220, 1.5), (-124, 240, 1.3), (-150, 140, 1.4), (-56, 204, 1), (126, 214, 1.3),
                  (216, 216, 1.2), (142, 126, 1.1))  # fmt: skip
    fringe = ((-276, 296), (-242, 307), (-206, 314), (-170, 317), (-134, 315), (-98, 308), (-64, 296),
                   (-32, 280), (78, 276), (112, 292), (148, 299), (184, 297),
                   (216, 292), (248, 284), (276, 274))  # fmt: skip
    return Garment(
        Build(shoulder=160, drop=180, elbow=250, arm=68, hand=0.88, neck=66, stoop=36),
        Sleeve(colour, WHITE, cuff_marks=pen("M0 -32h.1M0 -11h.1M0 11h.1M0 32h.1", 9, colour)),
        front=cloth(colour)
        + flick("M26 240L32 620", 9)
        + bead(50, 340, 10, WHITE)
        + bead(52, 400, 10, WHITE),
        neckline="M-80 50C-60 120 70 126 78 50Z",
        over=solid(
            [disc(x, y, 24) for x, y in ((-62, 96), (-28, 120), (12, 128), (50, 116), (72, 92))],
            WHITE,
            line=6,
        )
        + "".join(strap(f"M{x} {y}l{x / 40} 34", 9, BRASS) for x, y in fringe)
        + solid(
            outline,
            trim,
            "".join(
                leaf("#6fbf8a", x, y, 40 * size, x)
                + leaf("#6fbf8a", x, y, 40 * size, x + 150)
                + flower(x, y, size, "#f58fa8")
                for x, y, size in roses
            )
            + pen(hem, 34, BRASS),
        )
        + solid(disc(25, 204, 29), BRASS, line=7)
        + bead(25, 204, 15, "#2fa6a0"),
    )


def uniform(colour: str, trim: str) -> Garment:
    return Garment(
        Build(shoulder=238, drop=184, elbow=326, arm=82, hand=1.08, neck=84, stoop=20),
        Sleeve(colour, colour, cuff_width=68, cuff_marks=pen("M-20 -80V80M2 -80V80M24 -80V80", 11, BRASS)),
        front=cloth(colour)
        + solid(
            "M-100 60H104L30 340Z", CREAM, printed(paint("M0 0H60V14H0Z", lighter(colour, 0.12)), 60, 36), 8
        )
        + flick("M30 330Q-20 380 -24 420L-22 680")
        + "".join(bead(x, y, 17) for x in (-84, 112) for y in (382, 462)),
        neckline="M-84 50C-60 140 80 140 84 50Z",
        behind=solid("M-150 90L-132 -22Q0 -40 134 0L146 100Z", trim),
        over=solid(
            "M96 30Q110 200 30 336Q150 280 206 190L150 166L186 130Q168 50 134 4Z",
            lighter(colour, 0.08),
            line=10,
        )
        + solid(
            "M-92 10Q-84 200 30 336Q-130 290 -196 192L-140 166L-184 128Q-172 40 -132 -20Z",
            lighter(colour, 0.08),
            line=10,
        )
        + epaulette(-244, 110, -14, trim)
        + epaulette(236, 116, 200, trim),
    )


GARMENTS = {
    garment.__name__: garment
    for garment in (blazer, braces, dress, dungarees, hoodie, shawl, uniform, waistcoat)
}

# Each is drawn about the wrist, with the hand to the right.
ON_WRIST = {
    "": "",
    "bangle": strap("M-14 -38Q-4 0 -14 40", 12, BRASS),
    "beads": "".join(bead(-6, y, 9, (BRASS, "#f28ab2")[y // 18 % 2]) for y in range(-36, 37, 18)),
    "watch": solid("M-26 -42H0V44H-26Z", "#5b3a26", line=6)
    + solid(disc(-13, -4, 22), CREAM, line=7)
    + pen("M-13 -17V-4L-3 2", 5),
}
