"""Draws the icon in each system's format: `python build/assets/make_icon.py`. Needs the `art` extra."""

from pathlib import Path

from PIL import Image

from drawing import ASSETS, BLACK, PAPER, RED, placed, rendered, sign

SIZE = 1024
TILE = 824  # Apple's grid leaves a margin round the tile; the other systems do not


def card(face: str) -> str:
    outline = '<rect x="-190" y="-266" width="380" height="532" rx="36"'
    return f'{outline} opacity=".45" filter="url(#shadow)"/>{outline} fill="{PAPER}"/>{face}'


def icon() -> Image.Image:
    felt = (
        '<radialGradient id="felt" cy=".35" r=".8">'
        '<stop stop-color="#2b8560"/><stop offset="1" stop-color="#11452f"/></radialGradient>'
        '<filter id="shadow" x="-.2" y="-.2" width="1.4" height="1.4">'
        '<feGaussianBlur stdDeviation="14"/></filter>'
        f'<rect x="{-TILE / 2}" y="{-TILE / 2}" width="{TILE}" height="{TILE}" rx="184" fill="url(#felt)"/>'
    )
    behind = card(sign("S", BLACK, -104, -168, 124))
    number = f'<text y="196" font-size="132" letter-spacing="-4" fill="{BLACK}">1000</text>'
    front = card(sign("H", RED, 0, -76, 270) + number)
    return rendered(felt + placed(behind, -96, -4, turn=-14) + placed(front, 96, 12, turn=9), SIZE, SIZE)


def main() -> None:
    with_margin = icon()
    margin = (SIZE - TILE) // 2
    tile = with_margin.crop((margin, margin, SIZE - margin, SIZE - margin))
    tile.resize((256, 256), Image.Resampling.LANCZOS).save(ASSETS / "icon.png", optimize=True)
    icons = Path(__file__).resolve().parents[1] / "downloads" / "icons"
    icons.mkdir(exist_ok=True)
    tile.save(icons / "thousand.ico", sizes=[(side, side) for side in (16, 24, 32, 48, 64, 256)])
    with_margin.save(icons / "thousand.icns")


if __name__ == "__main__":
    main()
