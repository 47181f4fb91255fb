"""The window's dealings with the system, as far as they show with no screen."""

import re
from unittest.mock import Mock

import pygame
import pytest

from thousand.ui import system
from thousand.ui.speech.general_phrases import keys_hint, no_voice
from thousand.ui.system import sdl
from thousand.ui.system.window import icon, opening_place
from thousand.ui.words.language import LANGUAGES
from thousand.ui.words.settings import setting_names

# What is left of a screen by the task bar or Dock, and the height of a title bar on it.
DESKTOPS = [
    ((0, 0, 800, 560), 31),
    ((0, 0, 1366, 728), 31),
    ((0, 0, 1920, 996), 53),  # Windows at 175%
    ((0, 0, 3840, 2016), 88),  # at 300%
    ((-1920, 48, 1920, 1032), 31),  # a second screen, with the task bar on top
    ((0, 25, 1440, 805), 28),
]


@pytest.mark.parametrize(("desktop", "title_bar"), DESKTOPS)
@pytest.mark.parametrize("wanted", [None, (2560, 1369), (5000, 3000), (10, 10)])
def test_the_window_opens_with_its_title_bar_on_the_desktop(desktop, title_bar, wanted):
    desktop = pygame.Rect(desktop)
    place = opening_place(wanted, desktop)
    assert desktop.contains(place)
    assert place.top - desktop.top >= title_bar
    assert place.w >= 800
    assert place.h >= min(600, 0.9 * desktop.h)


def test_a_maximised_window_opens_so_again_and_keeps_its_ordinary_size(sit, monkeypatch):
    person = sit()
    person.resize((900, 700))
    with monkeypatch.context() as patch:
        patch.setattr(sdl.Handle, "maximised", True)
        person.resize((1024, 740))
        person.click("quit")
    person.leave()
    settings = sit().app.preferences.settings
    assert (settings.window, settings.maximised) == ((900, 700), True)


@pytest.mark.parametrize(
    ("platform", "key", "held", "fills"),
    [
        ("win32", pygame.K_RETURN, pygame.KMOD_LALT, True),
        ("win32", pygame.K_KP_ENTER, pygame.KMOD_RALT, True),
        ("win32", pygame.K_f, pygame.KMOD_LGUI, False),
        ("darwin", pygame.K_f, pygame.KMOD_LGUI, True),
        ("darwin", pygame.K_f, pygame.KMOD_LGUI | pygame.KMOD_LCTRL, False),
    ],
)
def test_full_screen_has_the_key_of_each_system(sit, monkeypatch, platform, key, held, fills):
    monkeypatch.setattr("thousand.ui.intents.ON_MAC", platform == "darwin")
    person = sit()
    person.press(key, held)
    assert (person.scene, person.app.preferences.settings.fullscreen) == ("Title", fills)


@pytest.mark.parametrize(("on_mac", "named"), [(True, "Cmd+F"), (False, "Alt+Enter")])
def test_the_list_of_keys_names_the_one_for_full_screen(sit, monkeypatch, on_mac, named):
    monkeypatch.setattr("thousand.ui.menus.keys.ON_MAC", on_mac)
    person = sit()
    person.press(pygame.K_F1)
    assert named in person.words()
    assert ("F11" in person.words()) != on_mac


def test_on_a_retina_screen_an_input_method_is_told_points(monkeypatch):
    told = []
    monkeypatch.setattr(sdl, "_pixels_per_point", lambda: 2)
    monkeypatch.setattr(pygame.key, "set_text_input_rect", told.append)
    system.show_candidates_at(pygame.Rect(600, 400, 500, 80))
    assert told == [pygame.Rect(300, 200, 250, 40)]


def test_the_icon_has_the_margin_of_its_neighbours_in_the_dock(monkeypatch):
    for on_mac, share in ((True, 824 / 1024), (False, 1)):
        monkeypatch.setattr("thousand.ui.system.window.ON_MAC", on_mac)
        picture = icon()
        assert picture.get_bounding_rect().w / picture.get_width() == pytest.approx(share, abs=0.01)


def test_the_clipboard_keeps_any_alphabet(sit):
    sit()
    assert system.copy_text("Żaneta Тысяча さくら")
    assert system.pasted_text() == "Żaneta Тысяча さくら"


@pytest.mark.parametrize(("device", "opened_again"), [(2, True), (0, False)])
def test_when_the_sound_device_is_unplugged_another_is_opened(sit, monkeypatch, device, opened_again):
    person = sit()
    person.app.sounds.connect()
    monkeypatch.setattr(pygame.mixer, "init", Mock(wraps=pygame.mixer.init))
    person.post(pygame.AUDIODEVICEREMOVED, which=device, iscapture=0)
    person.tick()
    person.app.sounds.play("win")
    assert pygame.mixer.init.called == opened_again
    assert pygame.mixer.get_busy() and pygame.mixer.music.get_busy()


def test_the_music_fades_out_at_the_table(sit, monkeypatch):
    person = sit()
    person.app.sounds.connect()
    person.tick()
    assert pygame.mixer.music.get_busy()
    monkeypatch.setattr(pygame.mixer.music, "fadeout", lambda milliseconds: pygame.mixer.music.stop())
    person.app.go("deal")
    person.tick()
    assert not pygame.mixer.music.get_busy()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("on_mac", [True, False])
def test_on_a_mac_every_function_key_is_named_with_fn(sit, monkeypatch, on_mac, language):
    monkeypatch.setattr("thousand.ui.menus.keys.ON_MAC", on_mac)
    monkeypatch.setattr("thousand.ui.words.keys.ON_MAC", on_mac)
    person = sit(language=language, large_text=True)
    person.resize((800, 600))
    person.press(pygame.K_F1)
    rows = [control.label for control in person.controls.values()]
    told = [*rows, setting_names()["speech"], keys_hint(), *no_voice()]
    named = re.findall(r"(fn\+)?F([1-4])(?![0-9])", " ".join(told))
    assert sorted(named) == [("fn+" if on_mac else "", number) for number in "1122234"]
    person.words()
    person.press(pygame.K_ESCAPE)
    person.app.go("settings")
    person.tick()
    while person.app.stack.top.controls.focus.id != "speech":
        person.press(pygame.K_TAB)
    assert ("fn+F2" in person.words()) == on_mac
    assert not person.app.loop.canvas.misfits


def test_the_music_is_silent_while_another_window_has_the_focus(sit, monkeypatch):
    person = sit()
    person.app.sounds.connect()
    person.tick()
    monkeypatch.setattr(pygame.mixer.music, "fadeout", lambda milliseconds: pygame.mixer.music.stop())
    for event, plays in ((pygame.WINDOWFOCUSLOST, False), (pygame.WINDOWFOCUSGAINED, True)):
        person.post(event)
        person.tick()
        assert pygame.mixer.music.get_busy() == plays
