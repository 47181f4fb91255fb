"""What is wrong with a record. Keys and values are quoted as they are written in the file."""

import re

from thousand.engine.errors import Cause, Location, RecordError
from thousand.storage.notices import obstacle_of
from thousand.ui.words.language import _
from thousand.ui.words.notices import obstacle_text


def fault_text(error: RecordError, *, in_english: bool = False) -> str:
    """The cause, and then where it is. In English the engine's own, fuller message gives the place."""
    cause = _causes()[error.cause].format(what=error.subject)
    if isinstance(error.__cause__, OSError):
        cause += "\n" + obstacle_text(obstacle_of(error.__cause__))
    place = str(error) if in_english and any(error.place) else _place(error.place)
    return "\n".join(filter(None, (cause, place)))


def _place(place: Location) -> str:
    parts = []
    if place.round:
        parts.append(_("Round {number}").format(number=place.round))
    if place.move:
        parts.append(_("move {number}").format(number=place.move))
    key = re.split("[ ,]", place.field)[0]
    if key and place.field != "the record":
        parts.append(f'"{key}"')
    return " · ".join(parts)


def _causes() -> dict[Cause, str]:
    return {
        Cause.OTHER: _("This is not the record of a game."),
        Cause.LATER_VERSION: _("The file is from a later version of Thousand."),
        Cause.TOO_LARGE: _("It is larger than a record may be."),
        Cause.MISSING: _("The key {what} is missing."),
        Cause.UNKNOWN: _("The key {what} is unknown."),
        Cause.GIVEN_TWICE: _("The key {what} is given twice."),
        Cause.BAD_VALUE: _("The value {what} is not allowed here."),
        Cause.DEALT_TWICE: _("The card {what} is dealt twice."),
        Cause.ILLEGAL_MOVE: _("The move {what} is against the rules."),
        Cause.OUT_OF_ORDER: _("The round before it is unfinished, or the game is already over."),
        Cause.NO_FILE: _("There is no such file."),
        Cause.FOLDER: _("This is a folder, not a file."),
        Cause.UNREADABLE: _("The file cannot be read."),
        Cause.NOT_TEXT: _("The file is not Unicode text. Save it as UTF-8."),
        Cause.EMPTY: _("The file is empty."),
        Cause.CUT_SHORT: _("The file is cut short at line {what}."),
        Cause.NOT_JSON: _("Line {what} is not valid JSON. Check its quotes, commas and brackets."),
    }
