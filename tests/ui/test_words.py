"""Every message is translated, has its glyphs in the font, and fits its box in the smallest window."""

import ast
import gettext
import re
from pathlib import Path
from string import Formatter

import pygame
import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

import thousand
from tests.ui.tour import overlaps, tour
from tests.ui.voices import RecordingVoice
from thousand.resources import asset
from thousand.storage import settings
from thousand.ui.paint.canvas import Canvas
from thousand.ui.paint.typeface import FONT_FILES
from thousand.ui.paint.wrap import unmarked
from thousand.ui.words.language import LANGUAGES, best_language, ngettext, use_language

SOURCE = Path(thousand.__file__).parent
TRANSLATED = pytest.mark.parametrize("code", [code for code in LANGUAGES if code != "en"])


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def catalogue(code):
    with asset("locale", f"{code}.po").open("rb") as file:
        return {message.id: forms(message.string) for message in read_po(file) if message.id}


def never_drawn():
    """The messages that only a voice says, and that have no box to fit."""
    messages = extract_from_dir(SOURCE)
    drawn = {message for file, _, message, _, _ in messages if Path(file).parent.name != "speech"}
    for_the_ear = (node for call in calls_of("Wordings") for node in ast.walk(call.args[1]))
    in_place_of_a_mark = {node.value for node in for_the_ear if isinstance(node, ast.Constant)}
    return catalogue("ja").keys() - drawn | in_place_of_a_mark


def calls_of(name):
    nodes = (node for file in SOURCE.rglob("*.py") for node in ast.walk(ast.parse(file.read_bytes())))
    return [node for node in nodes if isinstance(node, ast.Call) and getattr(node.func, "id", "") == name]


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@TRANSLATED
def test_every_message_in_the_source_is_translated_with_its_placeholders(code):
    translations = catalogue(code)
    assert translations.keys() == {message for _, _, message, _, _ in extract_from_dir(SOURCE)}
    for message, texts in translations.items():
        assert all(text and placeholders(text) == placeholders(forms(message)[-1]) for text in texts), message


def test_no_message_hides_from_the_catalogue_in_an_f_string():
    messages = {call.args[0].value for call in calls_of("_") if isinstance(call.args[0], ast.Constant)}
    assert messages
    assert messages <= catalogue("ja").keys()


@TRANSLATED
def test_the_compiled_catalogue_is_up_to_date(code):
    with asset("locale", f"{code}.mo").open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    for message, texts in catalogue(code).items():
        if isinstance(message, str):
            assert [unmarked(compiled.gettext(message))] == texts
        else:
            found = [unmarked(compiled.ngettext(*message, count)) for count in (1, 2, 5)]
            assert found[: len(texts)] == texts


def test_the_settings_know_the_same_languages():
    assert tuple(LANGUAGES) == settings.LANGUAGES


@pytest.mark.parametrize("file", sorted({files[-1] for files in FONT_FILES.values()}))
def test_the_font_has_every_glyph(file):
    pygame.font.init()
    font = pygame.font.Font(str(asset("fonts", file)), 20)

    def picture(letter):
        return pygame.image.tobytes(font.render(letter, True, "white"), "RGBA")

    texts = [path.read_text(encoding="utf-8") for path in asset("locale").glob("*.po")]
    texts += [path.read_text(encoding="utf-8") for path in SOURCE.rglob("*.py") if path.name != "wrap.py"]
    letters = {letter for text in texts for letter in text if letter.isprintable()}
    missing = picture("\u0e01")  # a Thai letter, which it lacks
    assert picture("\u0e02") == missing
    assert [letter for letter in letters if picture(letter) == missing] == []


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("pl", ["lewa", "lewy", "lew", "lew", "lewy"]),
        ("ru", ["взятка", "взятки", "взяток", "взятка", "взятки"]),
    ],
)
def test_plurals(code, words):
    use_language(code)
    assert [
        ngettext("{count} trick", "{count} tricks", count).split()[1] for count in (1, 2, 5, 21, 22)
    ] == words
    use_language("en")


@pytest.mark.parametrize(
    ("locales", "code"), [(["pl_PL.UTF-8"], "pl"), (["uk", "ru-RU"], "ru"), (["C.UTF-8"], "en"), ([], "en")]
)
def test_best_language(locales, code):
    assert best_language(locales) == code


@pytest.mark.slow
@pytest.mark.parametrize("code", LANGUAGES)
def test_every_message_is_shown_and_fits_at_800_by_600_in_larger_text(sit, monkeypatch, code):
    drawn = set()
    for name in ("label", "caption", "paragraph", "stamp"):

        def spy(canvas, text, *args, draw=getattr(Canvas, name), **kwargs):  # noqa: B008
            drawn.add(unmarked(text).replace("\u00a0", " "))
            return draw(canvas, text, *args, **kwargs)

        monkeypatch.setattr(Canvas, name, spy)
    monkeypatch.setattr(RecordingVoice, "say", lambda voice, text, language: drawn.add(text))
    person = sit(language=code, large_text=True, indices="latin")
    for stop in tour(person):
        person.words()
        for control in person.app.stack.top.controls.all.values():
            drawn |= {unmarked(control.label), unmarked(control.value)}
        drawn |= set(map(unmarked, person.app.stack.top.spoken()))
        assert (stop, person.app.loop.canvas.misfits) == (stop, set())
        assert (stop, overlaps(person)) == (stop, [])
    everything = "\0".join(drawn).replace("\u00a0", " ")
    wanted = catalogue(code) if code != "en" else {message: forms(message) for message in catalogue("ja")}

    def shown(text):
        text = text.replace("\u00a0", " ")
        return re.search(
            "[^\0]+".join(re.escape(part) for part in re.split("{.*?}", text) if part), everything
        )

    assert {message for message, texts in wanted.items() if not any(map(shown, texts))} <= never_drawn()
