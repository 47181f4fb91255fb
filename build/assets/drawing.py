"""The inks, suit signs and folk ornaments that the cards and the icon share, as pieces of SVG."""

import io
from pathlib import Path

import resvg_py
from PIL import Image

from thousand.ui.paint import pack

ASSETS = Path(__file__).resolve().parents[2] / "assets"

PAPER, BLACK, RED = (f"rgb{colour}" for colour in (pack.PAPER, pack.BLACK, pack.RED))
GOLD = "#c79a3c"

# Each sign is 100 high and centred on the origin.
SIGNS = {
    "S": "M0-50C9-32 44-14 44 11 44 25 34 33 23 33 14 33 7 28 4 21 5 35 9 44 17 50H-17C-9 44-5 35-4 21"
    "-7 28-14 33-23 33-34 33-44 25-44 11-44-14-9-32 0-50Z",
    "C": "M4 18C5 34 9 44 17 50H-17C-9 44-5 34-4 18A22.5 22.5 0 1 1-16.5-12A22.5 22.5 0 1 1 16.5-12"
    "A22.5 22.5 0 1 1 4 18Z",
    "D": "M0-52Q18-23 41 0 18 23 0 52-18 23-41 0-18-23 0-52Z",
    "H": "M0 49C-10 28-47 6-47-21-47-37-36-47-23-47-11-47-3-39 0-28 3-39 11-47 23-47 36-47 47-37 47-21"
    " 47 6 10 28 0 49Z",
}


def placed(shape: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({scale})">{shape}</g>'


def around(shape: str, times: int, start: float = 0) -> str:
    """The shape repeated evenly about the origin."""
    return "".join(placed(shape, turn=start + 360 * step / times) for step in range(times))


def mirrored(shape: str) -> str:
    return f'<g transform="scale(-1 1)">{shape}</g>'


def paired(shape: str) -> str:
    """The shape and its mirror image, as if cut from folded paper."""
    return shape + mirrored(shape)


def sign(suit: str, ink: str, x: float, y: float, height: float, turn: float = 0) -> str:
    return placed(f'<path d="{SIGNS[suit]}" fill="{ink}"/>', x, y, height / 100, turn)


def dot(ink: str, x: float, y: float, radius: float) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{ink}"/>'


def line(ink: str, path: str, width: float) -> str:
    return f'<path d="{path}" fill="none" stroke="{ink}" stroke-width="{width}" stroke-linecap="round"/>'


def leaf(ink: str, x: float, y: float, length: float, turn: float = 0) -> str:
    """A leaf whose stalk is at (x, y), pointing up unless turned."""
    shape = f'<path d="M0 0C-27-28-24-66 0-100 24-66 27-28 0 0Z" fill="{ink}"/>'
    return placed(shape, x, y, length / 100, turn)


def tulip(petals: str, heart: str, x: float, y: float, height: float, turn: float = 0) -> str:
    """A tulip whose stalk is at (x, y), pointing up unless turned."""
    petal = f'<path d="M0 0C34 0 44-22 42-46 41-62 46-74 56-82 22-84 20-36 0-22Z" fill="{petals}"/>'
    return placed(paired(petal) + leaf(heart, 0, -32, 72), x, y, height / 100, turn)


def rendered(drawing: str, width: int, height: int) -> Image.Image:
    """The drawing as RGBA pixels, with its origin at the centre."""
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{width}" height="{height}" viewBox="{-width / 2} {-height / 2} {width} {height}" '
        f'font-family="&quot;M PLUS 1p&quot;" font-weight="700" text-anchor="middle">{drawing}</svg>'
    )
    fonts = [str(ASSETS / "fonts" / "MPLUS1p-Bold.ttf")]
    png = resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True, font_files=fonts)
    return Image.open(io.BytesIO(png)).convert("RGBA")


def save_small(picture: Image.Image, path: Path) -> None:
    """Save as a PNG with a palette, which is a third of the size. A gradient would show bands."""
    path.parent.mkdir(parents=True, exist_ok=True)
    small = picture.quantize(255, Image.Quantize.FASTOCTREE)
    palette = small.getpalette("RGBA") or []
    # Quantizing leaves opaque colours slightly transparent, so make them opaque again.
    palette[3::4] = [255 if alpha > 240 else alpha for alpha in palette[3::4]]
    small.putpalette(palette, "RGBA")
    small.save(path, optimize=True)
