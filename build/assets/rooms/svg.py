"""Small helpers that write SVG.

A drawing is a string, or any nesting of lists and generators of strings, painted in order.
`ink` is always the width of the dark outline. Colours are "#rrggbb", or "#rrggbbaa" in gradients.
"""

import functools
import math
import re
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeAlias

Drawing: TypeAlias = str | Iterable["Drawing"]
Point = tuple[float, float]
Stop = str | tuple[float, str]  # of a gradient

INK = "#26130f"
_definitions: dict[str, str] = {}


def join(drawing: Drawing) -> str:
    return drawing if isinstance(drawing, str) else "".join(join(part) for part in drawing)


def _define(tag: str, attributes: str, body: str) -> str:
    name = f"d{zlib.crc32((tag + attributes + body).encode()):08x}"
    _definitions[name] = f'<{tag} id="{name}" {attributes}>{body}</{tag}>'
    return f"url(#{name})"


def document(width: float, height: float, drawing: Drawing, origin: Point = (0, 0)) -> str:
    """A standalone file; `origin` is where the drawing's (0, 0) falls on the canvas."""
    body = join(drawing)
    used = ""
    for name in reversed(_definitions):  # newest first, since a pattern may use an older gradient
        if name in body or name in used:
            used += _definitions[name]
    text = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" stroke-linejoin="round" stroke-linecap="round"><defs>{used}</defs>'
        f'<g transform="translate({origin[0]} {origin[1]})">{body}</g></svg>\n'
    )
    return re.sub(r"(\.\d{3})\d+", r"\1", text)


# Shapes


def _paint(fill: str, ink: float, opacity: float) -> str:
    outline = f' stroke="{INK}" stroke-width="{ink}"' if ink else ""
    return f' fill="{fill}"{outline}' + (f' opacity="{opacity}"' if opacity != 1 else "")


def rect(
    x: float,
    y: float,
    width: float,
    height: float,
    fill: str,
    ink: float = 0,
    radius: float = 0,
    opacity: float = 1,
) -> str:
    size = f'x="{x}" y="{y}" width="{width}" height="{height}"' + (f' rx="{radius}"' if radius else "")
    return f"<rect {size}{_paint(fill, ink, opacity)}/>"


def ellipse(x: float, y: float, rx: float, ry: float, fill: str, ink: float = 0, opacity: float = 1) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{rx}" ry="{ry}"{_paint(fill, ink, opacity)}/>'


def circle(x: float, y: float, radius: float, fill: str, ink: float = 0, opacity: float = 1) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}"{_paint(fill, ink, opacity)}/>'


def shape(outline: str, fill: str, ink: float = 0, opacity: float = 1) -> str:
    return f'<path d="{outline}"{_paint(fill, ink, opacity)}/>'


def line(
    course: str,
    colour: str = INK,
    width: float = 2,
    opacity: float = 1,
    dash: str | None = None,
    square_ends: bool = False,
) -> str:
    dashes = f' stroke-dasharray="{dash}"' if dash else ""
    dashes += ' stroke-linecap="butt"' if square_ends else ""
    return (
        f'<path d="{course}" stroke="{colour}" stroke-width="{width}"{dashes}{_paint("none", 0, opacity)}/>'
    )


def tube(course: str, colour: str, width: float = 4, ink: float = 2.2) -> str:
    """A coloured line with an ink outline: handles, rails, ropes."""
    return line(course, INK, width + 2 * ink) + line(course, colour, width)


def blob(discs: Sequence[tuple[float, float, float]], fill: str, ink: float = 0) -> Drawing:
    """Circles (x, y, radius) merged under one outline: clouds, foliage, cream."""
    edge = [circle(x, y, radius + ink, INK) for x, y, radius in discs] if ink else []
    return edge + [circle(x, y, radius, fill) for x, y, radius in discs]


def glow(x: float, y: float, rx: float, ry: float, colour: str, opacity: float = 1) -> str:
    fade = radial((0, colour), (0.3, colour + "8c"), (0.65, colour + "26"), (1, colour + "00"))
    return ellipse(x, y, rx, ry, fade, opacity=opacity)


# Outlines and points, for shape(), line() and clip()


def box(x: float, y: float, width: float, height: float) -> str:
    return f"M{x} {y}h{width}v{height}h{-width}Z"


def arch(x: float, top: float, half_width: float, bottom: float) -> str:
    r = half_width
    return f"M{x - r} {bottom}V{top + r}a{r} {r} 0 0 1 {2 * r} 0V{bottom}Z"


def ring(x: float, y: float, rx: float, ry: float | None = None) -> str:
    ry = ry or rx
    return f"M{x - rx} {y}a{rx} {ry} 0 1 0 {2 * rx} 0a{rx} {ry} 0 1 0 {-2 * rx} 0Z"


def polygon(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x} {y}" for x, y in points) + "Z"


