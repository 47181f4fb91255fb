"""A trunk and its arms, dressed as a character's record says. The neck's pivot is at 0, 0."""

import math
from typing import NamedTuple

from cast.brush import (
    BODY_AREA,
    INK,
    SHADE,
    Point,
    between,
    disc,
    fading_in,
    flick,
    heading,
    inside,
    limb,
    lit,
    moved,
    paint,
    pen,
    shadow,
    solid,
    under,
    xy,
)
from cast.hands import Hand
from cast.wardrobe import GARMENTS, ON_WRIST, Build, Garment
from drawing import placed
from thousand.characters import Character

NEAR, FAR = -1, 1  # the figure is turned to the right, so its near arm is on the left
HEM = 60  # how far below the table's edge the trunk is drawn, before it is cut
# The table's edge is level at the middle seat, and at a side seat slopes down behind the figure.
# The cut slopes half as much, and overlaps the edge by enough to leave no gap at either seat.
SLOPE, OVERLAP = math.tan(math.radians(2)), 12
ELBOWS_REACH = 126  # below the table's edge
WRIST = 35  # its radius
ARMPIT = 0.32  # the share of the way from the shoulder to the elbow
CLOTH_SHADE, UNDER_SHADE = (48, -26), (-8, -26)
CHIN_SHADOW = "M-130 -120H130V16Q70 76 0 64Q-70 54 -130 20Z"


class Sitter(NamedTuple):
    garment: Garment
    skin: str
    height: float  # from the neck's pivot down to the table's edge
    on_wrist: str

    @property
    def build(self) -> Build:
        return self.garment.build


class Arm(NamedTuple):
    side: int
    shoulder: Point
    elbow: Point


def dressed(character: Character) -> Sitter:
    looks, outfit = character.looks, character.outfit
    garment = GARMENTS[outfit.garment](f"#{looks.clothes}", f"#{outfit.trim}")
    return Sitter(garment, f"#{looks.skin}", outfit.height, ON_WRIST[outfit.wrist])


def arm_of(sitter: Sitter, side: int) -> Arm:
    build = sitter.build
    elbow = side * (build.elbow + 24), sitter.height + ELBOWS_REACH - build.arm
    return Arm(side, (side * build.shoulder, build.drop), elbow)


def upper_arm(build: Build, arm: Arm) -> str:
    return limb(arm.shoulder, build.arm, arm.elbow, build.arm)


def sleeve_marks(sitter: Sitter, arm: Arm, *further: Point) -> str:
    sleeve = sitter.garment.sleeve
    if not sleeve.stripe:
        return sleeve.pattern
    top = (arm.shoulder[0] - 30 * arm.side, arm.shoulder[1] - 90)
    outside = (arm.elbow[0] + 6 * arm.side, arm.elbow[1])
    return sleeve.pattern + pen(f"M{xy(top, arm.shoulder, outside, *further)}", 16, sleeve.stripe)


def throat(sitter: Sitter) -> tuple[str, str]:
    """The neck's outline, which goes under the clothes, and its skin, which goes over them."""
    half = sitter.build.neck
    flare = max(half + 4, 84)
    neck = f"M{-half - 4} -60L{-half} 30Q{-half} 62 {-flare} 76H{flare}Q{half} 62 {half} 30V-60Z"
    chin = placed(shadow(CHIN_SHADOW), y=sitter.build.stoop)
    bare = inside([neck, sitter.garment.neckline], paint(disc(0, 80, 220), sitter.skin) + chin)
    return pen(neck, 23), bare


def cut_at_table(sitter: Sitter, drawing: str) -> str:
    """The trunk darkens as it goes behind the table. The upper arms come over the edge, and are not cut."""
    edge = sitter.height + OVERLAP
    above_table = f"M-600 -200H600V{edge - 600 * SLOPE}L-600 {edge + 600 * SLOPE}Z"
    arms = [arm_of(sitter, side) for side in (NEAR, FAR)]
    sleeves = [limb(arm.shoulder, sitter.build.arm + 11, arm.elbow, sitter.build.arm + 11) for arm in arms]
    between_elbows = f"M{arms[0].elbow[0]} 0H{arms[1].elbow[0]}V900H{arms[0].elbow[0]}Z"
    gloom = fading_in(paint(between_elbows, INK, 0.55), (0, edge - 110), (0, edge + 10))
    gloom = under("".join(paint(sleeve, INK) for sleeve in sleeves), inside([above_table], gloom))
    return inside([above_table, *sleeves], drawing) + gloom


