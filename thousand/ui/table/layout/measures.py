"""The few measures from which the table is laid out, for each of the two stages. All are in layout units."""

from typing import NamedTuple

Size = tuple[float, float]


class Measures(NamedTuple):
    margin: float  # at the edge of the stage, and between its larger parts
    outer_seat: float  # how far in the left and right figures sit, as a share of the stage's width
    outer_seat_of_three: float  # the same, where a third figure sits between them
    figure: float  # its height above the rim
    plate: Size
    own_plate_x: float  # from the left of the stage
    pile_card: float  # this and the next are widths
    trick_card: float
    hand_top: float  # from the top of the stage
    own_card_drop: float  # how much nearer the person's card lies in a trick of three
    name_drop: float  # from the foot of a card in the trick to the middle of its name
    contract: Size  # on the rim
    cards_played: Size
    values: Size
    tool: Size  # a labelled button in the bottom left corner
    aside: Size  # a button such as Concede
    key: Size  # the large key for the next bid
    coach: Size


# Three figures fill the rim of the compact stage, so there the contract stands upright on the cloth.
UPRIGHT_CONTRACT: Size = (88, 122)

ROOMY = Measures(
    margin=12,
    outer_seat=0.2,
    outer_seat_of_three=0.165,
    figure=160,
    plate=(204, 58),
    own_plate_x=64,
    pile_card=30,
    trick_card=108,
    hand_top=491,
    own_card_drop=22,
    name_drop=9,
    contract=(206, 58),
    cards_played=(160, 132),
    values=(150, 110),
    tool=(148, 30),
    aside=(132, 38),
    key=(144, 48),
    coach=(150, 165),
)
COMPACT = Measures(
    margin=8,
    outer_seat=0.22,
    outer_seat_of_three=0.22,
    figure=122,
    plate=(188, 54),
    own_plate_x=46,
    pile_card=24,
    trick_card=86,
    hand_top=448,
    own_card_drop=0,
    name_drop=3,
    contract=(186, 50),
    cards_played=(140, 154),
    values=(140, 96),
    tool=(112, 32),
    aside=(120, 36),
    key=(124, 46),
    coach=(124, 136),
)