def polar(radius: float, degrees: float) -> Point:
    """The point at this bearing, clockwise from straight up."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def sag(start: Point, end: Point, drop: float, count: int) -> tuple[str, list[Point]]:
    """A hanging string: its course, and `count` points along it."""
    (x0, y0), (x1, y1) = start, end
    steps = [(i + 0.5) / count for i in range(count)]
    points = [(x0 + (x1 - x0) * t, y0 + (y1 - y0) * t + 4 * drop * t * (1 - t)) for t in steps]
    return f"M{x0} {y0}Q{(x0 + x1) / 2} {(y0 + y1) / 2 + 2 * drop} {x1} {y1}", points


# Paints


def mix(first: str, second: str, amount: float) -> str:
    pairs = [(int(first[i : i + 2], 16), int(second[i : i + 2], 16)) for i in (1, 3, 5)]
    return "#" + "".join(f"{round(a + (b - a) * amount):02x}" for a, b in pairs)


def darker(colour: str, amount: float = 0.3) -> str:
    return mix(colour, "#24102a", amount)


def lighter(colour: str, amount: float = 0.3) -> str:
    return mix(colour, "#fff6dc", amount)


def _stops(stops: Sequence[Stop]) -> Iterator[Drawing]:
    """Stops are evenly spaced colours, or (offset, colour) pairs."""
    for i, stop in enumerate(stops):
        offset, colour = (i / (len(stops) - 1), stop) if isinstance(stop, str) else stop
        alpha = int(colour[7:] or "ff", 16) / 255
        yield f'<stop offset="{offset}" stop-color="{colour[:7]}" stop-opacity="{alpha}"/>'


def vertical(*stops: Stop) -> str:
    return _define("linearGradient", 'x2="0" y2="1"', join(_stops(stops)))


def horizontal(*stops: Stop) -> str:
    return _define("linearGradient", 'x2="1" y2="0"', join(_stops(stops)))


def radial(*stops: Stop) -> str:
    return _define("radialGradient", 'r="0.5"', join(_stops(stops)))


def rounded(colour: str) -> str:
    """The shading of something cylindrical."""
    left, right = mix(colour, "#5c1c20", 0.24), mix(colour, "#48142c", 0.34)
    return horizontal((0, left), (0.3, lighter(colour)), (0.62, colour), (1, right))


def pattern(width: float, height: float, *tile: Drawing) -> str:
    return _define("pattern", f'width="{width}" height="{height}" patternUnits="userSpaceOnUse"', join(tile))


# Groups


def stretched(drawing: Drawing, across: float, down: float) -> str:
    return f'<g transform="scale({across} {down})">{join(drawing)}</g>'


def place(
    drawing: Drawing,
    x: float = 0,
    y: float = 0,
    scale: float = 1,
    rotate: float = 0,
    flip: bool = False,
    opacity: float = 1,
) -> str:
    moves = f"translate({x} {y})"
    moves += f" scale({-scale if flip else scale} {scale})" if flip or scale != 1 else ""
    moves += f" rotate({rotate})" if rotate else ""
    fade = f' opacity="{opacity}"' if opacity != 1 else ""
    return f'<g transform="{moves}"{fade}>{join(drawing)}</g>'


def sprite(draw: Callable[..., Drawing]) -> Callable[..., str]:
    """Lets an object drawn about (0, 0) be called as `thing(x, y, *arguments, scale=, rotate=, flip=)`."""

    @functools.wraps(draw)
    def placed(
        x: float,
        y: float,
        *arguments: object,
        scale: float = 1,
        rotate: float = 0,
        flip: bool = False,
        opacity: float = 1,
        **options: object,
    ) -> str:
        return place(draw(*arguments, **options), x, y, scale, rotate, flip, opacity)

    return placed


def mirrored(*drawing: Drawing) -> str:
    """The drawing and its reflection in x = 0."""
    body = join(drawing)
    return body + place(body, flip=True)


def clip(outline: str, *drawing: Drawing) -> str:
    return f'<g clip-path="{_define("clipPath", "", shape(outline, INK))}">{join(drawing)}</g>'


def filled(outline: str, fill: str, ink: float, *inside: Drawing) -> str:
    """A shape with details clipped to it and the outline on top."""
    return shape(outline, fill) + clip(outline, inside) + (line(outline, INK, ink) if ink else "")


def shadowed(*drawing: Drawing) -> str:
    """Casts a soft shadow on the wall behind."""
    area = 'x="-25%" y="-25%" width="150%" height="160%" color-interpolation-filters="sRGB"'
    effect = '<feDropShadow dx="0" dy="6" stdDeviation="3.5" flood-color="#1c0a18" flood-opacity="0.42"/>'
    return f'<g filter="{_define("filter", area, effect)}">{join(drawing)}</g>'


def multiplied(*drawing: Drawing) -> str:
    return f'<g style="mix-blend-mode:multiply">{join(drawing)}</g>'


def outlined(*drawing: Drawing) -> str:
    """Runs one ink line round the silhouette of a whole group, ignoring its glows."""
    area = 'x="-10%" y="-10%" width="120%" height="120%" color-interpolation-filters="sRGB"'
    threshold = (
        '<feComponentTransfer {}><feFuncA type="linear" slope="{}" intercept="{}"/></feComponentTransfer>'
    )
    effect = (
        threshold.format('in="SourceAlpha"', 10, -8.5),
        '<feGaussianBlur stdDeviation="1.3"/>',
        threshold.format('result="edge"', 14, -0.5),
        f'<feFlood flood-color="{INK}"/><feComposite in2="edge" operator="in"/>',
        '<feComposite in="SourceGraphic"/>',
    )
    return f'<g filter="{_define("filter", area, join(effect))}">{join(drawing)}</g>'
