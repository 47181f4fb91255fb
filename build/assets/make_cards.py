"""Draws assets/cards: `python build/assets/make_cards.py`. Needs the `art` extra, Node.js and npm."""

import base64
from pathlib import Path

from PIL import Image

import courts
import satin
from drawing import (
    ASSETS,
    GOLD,
    PAPER,
    around,
    dot,
    leaf,
    line,
    paired,
    placed,
    rendered,
    save_small,
    sign,
    tulip,
)
from thousand.engine.cards import PACK, SUIT_LETTERS, Card, Rank, Suit
from thousand.journey.stop import Stop
from thousand.journey.stops import STOPS
from thousand.ui.paint.pack import (
    DECKS,
    INDICES,
    SIZE,
    Pack,
    letter_file,
    picture_file,
    rank_letters,
    sign_file,
    suit_ink,
)

CARDS = ASSETS / "cards"
WIDTH, HEIGHT = SIZE
CORNER = 30
EDGE = "#b9b2a0"
COURT_SCALE = 1.5, 1.78  # as wide as leaves the indices outside the frame
SATIN_SCALE = 1.1
# The strip that shows in a fanned hand is narrow, so the wide letters are squeezed.
SQUEEZE = {"A": 0.92, "Q": 0.92, "W": 0.76, "Д": 0.92}
STENCIL_SCALE = 2

# A back's ground, and the lighter shade of its foliage.
BACKS = {"red": ("#8f2230", "#b9505a"), "blue": ("#22406f", "#5074ab"), "green": ("#1c5243", "#4a8871")}


def panel(inset: float, corner: float, paint: str) -> str:
    """A rounded rectangle that far inside the card's edge."""
    width, height = WIDTH - 2 * inset, HEIGHT - 2 * inset
    return (
        f'<rect x="{-width / 2}" y="{-height / 2}" width="{width}" height="{height}" rx="{corner}" {paint}/>'
    )


def letter(text: str) -> Image.Image:
    """A stencil, with room below the line for the tails of Q and Д."""
    if text == "10":
        shape = (
            '<path d="M-11 0V-88H-27L-42-76V-59L-28-69V0Z"/>'
            '<text transform="translate(26) scale(.86 1)" font-size="120">0</text>'
        )
        shape = placed(shape, -7)
    else:
        shape = f'<text transform="scale({SQUEEZE.get(text, 1)} 1)" font-size="120">{text}</text>'
    drawing = placed(placed(shape, y=39), scale=STENCIL_SCALE)
    return rendered(drawing, 104 * STENCIL_SCALE, 126 * STENCIL_SCALE)


def pips(rank: Rank, suit: str, ink: str) -> str:
    size = 84
    sides = "".join(sign(suit, ink, x, y, size) for x in (-68, 68) for y in (-216, -72))
    middle = around(sign(suit, ink, 0, -144, size), 2) if rank == Rank.TEN else sign(suit, ink, 0, 0, size)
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
    frame = line(courts.OUTLINE, f"M{-x} {-y}H{x}V{y}H{-x}Z", 3)
    return f'<g transform="scale({across} {down})">{courts.figure(svg, ink)}</g>' + frame


def satin_court(figure: str) -> str:
    round_the_index = "M-168-96V-104Q-168-116-156-116H-136Q-116-116-116-136V-254Q-116-266-104-266H168V96"
    frame = around(line("#2b2b2b", round_the_index, 2), 2)
    return frame + placed(figure, scale=SATIN_SCALE) + line("#2b2b2b", "M-168 0H168", 1.6)


def middle(card: Card, pack: Pack, standard: dict[str, str], satins: dict[str, str]) -> str:
    name, suit = str(card), SUIT_LETTERS[card.suit]
    ink = f"rgb{suit_ink(card.suit, pack.four_colour)}"
    if card.rank == Rank.ACE:
        return ace(suit, ink)
    if card.rank in (Rank.NINE, Rank.TEN):
        return pips(card.rank, suit, ink)
    return satin_court(satins[name]) if pack.deck == "satin" else court(standard[name], ink)


def trimmed(drawing: str) -> Image.Image:
    """Cut down to what is drawn, equally on opposite sides so that it keeps its centre."""
    picture = rendered(drawing, WIDTH, HEIGHT)
    left, top, right, bottom = picture.getbbox() or (0, 0, WIDTH, HEIGHT)
    x, y = min(left, WIDTH - right), min(top, HEIGHT - bottom)
    return picture.crop((x, y, WIDTH - x, HEIGHT - y))


def back(ground: str, shade: str, medallion: str = "") -> str:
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
        + medallion
    )


def prize_back(stop: Stop) -> str:
    """In the stop's colour, with its sign on a medallion. make_art.py draws the sign."""
    picture = base64.b64encode((ASSETS / "art" / f"emblem-{stop.emblem}.png").read_bytes()).decode()
    sign = f'<image x="-64" y="-64" width="128" height="128" href="data:image/png;base64,{picture}"/>'
    lighter = tuple(round(part + (255 - part) * 0.28) for part in stop.felt)
    return back(
        f"rgb{stop.felt}", f"rgb{lighter}", dot("#dcb463", 0, 0, 98) + dot("#f1e4c6", 0, 0, 92) + sign
    )


def save_whole(drawing: str, path: Path) -> None:
    # The edge's colour runs on under the transparent corners, so that scaling leaves no dark fringe.
    paper = panel(0, 0, f'fill="{EDGE}"') + panel(2, CORNER - 2, f'fill="{PAPER}"')
    card = rendered(paper + drawing, WIDTH, HEIGHT).convert("RGB")
    card = card.quantize(48, Image.Quantize.MAXCOVERAGE, kmeans=1).convert("RGB")
    card.putalpha(rendered(panel(0, CORNER, ""), WIDTH, HEIGHT).getchannel("A"))
    card.save(path, optimize=True)


def main() -> None:
    standard, satins = courts.fetch(), satin.figures()
    packs = [Pack(deck, four_colour=four_colour) for deck in DECKS for four_colour in (False, True)]
    for file, (card, pack) in {
        picture_file(card, pack): (card, pack) for pack in packs for card in PACK
    }.items():
        save_small(trimmed(middle(card, pack, standard, satins)), CARDS / file)
    (CARDS / "indices").mkdir(exist_ok=True)
    for indices in INDICES:
        for rank, text in rank_letters(indices).items():
            letter(text).save(CARDS / letter_file(rank, indices), optimize=True)
    for suit in Suit:
        stencil = rendered(sign(SUIT_LETTERS[suit], "#000", 0, 0, 192), 200, 200)
        stencil.save(CARDS / sign_file(suit), optimize=True)
    save_whole("", CARDS / "blank.png")
    for name, (ground, shade) in BACKS.items():
        save_whole(back(ground, shade), CARDS / f"back-{name}.png")
    for stop in STOPS:
        if stop.prize == "back":
            save_whole(prize_back(stop), CARDS / f"back-{stop.id}.png")


if __name__ == "__main__":
    main()
