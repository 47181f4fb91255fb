"""What a figure does with its arms. The seat, on the table's edge below the neck, is at 0, 0."""

import math

from cast import hands
from cast.bodies import FAR, NEAR, Sitter, arm_of, body, forearm
from cast.brush import BODY_AREA, RIM_LIGHT, Halo, Point, fading_in, halos, heading, inside, moved
from drawing import placed

GRASP = 140  # from the wrist to the point that the fingers close on
LEAN_BACK = 5  # degrees
SHADOWS = Halo("#0b0510", 0.5, 14, (-16, 16)), Halo("#0b0510", 0.5, 6, (4, 10))


def about_seat(sitter: Sitter, drawing: str) -> str:
    return placed(drawing, y=-sitter.height)


def at_table(sitter: Sitter, forearms: str) -> str:
    """The body and its forearms, with the light behind them and their shadow on the table."""
    trunk, edge = body(sitter), sitter.height
    glow = fading_in(halos(trunk, BODY_AREA, *RIM_LIGHT), (0, edge - 20), (0, edge - 220))
    whole = trunk + forearms
    shadow = fading_in(halos(whole, BODY_AREA, *SHADOWS), (0, edge - 16), (0, edge + 16))
    return about_seat(sitter, glow + shadow + whole)


def lying_forearm(sitter: Sitter, side: int, from_spine: float, below_elbow: float) -> str:
    wrist = side * from_spine, arm_of(sitter, side).elbow[1] + below_elbow
    return forearm(sitter, side, wrist, hands.RESTING, bend=-17)


def holding_wrist(sitter: Sitter) -> Point:
    return moved(arm_of(sitter, NEAR).elbow, sitter.build.elbow + 44, -17)


def grasped(sitter: Sitter, wrist: Point) -> Point:
    """The point that the near hand closes on."""
    return moved(wrist, GRASP * sitter.build.hand, heading(arm_of(sitter, NEAR).elbow, wrist))


def fan_pivot(sitter: Sitter) -> Point:
    x, y = grasped(sitter, holding_wrist(sitter))
    return x, y - sitter.height


def holding_forearm(sitter: Sitter) -> str:
    return forearm(sitter, NEAR, holding_wrist(sitter), hands.HOLDING, bend=-8)


def holding(sitter: Sitter) -> str:
    """What lies behind the cards."""
    return at_table(sitter, lying_forearm(sitter, FAR, 56, 20) + holding_forearm(sitter))


def hand(sitter: Sitter) -> str:
    """The holding hand once more, to lie in front of the cards."""
    beyond_elbow = f"M{holding_wrist(sitter)[0] - 90} 0H600V900H{holding_wrist(sitter)[0] - 90}Z"
    return about_seat(sitter, inside([beyond_elbow], holding_forearm(sitter)))


def resting(sitter: Sitter) -> str:
    return at_table(sitter, lying_forearm(sitter, FAR, 92, 0) + lying_forearm(sitter, NEAR, 84, 20))


def with_tea(sitter: Sitter, cup: str) -> str:
    """Leaning back, with the cup lifted."""
    wrist = moved(arm_of(sitter, NEAR).elbow, sitter.build.elbow + 10, -29)
    x, y = grasped(sitter, wrist)
    lifted = placed(cup, x + 34, y + 14, 1.1) + forearm(sitter, NEAR, wrist, hands.HOLDING, bend=16)
    upright = at_table(sitter, lying_forearm(sitter, FAR, 56, 20) + lifted)
    return f'<g transform="skewX({LEAN_BACK})">{upright}</g>'


def lean_of(sitter: Sitter) -> float:
    """How far back the head goes with the tea."""
    return sitter.height * math.tan(math.radians(LEAN_BACK))


def coaching(sitter: Sitter, pointing: bool) -> str:
    """The far forearm is raised, to point or to give a thumbs up."""
    wrist = moved(arm_of(sitter, FAR).elbow, 270, -74)
    gesture, bend = (hands.POINTING, 56) if pointing else (hands.THUMB_UP, 46)
    standing = sitter._replace(height=sitter.height + 140)  # no table cuts her off
    whole = body(standing) + forearm(standing, FAR, wrist, gesture, bend)
    return about_seat(sitter, halos(whole, BODY_AREA, *RIM_LIGHT) + whole)
