"""Draws assets/cards: `python build/assets/make_cards.py`. Needs the `art` extra, Node.js and npm."""

from pathlib import Path

from PIL import Image

import courts
from drawing import (
    ASSETS,
    BLACK,
    BLUE,
    GOLD,
    GREEN,
    PAPER,
    RED,
    around,
    dot,
    leaf,
    line,
    paired,
    placed,
    rendered,
    sign,
    tulip,
)

WIDTH, HEIGHT, CORNER = 480, 672, 30
EDGE = "#b9b2a0"
INDEX_X = -184
COURT_SCALE = 1.72, 1.88

INKS = {"S": BLACK, "C": BLACK, "D": RED, "H": RED}
FOUR_COLOUR_INKS = {"C": GREEN, "D": BLUE}
# A back's ground, and the lighter shade of its foliage.
BACKS = {"red": ("#8f2230", "#b9505a"), "blue": ("#22406f", "#5074ab"), "green": ("#1c5243", "#4a8871")}


def panel(inset: float, corner: float, paint: str) -> str:
    """A rounded rectangle that far inside the card's edge."""
    width, height = WIDTH - 2 * inset, HEIGHT - 2 * inset
    return (
        f'<rect x="{-width / 2}" y="{-height / 2}" width="{width}" height="{height}" rx="{corner}" {paint}/>'
    )


def index(rank: str, suit: str, ink: str) -> str:
    if rank == "T":
        # The font's own 10 is too wide for the strip that shows in a fanned hand.
        letters = (
            '<path d="M-11 0V-88H-27L-42-76V-59L-28-69V0Z"/>'
            '<text transform="translate(26) scale(.86 1)" font-size="120">0</text>'
        )
    else:
        letters = f'<text transform="scale({0.92 if rank in "AQ" else 1} 1)" font-size="120">{rank}</text>'
    corner = placed(f'<g fill="{ink}">{letters}</g>', INDEX_X, -222) + sign(suit, ink, INDEX_X, -166, 78)
    return around(corner, 2)


def pips(rank: str, suit: str, ink: str) -> str:
    size = 84
    sides = "".join(sign(suit, ink, x, y, size) for x in (-68, 68) for y in (-216, -72))
    middle = around(sign(suit, ink, 0, -144, size), 2) if rank == "T" else sign(suit, ink, 0, 0, size)
    return around(sides, 2) + middle


def ace(suit: str, ink: str) -> str:
    """One large sign with a flower cut out of it, in a wreath."""
    leaves = leaf(GOLD, 0, 166, 36, -58) + leaf(GOLD, 0, 166, 36, -128)
    bough = "".join(placed(leaves, turn=turn) for turn in range(12, 140, 13))
    bough += placed(leaf(GOLD, 0, 166, 38, -100), turn=142) + line(GOLD, "M-14 165A166 166 0 0 1-102-131", 3)
    flower = tulip(PAPER, PAPER, 0, 4, 46) + line(PAPER, "M0 0V42", 4) + paired(leaf(PAPER, 3, 36, 38, 56))
    flower_y = {"S": -12, "C": -6, "D": -2, "H": -4}[suit]
    crest = tulip(GOLD, ink, 0, -150, 52) + paired(dot(GOLD, 44, -160, 5)) + dot(ink, 0, 166, 7)
    return paired(bough) + crest + sign(suit, ink, 0, 0, 224) + placed(flower, y=flower_y)


def court(svg: str, ink: str) -> str:
    across, down = COURT_SCALE
    x, y = courts.WIDTH / 2 * across, courts.HEIGHT / 2 * down
    frame = line(courts.OUTLINE, f"M-120 {-y}H{x}V112", 2.5)  # open at two corners, for the indices
    return f'<g transform="scale({across} {down})">{courts.figure(svg, ink)}</g>' + around(frame, 2)


def face(rank: str, suit: str, ink: str, figures: dict[str, str]) -> str:
    if rank == "A":
        middle = ace(suit, ink)
    elif rank in "T9":
        middle = pips(rank, suit, ink)
    else:
        middle = court(figures[rank + suit], ink)
    return middle + index(rank, suit, ink)


def back(ground: str, shade: str) -> str:
    """A rosette and tulips in the manner of a Polish paper cut-out. Broad shapes only: fine ones shimmer."""
    cream, gold = "#f1e4c6", "#dcb463"
    rosette = (
        around(dot(shade, 0, -104, 21), 16)
        + dot(shade, 0, 0, 106)
        + dot(ground, 0, 0, 96)
        + around(dot(cream, 0, -110, 5), 16)
        + around(leaf(cream, 0, -24, 66), 8)
        + around(leaf(gold, 0, -56, 32), 8, 22.5)
        + dot(gold, 0, 0, 16)
    )
    branch = (
        line(shade, "M0-136C20-176 84-160 116-216", 6)
        + tulip(gold, cream, 114, -213, 56, 28)
        + leaf(shade, 58, -171, 56, 4)
        + leaf(shade, 76, -177, 66, 104)
        + leaf(shade, 44, -250, 44, 44)
        + dot(shade, 164, -196, 7)
    )
    flank = leaf(shade, 156, -20, 70, 4) + leaf(shade, 152, -92, 52, -12)
    spray = line(shade, "M0-120V-200", 7) + paired(branch + flank) + tulip(cream, gold, 0, -192, 82)
    return (
        panel(20, 16, f'fill="{ground}"')
        + panel(38, 8, f'fill="none" stroke="{gold}" stroke-width="4"')
        + around(spray + dot(gold, 156, 0, 9), 2)
        + rosette
    )


def save(drawing: str, path: Path) -> None:
    # The edge's colour runs on under the transparent corners, so that scaling leaves no dark fringe.
    paper = panel(0, 0, f'fill="{EDGE}"') + panel(2, CORNER - 2, f'fill="{PAPER}"')
    card = rendered(paper + drawing, WIDTH, HEIGHT).convert("RGB")
    card = card.quantize(48, Image.Quantize.MAXCOVERAGE, kmeans=1).convert("RGB")
    card.putalpha(rendered(panel(0, CORNER, ""), WIDTH, HEIGHT).getchannel("A"))
    path.parent.mkdir(exist_ok=True)
    card.save(path, optimize=True)


def main() -> None:
    cards = ASSETS / "cards"
    figures = courts.fetch()
    for folder, inks in ((cards, INKS), (cards / "four-colour", FOUR_COLOUR_INKS)):
        for suit, ink in inks.items():
            for rank in "ATKQJ9":
                save(face(rank, suit, ink, figures), folder / f"{rank}{suit}.png")
    for name, (ground, shade) in BACKS.items():
        save(back(ground, shade), cards / f"back-{name}.png")


if __name__ == "__main__":
    main()
