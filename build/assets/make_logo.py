"""Draws the title's logo and the barrel: `python build/assets/make_logo.py`. Needs the `art` extra."""

from drawing import ASSETS, BLACK, GOLD, PAPER, RED, dot, leaf, line, paired, placed, rendered, sign, tulip

DARK_WOOD = "#3a2010"
PAINTS = (
    '<linearGradient id="gold" x2="0" y2="1"><stop stop-color="#fff0b8"/>'
    '<stop offset=".45" stop-color="#edc565"/><stop offset="1" stop-color="#bd8429"/></linearGradient>'
    '<linearGradient id="oak"><stop stop-color="#8a4d21"/><stop offset=".32" stop-color="#dc9c55"/>'
    '<stop offset=".7" stop-color="#b56f31"/><stop offset="1" stop-color="#6f3b18"/></linearGradient>'
    '<linearGradient id="brass"><stop stop-color="#b9862f"/><stop offset=".32" stop-color="#ffeaa6"/>'
    '<stop offset="1" stop-color="#9a6a20"/></linearGradient>'
    f'<linearGradient id="paper" x2="0" y2="1"><stop stop-color="{PAPER}"/>'
    '<stop offset="1" stop-color="#f0e5c9"/></linearGradient>'
    '<filter id="shadow" x="-.3" y="-.3" width="1.6" height="1.6">'
    '<feDropShadow dy="7" stdDeviation="9" flood-opacity=".5"/></filter>'
)
LEAF = "#e3b957"


def barrel() -> str:
    """The barrel, 150 high and seen from a little above."""
    edge = f'stroke="{DARK_WOOD}" stroke-width="3.5" stroke-linejoin="round"'
    body = f'<path d="M-45-60Q-73 0-45 61C-32 79 32 79 45 61Q73 0 45-60Z" fill="url(#oak)" {edge}/>'
    staves = paired(line("#5e3314", "M10-48Q14 12 10 73M30-51Q45 8 30 69", 1.8))
    hoops = "".join(
        f'<path d="M{-top} {y}Q0 {y + 26} {top} {y}L{foot} {y + 12}Q0 {y + 39} {-foot} {y + 12}Z" '
        f'fill="url(#brass)" stroke="{DARK_WOOD}" stroke-width="2.5" stroke-linejoin="round"/>'
        + paired(dot(DARK_WOOD, 22, y + 17, 1.6))
        for y, top, foot in ((-38, 55, 59), (24, 59, 56))
    )
    lid = (
        f'<ellipse cy="-60" rx="45" ry="14" fill="#e2ab68" {edge}/>'
        '<ellipse cy="-59.5" rx="36" ry="9" fill="#9c5d29" stroke="#5e3314" stroke-width="1.5"/>'
    ) + line("#5e3314", "M-22-66-2-51M2-68 21-53", 1.4)
    return body + staves + hoops + lid + dot(DARK_WOOD, 0, 12, 6) + dot("#e2ab68", 0, 12, 3.5)


def card(digit: str, suit: str, ink: str) -> str:
    """A card whose face is one figure of the 1000. A nought holds its suit."""
    paper = (
        '<rect x="-118" y="-165" width="236" height="330" rx="22" fill="url(#paper)" filter="url(#shadow)"/>'
        '<rect x="-106" y="-153" width="212" height="306" rx="13" fill="none" '
        f'stroke="{GOLD}" stroke-width="3"/>'
    )
    if digit == "1":
        stem = "M26-112V84Q26 96 54 97V112H-50V97Q-22 96-22 84V-66Q-36-58-58-56V-72Q-16-80 4-112Z"
        figure = f'<path d="{stem}" fill="{ink}"/>'
    else:
        figure = f'<ellipse rx="74" ry="116" fill="{ink}"/><ellipse rx="42" ry="94" fill="{PAPER}"/>'
        figure += sign(suit, ink, 0, 0, 66)
    return paper + figure + sign(suit, ink, -80, -124, 32)


def bough() -> str:
    """A leafy branch that runs from the barrel to the right, under the cards and up beside them."""
    sprig = leaf(LEAF, 0, 0, 50, 52) + leaf(LEAF, 0, 0, 50, 122)
    places = zip(
        range(110, 450, 56), (196, 192, 192, 196, 201, 202, 193), (-6, -3, 2, 5, 4, -4, -18), strict=True
    )
    stalk = line(LEAF, "M60 204C220 170 330 214 410 200S520 160 534 112", 5)
    leaves = "".join(placed(sprig, x, y, turn=turn) for x, y, turn in places)
    return stalk + leaves + placed(sprig, 492, 171, turn=-38) + tulip("url(#gold)", RED, 533, 116, 78, 14)


def logo() -> str:
    faces = (("1", "S", BLACK), ("0", "H", RED), ("0", "C", BLACK), ("0", "D", RED))
    radius = 1500
    fan = "".join(
        placed(placed(card(*face), y=-radius), y=radius - 66, turn=(place - 1.5) * 8.6)
        for place, face in enumerate(faces)
    )
    return fan + f'<g filter="url(#shadow)">{paired(bough())}{placed(barrel(), 0, 166, 1.05)}</g>'


def main() -> None:
    rendered(PAINTS + logo(), 1200, 540).save(ASSETS / "logo.png", optimize=True)
    rendered(PAINTS + barrel(), 160, 160).save(ASSETS / "barrel.png", optimize=True)


if __name__ == "__main__":
    main()
