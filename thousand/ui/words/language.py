"""The language in use. Every message passes through `_` or `ngettext` when it is drawn."""

import gettext
from collections.abc import Iterable

from thousand.resources import asset

LANGUAGES = {"en": "English", "ja": "日本語", "pl": "Polski", "ru": "Русский"}

_catalogue = gettext.NullTranslations()


def use_language(code: str) -> None:
    global _catalogue
    if code == "en":
        _catalogue = gettext.NullTranslations()
    else:
        with asset("locale", f"{code}.mo").open("rb") as file:
            _catalogue = gettext.GNUTranslations(file)


def best_language(preferred: Iterable[str]) -> str:
    """The first of the system's locales, such as `pl_PL.UTF-8`, that the game speaks."""
    codes = (name.replace("-", "_").split(".")[0].split("_")[0].lower() for name in preferred)
    return next((code for code in codes if code in LANGUAGES), "en")


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)
