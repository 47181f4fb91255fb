"""Draws assets/art, the icons, emblems and tulip: `python build/assets/make_art.py`. Needs `art` and npm."""

import re
from typing import get_args

from PIL import Image, ImageColor, ImageFilter

import npm
from drawing import ASSETS, GOLD, leaf, line, paired, placed, rendered, tulip
from thousand.ui.paint import theme
from thousand.ui.paint.art import EMBLEMS, Icon

FOLDER = ASSETS / "art"
PACKAGES = ["@phosphor-icons/core@2.1.1", "@iconify-json/fluent-emoji-flat@1.2.6"]
ICON_SIZE, EMBLEM_SIZE, TULIP_SIZE = 128, 256, 128
# Filled shapes read best when small, but Phosphor fills these by putting them in a box.
STROKED = (
    "arrow",
    "caret",
    "chart-line",
    "check",
    "clock",
    "dots",
    "list",
    "magn",
    "minus",
    "plus",
    "power",
    "x",
)
# The emoji are brighter than the cards, so each of their colours is drawn towards the nearest of these.
PALETTE = (
    *(theme.CRIMSON, theme.GOLD, theme.RULE, theme.LEAF, theme.INK, *theme.PLAIN_FELTS.values()),
    *((150, 96, 54), (110, 150, 90), (120, 164, 200), (128, 96, 168), (168, 158, 142), (206, 120, 60)),
)
PULL = 0.7
OUTLINE = 5  # pixels of ink round an emblem, as round a face, or a white one would be lost on paper

READ = """
import {readFileSync} from "fs";
const read = path => readFileSync("node_modules/" + path, "utf8");
const emoji = JSON.parse(read("@iconify-json/fluent-emoji-flat/icons.json")).icons;
console.log(JSON.stringify({
  icons: given.icons.map(path => read("@phosphor-icons/core/assets/" + path)),
  emblems: given.emblems.map(name => emoji[name].body),
  licence: read("@phosphor-icons/core/LICENSE"),
}));
"""
NOTICE = """The icons are from Phosphor, and the emblems from Fluent Emoji, recoloured. Their licence:

{licence}"""


def icon_path(name: str) -> str:
    weight = "bold" if name.startswith(STROKED) else "fill"
    return f"{weight}/{name}-{weight}.svg"


def icon(svg: str) -> Image.Image:
    """White all over, so that the game can give it any colour and scale it with no dark fringe."""
    shapes = svg[svg.index(">") + 1 :].removesuffix("</svg>")
    cover = rendered(placed(placed(shapes, -128, -128), scale=ICON_SIZE / 256), ICON_SIZE, ICON_SIZE)
    return Image.merge("LA", (Image.new("L", cover.size, 255), cover.getchannel("A")))


def toned(found: re.Match[str]) -> str:
    colour = ImageColor.getrgb(found[1])
    nearest = min(PALETTE, key=lambda ours: sum((a - b) ** 2 for a, b in zip(ours, colour, strict=True)))
    return f'"rgb{tuple(round(b + (a - b) * PULL) for a, b in zip(nearest, colour, strict=True))}"'


def emblem(body: str) -> Image.Image:
    shapes = re.sub('"(#[0-9a-fA-F]{6})"', toned, body)
    scale = (EMBLEM_SIZE - 2 * OUTLINE) / 32
    picture = rendered(placed(placed(shapes, -16, -16), scale=scale), EMBLEM_SIZE, EMBLEM_SIZE)
    outlined = Image.new("RGBA", picture.size, theme.FADED_INK)
    spread = picture.getchannel("A").filter(ImageFilter.GaussianBlur(OUTLINE * 0.6))
    outlined.putalpha(spread.point(lambda alpha: min(255, max(0, alpha - 8) * 10)))
    return Image.alpha_composite(outlined, picture)


def on_paper(picture: Image.Image) -> Image.Image:
    """Give transparent pixels the paper's colour, so that scaling does not mix black into the edges."""
    clear = picture.getchannel("A").point(lambda alpha: 255 if alpha == 0 else 0)
    return Image.composite(Image.new("RGBA", picture.size, (*theme.PAPER, 0)), picture, clear)


def ornament() -> Image.Image:
    stalk = line(GOLD, "M0 58V14", 5) + paired(leaf(GOLD, 0, 50, 30, 52))
    return rendered(stalk + tulip(GOLD, f"rgb{theme.CRIMSON}", 0, 22, 78), TULIP_SIZE, TULIP_SIZE)


def main() -> None:
    icons, emblems = get_args(Icon), EMBLEMS
    fetched = npm.run(READ, PACKAGES, {"icons": list(map(icon_path, icons)), "emblems": emblems})
    FOLDER.mkdir(exist_ok=True)
    for stale in FOLDER.glob("*.png"):
        stale.unlink()
    for name, svg in zip(icons, fetched["icons"], strict=True):
        icon(svg).save(FOLDER / f"icon-{name}.png", optimize=True)
    for name, body in zip(emblems, fetched["emblems"], strict=True):
        on_paper(emblem(body)).save(FOLDER / f"emblem-{name}.png", optimize=True)
    on_paper(ornament()).save(FOLDER / "tulip.png", optimize=True)
    licence = re.sub(
        "(Copyright .*)", r"\1\nCopyright (c) Microsoft Corporation", fetched["licence"], count=1
    )
    (FOLDER / "LICENSE.txt").write_text(NOTICE.format(licence=licence), encoding="utf-8")


if __name__ == "__main__":
    main()
