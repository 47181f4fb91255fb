"""The few measures from which the table is laid out, for each of the two stages. All are in layout units."""

from typing import NamedTuple

Size = tuple[float, float]


class Measures(NamedTuple):
    margin: float  # at the edge of the stage, and between its larger parts
    outer_seat: float  # how far in the left and right figures sit, as a share of the stage's width
    figure: float  # its height above the rim
    plate: Size
    own_plate_x: float  # from the left of the stage
    pile_card: float  # this and the next are widths
    trick_card: float
    hand_top: float  # from the top of the stage
    name_drop: float  # from the foot of a card in the trick to the middle of its name
    contract: Size  # on the rim
    upright_contract: Size  # on the cloth, where three figures leave no room on the rim
    cards_played: Size
    values: Size
    tool: Size  # a labelled button in the bottom left corner
    aside: Size  # a button such as Concede
    key: Size  # the large key for the next bid
    coach: Size


ROOMY = Measures(
    margin=12,
    outer_seat=0.2,
    figure=160,
    plate=(216, 60),
    own_plate_x=110,
    pile_card=30,
    trick_card=108,
    hand_top=499,
    name_drop=9,
    contract=(280, 60),
    upright_contract=(128, 122),
    cards_played=(160, 132),
    values=(160, 120),
    tool=(148, 32),
    aside=(170, 38),
    key=(144, 48),
    coach=(150, 165),
)
COMPACT = Measures(
    margin=8,
    outer_seat=0.22,
    figure=122,
    plate=(188, 54),
    own_plate_x=46,
    pile_card=24,
    trick_card=86,
    hand_top=448,
    name_drop=3,
    contract=(236, 50),
    upright_contract=(88, 122),
    cards_played=(140, 154),
    values=(140, 112),
    tool=(112, 32),
    aside=(130, 36),
    key=(124, 46),
    coach=(124, 136),
)
