"""Bring assets/locale/*.po up to date with the source, and compile each to the .mo that the game reads.

    python build/assets/make_locale.py

A new message appears in each .po with an empty translation, and the tests fail until it has one.
"""

from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from phrases import marked
from thousand.ui.words.language import LANGUAGES

ROOT = Path(__file__).resolve().parents[2]
HEADER = "# Thousand in {language}. Model-translated; corrections are welcome."
FIXED_DATE = datetime(2026, 1, 1, tzinfo=UTC)  # so that running this again changes nothing


def updated(code: str, path: Path) -> Catalog:
    old = Catalog()
    if path.exists():
        with path.open("rb") as file:
            old = read_po(file)
    catalog = Catalog(
        code,
        header_comment=HEADER.format(language=LANGUAGES[code]),
        project="Thousand",
        version="",
        msgid_bugs_address=" ",
        creation_date=FIXED_DATE,
        revision_date=FIXED_DATE,
        last_translator="model-translated",
        language_team=code,
        fuzzy=False,
    )
    for name, _line, message, _comments, _context in sorted(extract_from_dir(ROOT / "thousand")):
        known = old.get(message if isinstance(message, str) else message[0])
        catalog.add(message, known.string if known else None, locations=[(Path(name).as_posix(), 0)])
    return catalog


def texts_of(message: Message) -> Sequence[str]:
    """The translation of a message, or of each of its plural forms."""
    return [message.string or ""] if isinstance(message.string, str | None) else message.string


def mark_phrases(catalog: Catalog) -> None:
    for message in catalog:
        if message.id and message.string:
            text = message.string
            message.string = marked(text) if isinstance(text, str) else tuple(map(marked, text))


def main() -> None:
    for code in LANGUAGES.keys() - {"en"}:
        path = ROOT / "assets" / "locale" / f"{code}.po"
        catalog = updated(code, path)
        with path.open("wb") as file:
            write_po(file, catalog, width=0, include_lineno=False)
        if missing := sum(not all(texts_of(message)) for message in catalog if message.id):
            print(f"{path.name}: {missing} to translate")
        if code == "ja":
            mark_phrases(catalog)
        with path.with_suffix(".mo").open("wb") as file:
            write_mo(file, catalog)


if __name__ == "__main__":
    main()
