"""A walk through every scene and dialog, for the tests of fit and for looking at.

To see it: python -m tests.ui.tour FOLDER [LANGUAGE [WIDTHxHEIGHT [large] [MODULE...]]]
"""

import os
import sys
import tempfile
from importlib import import_module
from itertools import combinations, product
from pathlib import Path
from pkgutil import iter_modules

import pygame

from tests.ui import stops
from tests.ui.person import Person, encloses
from thousand.ui.paint.box import Box
from thousand.ui.widgets.page import Page

MODULES = [module.name for module in iter_modules(stops.__path__)]


def tour(person, modules=MODULES):
    """Yields a name at each stop. Each of a module's PARTS starts from the title screen."""
    for module in modules:
        for part in import_module(f"tests.ui.stops.{module}").PARTS:
            person.app.go("title")
            person.tick()
            for stop in part(person):
                assert_described(stop, person)
                yield stop


def assert_described(stop, person):
    person.words()
    said = person.app.stack.top.controls.description
    unnamed = [name for name, control in said.controls.items() if not any(map(str.isalnum, control.label))]
    assert said.title, f"{stop} has no title"
    assert not unnamed, f"{stop} has controls with no label: {unnamed}"


def overlaps(person):
    """The pairs of things on the screen of which one covers the other."""
    return _overlaps_at_the_table(person) if person.app.stack.top.is_table else _overlaps_on_a_screen(person)


def _overlaps_at_the_table(person):
    """Among the buttons and whatever the table has claimed must stay in sight."""
    said, window = person.app.stack.top.controls.description, person.app.loop.canvas.box
    in_the_bubble = {action.id for row in person.table._prompt().rows for action in row}
    buttons = {
        f"the button {name}": control.box
        for name, control in said.controls.items()
        if control.role not in ("card", "text") and name != "hurry"
        if not name.startswith("take:")  # those buttons are the talons
        if not (name in in_the_bubble and encloses(said.claimed["words"], control.box))
    }
    things = {name: box.inset(1.5) for name, box in (said.claimed | buttons).items()}
    pairs = [(a, b) for a, b in combinations(things, 2) if things[a].meets(things[b])]
    return pairs + [(name, "the edge") for name, box in things.items() if not window.holds((box.x, box.y))]


def _overlaps_on_a_screen(person):
    """Among its lines and its controls. A control may hold text or another control, but only whole."""
    lines, controls = _what_is_drawn(person)
    window = person.app.loop.canvas.box
    pairs = [(a, b) for (a, first), (b, second) in combinations(lines, 2) if first.meets(second)]
    for (a, first), (b, second) in [*combinations(controls, 2), *product(controls, lines)]:
        if first.meets(second) and not (encloses(first.inset(-2), second) or encloses(second, first)):
            pairs.append((a, b))
    return pairs + [(name, "the edge") for name, box in [*lines, *controls] if not encloses(window, box)]


def _what_is_drawn(person):
    """The top scene's lines of text and its controls, each with the part of its box that is in sight."""
    scene, canvas = person.app.stack.top, person.app.loop.canvas
    lines, label = [], canvas.label

    def note_line(text, *args, **options):
        before = len(canvas.strokes)
        label(text, *args, **options)
        for stroke in canvas.strokes[before:] if text.strip() else ():  # none if it is scrolled away
            in_sight = Box(*(pixels / canvas.scale for pixels in stroke.area))
            lines.append((text, _common_part(canvas.written[-1][1], in_sight)))

    canvas.label = note_line
    scene.draw(Page(canvas, scene.controls))
    del canvas.label
    canvas.strokes = []
    controls = [
        (
            f"the control {name}",
            _common_part(control.box, control.scroll.window if control.scroll else control.box),
        )
        for name, control in scene.controls.all.items()
    ]
    return tuple(
        [(name, box.inset(1)) for name, box in found if min(box.w, box.h) > 2] for found in (lines, controls)
    )


def _common_part(first, second):
    x, y = max(first.x, second.x), max(first.y, second.y)
    return Box(x, y, min(first.right, second.right) - x, min(first.bottom, second.bottom) - y)


def take_pictures(folder, language="en", size="1280x800", *more):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    Path(folder).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        person = Person(Path(home), language=language, large_text="large" in more)
        person.resize(tuple(map(int, size.split("x"))))
        for number, stop in enumerate(tour(person, [name for name in more if name in MODULES] or MODULES)):
            person.words()
            pygame.image.save(person.app.window.surface, Path(folder, f"{number:03}-{stop}.png"))
            if misfits := person.app.loop.canvas.misfits:
                print(stop, "does not fit:", misfits)
                misfits.clear()
            if covered := overlaps(person):
                print(number, stop, "overlaps:", covered)
        person.leave()


if __name__ == "__main__":
    take_pictures(*sys.argv[1:])
