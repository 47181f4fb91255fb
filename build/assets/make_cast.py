"""Draws assets/cast, the opponents as whole figures: `python build/assets/make_cast.py`.

Needs the `art` extra and npm. thousand/ui/paint/cast.py says what the files hold.
"""

import json
from typing import get_args

from PIL import Image, ImageFilter, ImageOps

from cast import heads, poses
from cast.bodies import dressed
from cast.brush import Halo, halos
from cast.cups import CUPS
from drawing import ASSETS, placed, rendered
from thousand.characters import CHARACTERS, Character
from thousand.ui.paint.cast import COACH, FORMAT, GLANCES, HEIGHT, INDEX, Gesture, Layer, file_of
from thousand.ui.paint.pictures import Mood

FOLDER = ASSETS / "cast"
TALLEST = 956  # from the seat up to the highest crown, in the units of the drawings
SCALE = HEIGHT / TALLEST
PAPER = (580, 1080)  # pixels, with the seat in the middle and room for every layer
FACE_CELL = (148, 172)  # pixels
FACE_MIDDLE = (88, -134)  # from the neck's pivot
COACH_PICTURE = (488, 536)  # pixels
COACH_SEAT = (-166, 250)  # from the middle of that picture, before it is mirrored


def save(picture: Image.Image, file: str) -> None:
    """Clear pixels take the colour beside them. Otherwise scaling would leave a dark fringe."""
    spread = picture.convert("RGBa").filter(ImageFilter.BoxBlur(4)).convert("RGBA")
    alpha = picture.getchannel("A")
    spread.paste(picture, mask=alpha.point(lambda opacity: 255 if opacity else 0))
    spread.putalpha(alpha)
    spread.save(FOLDER / file, quality=92, method=5, exact=True)


def on_shoulders(character: Character, drawing: str) -> str:
    sitter = dressed(character)
    return placed(drawing, y=sitter.build.stoop - sitter.height)


def sheet_of_faces(character: Character, peep: heads.Peep) -> Image.Image:
    (width, height), moods = FACE_CELL, get_args(Mood)
    sheet = Image.new("RGBA", (width * len(GLANCES), height * len(moods)))
    for row, mood in enumerate(moods):
        for column, glance in enumerate(GLANCES):
            face = placed(heads.face(character, peep, mood, *glance), -FACE_MIDDLE[0], -FACE_MIDDLE[1])
            sheet.paste(rendered(placed(face, scale=SCALE), width, height), (column * width, row * height))
    return sheet


def bake_figure(character: Character, peep: heads.Peep) -> dict[str, object]:
    """Saves the layers, cropped, and returns the figure's entry in the index."""
    sitter, outfit = dressed(character), character.outfit
    drawings: dict[Layer, str] = {
        "holding": poses.holding(sitter),
        "resting": poses.resting(sitter),
        "tea": poses.with_tea(sitter, CUPS[outfit.cup](f"#{outfit.trim}")),
        "head-down": on_shoulders(character, heads.head(character, peep, looking_up=False)),
        "head-up": on_shoulders(character, heads.head(character, peep, looking_up=True)),
        "hand": poses.hand(sitter),
    }
    places: dict[Layer, tuple[int, int, int, int]] = {}
    for layer, drawing in drawings.items():
        picture = rendered(placed(drawing, scale=SCALE), *PAPER)
        left, top, right, bottom = picture.getbbox() or (0, 0, *PAPER)
        save(picture.crop((left, top, right, bottom)), file_of(character.face, layer))
        places[layer] = left - PAPER[0] // 2, top - PAPER[1] // 2, right - left, bottom - top
    save(sheet_of_faces(character, peep), file_of(character.face, "faces"))
    x, y = FACE_MIDDLE[0] * SCALE, (FACE_MIDDLE[1] + sitter.build.stoop - sitter.height) * SCALE
    places["faces"] = round(x - FACE_CELL[0] / 2), round(y - FACE_CELL[1] / 2), *FACE_CELL
    return {
        "places": places,
        "fan": [round(length * SCALE) for length in poses.fan_pivot(sitter)],
        "lean": round(poses.lean_of(sitter) * SCALE),
    }


def bake_coach(character: Character, peep: heads.Peep, gesture: Gesture) -> None:
    """She leans in from the bottom right corner, so the picture's edges cut her there."""
    pointing = gesture == "pointing"
    face = heads.face(character, peep, "calm" if pointing else "happy", looking_up=True, blinking=False)
    head = on_shoulders(character, heads.head(character, peep, looking_up=True) + face)
    whole = poses.coaching(dressed(character), pointing) + head
    leaning = placed(whole, *COACH_SEAT, scale=0.58, turn=12)
    shadow = halos(leaning, 'x="-300" y="-300" width="600" height="600"', Halo("#0b0510", 0.4, 8, (4, 9)))
    save(ImageOps.mirror(rendered(shadow + leaning, *COACH_PICTURE)), file_of(character.face, gesture))


def main() -> None:
    peeps = heads.fetch_peeps()
    figures = {face: bake_figure(character, peeps[face]) for face, character in CHARACTERS.items()}
    for gesture in get_args(Gesture):
        bake_coach(CHARACTERS[COACH], peeps[COACH], gesture)
    (FOLDER / INDEX).write_text(json.dumps({"format": FORMAT, "figures": figures}) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
