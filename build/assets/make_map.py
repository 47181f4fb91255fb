"""Draws the journey's poster into assets/map/: `python build/assets/make_map.py`. Needs the `art` extra.

The landmarks are pictures of their own, so that the game can pale those that have not been reached.
"""

from collections.abc import Iterable, Iterator

from drawing import ASSETS
from poster import landmarks
from poster.country import NAVY, land
from rooms.baking import baked
from rooms.colours import CREAM, RED
from rooms.svg import Drawing, Point, ellipse, line, outlined, rect
from thousand.ui.paint.poster import (
    ENGINE,
    EXTENT,
    FILE,
    LANDMARK,
    LEGS,
    START,
    Curve,
    landmark_file,
    landmark_foot,
    station,
)

POSTER_ZOOM, LANDMARK_ZOOM = 1.4, 2.4
BALLAST = "#f8e8c0"


def course(start: Point, curves: Iterable[Curve]) -> str:
    points = ("C" + " ".join(f"{x} {y}" for x, y in curve) for curve in curves)
    return f"M{start[0]} {start[1]}{''.join(points)}"


def track(course: str) -> Iterator[Drawing]:
    yield line(course, BALLAST, 21), line(course, "#8a5434", 17, dash="3 7", square_ends=True)
    yield line(course, NAVY, 10), line(course, BALLAST, 4.5)


def poster() -> Iterator[Drawing]:
    *overland, (crossing, in_town) = LEGS.values()
    yield land(), track(course(START, (curve for leg in overland for curve in leg)))
    yield line(course(station("ferry"), [crossing]), CREAM, 6, dash="0.1 12")
    yield track(course(crossing[-1], [in_town]))
    yield rect(START[0] - 10, START[1] - 12, 9, 24, RED, 2, 3), outlined(landmarks.harbour_light(668, 322))
    yield [ellipse(*landmark_foot(stop), 88, 8, NAVY, opacity=0.25) for stop in LEGS]


def main() -> None:
    folder = ASSETS / "map"
    folder.mkdir(exist_ok=True)
    baked(poster(), EXTENT, POSTER_ZOOM).convert("RGB").save(folder / FILE, quality=86, method=6)
    for name in (*LEGS, ENGINE):
        landmark = baked(outlined(getattr(landmarks, name)()), LANDMARK, LANDMARK_ZOOM)
        landmark.save(folder / landmark_file(name), quality=90, method=6, exact=True)


if __name__ == "__main__":
    main()