def body(sitter: Sitter) -> str:
    """The trunk down to the table, the neck, and both arms down to the elbow."""
    build, colour = sitter.build, sitter.garment.sleeve.colour
    arms = near, far = arm_of(sitter, NEAR), arm_of(sitter, FAR)
    hem, waist = sitter.height + HEM, build.shoulder + 30
    shapes = [f"M{xy(near.shoulder, (-waist, hem), (waist, hem), far.shoulder, (0, 70))}Z"]
    chest, sleeves, seams = [], "", ""
    for arm in arms:
        side, inward = arm.side, heading(arm.shoulder, arm.elbow) + 90 * arm.side
        tip = moved(arm.shoulder, build.arm, -90 + 24 * side)
        slope = moved(tip, 40, -90 - 66 * side)
        shapes += [f"M{80 * side} 62Q{xy(slope, tip)}L{xy(arm.shoulder)}H{-side}V62Z", upper_arm(build, arm)]
        armpit = moved(between(arm.shoulder, arm.elbow, ARMPIT), build.arm + 10, inward)
        seam = f"{xy(armpit)}Q{xy((armpit[0] - 22 * side, arm.shoulder[1]), tip)}"
        chest.append(f"M{-side} {hem}H{waist * side}L{xy(arm.elbow)}L{seam}V0H{-side}Z")
        below_armpit = f"M0 {armpit[1]}H{500 * side}V{hem}H0Z"
        sleeves += inside([below_armpit], solid(upper_arm(build, arm), colour, sleeve_marks(sitter, arm)))
        seams += pen(f"M{seam}", 10)
    marks = (
        sleeve_marks(sitter, near) + sleeve_marks(sitter, far) + inside(chest, sitter.garment.front) + sleeves
    )
    neck_line, neck_skin = throat(sitter)
    clothes = solid(shapes, colour, marks + seams) + pen(sitter.garment.neckline, 18)
    whole = lit(
        sitter.garment.behind + neck_line + clothes + neck_skin + sitter.garment.over, BODY_AREA, CLOTH_SHADE
    )
    whole += under(sitter.garment.over, neck_skin)  # once more, as the head keeps the lamp off the neck
    return cut_at_table(sitter, whole)


def forearm(sitter: Sitter, side: int, wrist: Point, hand: Hand, bend: float = 0) -> str:
    """From the elbow to the fingertips. Above the elbow it fades out, over the body's own sleeve."""
    build, sleeve, arm = sitter.build, sitter.garment.sleeve, arm_of(sitter, side)
    along, reach = heading(arm.elbow, wrist), math.dist(arm.elbow, wrist)
    flip = -1 if abs(along) > 90 else 1  # keeps the thumb side up

    def at(point: Point, drawing: str, size: float = 1, turn: float = 0) -> str:
        return placed(f'<g transform="scale(1 {flip})">{drawing}</g>', *point, size, along + turn * flip)

    half = sleeve.cuff_width / 2
    covered = max(reach * sleeve.length, build.arm + sleeve.cuff_width + 14)
    girth = build.arm + (WRIST * build.hand + 9 - build.arm) * min(covered / reach, 1)
    cuff = moved(arm.elbow, covered - half, along)

    shapes = [upper_arm(build, arm), limb(arm.elbow, build.arm, cuff, girth + 3, round_end=False)]
    cloth = solid(shapes, sleeve.colour, sleeve_marks(sitter, arm, cuff))
    # The light must match the body's, where the near arm has the shade and the far one the bright rim.
    cloth = lit(cloth, BODY_AREA, CLOTH_SHADE, rim=0) if side == NEAR else lit(cloth, BODY_AREA, UNDER_SHADE)
    fade = between(arm.elbow, arm.shoulder, 0.24), between(arm.elbow, arm.shoulder, 0.15)
    kept = limb(moved(arm.elbow, 20, along), build.arm + 12, cuff, girth + 18)
    cloth = fading_in(cloth, *fade, kept)
    # The forearm's top edge runs on into the crook of the elbow.
    start, end = (covered - half, -girth - 8), (build.arm * 0.3, -build.arm * 0.74)
    cloth += at(arm.elbow, flick(f"M{xy(start)}Q{xy((covered * 0.36, -build.arm - 12), end)}", 12))

    bare = limb(cuff, girth - 12, wrist, WRIST * build.hand - 1, swell=6)
    underside = at(cuff, paint(f"M0 {girth - 38}L{reach - covered + half + 40} 14v80H0Z", SHADE, 0.16))
    flesh = pen(bare, 18) + placed(pen(bare, 18), y=3) + at(wrist, hand.drawn(sitter.skin), build.hand, bend)
    flesh += paint(bare, sitter.skin) + inside([bare], underside)
    if side == NEAR:
        flesh += at(wrist, sitter.on_wrist, build.hand)
    band = (
        f"M{-half} {-girth - 4}L{half} {-girth}Q{half + 12} 0 {half} {girth}"
        f"L{-half} {girth + 4}Q{-half + 10} 0 {-half} {-girth - 4}Z"
    )
    marks = sleeve.cuff_marks + paint(f"M-60 {girth - 24}H60v50H-60Z", SHADE, 0.2)
    return flesh + cloth + at(cuff, solid(band, sleeve.cuff, marks, 10))
