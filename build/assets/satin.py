"""The Russian "satin" courts, taken out of atlasnye.svgz. Their licence is in assets/cards/satin."""

import gzip
from pathlib import Path
from xml.etree import ElementTree

from drawing import around, placed

SOURCE = Path(__file__).resolve().parent / "atlasnye.svgz"
SUITS = {"S": "spade", "C": "club", "D": "diamond", "H": "heart"}
RANKS = {"J": "jack", "Q": "queen", "K": "king"}
SVG = "{http://www.w3.org/2000/svg}"

ElementTree.register_namespace("", SVG.strip("{}"))


def figures() -> dict[str, str]:
    """Each figure by name (`KS`), centred on the origin, with no frame or index."""
    sheet = ElementTree.fromstring(gzip.decompress(SOURCE.read_bytes()))
    cards = {card.get("id"): card for card in sheet}
    return {rank + suit: figure(cards[f"{SUITS[suit]}_{RANKS[rank]}"]) for suit in SUITS for rank in RANKS}


def figure(card: ElementTree.Element) -> str:
    # The card's first part is its outline, and its first group is one half of the figure.
    x, y, width, height = (float(card[0].attrib[name]) for name in ("x", "y", "width", "height"))
    half = ElementTree.tostring(card.findall(f"{SVG}g")[0], "unicode")
    return around(placed(half, -x - width / 2, -y - height / 2), 2)
