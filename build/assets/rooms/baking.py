"""From a drawing to a picture."""

import io

import resvg_py
from PIL import Image

from rooms.svg import Drawing, document, place
from thousand.ui.paint.box import Box


def baked(drawing: Drawing, part: Box, zoom: float = 1) -> Image.Image:
    """This part of the drawing, with `zoom` pixels to each of its units."""
    size = round(part.w * zoom), round(part.h * zoom)
    svg = document(*size, place(drawing, scale=zoom), (-part.x * zoom, -part.y * zoom))
    return Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True)))
