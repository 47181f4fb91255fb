"""The backdrop, and the choice of a room."""

import json
import shutil
from pathlib import Path

import numpy as np
import pygame
import pytest

from tests.ui.journeys import keep
from tests.ui.mac import give_windows_alpha
from tests.ui.test_theme import contrast
from thousand.storage.journey import Journey, Visit
from thousand.storage.settings import ROOMS
from thousand.ui.paint import room, rooms, theme
from thousand.ui.paint.staging import RIM, Staging

DARK_HAIR = (36, 26, 26)
FIRST_ROOMS = {"kitchen", "train", "dark"}


def backdrop(size, name="kitchen", felt="green"):
    """The pixels, as [x, y, channel], and the staging."""
    staging = Staging.of(size, large_text=False)
    return pygame.surfarray.array3d(room.picture(size, staging, name, theme.FELTS[felt])), staging


def on_offer(person, setting):
    person.app.go("title")
    person.clicks("settings", "part:cards")
    return {name.removeprefix(f"{setting}:") for name in person.controls if name.startswith(f"{setting}:")}


def test_every_room_has_a_light():
    assert rooms.LIGHTS.keys() == set(ROOMS)


@pytest.mark.parametrize("felt", theme.FELTS)
def test_light_text_can_be_read_on_the_brightest_thread_of_the_cloth(felt):
    pixels, staging = backdrop((800, 600), felt=felt)
    cloth = pixels[:, round(staging.rim_at(0) + 2 * RIM + 4) :]
    brightest = cloth.max(axis=(0, 1)).tolist()
    assert min(contrast(text, brightest) for text in (theme.CREAM, theme.BRIGHT_GOLD)) >= 4.5


@pytest.mark.parametrize("name", ROOMS)
def test_dark_hair_stands_out_from_the_wall_behind_each_seat(name):
    pixels, _ = backdrop((1280, 800), name)
    for x in (256, 640, 1024):
        wall = np.median(pixels[x - 60 : x + 60, 20:120], axis=(0, 1))
        assert contrast(DARK_HAIR, wall) >= 1.8


@pytest.mark.parametrize("size", [(800, 600), (1281, 801), (2560, 1080), (3840, 1080), (900, 1600)])
def test_the_rim_parts_the_room_from_the_cloth_in_a_window_of_any_shape(size):
    (green, staging), (wine, _) = backdrop(size), backdrop(size, felt="wine")
    spa, _ = backdrop(size, "spa")
    for x in (0, size[0] // 3, size[0] // 2, size[0] - 1):
        top = staging.rim_at(x / staging.scale) * staging.scale
        above, below = int(top) - 1, int(top + RIM * staging.scale) + 3
        assert (green[x, :above] == wine[x, :above]).all()
        assert (green[x, above + 4 :] == spa[x, above + 4 :]).all()
        assert (green[x, below:, 1] > wine[x, below:, 1]).all()
    assert green.max(axis=2).min() > 2  # no pixel is left black


@pytest.mark.parametrize("on_a_mac", [False, True])
def test_a_wash_colours_the_room_and_leaves_the_table_alone(sit, monkeypatch, on_a_mac):
    if on_a_mac:
        give_windows_alpha(monkeypatch.setattr)
    canvas = sit().app.loop.canvas

    def washed(strength):
        canvas.room()
        if strength:
            canvas.wash((255, 40, 40), strength)
        canvas.paint()
        assert pygame.mask.from_surface(canvas.surface, 250).count() == 800 * 600
        return pygame.surfarray.array3d(canvas.surface).astype(int)

    plain, half, full, after = map(washed, (0, 0.5, 1, 0))
    for x in (0, 400, 799):
        rim = round(canvas.staging.rim_at(x))
        redness = [picture[x, : rim - 1, 0] - picture[x, : rim - 1, 1] for picture in (plain, half, full)]
        assert (redness[0] < redness[1]).all() and (redness[1] < redness[2]).all()
        assert (full[x, rim + 1 :] == plain[x, rim + 1 :]).all()
    assert (after == plain).all()


def test_a_chosen_room_shows_at_once_and_is_kept(sit):
    person = sit()
    assert on_offer(person, "room") == FIRST_ROOMS
    assert person.controls["room:kitchen"].on
    wall = person.app.window.surface.get_at((2, 60))
    person.click("room:dark")
    assert person.app.window.surface.get_at((2, 60)) != wall
    assert person.app.loop.canvas.light == rooms.LIGHTS["dark"]
    assert person.app.store.load_settings().room == "dark"


def test_a_star_opens_a_room_and_three_losses_do_not(sit):
    person = sit()
    keep(person, Journey({"wedding": Visit(frozenset({0}), tries=1), "cafe": Visit(tries=3, losses=3)}))
    assert on_offer(person, "room") == FIRST_ROOMS | {"wedding"}


def test_what_is_in_use_stays_on_offer_and_opens_nothing_else(sit):
    person = sit(room="spa", back="market")
    assert on_offer(person, "room") == FIRST_ROOMS | {"spa"}
    assert on_offer(person, "felt") == {"green", "blue", "wine"}


def test_the_stars_of_an_earlier_release_open_their_rooms(sit, tmp_path):
    folder = tmp_path / "Папка 遊び"
    shutil.copytree(Path(__file__).parents[1] / "storage" / "released" / "3", folder)
    stops = json.loads((folder / "journey.json").read_text(encoding="utf-8"))["stops"]
    starred = {id for id, visit in stops.items() if visit["stars"]}
    person = sit(language="en")
    assert on_offer(person, "room") == FIRST_ROOMS | starred > FIRST_ROOMS
    assert all(person.controls[name].on for name in ("room:kitchen", "felt:dacha", "back:market"))


def test_a_stop_is_played_in_its_own_room(sit):
    person = sit(room="dark")
    person.clicks("journey", "stop:train", "start")
    person.wait_for(lambda: person.scene == "Greeting")
    assert person.app.loop.canvas.appearance[1:3] == ("train", "train")
    person.app.go("title")
    person.tick()
    assert person.app.loop.canvas.appearance[1:3] == ("dark", "green")
