"""The language in use. Every message passes through `_` or `ngettext` when it is drawn."""

import gettext
import re
from collections.abc import Iterable
from functools import cache

from thousand.engine.cards import RANK_LETTERS, Rank
from thousand.resources import asset
from thousand.ui.paint.pack import rank_letters

LANGUAGES = {"en": "English", "ja": "日本語", "pl": "Polski", "ru": "Русский"}

_RANK_BEFORE_A_SUIT = re.compile("[AKQJ](?=[♠♣♦♥]|{suit})")

_catalogue = gettext.NullTranslations()
_letters = rank_letters("latin")


def use_language(code: str, indices: str = "latin") -> None:
    """Switch the language. `indices` chooses the rank letters that replace A, K, Q and J in messages."""
    global _catalogue, _letters
    _letters = rank_letters(indices)
    _.cache_clear()
    if code == "en":
        _catalogue = gettext.NullTranslations()
    else:
        with asset("locale", f"{code}.mo").open("rb") as file:
            _catalogue = gettext.GNUTranslations(file)


def best_language(preferred: Iterable[str]) -> str:
    """The first of the system's locales, such as `pl_PL.UTF-8`, that the game speaks."""
    codes = (name.replace("-", "_").split(".")[0].split("_")[0].lower() for name in preferred)
    return next((code for code in codes if code in LANGUAGES), "en")


@cache  # each frame translates about fifty messages
def _(message: str) -> str:
    return _in_own_letters(_catalogue.gettext(message))


def ngettext(singular: str, plural: str, count: int) -> str:
    return _in_own_letters(_catalogue.ngettext(singular, plural, count))


def rank_name(rank: Rank) -> str:
    return _letters[rank]


def _in_own_letters(text: str) -> str:
    return _RANK_BEFORE_A_SUIT.sub(lambda found: rank_name(Rank(RANK_LETTERS.index(found[0]))), text)
