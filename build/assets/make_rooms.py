"""Draws the rooms into assets/rooms/: `python build/assets/make_rooms.py`. Needs the `art` extra.

Each room becomes a soft, dim backdrop for the near view, a sharp one for the far view, a small picture for
tickets and the settings, and a thing to stand on the table.
"""

import importlib

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from drawing import ASSETS
from rooms import props
from rooms.baking import baked
from thousand.ui.paint.box import Box
from thousand.ui.paint.rooms import (
    DARKNESS,
    EXTENT,
    FAR_EXTENT,
    HORIZON,
    LIGHTS,
    PROP,
    STAGE_WIDTH,
    backdrop_file,
    far_file,
    prop_file,
    thumbnail_file,
)

Pixels = NDArray[np.float64]  # from 0 to 1

WIDTH, HEIGHT = 1920, 520  # of a drawing
BACKDROP_SIZE = (1500, 380)
BLUR = 2.9
BRIGHTEST = 0.8  # white in the room stays well below the white of a card
CEILING_LIGHT = 0.6
SHADE = np.array((0.9, 1.1, 1.2))  # how fast red, green and blue are lost in the shade, which is warm
SEATS = (-0.3 * STAGE_WIDTH, 0, 0.3 * STAGE_WIDTH)
HEAD_HEIGHT = 135
BEHIND_A_HEAD = 0.345  # the least brightness of the wall there, so that dark hair stands out
THUMBNAIL = Box(-300, 10, 600, 320)
FAR_ZOOM, THUMBNAIL_ZOOM, PROP_ZOOM = 1.4, 0.9, 1.6

# Where each pixel of a backdrop is, in the units of the drawing.
Y, X = np.mgrid[EXTENT.y : EXTENT.bottom, EXTENT.x : EXTENT.right][..., np.newaxis]


def drawn(room: str, part: Box, zoom: float = 1) -> Image.Image:
    return baked(importlib.import_module(f"rooms.{room}").room(), part, zoom).convert("RGB")


def blurred(pixels: Pixels, radius: float) -> Pixels:
    return np.asarray(as_image(pixels).filter(ImageFilter.GaussianBlur(radius)), np.float64) / 255


def as_image(pixels: Pixels) -> Image.Image:
    return Image.fromarray((pixels.clip(0, 1) * 255).round().astype(np.uint8))


def ramp(values: Pixels, start: float, end: float) -> Pixels:
    """Rises smoothly from 0 at `start` to 1 at `end`."""
    share = ((values - start) / (end - start)).clip(0, 1)
    smooth: Pixels = share * share * (3 - 2 * share)
    return smooth


def spread(picture: Image.Image) -> Pixels:
    """The room for the widest and tallest windows: mirrored at its sides, with a plain ceiling above it."""
    beside, above = int(-EXTENT.x) - WIDTH // 2, int(-EXTENT.y)
    pixels = np.asarray(picture)[: int(EXTENT.bottom)] / 255
    pixels = np.pad(pixels, ((0, 0), (beside, beside), (0, 0)), "symmetric")
    pixels = np.pad(pixels, ((above, 0), (0, 0), (0, 0)), "edge")
    ceiling = ramp(Y, 6, -24)
    return blurred(pixels, BLUR) * (1 - ceiling) + blurred(pixels, 60) * CEILING_LIGHT * ceiling


def dimmed(pixels: Pixels) -> Pixels:
    """Dims the bright parts most, and the strip that the table shades."""
    light = 1 - (1 - BRIGHTEST) * pixels.max(axis=2, keepdims=True) ** 0.7
    light *= 1 - 0.42 * ramp(Y, HORIZON - 80, HORIZON + 50)
    dimmer: Pixels = pixels * light**SHADE
    return dimmer


def lit_behind_seats(pixels: Pixels, light: Pixels) -> Pixels:
    """Adds a pool of the room's light wherever the wall behind a head is too dark."""
    for seat in SEATS:
        pool = np.exp(-(((X - seat) / 190) ** 2) - ((Y - HEAD_HEIGHT) / 170) ** 2)
        behind_head = pool[..., 0] > 0.8
        # Mostly the wall's own colour grows brighter, since plain added light looks like fog.
        gain = pool * (pixels + 0.1 * light)
        lacking = BEHIND_A_HEAD - brightness(pixels[behind_head])
        pixels = pixels + gain * (1 - pixels) * max(0, lacking) / brightness(
            (gain * (1 - pixels))[behind_head]
        )
    return pixels


def brightness(colours: Pixels) -> float:
    return float(np.median(colours @ (0.3, 0.59, 0.11)))


def faded(pixels: Pixels) -> Pixels:
    """Lets the room sink into darkness towards its sides and its top."""
    sides = ramp(abs(X), 380, EXTENT.right) ** 0.8
    light = ((1 - sides) * (1 - ramp(Y, 70, EXTENT.y))) ** SHADE
    result: Pixels = pixels * light + np.array(DARKNESS) / 255 * (1 - light)
    return result


def main() -> None:
    folder = ASSETS / "rooms"
    folder.mkdir(exist_ok=True)
    for room, light in LIGHTS.items():
        drawn(room, FAR_EXTENT, FAR_ZOOM).save(folder / far_file(room), quality=82, method=6)
        drawn(room, THUMBNAIL, THUMBNAIL_ZOOM).save(folder / thumbnail_file(room), quality=85, optimize=True)
        prop = baked(getattr(props, room)(), PROP, PROP_ZOOM)
        prop.save(folder / prop_file(room), quality=90, method=6, exact=True)
        picture = drawn(room, Box(-WIDTH / 2, 0, WIDTH, HEIGHT))
        pixels = faded(lit_behind_seats(dimmed(spread(picture)), np.array(light) / 255))
        backdrop = as_image(pixels).resize(BACKDROP_SIZE, Image.Resampling.LANCZOS)
        backdrop.save(folder / backdrop_file(room), quality=93, subsampling=0, optimize=True)


if __name__ == "__main__":
    main()
